//! Many games draw and take input in a loop that never sleeps, and are playable only because
//! Python is slow. This holds them to Python's pace.

use std::time::Duration;

/// Python gets through about 10,000 frames of a simple game in a second.
const SHORTEST_FRAME: Duration = Duration::from_micros(100);

/// No system sleeps for microseconds, so the frames after a late one may catch up this much.
const CATCH_UP: Duration = Duration::from_millis(16);

#[derive(Default)]
pub struct Pace {
    /// The edits made before this frame.
    edits: u64,
    due: Duration,
}

impl Pace {
    /// When the frame that ends `now` would have ended in Python.
    pub fn end_frame(&mut self, now: Duration, edits: u64) -> Duration {
        if std::mem::replace(&mut self.edits, edits) != edits {
            self.due = self.due.max(now.saturating_sub(CATCH_UP)) + SHORTEST_FRAME;
        }
        self.due
    }
}
