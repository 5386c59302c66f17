//! The tic-tac-toe lab: runs the test harness, draws the grid, and marks an X and an O.

#![warn(clippy::integer_division)]

use std::panic::Location;

use tictactoe_lab::*;
use turtle::{Screen, Turtle};

const GRID_SIZE: f64 = 300.0;

/// Reports one test. `track_caller` makes `Location::caller` the line that called this function.
#[track_caller]
fn print_test(did_pass: bool) {
    let linenum = Location::caller().line();
    if did_pass {
        println!("Test at line {linenum} ok.");
    } else {
        println!("Test at line {linenum} FAILED.");
    }
}

/// Prints a line for each test.
fn test_suite() {
    // The handout's tests.
    print_test(cell_center_x(1, 1, 2, 300.0, 2, 300.0, 0.0, 0.0) == -100.0);
    print_test(cell_center_y(1, 1, 2, 300.0, 2, 300.0, 0.0, 0.0) == -100.0);
    print_test(cell_center_x(1, 2, 2, 300.0, 2, 300.0, 0.0, 0.0) == 0.0);
    print_test(cell_center_y(1, 2, 2, 300.0, 2, 300.0, 0.0, 0.0) == -100.0);
    print_test(cell_center_x(1, 3, 2, 300.0, 2, 300.0, 0.0, 0.0) == 100.0);
    print_test(cell_center_y(1, 3, 2, 300.0, 2, 300.0, 0.0, 0.0) == -100.0);
    print_test(cell_center_x(2, 1, 2, 300.0, 2, 300.0, 0.0, 0.0) == -100.0);
    print_test(cell_center_y(2, 1, 2, 300.0, 2, 300.0, 0.0, 0.0) == 0.0);

    // The far corner, and a grid centred on (50, -20).
    print_test(cell_center_x(3, 3, 2, 300.0, 2, 300.0, 0.0, 0.0) == 100.0);
    print_test(cell_center_y(3, 3, 2, 300.0, 2, 300.0, 0.0, 0.0) == 100.0);
    print_test(cell_center_x(1, 1, 2, 300.0, 2, 300.0, 50.0, -20.0) == -50.0);
    print_test(cell_center_y(1, 1, 2, 300.0, 2, 300.0, 50.0, -20.0) == -120.0);

    // Four columns of 100 and two rows of 60.
    print_test(cell_center_x(2, 4, 3, 120.0, 1, 400.0, 0.0, 0.0) == 150.0);
    print_test(cell_center_y(2, 4, 3, 120.0, 1, 400.0, 0.0, 0.0) == 30.0);
    print_test(column(3, 120.0, 1, 400.0, 0.0, 0.0, 120.0, 10.0) == 4);
    print_test(row(3, 120.0, 1, 400.0, 0.0, 0.0, 120.0, 10.0) == 2);

    // Corners, lines and borders.
    print_test(column(2, 300.0, 2, 300.0, 0.0, 0.0, -150.0, -150.0) == 1);
    print_test(row(2, 300.0, 2, 300.0, 0.0, 0.0, -150.0, -150.0) == 1);
    print_test(column(2, 300.0, 2, 300.0, 0.0, 0.0, 150.0, 150.0) == 3);
    print_test(row(2, 300.0, 2, 300.0, 0.0, 0.0, 150.0, 150.0) == 3);
    print_test(column(2, 300.0, 2, 300.0, 0.0, 0.0, 50.0, -50.0) == 2);
    print_test(row(2, 300.0, 2, 300.0, 0.0, 0.0, 50.0, -50.0) == 1);
    print_test(!is_outside_grid(0.0, 0.0, 300.0, 300.0, 150.0, -150.0));
    print_test(is_outside_grid(0.0, 0.0, 300.0, 300.0, 151.0, 0.0));
    print_test(is_outside_grid(0.0, 0.0, 300.0, 300.0, 0.0, -151.0));
}

/// Asks for a point. Gives `None` if the user cancels.
fn ask_for_point(window: Screen) -> Option<(f64, f64)> {
    // `?` returns `None` at once after Cancel, and `trunc` is Python's `int`.
    let x = window.numinput("x coord", "Enter x coordinate of X or O: ")?;
    let y = window.numinput("y coord", "Enter y coordinate of X or O: ")?;
    Some((x.trunc(), y.trunc()))
}

/// The centre of the cell that holds (`x`, `y`).
fn center_of_cell(x: f64, y: f64) -> (f64, f64) {
    let r = row(2, GRID_SIZE, 2, GRID_SIZE, 0.0, 0.0, x, y);
    let c = column(2, GRID_SIZE, 2, GRID_SIZE, 0.0, 0.0, x, y);
    let center_x = cell_center_x(r, c, 2, GRID_SIZE, 2, GRID_SIZE, 0.0, 0.0);
    let center_y = cell_center_y(r, c, 2, GRID_SIZE, 2, GRID_SIZE, 0.0, 0.0);
    (center_x, center_y)
}

/// Draws an X in the cell that holds (`x`, `y`), if there is one.
fn mark_x(pen: Turtle, x: f64, y: f64) {
    if is_outside_grid(0.0, 0.0, GRID_SIZE, GRID_SIZE, x, y) {
        println!("That point is outside the grid, so no X is drawn.");
    } else {
        let (center_x, center_y) = center_of_cell(x, y);
        draw_x(pen, center_x, center_y, 90.0);
    }
}

/// Draws an O in the cell that holds (`x`, `y`), if there is one.
fn mark_o(pen: Turtle, x: f64, y: f64) {
    if is_outside_grid(0.0, 0.0, GRID_SIZE, GRID_SIZE, x, y) {
        println!("That point is outside the grid, so no O is drawn.");
    } else {
        let (center_x, center_y) = center_of_cell(x, y);
        draw_circle(pen, center_x, center_y, 35.0);
    }
}

fn main() {
    test_suite();

    let window = Screen::new();
    let pen = Turtle::new();
    pen.hideturtle();
    pen.pensize(4);
    pen.speed(12);
    draw_grid(pen, 2, GRID_SIZE, 2, GRID_SIZE, 0.0, 0.0);

    if let Some((x, y)) = ask_for_point(window) {
        mark_x(pen, x, y);
    }
    if let Some((x, y)) = ask_for_point(window) {
        mark_o(pen, x, y);
    }
    window.mainloop();
}
