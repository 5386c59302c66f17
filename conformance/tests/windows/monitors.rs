//! How large windows are, where they open, and when their pictures show.

use conformance::color::*;
use conformance::probe;

use crate::desk::Desk;
use crate::screen::{Screen, is_wine, until};

/// Waits until the top left corner of the window's frame is at `(x, y)`.
#[track_caller]
fn await_corner(desk: &Desk, x: i32, y: i32) {
    let numbers_after = |text: String, label: &str| -> Vec<i32> {
        let line = text.split(label).nth(1).expect(label).lines().next().unwrap();
        line.split(',').map(|number| number.trim().parse().unwrap()).collect()
    };
    // Wine reckons with a frame of its own, which is not quite the one on screen.
    let tolerance = if is_wine() { 6 } else { 0 };
    until(&format!("the corner at ({x}, {y})"), || {
        let frame = numbers_after(desk.ask("xprop"), "_NET_FRAME_EXTENTS(CARDINAL) =");
        let left = numbers_after(desk.ask("xwininfo"), "Absolute upper-left X:")[0] - frame[0];
        let top = numbers_after(desk.ask("xwininfo"), "Absolute upper-left Y:")[0] - frame[2];
        ((left - x).abs() <= tolerance && (top - y).abs() <= tolerance).then_some(())
    });
}

#[test]
#[ignore = "needs X11"]
fn the_turtles_window_is_sized_and_placed_as_pythons() {
    // Twice the monitor at twice the scale is the same to the program.
    for (shape, scale) in [("1366x768x24", 1), ("2732x1536x24", 2)] {
        let mut command = probe("sizes");
        command.env("GRAPHICS_SCALE", scale.to_string());
        let mut desk = Desk::run_on(Screen::start(shape), command, "probe");
        for (width, height, x, y) in
            [(683, 576, 341.5, 96.0), (1229, 691, 68.5, 38.5), (200, 100, 30.0, 628.0)]
        {
            desk.expect(&format!("{width} x {height}"));
            desk.await_size(width * scale, height * scale);
            desk.await_pixel(width * scale - 1, height * scale - 1, RED);
            await_corner(&desk, (x * f64::from(scale)) as i32, (y * f64::from(scale)) as i32);
            desk.send("\n");
        }
        desk.assert_ends_quietly();
    }
}

#[test]
#[ignore = "needs X11"]
fn setup_holds() {
    let desk = Desk::probe("resizable");
    desk.await_pixel(200, 150, RED);
    desk.xdotool("sleep 1");
    desk.click(200, 150);
    desk.expect("0 0 in 400 x 300");
}

#[test]
#[ignore = "needs X11"]
fn a_scaled_window_keeps_the_programs_pixels() {
    let mut command = probe("one_click");
    command.env("GRAPHICS_SCALE", "3");
    let mut desk = Desk::run(command, "probe");
    desk.expect("ready");
    desk.await_pixel(90, 90, RED);
    let shown = desk.screenshot();
    desk.click(302, 150);
    desk.expect("Point(100.0, 50.0)");
    desk.assert_ends_quietly();
    let saved = desk.saved("last.png");
    assert_eq!(
        [shown.width(), shown.height(), saved.width(), saved.height()],
        [900, 600, 300, 200]
    );
    for (x, y) in (0..200).flat_map(|x| (0..200).map(move |y| (x, y))) {
        assert_eq!(shown.pixel(x, y), saved.pixel(x / 3, y / 3), "at ({x}, {y})");
    }
}

#[test]
fn a_scale_that_is_not_from_1_to_4_is_refused() {
    for value in ["0", "5", "1.5", "-2", "big"] {
        let output = probe("gallery").env("GRAPHICS_SCALE", value).output().unwrap();
        assert_eq!(
            (output.status.code(), String::from_utf8_lossy(&output.stderr).trim()),
            (
                Some(101),
                &*format!("GRAPHICS_SCALE must be a whole number from 1 to 4, not \"{value}\"")
            )
        );
    }
}

#[test]
#[ignore = "needs X11"]
fn a_narrow_window_is_no_wider_than_its_picture() {
    let desk = Desk::probe("narrow");
    desk.await_size(40, 30);
    desk.await_pixel(39, 29, RED);
}

#[test]
#[ignore = "needs X11"]
fn the_whole_picture_shows_at_input_at_a_wait_for_a_click_and_at_sleep() {
    let mut desk = Desk::run(probe("waits"), "probe");
    desk.await_pixel(295, 195, RED);
    desk.send("\n");
    desk.await_pixel(295, 195, GREEN);
    // The picture may be there a moment before the wait begins.
    until("the click to count", || {
        desk.click(5, 5);
        (desk.screenshot().pixel(295, 195) == BLUE).then_some(())
    });
}

#[test]
#[ignore = "needs X11"]
fn a_small_picture_shows_whole_however_the_program_blocks() {
    Desk::run(probe("few_shapes"), "probe").await_pixel(295, 195, RED);
}

#[test]
#[ignore = "needs X11"]
fn a_covered_window_keeps_its_pace_and_its_last_frame() {
    let mut desk = Desk::probe("covered");
    desk.await_pixel(50, 30, RED);
    let seconds: f64 = desk.while_covered(|desk| {
        desk.send("\n");
        desk.line().parse().unwrap()
    });
    // Each of the 30 frames would take a second on macOS, if it were shown.
    assert!(seconds < 15.0, "{seconds}");
    desk.await_pixel(80, 30, BLUE);
}
