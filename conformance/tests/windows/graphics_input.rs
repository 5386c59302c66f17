use conformance::color::*;
use conformance::probe;

use crate::desk::{Desk, is_inline};

fn places() -> impl Iterator<Item = (i32, i32)> {
    (0..200).map(|index| (index * 7 % 300, index * 13 % 200))
}

#[test]
#[ignore = "needs X11"]
fn two_hundred_instant_clicks_arrive_in_order_and_in_place() {
    let desk = Desk::probe("clicks");
    desk.click_all(places());
    places().for_each(|(x, y)| desk.expect(&format!("Point({x}.0, {y}.0)")));
}

#[test]
#[ignore = "needs X11"]
fn clicks_wait_for_a_program_that_is_busy() {
    let mut desk = Desk::probe("slow_clicks");
    desk.click_all(places());
    desk.send("\n");
    places().for_each(|(x, y)| desk.expect(&format!("Point({x}.0, {y}.0)")));
}

#[test]
#[ignore = "needs X11"]
fn two_hundred_instant_keys_arrive_in_order_with_tks_names() {
    let desk = Desk::probe("keys");
    let names =
        ["a", "a", "7", "space", "Return", "Up", "Escape", "comma", "F5", "Prior"].repeat(20);
    desk.keys(&names.join(" "));
    names.iter().for_each(|name| desk.expect(name));
    desk.keys("A exclam");
    ["Shift_L", "A", "Shift_L", "exclam"].iter().for_each(|name| desk.expect(name));
}

#[test]
#[ignore = "needs X11"]
fn get_mouse_ignores_earlier_clicks_and_other_buttons() {
    let mut desk = Desk::probe("earlier_click");
    desk.click(5, 5);
    desk.screenshot();
    desk.send("\n");
    desk.expect("ready");
    desk.xdotool("mousemove --window WINDOW 20 20 click 3 click 2 click 4");
    desk.click(40, 50);
    desk.expect("Point(40.0, 50.0)");
}

#[test]
#[ignore = "needs X11"]
fn the_last_drawing_shows_while_the_program_is_blocked() {
    let mut desk = Desk::run(probe("blocked"), "probe");
    // An inline pump repaints only inside the libraries' calls, and `input` is the one that waits.
    for (color, in_library) in [(RED, false), (GREEN, true), (YELLOW, false)] {
        desk.expect("ready");
        if in_library || !is_inline() {
            desk.await_pixel(30, 30, color);
            desk.cover();
        }
        desk.await_pixel(30, 30, color);
        desk.send("\n");
    }
}

#[test]
#[ignore = "needs X11"]
fn without_autoflush_only_updates_show() {
    let mut desk = Desk::probe("held_back");
    desk.await_pixel(30, 30, RED);
    desk.cover();
    desk.await_pixel(30, 30, RED);
    desk.send("\n");
    desk.await_pixel(30, 30, BLUE);
}

#[test]
#[ignore = "needs X11"]
fn entries_take_typing_and_the_focus() {
    let mut desk = Desk::probe("form");
    desk.keys("a b c Left BackSpace X End d Tab o n e");
    desk.click(185, 100);
    desk.keys("Home Delete");
    desk.xdotool("key --delay 100 eacute dead_circumflex o");
    desk.click(5, 5);
    desk.expect("one|éôXcd");
    desk.assert_ends_quietly();
}

#[test]
#[ignore = "needs X11"]
fn closing_one_window_leaves_the_other() {
    let mut desk = Desk::probe("two_windows");
    desk.press_close_button();
    desk.expect("false true");
    desk.assert_ends_quietly();
    assert_eq!(
        (desk.saved("last.png").pixel(0, 0), desk.saved("last-2.png").pixel(0, 0)),
        (RED, BLUE)
    );
}

#[test]
#[ignore = "needs X11"]
fn closing_the_window_ends_a_wait_or_an_animation_with_one_line() {
    for name in ["clicks", "keys", "bounce"] {
        let mut desk = Desk::probe(name);
        desk.press_close_button();
        desk.assert_stopped_in("shapes.rs");
    }
}

#[test]
#[ignore = "needs X11"]
fn a_window_that_is_destroyed_counts_as_closed() {
    let mut desk = Desk::probe("bounce");
    desk.xdotool("windowclose WINDOW");
    desk.assert_stopped_in("shapes.rs");
}

#[test]
#[ignore = "needs X11"]
fn an_input_method_that_is_not_running_does_no_harm() {
    let mut command = probe("keys");
    command.env("XMODIFIERS", "@im=ibus");
    let desk = Desk::run(command, "probe");
    desk.expect("ready");
    desk.keys("q");
    desk.expect("q");
}

#[test]
#[ignore = "needs X11"]
fn windows_and_frames_leak_neither_memory_nor_files() {
    for name in ["many_windows", "frames"] {
        let desk = Desk::run(probe(name), "probe");
        let [before, after] = [(); 2].map(|()| {
            desk.line().split(' ').map(|number| number.parse().unwrap()).collect::<Vec<i64>>()
        });
        // A window that leaked its pixels alone would add 47,000 kB.
        assert!(after[0] - before[0] < 3000, "{name}: {before:?} grew to {after:?}");
        assert_eq!(after[1], before[1], "{name}");
    }
}

#[test]
#[ignore = "needs X11"]
fn a_program_that_ends_with_its_window_open_exits_cleanly() {
    let desk = Desk::probe("clicks");
    std::thread::scope(|scope| {
        for mut command in [(); 3].map(|()| desk.on_this_screen(probe("gallery"))) {
            scope.spawn(move || {
                (0..40).for_each(|_| assert_eq!(command.status().unwrap().code(), Some(0)))
            });
        }
    });
}

#[test]
#[ignore = "needs X11"]
fn several_threads_can_open_windows_at_once() {
    Desk::run(probe("threads"), "probe").assert_ends_quietly();
}
