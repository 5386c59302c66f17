//! A smaller window, a frame and a title, small coloured marks, and a filled O of many short lines.

use tictactoe_lab::*;
use turtle::*;

fn main() {
    for (col, x) in (1..).zip([-40.0, -30.0, -20.0, -10.0, 0.0, 10.0, 20.0, 30.0, 40.0]) {
        let ok = cell_center_x(1, col, 8, 5.0, 1, 90.0, 0.0, 7.0) == x;
        println!("Test at line {} {}.", line!(), if ok { "ok" } else { "FAILED" });
    }
    let (screen, pen) = (Screen::new(), Turtle::new());
    screen.setup(401, 440);
    screen.tracer(0);
    pen.teleport(-40, 170);
    pen.write("Tic-tac-toe");
    for i in 0..9 {
        pen.teleport(i % 3 * 100 - 150, i / 3 * 100 - 150);
        for _ in 0..4 {
            pen.forward(100);
            pen.left(90);
        }
    }
    for color in ["red", "blue"] {
        let [x, y] = ["x", "y"].map(|name| screen.numinput(name, name).unwrap());
        if x.abs().max(y.abs()) > 150.0 {
            println!("That is outside.");
            continue;
        }
        let [col, row] = [x, y].map(|v| 1 + (v > -50.0) as i32 + (v > 50.0) as i32);
        let x = cell_center_x(row, col, 2, 300.0, 2, 300.0, 0.0, 0.0);
        let y = cell_center_y(row, col, 2, 300.0, 2, 300.0, 0.0, 0.0);
        pen.color_with(color, "pink");
        if color == "red" {
            pen.teleport(x, y);
            for heading in [60, 120, 240, 300] {
                pen.setheading(heading);
                pen.forward(10);
                pen.backward(10);
            }
        } else {
            pen.teleport(x + 8.0, y);
            pen.begin_fill();
            for degrees in (0..=360).step_by(5) {
                let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
                pen.goto(x + 8.0 * cos, y + 8.0 * sin);
            }
            pen.end_fill();
        }
        screen.update();
    }
    screen.exitonclick();
}
