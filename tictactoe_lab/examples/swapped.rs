//! A wrong submission, for `grade` to fail: it has no tests, and it swaps rows and columns.

use tictactoe_lab::*;
use turtle::{Screen, Turtle};

fn main() {
    let (window, pen) = (Screen::new(), Turtle::new());
    pen.hideturtle();
    pen.pensize(4);
    draw_grid(pen, 2, 300.0, 2, 300.0, 0.0, 0.0);
    for draw in [draw_x, draw_circle] {
        let x = window.numinput("x coord", "x: ").unwrap();
        let y = window.numinput("y coord", "y: ").unwrap();
        let r = column(2, 300.0, 2, 300.0, 0.0, 0.0, x, y);
        let c = row(2, 300.0, 2, 300.0, 0.0, 0.0, x, y);
        let center_x = cell_center_x(r, c, 2, 300.0, 2, 300.0, 0.0, 0.0);
        let center_y = cell_center_y(r, c, 2, 300.0, 2, 300.0, 0.0, 0.0);
        draw(pen, center_x, center_y, 40.0);
    }
    window.mainloop();
}
