//! Steps 2 to 4: the test harness, and the main program.

// Until the last `todo!()` is gone, these warnings would bury the ones that matter.
#![allow(dead_code, unused_imports, unused_variables)]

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

/// Tests the two centre functions, and prints a line for each test.
fn test_suite() {
    // The handout's tests. Leave them as they are.
    print_test(cell_center_x(1, 1, 2, 300.0, 2, 300.0, 0.0, 0.0) == -100.0);
    print_test(cell_center_y(1, 1, 2, 300.0, 2, 300.0, 0.0, 0.0) == -100.0);
    print_test(cell_center_x(1, 2, 2, 300.0, 2, 300.0, 0.0, 0.0) == 0.0);
    print_test(cell_center_y(1, 2, 2, 300.0, 2, 300.0, 0.0, 0.0) == -100.0);
    print_test(cell_center_x(1, 3, 2, 300.0, 2, 300.0, 0.0, 0.0) == 100.0);
    print_test(cell_center_y(1, 3, 2, 300.0, 2, 300.0, 0.0, 0.0) == -100.0);
    print_test(cell_center_x(2, 1, 2, 300.0, 2, 300.0, 0.0, 0.0) == -100.0);
    print_test(cell_center_y(2, 1, 2, 300.0, 2, 300.0, 0.0, 0.0) == 0.0);

    // Step 2. Add new cases of your own here, such as another row or another grid. All must be ok.
}

/// Asks for a point. `unwrap` ends the program if the user cancels, and `trunc` is Python's `int`.
fn ask_for_point(window: Screen) -> (f64, f64) {
    let x = window.numinput("x coord", "Enter x coordinate of X or O: ").unwrap().trunc();
    let y = window.numinput("y coord", "Enter y coordinate of X or O: ").unwrap().trunc();
    (x, y)
}

/// Step 3. Draws an X around the centre of the cell that holds (`x`, `y`), or nothing if the point
/// is outside the grid. The X may have any size from 10 up that fits in the cell.
fn mark_x(pen: Turtle, x: f64, y: f64) {
    todo!("mark_x")
}

/// Step 4. Does the same with an O, which is a circle. Its radius is half of its size.
fn mark_o(pen: Turtle, x: f64, y: f64) {
    todo!("mark_o")
}

/// Runs the tests, draws the grid, marks an X and an O, and waits for the window to be closed.
fn main() {
    test_suite();

    let window = Screen::new();
    let pen = Turtle::new();
    pen.hideturtle();
    pen.pensize(4);
    pen.speed(12);
    draw_grid(pen, 2, GRID_SIZE, 2, GRID_SIZE, 0.0, 0.0);

    let (x, y) = ask_for_point(window);
    mark_x(pen, x, y);
    let (x, y) = ask_for_point(window);
    mark_o(pen, x, y);
    window.mainloop();
}
