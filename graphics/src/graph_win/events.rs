//! Where a window's events go: to its entry boxes, its mouse handler, and the calls that read them.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::time::Duration;

use super::Window;
use super::queue::Queue;
use crate::Point;
use crate::canvas::{self, Event, Interest, Xy};
use crate::error::Result;
use crate::shapes::Form;

thread_local! {
    static WINDOWS: RefCell<Vec<Weak<Window>>> = const { RefCell::new(Vec::new()) };
}

/// Python's `getKey` looks only this often, which sets the pace of a held key.
const HELD_KEY: Duration = Duration::from_millis(100);

type Handler = Rc<dyn Fn(Point)>;

#[derive(Default, PartialEq)]
struct KeyPress {
    name: String,
    repeated: bool,
}

#[derive(Default)]
pub(crate) struct Input {
    clicks: Queue<Xy>,
    /// As in Python, keys belong to the program, so its open windows share these.
    keys: Rc<Queue<KeyPress>>,
    pub(super) handler: RefCell<Option<Handler>>,
    /// The clicks that wait for the handler, because it is busy or callbacks are held.
    unhandled: RefCell<VecDeque<Xy>>,
    handling: Cell<bool>,
    pub form: Form,
}

impl Input {
    pub fn new() -> Input {
        let keys = open_windows().first().map(|window| Rc::clone(&window.input.keys));
        Input { keys: keys.unwrap_or_default(), ..Input::default() }
    }

    pub fn call_handler(&self) {
        if self.unhandled.borrow().is_empty()
            || canvas::callbacks_are_held()
            || self.handling.replace(true)
        {
            return;
        }
        let next = || self.unhandled.borrow_mut().pop_front();
        while let Some(position) = next() {
            let handler = self.handler.borrow().clone();
            if let Some(handler) = handler {
                handler(Point::at(position));
            }
        }
        self.handling.set(false);
    }
}

/// The oldest first. There are none once the thread is ending.
fn open_windows() -> Vec<Rc<Window>> {
    let open = WINDOWS.try_with(|windows| {
        let mut windows = windows.borrow_mut();
        windows.retain(|window| window.upgrade().is_some_and(|window| window.canvas.is_open()));
        windows.iter().filter_map(Weak::upgrade).collect()
    });
    open.unwrap_or_default()
}

/// Lets the user, or a script, reach the mouse handlers and the entry boxes of all windows.
pub(crate) fn serve_handlers() {
    canvas::show_and_deliver();
    let windows = open_windows();
    windows.iter().for_each(|window| window.input.call_handler());
    if let Some(window) =
        windows.iter().rfind(|window| window.spare_interest() != Interest::default())
    {
        canvas::keep_pace(Duration::ZERO);
        window.canvas.poll(window.spare_interest());
    }
}

impl Window {
    pub(super) fn start_listening(self: &Rc<Window>) {
        WINDOWS.try_with(|windows| windows.borrow_mut().push(Rc::downgrade(self))).ok();
        let window = Rc::clone(self);
        self.canvas.listen(move |event| window.receive(event));
    }

    fn receive(&self, event: Event) {
        let Input { clicks, keys, handler, unhandled, form, .. } = &self.input;
        let repeated = matches!(event, Event::KeyRepeat(_));
        match event {
            Event::Press(position, 1) if !form.click(position) => {
                clicks.push(position);
                unhandled.borrow_mut().push_back(position);
                self.input.call_handler();
            }
            Event::Press(..) | Event::DoubleClick(_) | Event::Drag(_) | Event::Release(..) => {
                form.point(&event)
            }
            Event::KeyDown(key) | Event::KeyRepeat(key) => {
                form.press(&key);
                let press = KeyPress { name: key.name, repeated };
                // A held key builds no backlog.
                if !(repeated && keys.ends_with(&press)) {
                    keys.push(press);
                }
            }
            // The handler and the objects point back at the window, which would keep all of them alive.
            Event::Close => {
                handler.take();
                self.drawn.take();
                form.clear();
            }
            _ => {}
        }
        // Typing must show even while the program sits in `sleep` or `input`.
        if self.autoflush.get() && form.has_entries() {
            canvas::show_edits();
        }
    }

    /// What the window takes without being asked: for its handler and its entry boxes.
    fn standing_interest(&self) -> Interest {
        let has_entries = self.input.form.has_entries();
        let mouse = has_entries || self.input.handler.borrow().is_some();
        Interest { mouse, keys: has_entries, answers: false }
    }

    /// The same, less what would crowd out input that the program is about to poll for.
    fn spare_interest(&self) -> Interest {
        let mut interest = self.standing_interest();
        interest.mouse &= !self.input.clicks.awaits_poll();
        interest.keys &= !self.input.keys.awaits_poll();
        interest
    }

    #[track_caller]
    pub(super) fn poll_click(&self) -> Result<Option<Xy>> {
        self.canvas.check_open("checkMouse in closed window")?;
        Ok(self.poll(&self.input.clicks, Interest { mouse: true, ..self.spare_interest() }))
    }

    #[track_caller]
    pub(super) fn poll_key(&self) -> Result<Option<String>> {
        self.canvas.check_open("checkKey in closed window")?;
        let press = self.poll(&self.input.keys, Interest { keys: true, ..self.spare_interest() });
        Ok(press.map(|press| press.name))
    }

    #[track_caller]
    fn poll<T: PartialEq>(&self, queue: &Queue<T>, interest: Interest) -> Option<T> {
        canvas::check_stack();
        self.show_and_deliver();
        canvas::keep_pace(Duration::ZERO);
        if queue.is_empty() {
            self.canvas.poll(interest);
            canvas::show_edits();
        }
        queue.take_newest()
    }

    /// Python forgets every click that came before the call.
    #[track_caller]
    pub(super) fn wait_for_click(&self) -> Result<Xy> {
        let clicks = &self.input.clicks;
        let in_burst = clicks.is_in_burst();
        self.show_and_deliver();
        if !in_burst {
            clicks.keep_newest(0);
        }
        let interest = Interest { mouse: true, ..self.standing_interest() };
        self.wait(clicks, interest, "getMouse in closed window").inspect(|_| clicks.end_wait())
    }

    /// Python forgets the keys that it has seen, and takes the newest of those that it has not.
    #[track_caller]
    pub(super) fn wait_for_key(&self) -> Result<String> {
        let keys = &self.input.keys;
        let in_burst = keys.is_in_burst();
        if !in_burst && !keys.has_pending() {
            keys.keep_newest(0);
        }
        self.show_and_deliver();
        if !in_burst {
            keys.keep_newest(1);
        }
        let interest = Interest { keys: true, ..self.standing_interest() };
        let press = self.wait(keys, interest, "getKey in closed window")?;
        if press.repeated {
            canvas::pause_between_steps(HELD_KEY.saturating_sub(keys.since_wait()));
        }
        keys.end_wait();
        Ok(press.name)
    }

    /// The oldest input in `queue`. `closed` is the message if the window is.
    #[track_caller]
    fn wait<T: PartialEq>(&self, queue: &Queue<T>, interest: Interest, closed: &str) -> Result<T> {
        canvas::check_stack();
        loop {
            self.canvas.require_open(closed)?;
            if queue.is_empty() {
                self.canvas.wait_for_input(interest, None);
                canvas::show_edits();
            }
            if let Some(input) = queue.take_oldest() {
                return Ok(input);
            }
        }
    }
}
