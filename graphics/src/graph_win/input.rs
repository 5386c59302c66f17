//! A window's clicks and keys.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::time::Duration;

use super::queue::Queue;
use super::{GraphWin, Window};
use crate::Point;
use crate::canvas::{self, Event, Interest, Xy};
use crate::error::{OrFail, Result};
use crate::shapes::Form;

thread_local! {
    /// As in Python, keys belong to the program and not to one window.
    static KEYS: Queue<String> = Queue::default();
    static WINDOWS: RefCell<Vec<Weak<Window>>> = const { RefCell::new(Vec::new()) };
}

type Handler = Rc<dyn Fn(Point)>;

#[derive(Default)]
pub(crate) struct Input {
    clicks: Queue<Xy>,
    handler: RefCell<Option<Handler>>,
    /// The click that the handler is busy with, and those that came meanwhile.
    unhandled: RefCell<VecDeque<Xy>>,
    pub form: Form,
}

impl Input {
    /// A handler that draws lets in the next click, which must wait until it is done.
    fn call_handler(&self, position: Xy) {
        self.unhandled.borrow_mut().push_back(position);
        let mut next = (self.unhandled.borrow().len() == 1).then_some(position);
        while let Some(position) = next {
            let handler = self.handler.borrow().clone();
            if let Some(handler) = handler {
                handler(Point::at(position));
            }
            self.unhandled.borrow_mut().pop_front();
            next = self.unhandled.borrow().front().copied();
        }
    }
}

impl Window {
    fn receive(&self, event: Event) {
        match event {
            Event::Press(position, 1) if !self.input.form.click(position) => {
                self.input.clicks.push(position);
                self.input.call_handler(position);
            }
            Event::KeyDown(key) => {
                self.input.form.press(&key);
                KEYS.with(|keys| keys.push(key.name));
            }
            Event::KeyRepeat(key) => {
                self.input.form.press(&key);
                KEYS.with(|keys| keys.push_once(key.name));
            }
            // The objects and the handler point back at the window, which would keep all of them alive.
            Event::Close => {
                self.drawn.take();
                self.input.handler.take();
                self.input.form.clear();
            }
            _ => {}
        }
        // Typing must show even while the program sits in `sleep` or `input`.
        if self.autoflush.get() && self.input.form.has_entries() {
            canvas::show_edits();
        }
    }

    /// What the window takes without being asked: for its handler and its entry boxes.
    fn standing_interest(&self) -> Interest {
        let has_entries = self.input.form.has_entries();
        Interest {
            mouse: has_entries || self.input.handler.borrow().is_some(),
            keys: has_entries,
            answers: false,
        }
    }

    /// The oldest input in `queue`. `closed` is the message if the window is.
    fn read<T: PartialEq>(
        &self,
        queue: &Queue<T>,
        interest: Interest,
        waits: bool,
        closed: &str,
    ) -> Result<Option<T>> {
        canvas::show_and_deliver();
        if waits {
            queue.discard_earlier();
        }
        loop {
            self.canvas.check_open(closed)?;
            if queue.is_empty() {
                if waits {
                    self.canvas.wait_for_input(interest, None)
                } else {
                    self.canvas.poll(interest)
                }
                canvas::show_edits();
            }
            if !waits || !queue.is_empty() {
                return Ok(queue.take());
            }
        }
    }
}

/// Lets the user, or a script, reach the mouse handlers and the entry boxes of all windows.
pub(crate) fn serve_handlers() {
    canvas::show_and_deliver();
    let windows: Vec<_> =
        WINDOWS.with_borrow(|windows| windows.iter().filter_map(Weak::upgrade).collect());
    if let Some(window) =
        windows.iter().rfind(|window| window.standing_interest() != Interest::default())
    {
        window.canvas.poll(window.standing_interest());
    }
}

