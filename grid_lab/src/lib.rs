//! The two classes of the Cell/Grid lab, for simulations that advance in time steps.
//!
//! ```
//! # graphics::testing::headless();
//! let mut grid = grid_lab::Grid::new(10, 10);
//! grid.set_next_value(3, 4, true);
//! assert!(!grid.get_value(3, 4));
//! grid.update();
//! assert!(grid.get_value(3, 4));
//! ```

mod cell;
mod grid;

pub use cell::Cell;
pub use grid::Grid;
