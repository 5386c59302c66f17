//! The one queue that all of a thread's windows send their events to, so that the order is kept.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::canvas::backend::event::Event;
use crate::canvas::backend::interface::WindowId;

/// The program's end.
pub struct Inbox {
    sender: Sender<(WindowId, Event)>,
    events: Receiver<(WindowId, Event)>,
    /// Every drawing call looks for events, and unoptimised a channel is slow to say there is none.
    unread: Arc<AtomicUsize>,
}

/// A window's end.
#[derive(Clone)]
pub struct Outbox {
    pub id: WindowId,
    sender: Sender<(WindowId, Event)>,
    unread: Arc<AtomicUsize>,
}

impl Inbox {
    pub fn new() -> Inbox {
        let (sender, events) = mpsc::channel();
        Inbox { sender, events, unread: Arc::default() }
    }

    pub fn outbox(&self, id: WindowId) -> Outbox {
        Outbox { id, sender: self.sender.clone(), unread: Arc::clone(&self.unread) }
    }

    pub fn is_empty(&self) -> bool {
        self.unread.load(Relaxed) == 0
    }

    /// The oldest event, if there is one within `timeout`.
    pub fn receive(&self, timeout: Duration) -> Option<(WindowId, Event)> {
        let event = self.events.recv_timeout(timeout).ok()?;
        self.unread.fetch_sub(1, Relaxed);
        Some(event)
    }

    #[cfg(test)]
    pub fn take_all(&self) -> Vec<Event> {
        std::iter::from_fn(|| self.receive(Duration::ZERO)).map(|(_, event)| event).collect()
    }
}

impl Outbox {
    pub fn send(&self, event: Event) {
        self.unread.fetch_add(1, Relaxed);
        // This fails only once the program has ended.
        self.sender.send((self.id, event)).ok();
    }
}
