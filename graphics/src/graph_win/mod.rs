//! The window.

mod coords;
mod events;
mod input;
mod plot;
mod queue;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::path::Path;
use std::rc::Rc;

use self::coords::Coords;
use self::events::Input;
use crate::canvas::{self, Awareness, Canvas, ItemId, Occasion, Rgb, Xy};
use crate::error::{OrFail, Result};
use crate::{GraphicsObject, Number, OptionalNumber, OptionalText};

const CLOSED: &str = "window is closed";

/// A window to draw in. Python: `GraphWin`.
///
/// The pixel (0, 0) is at the top left, until [`set_coords`](GraphWin::set_coords) says otherwise.
///
/// ```
/// # use graphics::*; testing::headless();
/// let win = GraphWin::new("Hello", 300, 200);
/// Text::new(Point::new(150, 100), "Hello!").draw(&win);
/// win.close();
/// ```
pub struct GraphWin(pub(crate) Rc<Window>);

pub(crate) struct Window {
    pub canvas: Canvas,
    title: String,
    size: (usize, usize),
    autoflush: Cell<bool>,
    coords: Cell<Option<Coords>>,
    /// The objects in the window, the lowest first.
    pub drawn: RefCell<BTreeMap<ItemId, GraphicsObject>>,
    pub input: Input,
}

impl Window {
    /// Fails with `message` if the window is closed, unless the program watches for that.
    #[track_caller]
    pub fn check_open(&self, message: &str) -> Result<()> {
        canvas::check_stack();
        if self.canvas.is_usable(&[Awareness::Watching]) {
            return Ok(());
        }
        self.canvas.require_open(message)
    }

    pub fn to_screen(&self, point: Xy) -> Xy {
        if let Some(coords) = self.coords.get() { coords.to_screen(point) } else { point }
    }

    pub fn to_shift(&self, by: Xy) -> Xy {
        if let Some(coords) = self.coords.get() { coords.to_shift(by) } else { by }
    }

    /// Follows every edit. It may start callbacks, so nothing may be borrowed.
    #[track_caller]
    pub fn edited(&self) {
        if !self.canvas.is_open() {
            canvas::end_if_abandoned();
        }
        if !self.autoflush.get() {
            canvas::deliver_now_and_then();
        } else if self.input.has_handler() || canvas::two_callbacks_run() {
            canvas::serve(Occasion::Step);
        } else {
            canvas::update();
        }
    }

    /// Follows a new pixel in an image. It is shown, but as in Python, that is no update.
    #[track_caller]
    pub fn painted(&self) {
        if self.autoflush.get() && self.canvas.is_open() {
            canvas::show_edits();
            canvas::deliver_now_and_then();
        } else {
            self.edited();
        }
    }

    /// Follows an edit that adds to the picture.
    #[track_caller]
    pub fn grew(&self) {
        let bytes = self.canvas.scene().bytes();
        canvas::check_memory(bytes);
        self.edited();
    }
}

impl GraphWin {
    /// Opens a window of `width` by `height` pixels, each from 1 to 8192.
    /// Python: `GraphWin(title, width, height)`; for `GraphWin()` write `GraphWin::default()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// let win = GraphWin::new("Cells", 500, 400);
    /// assert!(win.is_open());
    /// ```
    #[track_caller]
    #[rustfmt::skip] // rustc quotes only the first line, and the hint must be in it.
    pub fn new(title: impl Display, width: impl Number, height: impl Number /* or new_with */) -> GraphWin {
        GraphWin::try_new(title, width, height).or_fail()
    }

    /// Opens a window. With `autoflush` off, drawing shows only at [`update`](crate::update) or
    /// when the program waits for input. Python: `GraphWin(title, width, height, autoflush)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// let win = GraphWin::new_with("Game", 640, 480, false);
    /// assert!(!win.get_autoflush());
    /// ```
    #[track_caller]
    pub fn new_with(
        title: impl OptionalText,
        width: impl OptionalNumber,
        height: impl OptionalNumber,
        autoflush: impl Into<Option<bool>>,
    ) -> GraphWin {
        let (width, height) = (width.given().unwrap_or(200.0), height.given().unwrap_or(200.0));
        let win = GraphWin::new(title.text().unwrap_or("Graphics Window"), width, height);
        win.set_autoflush(autoflush.into().unwrap_or(true));
        win
    }

    /// Like [`new`](GraphWin::new), but returns the error. Python: `GraphWin(...)` inside `try`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// assert!(GraphWin::try_new("Too wide", 100_000, 100).is_err());
    /// ```
    #[track_caller]
    pub fn try_new(
        title: impl Display,
        width: impl Number,
        height: impl Number,
    ) -> Result<GraphWin> {
        canvas::check_stack();
        let (title, size) =
            (title.to_string(), canvas::window_size(width.to_f64(), height.to_f64())?);
        let canvas = Canvas::open(&title, size, Rgb::WIDGET, false)?;
        let win = GraphWin(Rc::new(Window {
            canvas,
            title,
            size,
            autoflush: Cell::new(true),
            coords: Cell::new(None),
            drawn: RefCell::default(),
            input: Input::new(),
        }));
        win.0.canvas.listen(win.0.clone());
        Ok(win)
    }

    /// A second name for the same window, for a struct or a closure to keep. Python: `other = win`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// win.share().close();
    /// assert!(win.is_closed());
    /// ```
    pub fn share(&self) -> GraphWin {
        GraphWin(Rc::clone(&self.0))
    }

