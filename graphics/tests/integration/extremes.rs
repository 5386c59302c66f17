use graphics::*;

use crate::{BACKGROUND, BLACK, RED, failure};

fn drawn(shape: impl Fn() -> GraphicsObject + Send) -> testing::Picture {
    testing::run("", move || drop(shape().draw(&GraphWin::default())))
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    fn origin() -> Point {
        Point::new(0, 0)
    }
    let mistakes: [(fn(), &str); 13] = [
        (|| drop(Point::new(f64::NAN, 0)), "x is NaN"),
        (|| drop(Circle::new(origin(), f64::INFINITY)), "the radius is inf"),
        (|| origin().move_by(0, f64::NEG_INFINITY), "dy is -inf"),
        (|| Line::new(origin(), origin()).set_width(-2), "bad screen distance \"-2\""),
        (|| drop(GraphWin::new("", 0, 100)), "from 1 to 8192"),
        (|| drop(GraphWin::new("", 100, 8193)), "from 1 to 8192"),
        (|| drop(GraphWin::new("", f64::NAN, 100)), "from 1 to 8192"),
        (|| GraphWin::default().set_coords(3, 0, 3, 5), "division by zero"),
        (|| GraphWin::new("", 1, 1).set_coords(0, 0, 5, 5), "division by zero"),
        (|| drop(Image::blank(origin(), 1_000_000, 1_000_000)), "too large"),
        (|| Image::blank(origin(), 0, 0).set_pixel(1e18, 1e18, "red"), "too large"),
        (|| drop(color_rgb(127.5, 0, 0)), "red must be a whole number"),
        (|| sleep(-1), "sleep length must be non-negative"),
    ];
    for (mistake, expected) in mistakes {
        let message = failure("", mistake);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_line_from_far_away_crosses_in_the_right_place() {
    for far in [1e4, 1e9, 1e15, 1e300, f64::MAX] {
        let diagonal = drawn(|| Line::new(Point::new(-far, -far), Point::new(far, far)).into());
        assert_eq!(
            [diagonal.pixel(150, 150), diagonal.pixel(150, 152)],
            [BLACK, BACKGROUND],
            "{far}"
        );
        let ray = drawn(|| Line::new(Point::new(far, far / 2.0), Point::new(0, 0)).into());
        assert_eq!([ray.pixel(160, 80), ray.pixel(160, 82)], [BLACK, BACKGROUND], "{far}");
        let level = drawn(|| Line::new(Point::new(-far, 20), Point::new(far, 80)).into());
        assert_eq!([level.pixel(0, 50), level.pixel(0, 52)], [BLACK, BACKGROUND], "{far}");
    }
}

#[test]
fn huge_shapes_cover_what_they_should() {
    let filled = |shape: GraphicsObject| {
        shape.set_fill("red");
        shape
    };
    for far in [1e6, 1e300] {
        assert_eq!(drawn(|| filled(Circle::new(Point::new(0, 0), far).into())).pixel(99, 99), RED);
        assert_eq!(
            drawn(|| filled(Rectangle::new(Point::new(-far, -far), Point::new(far, far)).into()))
                .pixel(99, 99),
            RED
        );
        let half = drawn(|| {
            filled(
                Polygon::new(
                    [(-far, -far), (far, far), (-far, far)].map(|(x, y)| Point::new(x, y)),
                )
                .into(),
            )
        });
        assert_eq!([half.pixel(90, 100), half.pixel(100, 90)], [RED, BACKGROUND]);
        let wide = drawn(|| {
            let line = Line::new(Point::new(50, 0), Point::new(60, 0));
            line.set_width(far);
            line.into()
        });
        assert_eq!([wide.pixel(55, 199), wide.pixel(65, 199)], [BLACK, BACKGROUND]);
    }
}

#[test]
fn countless_accents_on_one_letter_look_like_a_hundred() {
    let accented = |count| {
        drawn(move || {
            Text::new(Point::new(100, 100), format!("e{}", "\u{301}".repeat(count))).into()
        })
    };
    assert_eq!(accented(100_000), accented(100));
}

#[test]
fn very_long_text_shows_its_middle() {
    let short = drawn(|| Text::new(Point::new(100, 100), "0".repeat(100)).into());
    assert_eq!(drawn(|| Text::new(Point::new(100, 100), "0".repeat(1_000_000)).into()), short);
}
