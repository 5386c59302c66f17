//! The handout's test of Cell: the two left corners are on, and the middle is off.

use graphics::GraphWin;
use grid_lab::Cell;

fn main() {
    let w = GraphWin::new("Cells", 500, 500);
    w.set_coords(0, 0, 5, 5);
    let c1 = Cell::new(0, 0, true);
    c1.get_rectangle().draw(&w);
    let c2 = Cell::new(0, 4, true);
    c2.get_rectangle().draw(&w);
    let c3 = Cell::new(2, 2, false);
    c3.get_rectangle().draw(&w);
    w.get_mouse();
    w.close();
}
