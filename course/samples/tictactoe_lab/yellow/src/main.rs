//! A yellow background, marks that fill their cells, and its own drawing functions.

use tictactoe_lab::*;
use turtle::*;

fn center(row: i32, col: i32) -> (f64, f64) {
    (
        cell_center_x(row, col, 2, 300.0, 2, 300.0, 0.0, 0.0),
        cell_center_y(row, col, 2, 300.0, 2, 300.0, 0.0, 0.0),
    )
}

fn test_suite() {
    for i in 0..9 {
        let (row, col) = (i / 3, i % 3);
        let ok =
            center(row + 1, col + 1) == (f64::from(col - 1) * 100.0, f64::from(row - 1) * 100.0);
        println!("Test at line {} {}.", line!(), if ok { "ok" } else { "FAILED" });
    }
}

fn line(x1: f64, y1: f64, x2: f64, y2: f64) {
    teleport(x1, y1);
    goto(x2, y2);
}

fn ask() -> Option<(f64, f64)> {
    let (x, y) = (numinput("x", "x?")?, numinput("y", "y?")?);
    let index = |v: f64| (((v + 150.0) / 100.0).floor() as i32 + 1).clamp(1, 3);
    (x.abs() <= 150.0 && y.abs() <= 150.0).then(|| center(index(y), index(x)))
}

fn main() {
    test_suite();
    bgcolor("yellow");
    pensize(4);
    for v in [-50.0, 50.0] {
        line(v, -150.0, v, 150.0);
        line(-150.0, v, 150.0, v);
    }
    if let Some((x, y)) = ask() {
        let arm = 50.0;
        line(x - arm, y - arm, x + arm, y + arm);
        line(x - arm, y + arm, x + arm, y - arm);
    }
    if let Some((x, y)) = ask() {
        let radius = 50.0;
        teleport(x, y - radius);
        circle(radius);
    }
    done();
}
