//! Clicks or keys that the program has not read yet.
//!
//! Python keeps only the newest. So does this, except for a program that goes straight from one
//! wait to the next, which gets every tap of a quick burst.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use crate::canvas;

/// A program that never reads its input keeps only the newest.
const CAPACITY: usize = 4096;

#[derive(Default)]
pub struct Queue<T> {
    waiting: RefCell<VecDeque<T>>,
    waited: Cell<Option<Duration>>,
}

impl<T: PartialEq> Queue<T> {
    pub fn push(&self, input: T) {
        self.keep_newest(CAPACITY - 1);
        self.waiting.borrow_mut().push_back(input);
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

    /// For a poll.
    pub fn take_newest(&self) -> Option<T> {
        self.waited.take();
        self.waiting.take().pop_back()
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
        self.waited.get().map_or(Duration::MAX, |then| canvas::now().saturating_sub(then))
    }

    /// Whether a wait goes on with what the last one left.
    pub fn is_in_burst(&self) -> bool {
        self.since_wait() < canvas::burst()
    }
}
