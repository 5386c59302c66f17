//! Where a window's events go: to its entry boxes, its mouse handler, and the calls that read them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use super::Window;
use super::queue::Queue;
use crate::Point;
use crate::canvas::{self, Event, Interest, Listener, Xy};
use crate::error::Result;
use crate::shapes::Form;

thread_local!(static KEYBOARD: Rc<Keyboard> = Rc::default());

/// Python's `getKey` looks only this often, which sets the pace of a held key.
const HELD_KEY: Duration = Duration::from_millis(100);

const CLICKS: Interest = Interest { mouse: true, keys: false, answers: false };
const KEYS: Interest = Interest { mouse: false, keys: true, answers: false };

type Handler = Rc<dyn Fn(Point)>;

#[derive(Default, PartialEq)]
struct KeyPress {
    name: String,
    repeated: bool,
}

/// As in Python, keys belong to the program, so its windows share one of these.
#[derive(Default)]
struct Keyboard {
    presses: Queue<KeyPress>,
    /// The newest press came after the last update, so Python would not have seen it yet.
    has_news: Cell<bool>,
    down: RefCell<BTreeSet<String>>,
}

#[derive(Default)]
pub(crate) struct Input {
    clicks: Queue<Xy>,
    keyboard: Rc<Keyboard>,
    /// The program has asked whether a key is down, so a script may press one at any time.
    watches_keys: Cell<bool>,
    pub(super) handler: RefCell<Option<Handler>>,
    /// The clicks that wait for the handler.
    unhandled: Queue<Xy>,
    pub form: Form,
}

impl Input {
    pub fn new() -> Input {
        Input { keyboard: KEYBOARD.try_with(Rc::clone).unwrap_or_default(), ..Input::default() }
    }

    pub fn has_handler(&self) -> bool {
        self.handler.borrow().is_some()
    }

    fn call_handler(&self) {
        while canvas::callback_may_start()
            && let Some(position) = self.unhandled.take_oldest()
        {
            let Some(handler) = self.handler.borrow().clone() else { continue };
            canvas::run_callback(|| handler(Point::at(position)));
        }
    }
}

impl Listener for Window {
    fn hear(&self, event: Event) {
        let Input { clicks, keyboard, handler, unhandled, form, .. } = &self.input;
        let repeated = matches!(event, Event::KeyRepeat(_));
        match event {
            Event::Press(position, 1) if !form.click(position) => {
                clicks.push(position);
                unhandled.push(position);
            }
            Event::Press(..) | Event::DoubleClick(_) | Event::Drag(_) | Event::Release(..) => {
                form.point(&event)
            }
            Event::KeyDown(key) | Event::KeyRepeat(key) => {
                form.press(&key);
                keyboard.has_news.set(true);
                if !repeated {
                    keyboard.down.borrow_mut().insert(key.name.clone());
                }
                let press = KeyPress { name: key.name, repeated };
                // A held key builds no backlog.
                if !(repeated && keyboard.presses.ends_with(&press)) {
                    keyboard.presses.push(press);
                }
            }
            Event::KeyUp(key) => drop(keyboard.down.borrow_mut().remove(&key.name)),
            Event::Close => {
                keyboard.presses.keep_newest(0);
                keyboard.down.take();
                // These point back at the window, which would keep all of them alive.
                handler.take();
                self.drawn.take();
                form.clear();
            }
            _ => {}
        }
        // Typing must show even while the program sits in `sleep`.
        if self.autoflush.get() && form.has_entries() {
            canvas::show_edits();
        }
    }

    fn interest(&self, with_handlers: bool) -> Interest {
        let has_entries = self.input.form.has_entries();
        let mouse = has_entries || (with_handlers && self.input.has_handler());
        Interest { mouse, keys: has_entries || self.input.watches_keys.get(), answers: false }
    }

    fn next_call(&self) -> Option<Duration> {
        (!self.input.unhandled.is_empty()).then_some(Duration::ZERO)
    }

    fn update(&self) {
        self.input.keyboard.has_news.set(false);
        self.input.call_handler();
    }

    fn while_asleep(&self) {
        self.input.call_handler();
    }
}

impl Window {
    #[track_caller]
    pub(super) fn poll_click(&self) -> Option<Xy> {
        self.canvas.poll(CLICKS);
        self.input.clicks.take_newest()
    }

    #[track_caller]
    pub(super) fn poll_key(&self) -> Option<String> {
        self.canvas.poll(KEYS);
        Some(self.input.keyboard.presses.take_newest()?.name)
    }

    #[track_caller]
    pub(super) fn poll_key_down(&self, name: &str) -> bool {
        self.input.watches_keys.set(true);
        self.canvas.poll(Interest::default());
        self.input.keyboard.down.borrow().contains(name)
    }

    /// Python forgets every click that came before the call.
    #[track_caller]
    pub(super) fn wait_for_click(&self) -> Result<Xy> {
        let clicks = &self.input.clicks;
        let in_burst = clicks.is_in_burst();
        canvas::update();
        if !in_burst {
            clicks.keep_newest(0);
        }
        self.wait(clicks, CLICKS, "getMouse in closed window").inspect(|_| clicks.end_wait())
    }

    /// Python forgets the keys that it has seen, and takes the newest of those that it has not.
    #[track_caller]
    pub(super) fn wait_for_key(&self) -> Result<String> {
        let Keyboard { presses, has_news, .. } = &*self.input.keyboard;
        let in_burst = presses.is_in_burst();
        if !in_burst && !has_news.get() {
            presses.keep_newest(0);
        }
        canvas::update();
        if !in_burst {
            presses.keep_newest(1);
        }
        let press = self.wait(presses, KEYS, "getKey in closed window")?;
        if press.repeated {
            canvas::pause_between_steps(HELD_KEY.saturating_sub(presses.since_wait()));
        }
        presses.end_wait();
        Ok(press.name)
    }

    /// The oldest input in `queue`. `closed` is the message if the window is.
    fn wait<T: PartialEq>(&self, queue: &Queue<T>, wanted: Interest, closed: &str) -> Result<T> {
        loop {
            self.canvas.require_open(closed)?;
            if queue.is_empty() {
                self.canvas.wait_for_input(wanted);
            }
            if let Some(input) = queue.take_oldest() {
                return Ok(input);
            }
        }
    }
}
