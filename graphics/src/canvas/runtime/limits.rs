//! Stops runaway recursion and endless drawing at the student's line, while there is still stack
//! and memory left to say so and to save the picture.

use std::cell::Cell;
use std::ops::Range;
use std::panic::Location;
use std::thread;

use super::{process, record};

/// By the scene's estimate. A full window, with its film, then stays under 2 GB.
const MAX_BYTES: usize = 1_600_000_000;

thread_local! {
    /// Where the last part of the stack starts and ends, once that is known.
    static RESERVE: Cell<Option<(usize, usize)>> = const { Cell::new(None) };
}

/// Panics if the stack is nearly used up.
#[track_caller]
pub fn check_stack() {
    let (start, end) = if let Some(reserve) = RESERVE.get() { reserve } else { find_reserve() };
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
#[track_caller]
fn find_reserve() -> (usize, usize) {
    thread_local!(static STACK: Range<usize> = process::stack());
    let stack = STACK.with(Range::clone);
    let reserve = (stack.start, stack.start + (stack.len() / 4).min(192 << 10));
    // While a record is made, every call comes here. Otherwise the record costs a call nothing.
    record::call_from(Location::caller());
    RESERVE.set((!record::is_on()).then_some(reserve));
    reserve
}

/// Panics if a window's drawing takes too many `bytes`.
#[track_caller]
pub fn check_memory(bytes: usize) {
    assert!(
        bytes <= MAX_BYTES || thread::panicking(),
        "MemoryError: the window holds too much to fit in 2 GB \
         (does the loop ever end? To animate, move or erase what is there rather than draw more)"
    );
}
