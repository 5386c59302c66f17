//! Which call is behind a turtle, its lines and its fills, also when they are shown much later.

use turtle::*;

use crate::{assert_differs, assert_same};

#[test]
fn one_stretch_of_a_line_is_found_without_the_tracer() {
    assert_differs("", "to (50, 80)", |original| {
        tracer(0);
        forward(50);
        left(90);
        forward(if original { 80 } else { 90 }); // both
        left(90);
        forward(50);
        update();
    });
}

#[test]
fn a_line_that_waits_for_an_update() {
    assert_differs("", "`update` missing", |original| {
        hideturtle();
        tracer(0);
        forward(50); // both
        left(90);
        forward(50);
        if original {
            update();
        }
        done();
    });
}

#[test]
fn a_wrong_turn_is_named_after_the_line_that_shows_it() {
    assert_differs("", "left(if original", |original| {
        begin_fill();
        forward(50);
        left(if original { 120 } else { 100 });
        forward(50); // both
        home();
        end_fill();
    });
}

#[test]
fn a_fill_of_another_colour() {
    assert_differs("", "a red fill", |original| {
        fillcolor(if original { "red" } else { "blue" });
        begin_fill();
        circle(30);
        end_fill(); // both
        forward(70);
    });
}

#[test]
fn a_corner_of_a_fill_with_the_pen_up() {
    assert_differs("", "(70, 40)", |original| {
        tracer(0);
        penup();
        begin_fill();
        goto(90, 0);
        goto(if original { 70 } else { 40 }, if original { 40 } else { 70 }); // both
        goto(0, 90);
        end_fill();
        update();
    });
}

#[test]
fn a_turtle_that_moves_twice_between_updates() {
    assert_differs("", "turtle at (15, 6)", |original| {
        tracer(0);
        penup();
        for frame in 0..9 {
            setx(xcor() + if original || frame < 2 { 5.0 } else { -5.0 }); // both
            sety(ycor() + 2.0);
            update();
        }
    });
}

#[test]
fn a_score_that_is_not_cleared() {
    assert_differs("", "has undrawn a black text \"0\"", |original| {
        hideturtle();
        for score in 0..3 {
            if original {
                clear(); // original
            }
            write(score * 7); // translation
            sleep(1);
        }
    });
}

#[test]
fn another_prompt_of_a_dialog() {
    assert_differs("answer 3", "\"Sides?\"", |original| {
        forward(9);
        numinput("Star", if original { "Sides?" } else { "How many sides does it have?" }); // both
    });
}

#[test]
fn a_drawing_made_backwards_and_without_the_tracer() {
    assert_same("", |original| {
        hideturtle();
        tracer(i32::from(original));
        let corners = [(80, 0), (80, 80), (0, 80)];
        for corner in 0..3 {
            goto_pos(corners[if original { corner } else { 2 - corner }]);
        }
        goto(0, 0);
        update();
    });
}

#[test]
fn asking_whether_the_window_is_open_does_not_change_the_pace() {
    assert_same("wait 3000\nkey Left\nwait 500\nclose", |original| {
        let screen = Screen::new();
        tracer(0);
        onkey(|| left(90), "Left");
        listen();
        while original || screen.is_open() {
            forward(1);
            update();
            sleep(0.02);
        }
    });
}
