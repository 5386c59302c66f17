//! The three labs on real input. Their pictures must be those that a script gives, which other
//! checks compare with Python's.

use std::fs::{self, File};
use std::process::Command;

use conformance::color::*;
use conformance::program;
use graphics::testing::Picture;

use crate::desk::Desk;
use crate::screen::{scratch, until};

const TURTLE_TITLE: &str = "Python Turtle Graphics";

/// The picture that a program draws with no window, given `script` and `typed` on its terminal.
fn scripted(mut command: Command, script: &str, typed: &str) -> Picture {
    let folder = scratch("scripted");
    let [script_file, typed_file, picture] =
        ["script", "typed", "last.png"].map(|name| folder.join(name));
    fs::write(&script_file, script).unwrap();
    fs::write(&typed_file, typed).unwrap();
    command.env("GRAPHICS_SCRIPT", script_file).env("GRAPHICS_SAVE", &picture);
    assert!(command.stdin(File::open(typed_file).unwrap()).output().unwrap().status.success());
    Picture::open(picture)
}

fn await_picture(desk: &Desk, picture: &Picture) {
    until("the whole picture", || (desk.screenshot() == *picture).then_some(()));
}

fn await_dialog(desk: &Desk) {
    desk.await_pixel(360, 170, GREY);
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
    let script = "click 250 250\nclick 499 0\nclick 0 0\nclick 0 499";
    assert_eq!(picture, scripted(program("grid_lab"), script, ""));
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
    let script = "answer -120\nanswer 70\nanswer 149\nanswer -60";
    let picture = scripted(program("tictactoe_lab"), script, "");
    await_picture(&desk, &picture);
    // The hidden turtle may still be moving.
    desk.xdotool("sleep 1");
    desk.press_close_button();
    desk.assert_ends_quietly();
    assert_eq!(desk.saved("last.png"), picture);
}

#[test]
#[ignore = "needs X11"]
fn tictactoe_lab_stops_if_its_window_closes_mid_game() {
    let mut desk = Desk::run(program("tictactoe_lab"), TURTLE_TITLE);
    await_dialog(&desk);
    desk.press_close_button();
    desk.assert_stopped_in("main.rs");
}

#[test]
#[ignore = "needs X11"]
fn tessellation_project_returns_to_its_menu() {
    let seeded = || {
        let mut command = program("tessellation_project");
        command.env("GRAPHICS_SEED", "7");
        command
    };
    let squares = "300\r\n200\r\nTile Square\r\n40\r\n";
    let picture = scripted(seeded(), "click 9 9", &format!("{squares}quit\n"));
    let mut desk = Desk::run(seeded(), "Tessellations");
    let await_menu = |desk: &Desk| until("the menu", || desk.find_window().is_none().then_some(()));
    desk.send(squares);
    await_picture(&desk, &picture);
    desk.click(9, 9);
    await_menu(&desk);
    desk.send("13\n");
    until("the stars", || {
        (![GREY, BLACK].contains(&desk.screenshot().pixel(150, 100))).then_some(())
    });
    desk.press_close_button();
    await_menu(&desk);
    desk.send("quit\n");
    desk.assert_ends_quietly();
    assert_eq!(desk.saved("last.png"), picture);
}
