//! Step 1: `cell_center_x` and `cell_center_y`.

use steps::{Check, Step};
use tictactoe_lab::{cell_center_x, cell_center_y};

/// A grid's `nv`, `lv`, `nh`, `lh`, `cx` and `cy`.
type Grid = (i32, f64, i32, f64, f64, f64);

/// Each grid with the centres of its columns and of its rows, and a hint.
const GRIDS: [(Grid, &[f64], &[f64], &str); 4] = [
    (
        (2, 300.0, 2, 300.0, 0.0, 0.0),
        &[-100.0, 0.0, 100.0],
        &[-100.0, 0.0, 100.0],
        "Columns count from 1 at the left, and rows from 1 at the bottom.",
    ),
    (
        (2, 300.0, 2, 300.0, 50.0, -20.0),
        &[-50.0, 50.0, 150.0],
        &[-120.0, -20.0, 80.0],
        "The grid need not be at (0, 0): start from `cx` and `cy`.",
    ),
    (
        (3, 120.0, 1, 400.0, 0.0, 0.0),
        &[-150.0, -50.0, 50.0, 150.0],
        &[-30.0, 30.0],
        "The grid is `lh` wide, with `nv + 1` columns, and `lv` high, with `nh + 1` rows.",
    ),
    (
        (1, 31.0, 3, 45.0, -7.5, 10.0),
        &[-18.75, 3.75],
        &[-1.625, 6.125, 13.875, 21.625],
        "Keep the fractions: dividing one integer by another drops them.",
    ),
];

pub fn check(step: &mut Step) -> Check {
    for ((nv, lv, nh, lh, cx, cy), columns, rows, hint) in GRIDS {
        for (row, &y) in (1..).zip(rows) {
            for (col, &x) in (1..).zip(columns) {
                let arguments = format!("{:?}", (row, col, nv, lv, nh, lh, cx, cy));
                step.doing(format!("cell_center_x{arguments}"));
                let got = cell_center_x(row, col, nv, lv, nh, lh, cx, cy);
                step.expect((got - x).abs() < 1e-6, x, got, hint)?;
                step.doing(format!("cell_center_y{arguments}"));
                let got = cell_center_y(row, col, nv, lv, nh, lh, cx, cy);
                step.expect((got - y).abs() < 1e-6, y, got, hint)?;
            }
        }
    }
    Ok(())
}
