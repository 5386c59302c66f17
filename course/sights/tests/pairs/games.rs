//! Which sights count, and which call is behind a shape of graphics.py.

use graphics::*;
use sights::Verdict;

use crate::{assert_differs, assert_same, play};

fn ball(autoflush: bool) -> (GraphWin, Circle) {
    let win = GraphWin::new_with("", 200, 100, autoflush);
    let ball = Circle::new(Point::new(20, 50), 9).draw(&win);
    (win, ball)
}

#[test]
fn a_slower_motion_differs_though_each_step_is_a_pixel_off() {
    assert_differs("", "(24.5, 50)", |original| {
        let (_win, ball) = ball(true);
        for _ in 0..40 {
            ball.move_by(if original { 1.5 } else { 1.0 }, 0); // both
            sleep(0.02);
        }
        ball.undraw();
    });
}

#[test]
fn sights_that_repeat_do_not_count() {
    assert_same("", |original| {
        let (win, ball) = ball(true);
        for _ in 0..40 {
            ball.move_by(0.7, 0);
            sleep(0.02);
            if !original {
                ball.undraw();
                ball.draw(&win);
                sleep(0.01);
            }
        }
    });
}

#[test]
fn an_endless_game_may_have_got_a_little_less_far() {
    assert_same("wait 2000\nclose", |original| {
        let (win, ball) = ball(false);
        for step in [3, 3, 3, -3, -3, -3].into_iter().cycle().take_while(|_| win.is_open()) {
            ball.move_by(step, 0);
            update();
            sleep(if original { 0.020 } else { 0.021 });
        }
    });
}

#[test]
fn what_is_not_shown_yet_does_not_count() {
    assert_same("", |original| {
        let (_win, ball) = ball(false);
        for _ in 0..5 {
            update();
            ball.move_by(if original { 10 } else { 0 }, 0);
            sleep(0.1);
            ball.move_by(if original { 0 } else { 10 }, 0);
        }
    });
}

#[test]
fn a_missing_update_is_named() {
    assert_differs("", "`update` missing", |original| {
        let (win, ball) = ball(false);
        update();
        Text::new(Point::new(99, 20), "Ready").draw(&win); // both
        if original {
            update();
        }
        sleep(1);
        ball.undraw();
    });
}

#[test]
fn the_first_of_two_moves_in_a_frame_is_found() {
    assert_differs("click 1 1", "after the first click", |original| {
        let (win, ball) = ball(true);
        win.get_mouse();
        ball.move_by(if original { 30 } else { 60 }, 0); // both
        ball.move_by(0, 20);
        ball.set_fill("red");
    });
}

#[test]
fn another_shape_is_on_top() {
    assert_differs("", "on top", |original| {
        let win = GraphWin::default();
        let [red, blue] = [50, 60].map(|x| Circle::new(Point::new(x, 50), 20));
        red.set_fill("red");
        blue.set_fill("blue");
        if original {
            blue.draw(&win);
        }
        red.draw(&win); // original
        if !original {
            blue.draw(&win); // translation
        }
    });
}

#[test]
fn a_pixel_of_an_image_is_seen() {
    assert_differs("click 1 1", "image", |original| {
        let (win, image) = (GraphWin::default(), Image::blank(Point::new(50, 50), 40, 40));
        image.draw(&win);
        image.set_pixel(3, 3, "red");
        win.get_mouse();
        image.set_pixel(30, if original { 10 } else { 35 }, "blue"); // both
    });
}

#[test]
fn a_picture_of_the_result_is_no_translation_and_earns_nothing() {
    let program = |original| {
        let win = GraphWin::default();
        if original {
            let square = Rectangle::new(Point::new(10, 10), Point::new(19, 19));
            square.set_fill("black");
            square.draw(&win); // original
        } else {
            let image = Image::blank(Point::new(15, 15), 10, 10);
            (0..100).for_each(|index| image.set_pixel(index % 10, index / 10, "black"));
            image.draw(&win); // translation
        }
    };
    assert_differs("", "an image of 10 x 10 pixels in their place", program);
    // The other half is for the one line that the test harness prints in both.
    assert!(matches!(play("", program), Verdict::Different(it) if it.credit() == 0.5));
}

#[test]
fn a_window_left_open_differs() {
    assert_differs("", "has closed 1 window", |original| {
        let (splash, _game) = (GraphWin::default(), GraphWin::default());
        if original {
            splash.close();
        }
        sleep(1); // both
    });
}
