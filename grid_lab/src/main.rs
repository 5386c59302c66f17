//! The lab's final program: click cells on and off, and click the lower left one to end.

use grid_lab::Grid;

fn main() {
    let mut grid = Grid::new(15, 15);
    let mut done = false;
    while !done {
        done = grid.toggle(0, 0);
    }
}
