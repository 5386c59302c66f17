//! A window's end of the one queue that all of a thread's windows share, so that order is kept.

use std::sync::mpsc::Sender;

use crate::canvas::backend::event::Event;
use crate::canvas::backend::interface::WindowId;

#[derive(Clone)]
pub struct Outbox {
    pub id: WindowId,
    pub sender: Sender<(WindowId, Event)>,
}

impl Outbox {
    pub fn send(&self, event: Event) {
        // This fails only once the program has ended.
        self.sender.send((self.id, event)).ok();
    }
}
