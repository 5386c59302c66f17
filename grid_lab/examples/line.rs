//! The lab's second stage: a horizontal line across a grid of 10 by 10.

use grid_lab::Grid;

fn main() {
    let mut grid = Grid::new(10, 10);
    for x in 0..grid.get_width() {
        grid.set_next_value(x, 5, true);
    }
    grid.update();
    grid.close();
}
