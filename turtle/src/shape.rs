//! What a turtle can look like.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::rc::Rc;

use graphics::canvas::{Bitmap, SharedBitmap, read_image};

use crate::error::{OrFail, Result, refuse};
use crate::{ColorSpec, OptionalColor, Position, ToPosition, Vec2D};

/// A shape to register with the screen. Python: `Shape`.
///
/// A shape is drawn with its y axis pointing where the turtle heads. Only a compound shape needs
/// this type: [`register_shape_with`](crate::Screen::register_shape_with) takes plain points too.
///
/// ```
/// # use turtle::*; testing::headless(); let screen = Screen::new();
/// let flag = Shape::new("compound");
/// flag.addcomponent([(0, 0), (0, 30), (20, 20)], "red");
/// screen.register_shape_with("flag", &flag);
/// Turtle::new().shape("flag");
/// ```
#[derive(Clone)]
#[must_use]
pub struct Shape(pub(crate) Rc<RefCell<Look>>);

pub(crate) enum Look {
    /// In the turtle's own colours.
    Polygon(Vec<Vec2D>),
    Compound(Vec<Component>),
    Image(SharedBitmap),
}

pub(crate) struct Component {
    pub points: Vec<Vec2D>,
    pub fill: Tint,
    pub outline: Tint,
}

/// A component's colour in either colour mode, since the mode counts when the shape is drawn.
#[derive(Clone)]
pub(crate) struct Tint([Result<String>; 2]);

impl Tint {
    fn new(color: &dyn ColorSpec) -> Result<Tint> {
        match [color.resolve(1.0), color.resolve(255.0)] {
            [Err(error), Err(_)] => Err(error),
            either => Ok(Tint(either)),
        }
    }

    pub fn in_mode(&self, mode: f64) -> &str {
        let fitting = &self.0[usize::from(mode != 1.0)];
        [fitting].into_iter().chain(&self.0).flatten().next().map_or("", String::as_str)
    }
}

impl Shape {
    /// An empty `"compound"` shape. Python: `Shape("compound")`.
    ///
    /// ```
    /// # use turtle::*;
    /// let shape = Shape::new("compound");
    /// ```
    #[track_caller]
    pub fn new(kind: impl AsRef<str>) -> Shape {
        match kind.as_ref() {
            "compound" => Shape::of(Look::Compound(Vec::new())),
            kind @ ("polygon" | "image") => {
                refuse(format!("a {kind} shape needs data: use `Shape::new_with`"))
            }
            kind => refuse(format!("There is no shape type {kind}")),
        }
    }

    /// A `"polygon"` from points, or an `"image"` from a file name. Python: `Shape(type_, data)`.
    ///
    /// ```
    /// # use turtle::*;
    /// let shape = Shape::new_with("polygon", [(0, 0), (10, 0), (0, 10)]);
    /// ```
    #[track_caller]
    pub fn new_with(kind: impl AsRef<str>, data: impl ShapeSpec) -> Shape {
        match kind.as_ref() {
            kind @ ("polygon" | "image") => {
                data.shape().or_fail().unwrap_or_else(|| Shape::new(kind))
            }
            kind => Shape::new(kind),
        }
    }

    /// Adds a polygon of one colour to a compound shape. Python: `shape.addcomponent(poly, fill)`.
    ///
    /// ```
    /// # use turtle::*;
    /// Shape::new("compound").addcomponent([(0, 0), (10, 0), (0, 10)], "red");
    /// ```
    #[track_caller]
    #[rustfmt::skip] // rustc quotes only the first line, and the hint must be in it.
    pub fn addcomponent(&self, poly: impl IntoIterator<Item: Position>, fill: impl ColorSpec /* or use addcomponent_with */) {
        self.addcomponent_with(poly, fill, None);
    }

