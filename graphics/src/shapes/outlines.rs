//! Lines, rectangles, ovals, circles and polygons.

use super::figure::{Kind, bad_option};
use super::{GraphicsObject, Point};
use crate::Number;
use crate::arguments::finite;
use crate::error::OrFail;

/// Declares a shape that lies between two points. `$example` lies between (10, 20) and (30, 40).
macro_rules! two_point_shape {
    ($(#[$doc:meta])* $name:ident, $example:literal) => {
        shape!($(#[$doc])* $name, $example);

        impl $name {
            /// A copy of its first end or corner. Python: `shape.getP1()`.
            ///
            /// ```
            /// # use graphics::*;
            #[doc = concat!("assert_eq!(", $example, ".get_p1().get_x(), 10.0);")]
            /// ```
            #[doc(alias = "getP1")]
            pub fn get_p1(&self) -> Point {
                Point::at(self.figure().points[0])
            }

            /// A copy of its second end or corner. Python: `shape.getP2()`.
            ///
            /// ```
            /// # use graphics::*;
            #[doc = concat!("assert_eq!(", $example, ".get_p2().get_x(), 30.0);")]
            /// ```
            #[doc(alias = "getP2")]
            pub fn get_p2(&self) -> Point {
                Point::at(self.figure().points[1])
            }

            /// The point in its middle. Python: `shape.getCenter()`.
            ///
            /// ```
            /// # use graphics::*;
            #[doc = concat!("assert_eq!(", $example, ".get_center().get_x(), 20.0);")]
            /// ```
            #[doc(alias = "getCenter")]
            pub fn get_center(&self) -> Point {
                Point::at(self.figure().center())
            }
        }
    };
}

fn between(kind: Kind, p1: &Point, p2: &Point) -> GraphicsObject {
    GraphicsObject::new(kind, vec![p1.xy(), p2.xy()])
}

two_point_shape! {
    /// A straight line, with arrowheads if you like. Python: `Line`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// Line::new(Point::new(0, 0), Point::new(100, 100)).draw(&win);
    /// assert_eq!(testing::picture().pixel(50, 50), [0, 0, 0]);
    /// ```
    Line, "Line::new(Point::new(10, 20), Point::new(30, 40))"
}

impl Line {
    /// The line from `p1` to `p2`. Python: `Line(p1, p2)`.
    ///
    /// ```
    /// # use graphics::*;
    /// let line = Line::new(Point::new(0, 0), Point::new(4, 3));
    /// assert_eq!(line.to_string(), "Line(Point(0.0, 0.0), Point(4.0, 3.0))");
    /// ```
    #[must_use = "it is not shown until you draw it"]
    pub fn new(p1: impl AsRef<Point>, p2: impl AsRef<Point>) -> Line {
        Line(between(Kind::Line { arrows: [false, false] }, p1.as_ref(), p2.as_ref()))
    }

    /// Puts an arrowhead on the `"first"` end, the `"last"`, `"both"` or `"none"`.
    /// Python: `line.setArrow(option)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// let line = Line::new(Point::new(10, 50), Point::new(90, 50)).draw(&win);
    /// line.set_arrow("last");
    /// assert_eq!(testing::picture().pixel(83, 48), [0, 0, 0]);
    /// ```
    #[doc(alias = "setArrow")]
    #[track_caller]
    pub fn set_arrow(&self, option: impl AsRef<str>) {
        let arrows = match option.as_ref() {
            "none" => [false, false],
            "first" => [true, false],
            "last" => [false, true],
            "both" => [true, true],
            other => Err(bad_option(other, "first, last, both or none")).or_fail(),
        };
        self.edit(|figure| figure.kind = Kind::Line { arrows });
    }
}

two_point_shape! {
    /// A rectangle with upright sides. Python: `Rectangle`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// Rectangle::new(Point::new(10, 10), Point::new(60, 30)).draw(&win);
    /// assert_eq!(testing::picture().pixel(60, 10), [0, 0, 0]);
    /// ```
    Rectangle, "Rectangle::new(Point::new(10, 20), Point::new(30, 40))"
}

impl Rectangle {
    /// The rectangle with opposite corners `p1` and `p2`. Python: `Rectangle(p1, p2)`.
    ///
    /// ```
    /// # use graphics::*;
    /// let square = Rectangle::new(Point::new(0, 0), Point::new(10, 10));
    /// assert_eq!(square.get_center().get_y(), 5.0);
    /// ```
    #[must_use = "it is not shown until you draw it"]
    pub fn new(p1: impl AsRef<Point>, p2: impl AsRef<Point>) -> Rectangle {
        Rectangle(between(Kind::Rectangle, p1.as_ref(), p2.as_ref()))
    }
}

two_point_shape! {
    /// An ellipse. Python: `Oval`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// Oval::new(Point::new(10, 10), Point::new(90, 50)).draw(&win);
    /// assert_eq!(testing::picture().pixel(90, 30), [0, 0, 0]);
    /// ```
    Oval, "Oval::new(Point::new(10, 20), Point::new(30, 40))"
}

impl Oval {
    /// The oval that fills the rectangle with corners `p1` and `p2`. Python: `Oval(p1, p2)`.
    ///
    /// ```
    /// # use graphics::*;
    /// let egg = Oval::new(Point::new(0, 0), Point::new(20, 30));
    /// assert_eq!(egg.get_center().get_y(), 15.0);
    /// ```
    #[must_use = "it is not shown until you draw it"]
    pub fn new(p1: impl AsRef<Point>, p2: impl AsRef<Point>) -> Oval {
        Oval(between(Kind::Oval, p1.as_ref(), p2.as_ref()))
    }
}

two_point_shape! {
    /// A circle, which is stretched with the window's coordinates. Python: `Circle`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// Circle::new(Point::new(50, 50), 20).draw(&win);
    /// assert_eq!(testing::picture().pixel(70, 50), [0, 0, 0]);
    /// ```
    Circle, "Circle::new(Point::new(20, 30), 10)"
}

impl Circle {
    /// The circle of `radius` around `center`. Python: `Circle(center, radius)`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(Circle::new(Point::new(1, 2), 3).to_string(), "Circle(Point(1.0, 2.0), 3)");
    /// ```
    #[track_caller]
    #[must_use = "it is not shown until you draw it"]
    pub fn new(center: impl AsRef<Point>, radius: impl Number) -> Circle {
        let ((x, y), r) = (center.as_ref().xy(), finite(radius, "the radius").or_fail());
        let kind = Kind::Circle { radius: r, written_as_float: radius.is_float() };
        Circle(GraphicsObject::new(kind, vec![(x - r, y - r), (x + r, y + r)]))
    }

    /// Its radius. Python: `circle.getRadius()`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(Circle::new(Point::new(0, 0), 7).get_radius(), 7.0);
    /// ```
    #[doc(alias = "getRadius")]
    pub fn get_radius(&self) -> f64 {
        let Kind::Circle { radius, .. } = self.figure().kind else {
            unreachable!("a Circle holds a circle")
        };
        radius
    }
}

shape! {
    /// A closed shape with straight sides. Python: `Polygon`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// let roof = Polygon::new([Point::new(10, 60), Point::new(50, 10), Point::new(90, 60)]);
    /// roof.set_fill("red");
    /// roof.draw(&win);
    /// assert_eq!(testing::picture().pixel(50, 40), [255, 0, 0]);
    /// ```
    Polygon, "Polygon::new([Point::new(0, 0), Point::new(9, 0), Point::new(0, 9)])"
}

impl Polygon {
    /// The polygon through `points`. Python's `Polygon(points)` is `Polygon::new(&points)`, and
    /// `Polygon(a, b, c)` is `Polygon::new([a, b, c])`.
    ///
    /// ```
    /// # use graphics::*;
    /// let points = vec![Point::new(0, 0), Point::new(9, 0), Point::new(0, 9)];
    /// assert_eq!(Polygon::new(&points).get_points().len(), points.len());
    /// ```
    #[must_use = "it is not shown until you draw it"]
    pub fn new(points: impl IntoIterator<Item: AsRef<Point>>, /* as in [a, b, c] */) -> Polygon {
        let points: Vec<_> = points.into_iter().map(|point| point.as_ref().xy()).collect();
        Polygon(GraphicsObject::new(Kind::Polygon, points))
    }

    /// Copies of its vertices. Python: `polygon.getPoints()`.
    ///
    /// ```
    /// # use graphics::*;
    /// let triangle = Polygon::new([Point::new(0, 0), Point::new(9, 0), Point::new(0, 9)]);
    /// assert_eq!(triangle.get_points()[1].get_x(), 9.0);
    /// ```
    #[doc(alias = "getPoints")]
    pub fn get_points(&self) -> Vec<Point> {
        self.figure().points.iter().map(|&point| Point::at(point)).collect()
    }
}
