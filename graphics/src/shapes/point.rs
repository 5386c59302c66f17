//! Points.

use super::GraphicsObject;
use super::figure::Kind;
use crate::Number;
use crate::arguments::finite;
use crate::canvas::{Xy, check_stack};
use crate::error::OrFail;

shape! {
    /// A place, which can also be drawn as a dot. Python: `Point`.
    ///
    /// A shape copies the points it is made from. Pass `&point` to go on using one.
    ///
    /// ```
    /// # use graphics::*;
    /// let center = Point::new(50, 50);
    /// let inner = Circle::new(&center, 10);
    /// let outer = Circle::new(&center, 20);
    /// ```
    Point, "Point::new(10, 20)"
}

impl Point {
    /// The point (`x`, `y`). Python: `Point(x, y)`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(Point::new(1, 2.5).to_string(), "Point(1.0, 2.5)");
    /// ```
    #[track_caller]
    #[must_use = "it is not shown until you draw it"]
    pub fn new(x: impl Number, y: impl Number) -> Point {
        check_stack();
        Point::at((finite(x, "x").or_fail(), finite(y, "y").or_fail()))
    }

    /// Its x coordinate. Python: `point.getX()` or `point.x`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(Point::new(1, 2).get_x(), 1.0);
    /// ```
    #[doc(alias = "getX", alias = "x")]
    pub fn get_x(&self) -> f64 {
        self.xy().0
    }

    /// Its y coordinate. Python: `point.getY()` or `point.y`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(Point::new(1, 2).get_y(), 2.0);
    /// ```
    #[doc(alias = "getY", alias = "y")]
    pub fn get_y(&self) -> f64 {
        self.xy().1
    }

    pub(crate) fn at(xy: Xy) -> Point {
        Point(GraphicsObject::new(Kind::Point, vec![xy]))
    }

    pub(super) fn xy(&self) -> Xy {
        self.figure().points[0]
    }
}

impl AsRef<Point> for Point {
    fn as_ref(&self) -> &Point {
        self
    }
}

/// Gives shapes that hang on one point their `get_anchor`.
macro_rules! anchored {
    ($name:ident, $example:literal) => {
        impl $name {
            /// A copy of the point it is centred on. Python: `shape.getAnchor()`.
            ///
            /// ```
            /// # use graphics::*;
            #[doc = concat!("assert_eq!(", $example, ".get_anchor().get_x(), 50.0);")]
            /// ```
            #[doc(alias = "getAnchor")]
            pub fn get_anchor(&self) -> Point {
                Point::at(self.figure().points[0])
            }
        }
    };
}

pub(super) use anchored;
