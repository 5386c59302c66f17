use conformance::color::*;
use conformance::probe;

use crate::desk::Desk;
use crate::screen::{is_inline, is_wine};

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
fn modifiers_and_the_keypad_have_names() {
    let desk = Desk::probe("keys");
    // 80 is the keypad's 8, which is an arrow without Num Lock.
    desk.keys("shift+Tab ctrl+c 80 alt+a");
    let up = if is_wine() { "Up" } else { "KP_Up" };
    for name in ["Shift_L", "ISO_Left_Tab", "Control_L", "c", up, "Alt_L", "a"] {
        desk.expect(name);
    }
}

#[test]
#[ignore = "needs X11"]
fn a_held_key_repeats() {
    let desk = Desk::probe("keys");
    desk.xdotool("keydown comma");
    (0..10).for_each(|_| desk.expect("comma"));
}

#[test]
#[ignore = "needs X11"]
fn a_key_is_down_until_it_comes_up_or_the_window_loses_the_keyboard() {
    let mut desk = Desk::probe("held_keys");
    // 25 is W, 50 the left Shift and 113 the left arrow.
    for (command, down) in [
        ("keydown 50", r#"["Shift_L"]"#),
        ("keydown 25", r#"["W", "Shift_L"]"#),
        ("keyup 50", r#"["W"]"#),
        ("sleep 1 keyup 25", "[]"),
        ("keydown 113", r#"["Left"]"#),
    ] {
        desk.xdotool(command);
        desk.expect(down);
    }
    desk.while_covered(|desk| desk.expect("[]"));
}

#[test]
#[ignore = "needs X11"]
fn alt_f4_closes_a_window_on_windows_and_is_left_to_the_window_manager_on_x11() {
    let mut desk = Desk::probe("keys");
    // 70 is F4.
    desk.keys("alt+70");
    if is_wine() {
        desk.assert_stopped_in("shapes.rs");
    } else {
        ["Alt_L", "F4"].iter().for_each(|name| desk.expect(name));
    }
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
            desk.while_covered(|_| ());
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
    desk.while_covered(|_| ());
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

/// What the `entry` probe's box holds after `edit`.
fn edited(desk: &Desk, edit: impl FnOnce()) -> String {
    edit();
    desk.click(5, 150);
    let text = desk.line();
    desk.expect("ready");
    text
}

#[test]
#[ignore = "needs X11"]
fn typing_replaces_what_a_drag_or_a_double_click_selected() {
    let desk = Desk::probe("entry");
    let dragged = edited(&desk, || {
        desk.drag((71, 50), (151, 90));
        desk.keys("x");
    });
    let double = edited(&desk, || {
        desk.click_all([(102, 50); 2]);
        desk.keys("x");
    });
    let slow = edited(&desk, || {
        desk.xdotool("mousemove --window WINDOW 61 50 click 1 sleep 0.7 click 1 key x");
    });
    assert_eq!([dragged, double, slow], ["onxree", "one x three", "oxne two three"]);
}

#[test]
#[ignore = "needs X11"]
fn a_letter_with_ctrl_or_alt_types_nothing() {
    let desk = Desk::probe("entry");
    let text = edited(&desk, || desk.keys("End ctrl+j alt+q ctrl+alt+r ctrl+1 s"));
    assert_eq!(text, "one two threes");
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
