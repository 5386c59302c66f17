//! Clicks or keys that the program has not read yet.
//!
//! Python keeps only the newest. So does this, except for a program that goes straight from one
//! wait to the next, which gets every tap of a quick burst.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use crate::canvas::{self, Arrival};

/// A program that never reads its input keeps only the newest.
const CAPACITY: usize = 4096;

/// A program that has polled within this time will do so again.
const STILL_POLLING: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Queue<T> {
    waiting: RefCell<VecDeque<T>>,
    newest: Cell<Arrival>,
    waited: Cell<Option<Duration>>,
    polling_ends: Cell<Duration>,
}

impl<T: PartialEq> Queue<T> {
    pub fn push(&self, input: T) {
        self.keep_newest(CAPACITY - 1);
        self.waiting.borrow_mut().push_back(input);
        self.newest.set(Arrival::now());
    }

    pub fn ends_with(&self, input: &T) -> bool {
        self.waiting.borrow().back() == Some(input)
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.borrow().is_empty()
    }

    pub fn keep_newest(&self, count: usize) {
        let mut waiting = self.waiting.borrow_mut();
        let older = waiting.len().saturating_sub(count);
        waiting.drain(..older);
    }

    /// Whether the newest input came during a sleep, and Python would not have seen it yet.
    pub fn has_pending(&self) -> bool {
        self.newest.get().is_pending()
    }

    /// For a poll.
    pub fn take_newest(&self) -> Option<T> {
        self.polling_ends.set(canvas::now() + STILL_POLLING);
        self.waited.take();
        self.waiting.take().pop_back()
    }

    /// Whether a poll is about to take the newest input, so that more would crowd it out.
    pub fn awaits_poll(&self) -> bool {
        !self.is_empty() && canvas::now() < self.polling_ends.get()
    }

    /// For a wait.
    pub fn take_oldest(&self) -> Option<T> {
        self.waiting.borrow_mut().pop_front()
    }

    pub fn end_wait(&self) {
        self.waited.set(Some(canvas::now()));
    }

    /// How long ago the last wait ended, unless there has been a poll since.
    pub fn since_wait(&self) -> Duration {
        self.waited.get().map_or(Duration::MAX, |then| canvas::now() - then)
    }

    /// Whether a wait goes on with what the last one left.
    pub fn is_in_burst(&self) -> bool {
        self.since_wait() < canvas::burst()
    }
}
