//! When a callback may start: during any update or move, even another callback's, once that one
//! has run for a tenth of a second. While two are running, only a key or a click starts a third,
//! and only at an `update`. Nothing starts inside `Global::with`.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, Location};
use std::time::Duration;

use super::state::now;

/// How long a callback runs undisturbed. It keeps one frame of a game whole.
const HEAD_START: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
struct Running {
    /// How many callbacks have begun and not returned.
    depth: usize,
    /// How many of those began inside the innermost main loop.
    in_this_loop: usize,
    /// From when the next may start. `None` while callbacks are held.
    next_start: Option<Duration>,
}

const NONE: Running = Running { depth: 0, in_this_loop: 0, next_start: Some(Duration::ZERO) };

thread_local!(static RUNNING: Cell<Running> = const { Cell::new(NONE) });

/// A change to when callbacks may start, which lasts until this is dropped.
#[must_use]
pub struct Hold(Running);

impl Drop for Hold {
    fn drop(&mut self) {
        RUNNING.set(self.0);
    }
}

/// Makes the callbacks of both crates wait until the result is dropped.
pub fn hold_callbacks() -> Hold {
    Hold(RUNNING.replace(Running { next_start: None, ..RUNNING.get() }))
}

/// Lets a main loop run callbacks as if none were running, until the result is dropped.
pub(super) fn count_afresh() -> Hold {
    Hold(RUNNING.replace(Running { depth: callback_depth(), ..NONE }))
}

/// Whether two callbacks are running. If any more could start, slow ones would never finish.
pub fn two_callbacks_run() -> bool {
    RUNNING.get().in_this_loop >= 2
}

/// How many callbacks have begun and not returned.
pub fn callback_depth() -> usize {
    RUNNING.get().depth
}

/// From when the next callback may start, unless callbacks are held.
pub(super) fn next_start() -> Option<Duration> {
    RUNNING.get().next_start
}

/// Whether callbacks are not held, and the newest one has had its head start.
pub fn callback_may_start() -> bool {
    next_start().is_some_and(|start| start.is_zero() || start <= now())
}

/// Runs one of the program's callbacks.
pub fn run_callback(callback: impl FnOnce()) {
    let Running { depth, in_this_loop, .. } = RUNNING.get();
    let _hold = Hold(RUNNING.replace(Running {
        depth: depth + 1,
        in_this_loop: in_this_loop + 1,
        next_start: Some(now() + HEAD_START),
    }));
    callback();
}

/// Runs `callbacks` in the middle of the caller's line. If one of them finds a `RefCell` borrowed,
/// Rust names only that callback's line, so this names the other.
#[track_caller]
pub(super) fn interrupting(callbacks: impl FnOnce()) {
    let Err(panic) = panic::catch_unwind(AssertUnwindSafe(callbacks)) else { return };
    let message = panic.downcast_ref::<String>().map_or("", String::as_str);
    if !(message.contains("already") && message.contains("borrowed")) {
        panic::resume_unwind(panic);
    }
    let advice = format!(
        "That callback interrupted the move or update at {}. If a RefCell is borrowed across \
         that line, keep its value in a Global instead.",
        Location::caller()
    );
    eprintln!("{advice}");
    panic::resume_unwind(Box::new(advice));
}
