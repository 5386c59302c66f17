use conformance::color::*;
use conformance::probe;

use crate::desk::Desk;

#[test]
#[ignore = "needs X11"]
fn keys_and_all_three_buttons_reach_their_handlers() {
    let mut desk = Desk::probe("handlers");
    desk.keys("Up x");
    ["press Up", "release Up", "other key"].iter().for_each(|line| desk.expect(line));
    desk.xdotool(
        "mousemove --window WINDOW 250 100 click --delay 0 1 click --delay 0 2 click --delay 0 3",
    );
    (1..=3).for_each(|button| desk.expect(&format!("button {button} at 50 50")));
    desk.press_close_button();
    desk.expect("after the loop");
    desk.assert_ends_quietly();
}

#[test]
#[ignore = "needs X11"]
fn a_turtle_can_be_dragged() {
    let desk = Desk::probe("handlers");
    desk.xdotool("mousemove --window WINDOW 205 150 mousedown 1 mousemove --window WINDOW 300 150");
    desk.await_pixel(250, 150, BLACK);
    desk.xdotool("mousemove --window WINDOW 300 50 mouseup 1");
    ["on the turtle", "button 1 at 5 0", "dropped at (100.00,100.00)"]
        .iter()
        .for_each(|line| desk.expect(line));
    desk.await_pixel(300, 100, BLACK);
}

#[test]
#[ignore = "needs X11"]
fn timers_run_in_order_and_never_early() {
    let mut desk = Desk::run(probe("timers"), "probe");
    ["100 true", "200 true", "300 true", "after the loop"]
        .iter()
        .for_each(|line| desk.expect(line));
    desk.assert_ends_quietly();
}

#[test]
#[ignore = "needs X11"]
fn a_loop_of_update_and_sleep_gets_every_key() {
    let desk = Desk::probe("game_loop");
    desk.keys(&"space ".repeat(200));
    desk.expect("arrived");
}

#[test]
#[ignore = "needs X11"]
fn dialogs_take_keys_and_clicks() {
    let mut desk = Desk::probe("dialogs");
    desk.keys("A d x BackSpace a Return");
    desk.expect("Some(\"Ada\")");
    desk.keys("x Return 1 2 Return 7 Return");
    desk.expect("Some(7.0)");
    desk.keys("5 Escape");
    desk.expect("None");
    desk.click(150, 148);
    desk.expect("Some(2.5)");
    desk.click(250, 148);
    desk.expect("None");
    desk.assert_ends_quietly();
}

#[test]
#[ignore = "needs X11"]
fn a_dialog_can_be_dragged_and_the_next_opens_there() {
    let desk = Desk::probe("dialogs");
    let (before, after) = ((300, 70), (300 - 40, 70 + 120));
    desk.await_pixel(before.0, before.1, GREY);
    desk.drag((250, 25), (250 - 40, 25 + 120));
    desk.await_pixel(before.0, before.1, WHITE);
    desk.await_pixel(after.0, after.1, GREY);
    desk.keys("Escape");
    desk.expect("None");
    desk.click(150 - 40, 148 + 120);
    desk.expect("Some(3.0)");
}

#[test]
#[ignore = "needs X11"]
fn a_double_click_selects_a_word_in_a_dialog() {
    let desk = Desk::probe("dialogs");
    desk.keys("o n e space t w o");
    desk.click_all([(112, 100); 2]);
    desk.keys("x Return");
    desk.expect("Some(\"x two\")");
}

#[test]
#[ignore = "needs X11"]
fn a_loop_that_asks_whether_the_screen_is_open_ends_cleanly() {
    let mut desk = Desk::probe("watchful");
    desk.press_close_button();
    desk.expect("score saved");
    desk.assert_ends_quietly();
}

#[test]
#[ignore = "needs X11"]
fn closing_the_window_ends_an_animation_or_a_dialog_with_one_line() {
    for name in ["endless", "dialogs", "game_loop", "unseen"] {
        let mut desk = Desk::probe(name);
        desk.press_close_button();
        desk.assert_stopped_in("turtles.rs");
    }
}

#[test]
#[ignore = "needs X11"]
fn closing_the_window_during_a_callback_ends_mainloop() {
    let mut desk = Desk::probe("slow_callback");
    desk.press_close_button();
    desk.expect("after the loop");
    desk.assert_ends_quietly();
}

#[test]
#[ignore = "needs X11"]
fn with_tracer_0_nothing_shows_before_update() {
    let mut desk = Desk::probe("untraced");
    desk.await_pixel(200, 150, RED);
    let before = desk.screenshot();
    assert_eq!([before.pixel(230, 150), before.pixel(300, 80)], [WHITE; 2]);
    desk.send("\n");
    desk.await_pixel(230, 150, RED);
    desk.await_pixel(300, 80, RED);
}

#[test]
#[ignore = "needs X11"]
fn the_origin_stays_in_the_middle_of_a_resized_window() {
    let desk = Desk::probe("resizable");
    desk.xdotool("windowsize --sync WINDOW 600 500");
    desk.await_size(600, 500);
    desk.await_pixel(300, 250, RED);
    desk.click(310, 230);
    desk.expect("10 20 in 600 x 500");
}

#[test]
#[ignore = "needs X11"]
fn a_game_that_never_sleeps_is_held_to_pythons_pace() {
    let seconds: f64 = Desk::run(probe("unslept"), "probe").line().parse().unwrap();
    assert!(seconds > 0.45, "{seconds}");
}
