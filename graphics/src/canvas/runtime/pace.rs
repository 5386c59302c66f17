//! Many games draw and take input in a loop that never sleeps, and are playable only because
//! Python is slow. This counts the time that Python would take, so that they can be held to it.

use std::mem;
use std::time::Duration;

/// A frame that would take longer is a drawing, which need not be slow.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// No system sleeps for microseconds, so the frames after a late one may catch up this much.
const CATCH_UP: Duration = Duration::from_millis(16);

#[derive(Default)]
pub struct Pace {
    /// The repaints during this frame.
    pub repaints: u64,
    /// The visible turtles at each of its updates.
    pub turtles: u64,
    /// The edits made before it.
    edits: u64,
    due: Duration,
}

impl Pace {
    /// When the frame that ends `now` would have ended in Python.
    pub fn end_frame(&mut self, now: Duration, edits: u64) -> Duration {
        let edits = edits.saturating_sub(mem::replace(&mut self.edits, edits));
        let (repaints, turtles) = (mem::take(&mut self.repaints), mem::take(&mut self.turtles));
        // Fitted to Python on the hardware of docs/performance.md.
        let length = Duration::from_micros(200 * repaints + 25 * turtles + 4 * (edits + 1));
        let length = length.min(LONGEST_FRAME);
        self.due = self.due.max(now.saturating_sub(CATCH_UP.max(length))) + length;
        self.due
    }
}
