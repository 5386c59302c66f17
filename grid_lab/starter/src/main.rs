//! Step 3: the final program.

// Until the last `todo!()` is gone, these warnings would bury the ones that matter.
#![allow(dead_code, unused_imports, unused_variables)]

use grid_lab::Grid;

/// Makes a grid, of any size from 2 by 2 up. Lets the user switch its cells on and off, and ends
/// when they click the special cell, which is (0, 0).
///
/// Before that, try your classes out here: set the next values of a line of cells in a `for` loop,
/// update the grid, and close it.
fn main() {
    todo!("main")
}
