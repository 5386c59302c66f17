use conformance::color::*;
use conformance::program;

use crate::desk::{Desk, until};

const TURTLE_TITLE: &str = "Python Turtle Graphics";

fn await_dialog(desk: &Desk) {
    desk.await_pixel(360, 170, [0xd9; 3]);
}

#[test]
#[ignore = "needs X11"]
fn grid_lab_toggles_cells_until_the_corner_is_clicked() {
    let mut desk = Desk::run(program("grid_lab"), "Grid");
    desk.await_pixel(480, 15, WHITE);
    desk.click_all([(250, 250), (499, 0), (50, 50), (50, 50), (0, 0)]);
    desk.await_pixel(15, 15, BLACK);
    let picture = desk.screenshot();
    assert_eq!(
        [picture.pixel(250, 250), picture.pixel(480, 15), picture.pixel(50, 50)],
        [BLACK, BLACK, WHITE]
    );
    desk.click(0, 499);
    desk.assert_ends_quietly();
    assert_eq!(desk.saved("last.png"), picture);
}

#[test]
#[ignore = "needs X11"]
fn grid_lab_ends_with_its_window() {
    let mut desk = Desk::run(program("grid_lab"), "Grid");
    desk.await_pixel(480, 15, WHITE);
    desk.press_close_button();
    desk.assert_ends_quietly();
}

#[test]
#[ignore = "needs X11"]
fn tictactoe_lab_marks_the_cells_typed() {
    let mut desk = Desk::run(program("tictactoe_lab"), TURTLE_TITLE);
    await_dialog(&desk);
    desk.keys("minus 1 2 0 Return 7 0 Return");
    desk.await_pixel(260 + 30, 237 + 30, BLACK);
    await_dialog(&desk);
    desk.keys("o o p s Return 1 4 9 Return minus 6 0 Return");
    desk.await_pixel(460 + 35, 437, BLACK);
    desk.press_close_button();
    desk.assert_ends_quietly();
}

#[test]
#[ignore = "needs X11"]
fn tictactoe_lab_ends_with_its_window() {
    let mut desk = Desk::run(program("tictactoe_lab"), TURTLE_TITLE);
    await_dialog(&desk);
    desk.press_close_button();
    desk.assert_ends_quietly();
}

#[test]
#[ignore = "needs X11"]
fn tessellation_project_returns_to_its_menu() {
    let mut desk = Desk::run(program("tessellation_project"), "Tessellations");
    desk.send("300\n200\n");
    for (selection, click) in [("Tile Square\n40\n", true), ("13\n", false)] {
        desk.send(selection);
        until("the picture", || {
            (![[0xd9; 3], BLACK].contains(&desk.screenshot().pixel(150, 100))).then_some(())
        });
        if click {
            desk.click(9, 9)
        } else {
            desk.press_close_button()
        }
        until("the window to go", || desk.find_window().is_none().then_some(()));
    }
    desk.send("quit\n");
    desk.assert_ends_quietly();
}
