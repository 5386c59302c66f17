//! The methods that read a window's clicks and keys.

use std::rc::Rc;

use super::{CLOSED, GraphWin};
use crate::Point;
use crate::canvas::{self, Awareness, Key, Xy};
use crate::error::{OrFail, Result};

impl GraphWin {
    fn click_at(&self, (x, y): Xy) -> Point {
        Point::at(self.to_world(x, y))
    }

    /// A program that is told of the closing need not be ended for it.
    fn report<T>(&self, result: Result<T>) -> Result<T> {
        result.inspect_err(|_| self.0.canvas.set_awareness(Awareness::Told))
    }

    /// Waits for a click, and returns where it was in the window's coordinates. Python: `win.getMouse()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("click 30 40");
    /// # let win = GraphWin::default();
    /// let click = win.get_mouse();
    /// assert_eq!((click.get_x(), click.get_y()), (30.0, 40.0));
    /// ```
    #[doc(alias = "getMouse")]
    #[track_caller]
    pub fn get_mouse(&self) -> Point {
        self.try_get_mouse().or_fail()
    }

    /// Like [`get_mouse`](GraphWin::get_mouse), but a closed window is an `Err`.
    /// Python: `win.getMouse()`, catching `GraphicsError`.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("click 30 40");
    /// # let win = GraphWin::default();
    /// while let Ok(click) = win.try_get_mouse() {
    ///     Circle::new(click, 5).draw(&win);
    /// }
    /// assert!(win.is_closed());
    /// ```
    #[track_caller]
    pub fn try_get_mouse(&self) -> Result<Point> {
        canvas::check_stack();
        Ok(self.click_at(self.report(self.0.wait_for_click())?))
    }

    /// The newest click since the last call, without waiting. Older ones are dropped.
    /// Python: `win.checkMouse()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("wait 500\nclick 30 40");
    /// # let win = GraphWin::default();
    /// while win.check_mouse().is_none() {
    ///     update_with(30);
    /// }
    /// ```
    #[doc(alias = "checkMouse")]
    #[track_caller]
    pub fn check_mouse(&self) -> Option<Point> {
        self.0.check_open("checkMouse in closed window").or_fail();
        Some(self.click_at(self.0.poll_click()?))
    }

    /// Like [`check_mouse`](GraphWin::check_mouse), but a closed window is an `Err`.
    /// Python: `win.checkMouse()`, catching `GraphicsError`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// win.close();
    /// assert!(win.try_check_mouse().is_err());
    /// ```
    #[track_caller]
    pub fn try_check_mouse(&self) -> Result<Option<Point>> {
        self.report(self.0.canvas.require_open("checkMouse in closed window"))?;
        Ok(self.check_mouse())
    }

    /// Waits for a key, and returns Tk's name for it: `"a"`, `"A"`, `"space"`, `"Return"`, `"Up"`.
    /// Python: `win.getKey()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("key Up");
    /// # let win = GraphWin::default();
    /// assert_eq!(win.get_key(), "Up");
    /// ```
    #[doc(alias = "getKey")]
    #[track_caller]
    pub fn get_key(&self) -> String {
        self.try_get_key().or_fail()
    }

    /// Like [`get_key`](GraphWin::get_key), but a closed window is an `Err`.
    /// Python: `win.getKey()`, catching `GraphicsError`.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("close");
    /// # let win = GraphWin::default();
    /// assert!(win.try_get_key().is_err());
    /// ```
    #[track_caller]
    pub fn try_get_key(&self) -> Result<String> {
        canvas::check_stack();
        self.report(self.0.wait_for_key())
    }

    /// The newest key since the last call, without waiting. Older ones are dropped.
    /// Python: `win.checkKey()`, with `None` for its `""`.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("key q");
    /// # let win = GraphWin::default();
    /// let key = win.check_key().unwrap_or_default();
    /// assert_eq!(key, "q");
    /// assert_eq!(win.check_key(), None);
    /// ```
    #[doc(alias = "checkKey")]
    #[track_caller]
    pub fn check_key(&self) -> Option<String> {
        self.0.check_open("checkKey in closed window").or_fail();
        self.0.poll_key()
    }

    /// Like [`check_key`](GraphWin::check_key), but a closed window is an `Err`.
    /// Python: `win.checkKey()`, catching `GraphicsError`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// assert_eq!(win.try_check_key(), Ok(None));
    /// ```
    #[track_caller]
    pub fn try_check_key(&self) -> Result<Option<String>> {
        self.report(self.0.canvas.require_open("checkKey in closed window"))?;
        Ok(self.check_key())
    }

    /// Whether the key with this name is held down now. Several can be, so two people can play.
    /// Python has no such method, and programs bind Tk's `<KeyPress>` and `<KeyRelease>` instead.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("press Left\nwait 100\nrelease Left");
    /// # let win = GraphWin::default();
    /// let paddle = Rectangle::new(Point::new(80, 180), Point::new(120, 190)).draw(&win);
    /// while win.is_key_down("Left") {
    ///     paddle.move_by(-2, 0);
    ///     update_with(60);
    /// }
    /// assert!(paddle.get_p1().get_x() < 80.0);
    /// ```
    #[track_caller]
    pub fn is_key_down(&self, name: impl AsRef<str>) -> bool {
        let key = Key::named(name.as_ref()).or_fail();
        self.0.check_open(CLOSED).or_fail();
        self.0.poll_key_down(&key.name)
    }

    /// Calls `handler` for each click, with the pixel clicked, whatever the window's coordinates are.
    /// Python: `win.setMouseHandler(handler)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("click 30 40");
    /// # let win = GraphWin::default();
    /// let same = win.share();
    /// win.set_mouse_handler(move |click| same.plot(click.get_x(), click.get_y(), "red"));
    /// update();
    /// assert_eq!(testing::picture().pixel(30, 40), [255, 0, 0]);
    /// ```
    #[doc(alias = "setMouseHandler")]
    pub fn set_mouse_handler(&self, handler: impl Fn(Point) + 'static) {
        self.0.input.handler.replace(Some(Rc::new(handler)));
    }

    /// Removes the handler. Python: `win.setMouseHandler(None)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("click 30 40");
    /// # let win = GraphWin::default();
    /// win.set_mouse_handler(|_| panic!("never called"));
    /// win.clear_mouse_handler();
    /// win.get_mouse();
    /// ```
    pub fn clear_mouse_handler(&self) {
        self.0.input.handler.take();
    }

    /// Whether neither the program nor the user has closed the window. Python: `win.isOpen()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("wait 1000\nclose");
    /// # let win = GraphWin::default();
    /// while win.is_open() {
    ///     update_with(30);
    /// }
    /// ```
    #[doc(alias = "isOpen")]
    #[track_caller]
    pub fn is_open(&self) -> bool {
        self.0.canvas.ask_if_open()
    }

    /// The opposite of [`is_open`](GraphWin::is_open). Python: `win.isClosed()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// assert!(!GraphWin::default().is_closed());
    /// ```
    #[doc(alias = "isClosed")]
    #[track_caller]
    pub fn is_closed(&self) -> bool {
        !self.is_open()
    }
}
