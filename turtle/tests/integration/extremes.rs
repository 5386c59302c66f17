use turtle::*;

use crate::{BLACK, WHITE, at, failure};

#[test]
fn what_cannot_be_drawn_is_refused() {
    let mistakes: [(fn(), &str); 16] = [
        (|| forward(f64::NAN), "the distance is NaN"),
        (|| goto(0, f64::INFINITY), "y is inf"),
        (|| (0..2).for_each(|_| forward(f64::MAX)), "x is inf"),
        (|| left(f64::INFINITY), "the angle is inf"),
        (|| circle_with(50, None, 1_000_000_000), "from 1 to 100000"),
        (|| circle_with(50, 1e300, None), "from 1 to 100000"),
        (|| circle_with(50, None, 0), "from 1 to 100000"),
        (|| dot(-5), "bad screen distance"),
        (|| degrees_with(0), "a full circle cannot be 0"),
        (|| write_with("A", None, None, ("Arial", 1_000_000)), "the limit is 2000"),
        (|| write_with("A", None, "centre", None), "did you mean `center`"),
        (|| speed("fastset"), "did you mean `fastest`"),
        (|| onkey(|| (), "up"), "did you mean `Up`"),
        (|| color((255, 0, 0)), "bad color sequence: (255, 0, 0)"),
        (|| setup(0, 100_000), "from 1 to 8192"),
        (|| setworldcoordinates(0, 0, 0, 1), "division by zero"),
    ];
    for (mistake, expected) in mistakes {
        let message = failure(mistake);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_negative_pen_size_fails_only_when_it_draws() {
    let message = failure(|| {
        pensize(-1);
        teleport(5, 5);
        assert_eq!(pos(), (5, 5));
        forward(1);
    });
    assert!(message.contains("bad screen distance \"-1\""), "{message}");
}

#[test]
fn huge_moves_turns_and_pens_are_drawn() {
    let far = testing::run("", || {
        left(360e6);
        forward(1e300);
    });
    assert_eq!([at(&far, 300, 0), at(&far, 300, 2), at(&far, -5, 0)], [BLACK, WHITE, WHITE]);
    let wide = testing::run("", || {
        pensize(1_000_000);
        circle(10);
    });
    assert_eq!([wide.pixel(0, 0), wide.pixel(719, 674)], [BLACK; 2]);
}

#[test]
fn the_largest_font_is_drawn() {
    let picture = testing::run("", || {
        teleport(0, -900);
        write_with("█", None, "center", ("Arial", 2000));
    });
    assert_eq!(at(&picture, 0, 300), BLACK);
}
