//! What all shapes can do, and how they keep their window up to date.

use std::cell::{Ref, RefCell};
use std::fmt::{self, Display};
use std::rc::Rc;

use super::figure::{Figure, Kind};
use crate::arguments::{finite, line_width};
use crate::canvas::{Font, ItemId, Rgb, Xy, check_stack};
use crate::error::{GraphicsError, OrFail, Result};
use crate::graph_win::Window;
use crate::{GraphWin, Number};

/// Any shape. Python: `GraphicsObject`.
///
/// Every shape has these methods. Name this type only for a list of mixed shapes:
///
/// ```
/// # use graphics::*; testing::headless();
/// # let win = GraphWin::default();
/// let head = Circle::new(Point::new(50, 30), 20);
/// let body = Line::new(Point::new(50, 50), Point::new(50, 120));
/// let figure: Vec<GraphicsObject> = vec![head.into(), body.into()];
/// for part in &figure {
///     part.draw(&win);
/// }
/// ```
pub struct GraphicsObject(Rc<RefCell<Object>>);

struct Object {
    figure: Figure,
    placed: Option<Placed>,
}

/// Where a drawn object is.
struct Placed {
    window: Rc<Window>,
    id: ItemId,
    /// Python rounds points to pixels when it draws, but not when it moves, so these are kept.
    pixels: Vec<Xy>,
}

impl GraphicsObject {
    pub(super) fn new(kind: Kind, points: Vec<Xy>) -> GraphicsObject {
        GraphicsObject::undrawn(Figure::new(kind, points))
    }

    fn undrawn(figure: Figure) -> GraphicsObject {
        GraphicsObject(Rc::new(RefCell::new(Object { figure, placed: None })))
    }

