//! Moving and turning, and asking where the turtle is.

use std::f64::consts::TAU;

use graphics::canvas::finite;

use crate::error::{OrFail, refuse};
use crate::{Number, OptionalNumber, ToPosition, Turtle, Vec2D};

impl Turtle {
    /// Moves ahead. Python: `t.forward(distance)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.forward(100);
    /// assert_eq!(t.pos(), (100, 0));
    /// ```
    #[track_caller]
    pub fn forward(&self, distance: impl Number) {
        let distance = finite(distance, "the distance").or_fail();
        self.travel(|turtle| turtle.navigator.ahead(distance));
    }

    /// Moves backwards, without turning. Python: `t.back(distance)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.back(30);
    /// assert_eq!(t.pos(), (-30, 0));
    /// ```
    #[track_caller]
    pub fn back(&self, distance: impl Number) {
        self.forward(-distance.to_f64());
    }

    /// Turns anticlockwise. Python: `t.left(angle)`.
    ///
    /// Rust's `360 / 7` is 51. For Python's `360 / 7`, write `360.0 / 7.0`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.left(90);
    /// assert_eq!(t.heading(), 90.0);
    /// ```
    #[track_caller]
    pub fn left(&self, angle: impl Number) {
        self.turn(angle.to_f64());
    }

    /// Turns clockwise. Python: `t.right(angle)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.right(90);
    /// assert_eq!(t.heading(), 270.0);
    /// ```
    #[track_caller]
    pub fn right(&self, angle: impl Number) {
        self.turn(-angle.to_f64());
    }

    /// Moves to (`x`, `y`), without turning. Python: `t.goto(x, y)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.goto(30, -2.5);
    /// assert_eq!(t.pos(), (30, -2.5));
    /// ```
    #[track_caller]
    pub fn goto(&self, x: impl Number, y: impl Number /* or use goto_pos */) {
        self.goto_pos((x, y));
    }

    /// Moves to a position. Python: `t.goto(pos)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// let start = t.pos();
    /// t.forward(50);
    /// t.goto_pos(start);
    /// assert_eq!(t.pos(), start);
    /// ```
    #[track_caller]
    pub fn goto_pos<D>(&self, pos: impl ToPosition<D>) {
        let end = pos.to_vec2d();
        self.travel(|_| end);
    }

    /// Moves sideways to `x`. Python: `t.setx(x)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.setx(10);
    /// assert_eq!(t.pos(), (10, 0));
    /// ```
    #[track_caller]
    pub fn setx(&self, x: impl Number) {
        self.goto(x, self.ycor());
    }

    /// Moves up or down to `y`. Python: `t.sety(y)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.sety(10);
    /// assert_eq!(t.pos(), (0, 10));
    /// ```
    #[track_caller]
    pub fn sety(&self, y: impl Number) {
        self.goto(self.xcor(), y);
    }

    /// Turns to a heading: 0 is east and 90 north, except in logo mode. Python: `t.setheading(to_angle)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.setheading(180);
    /// assert_eq!(t.heading(), 180.0);
    /// ```
    #[track_caller]
    pub fn setheading(&self, to_angle: impl Number) {
        let heading = finite(to_angle, "the heading").or_fail();
        self.turn(self.read(|turtle| turtle.navigator.turn_to(heading)));
    }

    /// Moves to (0, 0) and turns to heading 0. Python: `t.home()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.goto(5, 5);
    /// t.home();
    /// assert_eq!(t.pos(), (0, 0));
    /// ```
    #[track_caller]
    pub fn home(&self) {
        self.goto(0, 0);
        self.setheading(0);
    }

    /// Jumps to (`x`, `y`) without drawing. A fill ends, and begins again there. Python: `t.teleport(x, y)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.teleport(60, 40);
    /// assert!(t.isdown() && t.pos() == (60, 40));
    /// ```
    #[track_caller]
    #[rustfmt::skip] // rustc quotes only the first line, and the hint must be in it.
    pub fn teleport(&self, x: impl OptionalNumber, y: impl OptionalNumber /* see teleport_with */) {
        self.teleport_with(x, y, None);
    }

