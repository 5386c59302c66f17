//! Step 1: the centre of a cell. Keep the names and types of the two functions.
//!
//! A grid has `nv` vertical lines of length `lv` and `nh` horizontal lines of length `lh`, and its
//! centre at (`cx`, `cy`). It has no border, so two lines make three columns. Rows count from 1 at
//! the bottom, and columns from 1 at the left.
//!
//! Counts are `i32` and lengths are `f64`. Rust never mixes the two: write `f64::from(nv)`.

// Until the last `todo!()` is gone, these warnings would bury the ones that matter.
#![allow(dead_code, unused_imports, unused_variables)]
#![allow(clippy::too_many_arguments)]

mod provided;

pub use provided::*;

/// The x coordinate of the centre of the cell in row `row` and column `col`.
///
/// It must be right for any grid, wherever it is. It needs only some of its parameters.
pub fn cell_center_x(
    row: i32,
    col: i32,
    nv: i32,
    lv: f64,
    nh: i32,
    lh: f64,
    cx: f64,
    cy: f64,
) -> f64 {
    todo!("cell_center_x")
}

/// The y coordinate of the centre of the cell in row `row` and column `col`.
///
/// It too must be right for any grid.
pub fn cell_center_y(
    row: i32,
    col: i32,
    nv: i32,
    lv: f64,
    nh: i32,
    lh: f64,
    cx: f64,
    cy: f64,
) -> f64 {
    todo!("cell_center_y")
}