    pub(super) fn figure(&self) -> Ref<'_, Figure> {
        Ref::map(self.0.borrow(), |object| &object.figure)
    }

    /// Changes the figure and its item, but shows nothing. `change` is also given its pixels.
    pub(super) fn edit_quietly<T>(&self, change: impl FnOnce(&mut Figure, &[Xy]) -> T) -> T {
        let Object { figure, placed } = &mut *self.0.borrow_mut();
        let Some(placed) = placed else { return change(figure, &[]) };
        let result = change(figure, &placed.pixels);
        placed.window.canvas.scene().set(placed.id, figure.item(&placed.pixels));
        result
    }

    /// Changes the figure, and shows the change.
    #[track_caller]
    pub(super) fn edit<T>(&self, change: impl FnOnce(&mut Figure) -> T) -> T {
        check_stack();
        let result = self.edit_quietly(|figure, _| change(figure));
        if let Some(window) = self.window() {
            window.edited();
        }
        result
    }

    pub(super) fn window(&self) -> Option<Rc<Window>> {
        Some(Rc::clone(&self.0.borrow().placed.as_ref()?.window))
    }

    pub(crate) fn add_to_window(&self, window: &Rc<Window>) {
        let is_entry = matches!(self.figure().kind, Kind::Entry(_));
        let id = if is_entry {
            window.canvas.scene().add_widget()
        } else {
            window.canvas.scene().add(None)
        };
        let pixels = self.figure().points.iter().map(|&point| window.to_screen(point)).collect();
        self.0.borrow_mut().placed = Some(Placed { window: Rc::clone(window), id, pixels });
        window.drawn.borrow_mut().insert(id, self.share());
        self.edit_quietly(|_, _| ());
        if is_entry {
            window.input.form.add(self);
        }
    }

    pub(crate) fn remove_from_window(&self) {
        let placed = self.0.borrow_mut().placed.take();
        if let Some(Placed { window, id, .. }) = placed {
            window.canvas.scene().remove(id);
            window.drawn.borrow_mut().remove(&id);
            window.input.form.remove(self);
        }
    }

    /// Draws it in `win`, on top of what is there, and returns another name for it.
    /// Python: `shape.draw(win)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// let shape: GraphicsObject = Point::new(3, 4).into();
    /// shape.draw(&win);
    /// assert_eq!(testing::picture().pixel(3, 4), [0, 0, 0]);
    /// ```
    #[track_caller]
    pub fn draw(&self, win: &GraphWin) -> GraphicsObject {
        if self.window().is_some_and(|window| window.canvas.is_open()) {
            Err(GraphicsError::new("Object currently drawn (undraw it first, or draw a clone)"))
                .or_fail()
        }
        win.0.check_open("Can't draw to closed window").or_fail();
        self.add_to_window(&win.0);
        win.0.grew();
        self.share()
    }

    /// Takes it out of its window, if it is in one. Python: `shape.undraw()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// let dot = Point::new(3, 4).draw(&win);
    /// dot.undraw();
    /// assert_ne!(testing::picture().pixel(3, 4), [0, 0, 0]);
    /// ```
    #[track_caller]
    pub fn undraw(&self) {
        check_stack();
        if let Some(window) = self.window() {
            self.remove_from_window();
            if window.canvas.is_open() {
                window.edited();
            }
        }
    }

    /// Moves it by `dx` and `dy`. Python: `shape.move(dx, dy)`; Rust keeps `move` for itself.
    ///
    /// ```
    /// # use graphics::*;
    /// let point = Point::new(1, 2);
    /// point.move_by(10, 0.5);
    /// assert_eq!((point.get_x(), point.get_y()), (11.0, 2.5));
    /// ```
    #[doc(alias = "move")]
    #[track_caller]
    pub fn move_by(&self, dx: impl Number, dy: impl Number) {
        let by = (finite(dx, "dx").or_fail(), finite(dy, "dy").or_fail());
        if let Some(Placed { window, pixels, .. }) = &mut self.0.borrow_mut().placed {
            shift(pixels, window.to_shift(by));
        }
        self.edit(|figure| shift(&mut figure.points, by));
    }

    /// Colours the inside; `""` makes it clear again. Python: `shape.setFill(color)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// let sun = Circle::new(Point::new(50, 50), 20).draw(&win);
    /// sun.set_fill("yellow");
    /// assert_eq!(testing::picture().pixel(50, 50), [255, 255, 0]);
    /// ```
    #[doc(alias = "setFill")]
    #[track_caller]
    pub fn set_fill(&self, color: impl AsRef<str>) {
        self.try_set_fill(color).or_fail();
    }

    /// For a colour that the user typed. Python: `shape.setFill(color)` inside `try`.
    ///
    /// ```
    /// # use graphics::*;
    /// let error = Point::new(0, 0).try_set_fill("rde").unwrap_err();
    /// assert_eq!(error.to_string(), "unknown color name \"rde\" (did you mean `red`?)");
    /// ```
    #[track_caller]
    pub fn try_set_fill(&self, color: impl AsRef<str>) -> Result<()> {
        self.edit(|figure| figure.set_fill(color.as_ref()))
    }

    /// Colours the border; `""` hides it. Python: `shape.setOutline(color)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// let frame = Rectangle::new(Point::new(10, 10), Point::new(50, 50)).draw(&win);
    /// frame.set_outline("#00f");
    /// assert_eq!(testing::picture().pixel(10, 10), [0, 0, 255]);
    /// ```
    #[doc(alias = "setOutline")]
    #[track_caller]
    pub fn set_outline(&self, color: impl AsRef<str>) {
        self.try_set_outline(color).or_fail();
    }

    /// For a colour that the user typed. Python: `shape.setOutline(color)` inside `try`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert!(Point::new(0, 0).try_set_outline("#12").is_err());
    /// ```
    #[track_caller]
    pub fn try_set_outline(&self, color: impl AsRef<str>) -> Result<()> {
        self.edit(|figure| figure.set_outline(color.as_ref()))
    }

    /// Sets the width of the line or border, in pixels. Half of it lies outside the shape.
    /// Python: `shape.setWidth(width)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// let line = Line::new(Point::new(0, 50), Point::new(100, 50)).draw(&win);
    /// line.set_width(10);
    /// assert_eq!(testing::picture().pixel(20, 45), [0, 0, 0]);
    /// ```
    #[doc(alias = "setWidth")]
    #[track_caller]
    pub fn set_width(&self, width: impl Number) {
        let width = self.figure().check_has_width().and_then(|()| line_width(width)).or_fail();
        self.edit(|figure| figure.style.width = width);
    }

    /// The fill as it was set, or `""` for none. A point, a line or a text has one colour, which
    /// is both its fill and its outline. Python: `shape.config["fill"]`.
    ///
    /// ```
    /// # use graphics::*;
    /// let lamp = Circle::new(Point::new(50, 50), 20);
    /// assert_eq!(lamp.get_fill(), "");
    /// lamp.set_fill("Light Blue");
    /// assert_eq!(lamp.get_fill(), "Light Blue");
    /// ```
    #[doc(alias = "config")]
    #[track_caller]
    pub fn get_fill(&self) -> String {
        self.figure().fill().or_fail().to_string()
    }

    /// The outline's colour as it was set. Python: `shape.config["outline"]`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(Circle::new(Point::new(50, 50), 20).get_outline(), "black");
    /// ```
    #[track_caller]
    pub fn get_outline(&self) -> String {
        self.figure().outline().or_fail().to_string()
    }

    /// The width of the line or the outline. Python: `shape.config["width"]`.
    ///
    /// ```
    /// # use graphics::*;
    /// let ring = Circle::new(Point::new(50, 50), 20);
    /// ring.set_width(ring.get_width() + 2.0);
    /// assert_eq!(ring.get_width(), 3.0);
    /// ```
    #[track_caller]
    pub fn get_width(&self) -> f64 {
        self.figure().check_has_width().or_fail();
        self.figure().style.width
    }

    /// A twin that is not drawn yet. Python: `shape.clone()`.
    ///
    /// ```
    /// # use graphics::*;
    /// let shape: GraphicsObject = Point::new(1, 2).into();
    /// shape.clone().move_by(5, 5);
    /// assert_eq!(shape.to_string(), "Point(1.0, 2.0)");
    /// ```
    #[expect(
        clippy::should_implement_trait,
        reason = "rustc would advise `clone` where Python shares"
    )]
    pub fn clone(&self) -> GraphicsObject {
        let mut twin = self.figure().clone();
        // Python's copy of an Entry keeps only the text and the fill.
        if let Kind::Entry(field) = &mut twin.kind {
            (field.font, field.ink) = (Font::sans(12), Rgb::BLACK);
        }
        GraphicsObject::undrawn(twin)
    }

    /// A second name for the same object. Python: `other = shape`.
    ///
    /// ```
    /// # use graphics::*;
    /// let shape: GraphicsObject = Point::new(1, 2).into();
    /// shape.share().move_by(5, 5);
    /// assert_eq!(shape.to_string(), "Point(6.0, 7.0)");
    /// ```
    pub fn share(&self) -> GraphicsObject {
        GraphicsObject(Rc::clone(&self.0))
    }
}

fn shift(points: &mut [Xy], (dx, dy): Xy) {
    for point in points {
        *point = (point.0 + dx, point.1 + dy);
    }
}

/// As in Python, `==` asks whether two names are for the same object.
///
/// ```
/// # use graphics::*;
/// let point = Point::new(1, 2);
/// assert!(point == point.share() && point != point.clone());
/// ```
impl PartialEq for GraphicsObject {
    fn eq(&self, other: &GraphicsObject) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for GraphicsObject {}

impl Display for GraphicsObject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.figure().to_string())
    }
}

impl fmt::Debug for GraphicsObject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}