impl GraphWin {
    pub(super) fn start_listening(&self) {
        WINDOWS.with_borrow_mut(|windows| {
            windows.retain(|window| window.upgrade().is_some_and(|window| window.canvas.is_open()));
            if windows.is_empty() {
                KEYS.with(Queue::clear);
            }
            windows.push(Rc::downgrade(&self.0));
        });
        let window = Rc::clone(&self.0);
        self.0.canvas.listen(move |event| window.receive(event));
    }

    fn read_click(&self, waits: bool, closed: &str) -> Result<Option<Point>> {
        let interest = Interest { mouse: true, ..self.0.standing_interest() };
        let click = self.0.read(&self.0.input.clicks, interest, waits, closed)?;
        Ok(click.map(|(x, y)| Point::at(self.to_world(x, y))))
    }

    fn read_key(&self, waits: bool, closed: &str) -> Result<Option<String>> {
        KEYS.with(|keys| {
            self.0.read(keys, Interest { keys: true, ..self.0.standing_interest() }, waits, closed)
        })
    }

    /// Waits for a click, and returns where it was in the window's coordinates. Python: `win.getMouse()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("click 30 40");
    /// # let win = GraphWin::default();
    /// let click = win.get_mouse();
    /// assert_eq!((click.get_x(), click.get_y()), (30.0, 40.0));
    /// ```
    #[doc(alias = "getMouse in closed window")]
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
    pub fn try_get_mouse(&self) -> Result<Point> {
        let click = self
            .read_click(true, "getMouse in closed window")
            .inspect_err(|_| self.0.canvas.watch())?;
        Ok(click.expect("an endless wait ends with input"))
    }

    /// The oldest click that has not been read, without waiting. Python: `win.checkMouse()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("wait 500\nclick 30 40");
    /// # let win = GraphWin::default();
    /// while win.check_mouse().is_none() {
    ///     update_with(30);
    /// }
    /// ```
    #[doc(alias = "checkMouse in closed window")]
    #[track_caller]
    pub fn check_mouse(&self) -> Option<Point> {
        self.try_check_mouse().or_fail()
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
    pub fn try_check_mouse(&self) -> Result<Option<Point>> {
        self.read_click(false, "checkMouse in closed window").inspect_err(|_| self.0.canvas.watch())
    }

    /// Waits for a key, and returns Tk's name for it: `"a"`, `"A"`, `"space"`, `"Return"`, `"Up"`.
    /// Python: `win.getKey()`.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("key Up");
    /// # let win = GraphWin::default();
    /// assert_eq!(win.get_key(), "Up");
    /// ```
    #[doc(alias = "getKey in closed window")]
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
    pub fn try_get_key(&self) -> Result<String> {
        let key = self
            .read_key(true, "getKey in closed window")
            .inspect_err(|_| self.0.canvas.watch())?;
        Ok(key.expect("an endless wait ends with input"))
    }

    /// The oldest key that has not been read, without waiting. Python: `win.checkKey()`, with
    /// `None` for its `""`.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("key q");
    /// # let win = GraphWin::default();
    /// let key = win.check_key().unwrap_or_default();
    /// assert_eq!(key, "q");
    /// assert_eq!(win.check_key(), None);
    /// ```
    #[doc(alias = "checkKey in closed window")]
    #[track_caller]
    pub fn check_key(&self) -> Option<String> {
        self.try_check_key().or_fail()
    }

    /// Like [`check_key`](GraphWin::check_key), but a closed window is an `Err`.
    /// Python: `win.checkKey()`, catching `GraphicsError`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// assert_eq!(win.try_check_key(), Ok(None));
    /// ```
    pub fn try_check_key(&self) -> Result<Option<String>> {
        self.read_key(false, "checkKey in closed window").inspect_err(|_| self.0.canvas.watch())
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
        let canvas = &self.0.canvas;
        canvas.watch();
        // A loop may do nothing but ask this, and must still see the window close.
        if canvas.is_open() {
            canvas::sleep(Duration::ZERO);
        }
        canvas.is_open()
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
