//! The programs that show how a platform sizes, repaints and limits windows.

use graphics::*;

use crate::announce_soon;
use crate::shapes::{square, window};

crate::programs!(one_click narrow sizes waits few_shapes crowd exits large covered sleeps
    keys_after_click);

fn one_click() {
    let win = window();
    square(&win, "red");
    announce_soon();
    println!("{}", win.get_mouse());
}

fn narrow() {
    GraphWin::new("probe", 40, 30).set_background("red");
    input("ready\n");
}

/// Prints the size of the turtle's window after each change, and waits for the test.
fn sizes() {
    let report = || input(format!("{} x {}\n", turtle::window_width(), turtle::window_height()));
    turtle::title("probe");
    turtle::bgcolor("red");
    report();
    turtle::setup(0.9, 0.9);
    report();
    turtle::setup_with(200, 100, 30, -40);
    report();
}

/// Colours a row of cells, one flush at a time. The last is at (295, 195).
fn paint_cells(win: &GraphWin, count: i32, color: &str) {
    for index in 600 - count..600 {
        let corner = Point::new(index % 30 * 10, index / 30 * 10);
        let cell =
            Rectangle::new(&corner, Point::new(corner.get_x() + 10.0, corner.get_y() + 10.0));
        cell.set_fill(color);
        cell.draw(win);
    }
}

/// Comes to each kind of wait with more flushes than an inline pump can show one by one.
fn waits() {
    let win = window();
    paint_cells(&win, 600, "red");
    input("");
    paint_cells(&win, 600, "green");
    win.get_mouse();
    paint_cells(&win, 600, "blue");
    sleep(600);
}

/// Blocks without the libraries' help, after no more flushes than an inline pump shows at once.
fn few_shapes() {
    paint_cells(&window(), 25, "red");
    std::thread::sleep(std::time::Duration::from_secs(600));
}

/// Opens windows until one is refused.
fn crowd() {
    let mut open = Vec::new();
    let error = loop {
        match GraphWin::try_new("probe", 20, 20) {
            Ok(win) => open.push(win),
            Err(error) => break error,
        }
    };
    println!("{}\n{error}", open.len());
    open.iter().for_each(GraphWin::close);
    window();
    println!("room again");
}

fn exits() {
    window().set_background("red");
    std::process::exit(3);
}

/// Animates a red picture that is slow to save, for ever.
fn large() {
    let win = GraphWin::new("probe", 1200, 800);
    win.set_background("red");
    let shape = square(&win, "blue");
    println!("ready");
    for step in [1, -1].into_iter().cycle() {
        shape.move_by(step, 0);
        sleep(0.01);
    }
}

/// Prints the seconds that an animation of 30 frames takes. Its square ends up blue.
fn covered() {
    let shape = square(&window(), "red");
    input("ready\n");
    let start = time();
    for _ in 0..30 {
        shape.move_by(1, 0);
        sleep(0.02);
    }
    shape.set_fill("blue");
    input(format!("{}\n", time() - start));
}

/// After a click, prints the seconds that 100 short sleeps take.
fn sleeps() {
    let win = window();
    square(&win, "red");
    win.get_mouse();
    let start = time();
    for _ in 0..100 {
        sleep(0.02);
    }
    println!("{}", time() - start);
}

/// After a click, prints keys up to Escape.
fn keys_after_click() {
    let win = window();
    square(&win, "red");
    win.get_mouse();
    announce_soon();
    let mut key = String::new();
    while key != "Escape" {
        key = win.get_key();
        println!("{key}");
    }
}
