//! The one queue that all of a thread's windows send their events to, so that the order is kept.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::canvas::backend::event::Event;
use crate::canvas::backend::interface::WindowId;

/// The program's end.
pub struct Inbox {
    sender: Sender<(WindowId, Event)>,
    events: Receiver<(WindowId, Event)>,
}

/// A window's end.
#[derive(Clone)]
pub struct Outbox {
    pub id: WindowId,
    sender: Sender<(WindowId, Event)>,
}

impl Inbox {
    pub fn new() -> Inbox {
        let (sender, events) = mpsc::channel();
        Inbox { sender, events }
    }

    pub fn outbox(&self, id: WindowId) -> Outbox {
        Outbox { id, sender: self.sender.clone() }
    }

    /// The oldest event, if there is one already.
    pub fn try_receive(&self) -> Option<(WindowId, Event)> {
        self.events.try_recv().ok()
    }

    /// The oldest event, if there is one within `timeout`.
    pub fn receive(&self, timeout: Duration) -> Option<(WindowId, Event)> {
        self.events.recv_timeout(timeout).ok()
    }

    #[cfg(test)]
    pub fn take_all(&self) -> Vec<Event> {
        self.events.try_iter().map(|(_, event)| event).collect()
    }
}

impl Outbox {
    pub fn send(&self, event: Event) {
        // This fails only once the program has ended.
        self.sender.send((self.id, event)).ok();
    }
}
