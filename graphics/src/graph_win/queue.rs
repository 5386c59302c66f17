//! Clicks or keys that the program has not read yet.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use crate::canvas;

/// A program that never reads its input keeps only the newest.
const CAPACITY: usize = 4096;

#[derive(Default)]
pub struct Queue<T> {
    waiting: RefCell<VecDeque<T>>,
    last_taken: Cell<Option<Duration>>,
}

impl<T: PartialEq> Queue<T> {
    pub fn push(&self, input: T) {
        let mut waiting = self.waiting.borrow_mut();
        if waiting.len() == CAPACITY {
            waiting.pop_front();
        }
        waiting.push_back(input);
    }

    /// Adds `input` unless it is waiting already, so that a held key builds no backlog.
    pub fn push_once(&self, input: T) {
        if !self.waiting.borrow().contains(&input) {
            self.push(input);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.borrow().is_empty()
    }

    pub fn take(&self) -> Option<T> {
        let input = self.waiting.borrow_mut().pop_front()?;
        self.last_taken.set(Some(canvas::now()));
        Some(input)
    }

    /// Python's `getMouse` and `getKey` ignore what came before them. A quick burst is kept whole.
    /// What a script left here went to an entry box or a handler, and has been used.
    pub fn discard_earlier(&self) {
        let listening = self
            .last_taken
            .get()
            .is_some_and(|taken| canvas::now().saturating_sub(taken) < canvas::burst());
        if !listening {
            self.clear();
        }
    }

    pub fn clear(&self) {
        self.waiting.borrow_mut().clear();
    }
}