    /// Adds a polygon with an outline. Python: `shape.addcomponent(poly, fill, outline)`.
    ///
    /// ```
    /// # use turtle::*;
    /// Shape::new("compound").addcomponent_with([(0, 0), (10, 0), (0, 10)], "red", "blue");
    /// ```
    #[track_caller]
    pub fn addcomponent_with(
        &self,
        poly: impl IntoIterator<Item: Position>,
        fill: impl ColorSpec,
        outline: impl OptionalColor,
    ) {
        let (points, outline) =
            (points(poly), Tint::new(outline.given().unwrap_or(&fill)).or_fail());
        let component = Component { points, fill: Tint::new(&fill).or_fail(), outline };
        match &mut *self.0.borrow_mut() {
            Look::Compound(components) => components.push(component),
            Look::Polygon(_) => refuse("Cannot add component to polygon Shape"),
            Look::Image(_) => refuse("Cannot add component to image Shape"),
        }
    }

    fn of(look: Look) -> Shape {
        Shape(Rc::new(RefCell::new(look)))
    }

    fn polygon(corners: impl IntoIterator<Item: Position>) -> Shape {
        Shape::of(Look::Polygon(points(corners)))
    }

    pub(crate) fn image(filename: &str) -> Result<Shape> {
        Ok(Shape::of(Look::Image(SharedBitmap::new(read_image(filename.as_ref())?))))
    }

    /// The shapes that every screen starts with, with the vertices that `get_shapepoly` reports in Python.
    pub(crate) fn built_in() -> BTreeMap<String, Shape> {
        let flank = [
            (2, 14),
            (1, 10),
            (4, 7),
            (7, 9),
            (9, 8),
            (6, 5),
            (7, 1),
            (5, -3),
            (8, -6),
            (6, -8),
            (4, -5),
        ];
        let turtle = [(0, 16)]
            .into_iter()
            .chain(flank.map(|(x, y)| (-x, y)))
            .chain([(0, -7)])
            .chain(flank.into_iter().rev());
        let hundredths = |length: f64| (length * 1000.0).round() / 100.0;
        let circle = (0..20)
            .map(|step| f64::from(step) * TAU / 20.0)
            .map(|turn| (hundredths(turn.cos()), hundredths(turn.sin())));
        let shapes = [
            ("arrow", Shape::polygon([(-10, 0), (10, 0), (0, 10)])),
            ("blank", Shape::of(Look::Image(SharedBitmap::new(Bitmap::new(1, 1))))),
            ("circle", Shape::polygon(circle)),
            ("classic", Shape::polygon([(0, 0), (-5, -9), (0, -7), (5, -9)])),
            ("square", Shape::polygon([(10, -10), (10, 10), (-10, 10), (-10, -10)])),
            ("triangle", Shape::polygon([(10, -5.77), (0, 11.55), (-10, -5.77)])),
            ("turtle", Shape::polygon(turtle)),
        ];
        shapes.into_iter().map(|(name, shape)| (name.to_string(), shape)).collect()
    }
}

fn points(corners: impl IntoIterator<Item: Position>) -> Vec<Vec2D> {
    corners.into_iter().map(|corner| corner.to_vec2d()).collect()
}

/// What Python's `register_shape` takes: a list of points, a [`Shape`], an image file's name, or `None`.
///
/// ```
/// # use turtle::*; testing::headless(); let screen = Screen::new();
/// screen.register_shape_with("kite", [(0, 10), (5, 0), (0, -20), (-5, 0)]);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a shape",
    note = "write points in square brackets: `[(0, 0), (10, 0), (0, 10)]`"
)]
pub trait ShapeSpec {
    #[doc(hidden)]
    fn shape(&self) -> Result<Option<Shape>>;
}

impl ShapeSpec for Shape {
    fn shape(&self) -> Result<Option<Shape>> {
        Ok(Some(self.clone()))
    }
}

impl ShapeSpec for str {
    fn shape(&self) -> Result<Option<Shape>> {
        Shape::image(self).map(Some)
    }
}

impl<P: Position> ShapeSpec for [P] {
    fn shape(&self) -> Result<Option<Shape>> {
        Ok(Some(Shape::polygon(self)))
    }
}

impl<P: Position, const N: usize> ShapeSpec for [P; N] {
    fn shape(&self) -> Result<Option<Shape>> {
        self[..].shape()
    }
}

impl<P: Position> ShapeSpec for Vec<P> {
    fn shape(&self) -> Result<Option<Shape>> {
        self[..].shape()
    }
}

impl ShapeSpec for Option<Vec<Vec2D>> {
    fn shape(&self) -> Result<Option<Shape>> {
        Ok(self.as_ref().map(Shape::polygon))
    }
}
