//! `workloads NAME` runs one of the programs that docs/performance.md times against Python.

use std::process::ExitCode;

use graphics::{Circle, GraphWin, Point, Rectangle, color_rgb, update};
use turtle::Turtle;

/// Opens a window, draws one circle, and closes it.
fn window() {
    let win = GraphWin::new("window", 500, 500);
    Circle::new(Point::new(250, 250), 100).draw(&win);
    win.close();
}

/// 4,800 outlined squares, each shown as it is drawn.
fn tiles() {
    let win = GraphWin::new("tiles", 800, 600);
    for y in (0..600).step_by(10) {
        for x in (0..800).step_by(10) {
            let square = Rectangle::new(Point::new(x, y), Point::new(x + 10, y + 10));
            square.set_fill(color_rgb(x % 256, y % 256, 128));
            square.draw(&win);
        }
    }
    win.close();
}

/// 10,000 cells, recoloured 50 times.
fn cells() {
    let win = GraphWin::new_with("cells", 500, 500, false);
    win.set_coords(0, 0, 100, 100);
    let mut grid = Vec::new();
    for x in 0..100 {
        for y in 0..100 {
            grid.push(Rectangle::new(Point::new(x, y), Point::new(x + 1, y + 1)).draw(&win));
        }
    }
    for step in 0..50 {
        for (index, cell) in grid.iter().enumerate() {
            cell.set_fill(if (index + step) % 3 == 0 { "black" } else { "white" });
        }
        update();
    }
    win.close();
}

/// One ball, moved 5,000 times over 2,000 still circles.
fn sprite() {
    let win = GraphWin::new("sprite", 800, 600);
    for i in 0..2000 {
        Circle::new(Point::new(i * 37 % 800, i * 91 % 600), 12).draw(&win);
    }
    let ball = Circle::new(Point::new(400, 100), 15);
    ball.set_fill("red");
    ball.draw(&win);
    for i in 0..5000 {
        let angle = f64::from(i) / 100.0;
        ball.move_by(2.0 * angle.cos(), 2.0 * angle.sin());
    }
    win.close();
}

/// 160,000 plotted pixels, shown a row at a time.
fn plot() {
    let win = GraphWin::new_with("plot", 400, 400, false);
    for y in 0..400 {
        for x in 0..400 {
            win.plot(x, y, color_rgb(x % 256, y % 256, (x ^ y) % 256));
        }
        update();
    }
    win.close();
}

/// A dragon curve of 131,072 segments, shown at the end.
fn dragon() {
    turtle::setup(800, 600);
    turtle::tracer(0);
    let pen = Turtle::new();
    for i in 1..131_073 {
        pen.forward(1);
        pen.left(if (i & -i) << 1 & i != 0 { 90 } else { -90 });
    }
    turtle::update();
    turtle::bye();
}

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("window") => window(),
        Some("tiles") => tiles(),
        Some("cells") => cells(),
        Some("sprite") => sprite(),
        Some("plot") => plot(),
        Some("dragon") => dragon(),
        _ => {
            eprintln!("usage: workloads window|tiles|cells|sprite|plot|dragon");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
