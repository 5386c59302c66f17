//! The program's handlers and timers, and the input that waits for them.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use graphics::canvas::{Event, Interest, Key};

use crate::Vec2D;
use crate::arguments::{ClickHandler, KeyHandler};

/// With this many events waiting, a drag replaces the drag before it, so that a slow handler keeps up.
const BACKLOG: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gesture {
    Click,
    Drag,
    Release,
}

/// What a mouse handler waits for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Binding {
    /// `None` for anywhere on the screen.
    pub turtle: Option<usize>,
    pub gesture: Gesture,
    pub button: u8,
}

/// A call into the program, to be made once nothing is borrowed.
pub type Call = Box<dyn FnOnce()>;

#[derive(Default)]
pub struct Bindings {
    pub queue: VecDeque<Event>,
    pub mouse: BTreeMap<Binding, Vec<ClickHandler>>,
    /// By key name. `None` stands for any other key.
    pub key_presses: BTreeMap<Option<String>, KeyHandler>,
    pub key_releases: BTreeMap<Option<String>, KeyHandler>,
    pub listening: bool,
    /// The key that ended a dialog. Its release is not the program's.
    pub swallowed: Option<String>,
    /// The turtle that a button went down on, and that button.
    pub grabbed: Option<(usize, u8)>,
    /// By the time they are due, then by the order they were set.
    timers: BTreeMap<(Duration, u64), Call>,
    pub timers_set: u64,
}

impl Bindings {
    pub fn enqueue(&mut self, event: Event) {
        match (&event, self.queue.back()) {
            (Event::KeyRepeat(_), Some(last)) if *last == event => return,
            (Event::Drag(_), Some(Event::Drag(_))) if self.queue.len() >= BACKLOG => {
                drop(self.queue.pop_back())
            }
            _ => {}
        }
        self.queue.push_back(event);
    }

    pub fn interest(&self) -> Interest {
        let keys = self.listening && !(self.key_presses.is_empty() && self.key_releases.is_empty());
        Interest { mouse: !self.mouse.is_empty(), keys, answers: false }
    }

    pub fn unbind_all(&mut self) {
        self.mouse.clear();
        self.key_presses.clear();
        self.key_releases.clear();
    }

    pub fn mouse_calls(&self, binding: Binding, Vec2D(x, y): Vec2D) -> Vec<Call> {
        let handlers = self.mouse.get(&binding).into_iter().flatten().cloned();
        handlers.map(|handler| Box::new(move || handler(x, y)) as Call).collect()
    }

    pub fn key_call(&mut self, key: &Key, pressed: bool) -> Option<Call> {
        let name = Some(key.name.clone());
        if !self.listening || (!pressed && self.swallowed.take() == name) {
            return None;
        }
        let handlers = if pressed { &self.key_presses } else { &self.key_releases };
        let handler = handlers.get(&name).or(handlers.get(&None))?.clone();
        Some(Box::new(move || handler()))
    }

    pub fn set_timer(&mut self, due: Duration, call: Call) {
        self.timers_set += 1;
        self.timers.insert((due, self.timers_set), call);
    }

    pub fn next_due(&self) -> Option<Duration> {
        self.timers.keys().next().map(|&(due, _)| due)
    }

    /// The first timer that is due at `now`, if it is among the first `count` ever set.
    pub fn take_due(&mut self, now: Duration, count: u64) -> Option<Call> {
        let first = self.timers.first_entry()?;
        (first.key().0 <= now && first.key().1 <= count).then(|| first.remove())
    }
}
