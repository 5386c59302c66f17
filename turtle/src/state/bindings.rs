//! The program's handlers and timers, and the input that waits for them.

use std::collections::{BTreeMap, VecDeque};

use std::rc::Rc;
use std::time::Duration;

use graphics::canvas::{Event, Interest, Key, Xy, callback_may_start, two_callbacks_run};

use super::{ScreenState, Turtles};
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
pub type Callback = Box<dyn FnOnce()>;

#[derive(Default)]
pub struct Bindings {
    pub queue: VecDeque<Event>,
    /// The events whose handlers have begun and not returned.
    handling: Vec<Event>,
    pub mouse: BTreeMap<Binding, Vec<ClickHandler>>,
    /// By whether the key goes down, and by its name. `None` stands for any other key.
    pub keys: BTreeMap<(bool, Option<String>), KeyHandler>,
    pub listening: bool,
    /// The key that ended a dialog. Its release is not the program's.
    pub swallowed: Option<String>,
    /// The turtle that a button went down on, and that button.
    grabbed: Option<(usize, u8)>,
    /// By the time they are due, then by the order they were set.
    timers: BTreeMap<(Duration, u64), Callback>,
    pub timers_set: u64,
}

impl Bindings {
    /// A held key's repeats that have piled up behind a slow handler are dropped at the next press
    /// or release, so that the turtle stops with the key.
    pub fn enqueue(&mut self, event: Event) {
        let is_kept_waiting =
            !self.handling.is_empty() || !callback_may_start() || two_callbacks_run();
        match (&event, self.queue.back()) {
            (Event::KeyDown(_) | Event::KeyUp(_), _) if is_kept_waiting => {
                self.queue.retain(|event| !matches!(event, Event::KeyRepeat(_)))
            }
            (Event::Drag(_), Some(Event::Drag(_))) if self.queue.len() >= BACKLOG => {
                drop(self.queue.pop_back())
            }
            _ => {}
        }
        self.queue.push_back(event);
    }

    /// Where the first event is whose handlers may start. A key's repeats wait while that key's
    /// handler runs, and so do a drag's moves. The mouse's other events keep their place in line.
    fn next_event(&self) -> Option<usize> {
        let is_dragging = self.handling.iter().any(|event| matches!(event, Event::Drag(_)));
        let is_handling = |name: &str| {
            self.handling.iter().any(|event| event.key().is_some_and(|key| key.name == name))
        };
        let mut mouse_waits = false;
        self.queue.iter().position(|event| match event {
            Event::KeyRepeat(key) => !is_handling(&key.name),
            Event::KeyDown(_) | Event::KeyUp(_) => true,
            _ => {
                mouse_waits |= is_dragging && matches!(event, Event::Drag(_));
                !mouse_waits
            }
        })
    }

    /// Takes the next event, which is being handled until [`end_event`](Bindings::end_event).
    pub fn begin_event(&mut self) -> Option<Event> {
        let index = self.next_event()?;
        let event = self.queue.remove(index)?;
        if let Event::KeyUp(_) = event {
            // The repeats that it has overtaken would press the key again.
            let later = self.queue.split_off(index);
            self.queue.retain(|event| event.key().is_none());
            self.queue.extend(later);
        }
        self.handling.push(event.clone());
        Some(event)
    }

    pub fn end_event(&mut self) {
        self.handling.pop();
    }

    pub fn interest(&self) -> Interest {
        let keys = self.listening && !self.keys.is_empty();
        Interest { mouse: !self.mouse.is_empty(), keys, answers: false }
    }

    /// The calls that an event causes.
    pub fn calls_for(
        &mut self,
        event: Event,
        screen: &ScreenState,
        turtles: &Turtles,
    ) -> Vec<Callback> {
        let (pixel, gesture, on_turtle) = match event {
            Event::Press(pixel, button) => {
                self.grabbed = self.turtle_at(pixel, screen, turtles).map(|index| (index, button));
                (pixel, Gesture::Click, self.grabbed)
            }
            Event::Drag(pixel) => (pixel, Gesture::Drag, self.grabbed),
            Event::Release(pixel, button) => {
                (pixel, Gesture::Release, self.grabbed.take_if(|grabbed| grabbed.1 == button))
            }
            Event::KeyDown(key) => return self.key_calls(&key, &[true]),
            Event::KeyUp(key) => return self.key_calls(&key, &[false]),
            // On X11 Tk reports a held key as released and pressed again, so `onkey` repeats.
            Event::KeyRepeat(key) => return self.key_calls(&key, &[false, true]),
            _ => return Vec::new(),
        };
        let mut bindings = Vec::from_iter(on_turtle.map(|(index, button)| Binding {
            turtle: Some(index),
            gesture,
            button,
        }));
        if let Event::Press(_, button) = event {
            bindings.push(Binding { turtle: None, gesture, button });
        }
        let Vec2D(x, y) = screen.to_world(screen.under(pixel));
        let handlers = bindings.iter().filter_map(|binding| self.mouse.get(binding)).flatten();
        handlers.map(Rc::clone).map(|handler| Box::new(move || handler(x, y)) as Callback).collect()
    }

    /// The topmost turtle at a pixel of the window, of those that have a mouse handler.
    fn turtle_at(&self, pixel: Xy, screen: &ScreenState, turtles: &Turtles) -> Option<usize> {
        let position = screen.under(pixel);
        let scene = screen.canvas.scene();
        let bound = self.mouse.keys().filter_map(|binding| binding.turtle);
        let hit = bound.filter(|&index| {
            scene.get(turtles[index].cursor).is_some_and(|item| item.is_under(position))
        });
        hit.max_by_key(|&index| scene.z(turtles[index].cursor))
    }

    /// The calls for a key that goes down (`true`) or up, in turn.
    fn key_calls(&mut self, key: &Key, strokes: &[bool]) -> Vec<Callback> {
        let name = Some(key.name.clone());
        let call = |&pressed: &bool| {
            if !self.listening || (!pressed && self.swallowed.take() == name) {
                return None;
            }
            let bound = |name| self.keys.get(&(pressed, name));
            let handler = bound(name.clone()).or(bound(None))?.clone();
            Some(Box::new(move || handler()) as Callback)
        };
        strokes.iter().filter_map(call).collect()
    }

    pub fn set_timer(&mut self, due: Duration, call: Callback) {
        self.timers_set += 1;
        self.timers.insert((due, self.timers_set), call);
    }

    /// When a handler or a timer next wants to run.
    pub fn next_call(&self) -> Option<Duration> {
        let timer = self.next_timer().map(|(due, _)| due);
        self.next_event().map(|_| Duration::ZERO).or(timer)
    }

    /// The first timer that is due at `now`, if it is among the first `count` ever set.
    pub fn take_due(&mut self, now: Duration, count: u64) -> Option<Callback> {
        let timer = self.next_timer().filter(|&(due, number)| due <= now && number <= count)?;
        self.timers.remove(&timer)
    }

    /// The key of the timer that is next. A timer is never the third callback to run.
    fn next_timer(&self) -> Option<(Duration, u64)> {
        self.timers.keys().next().copied().filter(|_| !two_callbacks_run())
    }
}
