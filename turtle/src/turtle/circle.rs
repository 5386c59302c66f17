//! Circles and arcs, which are Python's own polygons.

use graphics::canvas::{Occasion, finite, whole};

use crate::error::{OrFail, refuse};
use crate::events::show_all;
use crate::screen::stage;
use crate::{Number, OptionalNumber, Turtle};

/// The most sides that `circle` draws.
const MAX_SIDES: f64 = 100_000.0;

impl Turtle {
    /// Goes round a circle whose centre is `radius` to the left. Python: `t.circle(radius)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.circle(50);
    /// assert!(t.distance(0, 0) < 1e-9);
    /// ```
    #[track_caller]
    pub fn circle(&self, radius: impl Number /* or use circle_with */) {
        self.circle_with(radius, None, None);
    }

    /// Goes round `extent` of a circle, in `steps` straight sides. Python: `t.circle(radius, extent, steps)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.circle_with(50, 180, None); // a half circle
    /// assert!(t.distance(0, 100) < 1e-9);
    /// t.circle_with(50, None, 6); // a hexagon
    /// ```
    #[track_caller]
    pub fn circle_with(
        &self,
        radius: impl Number,
        extent: impl OptionalNumber,
        steps: impl OptionalNumber,
    ) {
        let navigator = self.read(|turtle| turtle.navigator.clone());
        let radius = finite(radius, "the radius").or_fail();
        let extent =
            finite(extent.given().unwrap_or(navigator.full_circle), "the extent").or_fail();
        let sides = steps.given().unwrap_or_else(|| navigator.sides_of_arc(radius, extent));
        if sides == 0.0 || sides > MAX_SIDES {
            refuse(format!("a circle cannot have {sides:?} steps: it takes from 1 to {MAX_SIDES}"))
        }
        let count = whole(sides, "steps").or_fail();

        // A negative radius goes round to the right.
        let (corner, unit) = (
            if radius < 0.0 { -extent / sides } else { extent / sides },
            navigator.degrees_per_unit(),
        );
        let side = 2.0 * radius * ((corner / 2.0).to_radians() * unit).sin();
        self.read(|turtle| turtle.check_move(navigator.ahead(side))).or_fail();
        self.act(|turtle, _| turtle.history.begin_group());
        if self.get_speed() == 0 {
            self.polygon_at_once(count, side, corner * unit);
        } else {
            self.polygon_side_by_side(count, side, corner * unit);
        }
        self.refresh();
        self.act(|turtle, _| turtle.history.end_group());
    }

    #[track_caller]
    fn polygon_at_once(&self, count: i64, side: f64, corner: f64) {
        self.act(|turtle, screen| {
            turtle.rotate(corner / 2.0, false);
            for _ in 0..count {
                turtle.arrive(turtle.navigator.position, turtle.navigator.ahead(side), screen);
                turtle.rotate(corner, false);
            }
            turtle.rotate(-corner / 2.0, false);
        });
        if stage::with(|stage| stage.screen.settings.tracer > 0) {
            show_all(Occasion::Change);
        }
    }

    /// The corners are not animated, but Python pauses before and after each as it switches the speed.
    #[track_caller]
    fn polygon_side_by_side(&self, count: i64, side: f64, corner: f64) {
        self.refresh();
        self.snap_round(corner / 2.0);
        for _ in 0..count {
            self.refresh();
            self.forward(side);
            self.refresh();
            self.snap_round(corner);
        }
        self.snap_round(-corner / 2.0);
    }

    #[track_caller]
    fn snap_round(&self, degrees: f64) {
        self.act(|turtle, _| turtle.rotate(degrees, false));
        self.refresh();
    }
}