    /// Jumps; `None` keeps a coordinate. With `fill_gap`, a fill goes on across the jump.
    /// Python: `t.teleport(x, y, fill_gap=True)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.teleport_with(None, 40, true);
    /// assert_eq!(t.pos(), (0, 40));
    /// ```
    #[track_caller]
    pub fn teleport_with(
        &self,
        x: impl OptionalNumber,
        y: impl OptionalNumber,
        fill_gap: impl Into<Option<bool>>,
    ) {
        let x = finite(x.given().unwrap_or(self.xcor()), "x").or_fail();
        let y = finite(y.given().unwrap_or(self.ycor()), "y").or_fail();
        let (was_down, ends_fill) =
            (self.isdown(), self.filling() && fill_gap.into() != Some(true));
        self.penup();
        if ends_fill {
            self.end_fill();
        }
        self.act(|turtle, _| turtle.place_at(Vec2D(x, y)));
        self.change_pen(false, |pen| pen.pendown = was_down);
        if ends_fill {
            self.begin_fill();
        }
    }

    /// Where it is. Python: `t.pos()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// let Vec2D(x, y) = t.pos();
    /// assert_eq!((x, y), (0.0, 0.0));
    /// ```
    #[track_caller]
    pub fn pos(&self) -> Vec2D {
        self.read(|turtle| turtle.navigator.position)
    }

    /// Its x coordinate. Python: `t.xcor()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.goto(3, 4);
    /// assert_eq!(t.xcor(), 3.0);
    /// ```
    #[track_caller]
    #[must_use]
    pub fn xcor(&self) -> f64 {
        self.pos().0
    }

    /// Its y coordinate. Python: `t.ycor()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.goto(3, 4);
    /// assert_eq!(t.ycor(), 4.0);
    /// ```
    #[track_caller]
    #[must_use]
    pub fn ycor(&self) -> f64 {
        self.pos().1
    }

    /// Where it heads, from 0 up to a full circle. Python: `t.heading()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.left(400);
    /// assert_eq!(t.heading(), 40.0);
    /// ```
    #[track_caller]
    #[must_use]
    pub fn heading(&self) -> f64 {
        self.read(|turtle| turtle.navigator.heading())
    }

    /// How far it is from (`x`, `y`). Python: `t.distance(x, y)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert_eq!(t.distance(30, 40), 50.0);
    /// ```
    #[track_caller]
    #[must_use]
    pub fn distance(&self, x: impl Number, y: impl Number /* or use distance_pos */) -> f64 {
        self.distance_pos((x, y))
    }

    /// How far it is from a position or another turtle. Python: `t.distance(other)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// let food = Turtle::new();
    /// food.goto(30, 40);
    /// assert_eq!(t.distance_pos(food), 50.0);
    /// ```
    #[track_caller]
    #[must_use]
    pub fn distance_pos<D>(&self, other: impl ToPosition<D>) -> f64 {
        (other.to_vec2d() - self.pos()).abs()
    }

    /// The heading that would point it at (`x`, `y`). Python: `t.towards(x, y)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert_eq!(t.towards(10, 10), 45.0);
    /// ```
    #[track_caller]
    #[must_use = "it only gives the angle: pass that to `setheading` to turn"]
    pub fn towards(&self, x: impl Number, y: impl Number /* or use towards_pos */) -> f64 {
        self.towards_pos((x, y))
    }

    /// The heading that would point it at a position or another turtle. Python: `t.towards(other)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert_eq!(t.towards_pos((0, -5)), 270.0);
    /// ```
    #[track_caller]
    #[must_use = "it only gives the angle: pass that to `setheading` to turn"]
    pub fn towards_pos<D>(&self, other: impl ToPosition<D>) -> f64 {
        let offset = other.to_vec2d() - self.pos();
        self.read(|turtle| turtle.navigator.heading_of(offset))
    }

    /// Counts angles in degrees, as a new turtle does. Python: `t.degrees()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.radians();
    /// t.left(std::f64::consts::PI);
    /// t.degrees();
    /// assert_eq!(t.heading(), 180.0);
    /// ```
    #[track_caller]
    pub fn degrees(&self /* For another size of circle, use `degrees_with`. */) {
        self.degrees_with(None);
    }

    /// Counts angles so that a whole turn is `fullcircle`. Python: `t.degrees(fullcircle)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.left(90);
    /// t.degrees_with(400);
    /// assert_eq!(t.heading(), 100.0);
    /// ```
    #[track_caller]
    pub fn degrees_with(&self, fullcircle: impl OptionalNumber) {
        let full_circle = fullcircle.given().unwrap_or(360.0);
        if !full_circle.is_normal() {
            refuse(format!("a full circle cannot be {full_circle:?}"))
        }
        self.act(|turtle, _| turtle.navigator.full_circle = full_circle);
    }

    /// Counts angles in radians. Python: `t.radians()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.left(180);
    /// t.radians();
    /// assert_eq!(t.heading(), std::f64::consts::PI);
    /// ```
    #[track_caller]
    pub fn radians(&self) {
        self.degrees_with(TAU);
    }
}
