//! Stops runaway recursion and endless drawing at the student's line, while there is still stack
//! and memory left to say so and to save the picture.

use std::cell::Cell;
use std::thread;

use super::canvas::Canvas;
use super::process;

/// None takes more than about 800 bytes, so a full window stays under 2 GB.
const MAX_THINGS: usize = 2_100_000;

thread_local! {
    /// Where the last part of the stack starts and ends, once that is known.
    static RESERVE: Cell<Option<(usize, usize)>> = const { Cell::new(None) };
}

/// Panics if the stack is nearly used up.
#[inline]
#[track_caller]
pub fn check_stack() {
    let (start, end) = match RESERVE.get() {
        Some(reserve) => reserve,
        None => find_reserve(),
    };
    let here = &raw const start as usize;
    // Values that are dropped after the panic may still draw.
    if start <= here && here < end && !thread::panicking() {
        panic!(
            "RecursionError: maximum recursion depth exceeded \
             (does the function have a base case, and does every call come closer to it?)"
        );
    }
}

/// Enough for a library call and for printing a backtrace. Stacks grow downwards.
fn find_reserve() -> (usize, usize) {
    let stack = process::stack();
    let reserve = (stack.start, stack.start + (stack.len() / 4).min(192 << 10));
    RESERVE.set(Some(reserve));
    reserve
}

impl Canvas {
    /// Whether the window holds too much, counting `more` things that the scene does not know of.
    pub fn is_full(&self, more: usize) -> bool {
        self.scene().things() + more > MAX_THINGS && !thread::panicking()
    }
}

/// Ends a program whose window [is full](Canvas::is_full).
#[track_caller]
pub fn stop_full() -> ! {
    panic!(
        "MemoryError: the window holds more than {MAX_THINGS} things \
         (does the loop ever end? To animate, move or erase what is there rather than draw more)"
    );
}