    /// Colours the whole window, behind what is drawn. Python: `win.setBackground(color)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// win.set_background("light blue");
    /// assert_eq!(testing::picture().pixel(0, 0), [173, 216, 230]);
    /// ```
    #[doc(alias = "setBackground")]
    #[track_caller]
    pub fn set_background(&self, color: impl AsRef<str>) {
        self.try_set_background(color).or_fail();
    }

    /// For a colour that the user typed. Python: `win.setBackground(color)` inside `try`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// assert!(win.try_set_background("bleu").is_err());
    /// ```
    #[track_caller]
    pub fn try_set_background(&self, color: impl AsRef<str>) -> Result<()> {
        self.0.check_open(CLOSED)?;
        self.0.canvas.scene().view.background = Rgb::parse(color.as_ref())?;
        self.0.edited();
        Ok(())
    }

    /// Draws every object again, in the same order and above any plotted pixels. Python: `win.redraw()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// Point::new(3, 4).draw(&win);
    /// win.plot(3, 4, "red");
    /// win.redraw();
    /// assert_eq!(testing::picture().pixel(3, 4), [0, 0, 0]);
    /// ```
    #[track_caller]
    pub fn redraw(&self) {
        canvas::check_stack();
        for object in self.get_items() {
            object.remove_from_window();
            object.add_to_window(&self.0);
        }
        canvas::update();
    }

    /// The shapes that are drawn in it, the lowest first. Python: `win.items`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// Circle::new(Point::new(50, 50), 20).draw(&win);
    /// for item in win.get_items() {
    ///     item.undraw();
    /// }
    /// assert!(win.get_items().is_empty());
    /// ```
    #[doc(alias = "items")]
    pub fn get_items(&self) -> Vec<GraphicsObject> {
        self.0.drawn.borrow().values().map(GraphicsObject::share).collect()
    }

    /// Shows what was drawn. Python: `win.flush()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// let win = GraphWin::new_with("Quiet", 100, 100, false);
    /// win.plot(1, 1, "red");
    /// win.flush();
    /// ```
    #[track_caller]
    pub fn flush(&self) {
        self.0.check_open(CLOSED).or_fail();
        canvas::show_edits();
    }

    /// Shows what was drawn, and lets the mouse handler and the entry boxes have their input.
    /// Python: `win.update()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// let win = GraphWin::new_with("Quiet", 100, 100, false);
    /// win.plot(1, 1, "red");
    /// win.update();
    /// ```
    #[track_caller]
    pub fn update(&self) {
        crate::update();
    }

    /// Whether each drawing call shows at once. Python: `win.autoflush`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// assert!(GraphWin::default().get_autoflush());
    /// ```
    #[doc(alias = "autoflush")]
    pub fn get_autoflush(&self) -> bool {
        self.0.autoflush.get()
    }

    /// Sets whether each drawing call shows at once. Python: `win.autoflush = False`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// win.set_autoflush(false);
    /// assert!(!win.get_autoflush());
    /// ```
    pub fn set_autoflush(&self, autoflush: bool) {
        self.0.autoflush.set(autoflush);
    }

    /// The width in pixels. Python: `win.getWidth()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// assert_eq!(GraphWin::new("Wide", 300, 100).get_width(), 300);
    /// ```
    #[doc(alias = "getWidth")]
    pub fn get_width(&self) -> i32 {
        self.0.size.0 as i32
    }

    /// The height in pixels. Python: `win.getHeight()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// assert_eq!(GraphWin::new("Wide", 300, 100).get_height(), 100);
    /// ```
    #[doc(alias = "getHeight")]
    pub fn get_height(&self) -> i32 {
        self.0.size.1 as i32
    }

    /// Closes the window. Closing it again does nothing. Python: `win.close()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// win.close();
    /// assert!(win.is_closed());
    /// ```
    #[track_caller]
    pub fn close(&self) {
        canvas::check_stack();
        self.0.canvas.close();
        self.0.canvas.set_awareness(Awareness::Finished);
    }

    /// Saves the picture as `.png`, `.svg`, `.ps` or `.eps`, replacing any file of that name.
    /// The nearest in Python is `win.postscript(file=filename)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let (win, filename) = (GraphWin::default(), std::env::temp_dir().join("classic-graphics-save.svg"));
    /// win.save(&filename);
    /// assert!(filename.exists());
    /// ```
    #[doc(alias = "postscript")]
    #[track_caller]
    pub fn save(&self, filename: impl AsRef<Path>) {
        self.try_save(filename).or_fail();
    }

    /// Like [`save`](GraphWin::save), but returns the error. Python: `win.postscript(...)` inside `try`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// assert!(GraphWin::default().try_save("picture.jpg").is_err());
    /// ```
    pub fn try_save(&self, filename: impl AsRef<Path>) -> Result<()> {
        self.0.canvas.save(filename.as_ref())
    }
}

impl Default for GraphWin {
    /// A window of 200 by 200 pixels. Python: `GraphWin()`.
    #[track_caller]
    fn default() -> GraphWin {
        GraphWin::new_with(None, None, None, None)
    }
}

impl Display for GraphWin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.0.canvas.is_open() {
            return f.write_str("<Closed GraphWin>");
        }
        write!(f, "GraphWin('{}', {}, {})", self.0.title, self.get_width(), self.get_height())
    }
}

impl fmt::Debug for GraphWin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}
