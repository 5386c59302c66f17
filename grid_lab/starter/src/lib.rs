//! The two classes of the Cell/Grid lab. Keep the names and types of their public methods.

// Until the last `todo!()` is gone, these warnings would bury the ones that matter.
#![allow(dead_code, unused_imports, unused_variables)]

mod cell;
mod grid;

pub use cell::Cell;
pub use grid::Grid;
