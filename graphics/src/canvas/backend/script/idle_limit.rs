//! Decides when a program that no script line is left for has stopped getting anywhere.
//!
//! No rule can tell every long drawing from an endless one. This one lets a program go on while
//! its picture grows, up to limits far beyond any drawing that a person would sit through.

use std::time::Duration;

use crate::canvas::backend::interface::Progress;

/// How long a program may poll or run timers, after the script's end, with no growth.
pub const AFTER_THE_END: Duration = Duration::from_secs(5);
/// How long it may do so while the script's next event is of a kind that it does not take.
pub const WRONG_KIND: Duration = Duration::from_secs(60);
/// How long it may only sleep or update, with no growth.
pub const SLEEPING: Duration = Duration::from_secs(300);

/// The limits that hold even for a picture that keeps growing.
const IN_ALL: Duration = Duration::from_secs(3600);
const EDITS_IN_ALL: u64 = 3_000_000;

#[derive(Default)]
pub struct IdleLimit {
    asking: Duration,
    sleeping: Duration,
    in_all: Duration,
    edits: u64,
    /// The most that the windows have held, and the edits made, at the last look.
    seen: Option<Progress>,
}

impl IdleLimit {
    /// Counts a request for input, `elapsed` after the last. Says whether the limit is reached.
    pub fn ask(&mut self, elapsed: Duration, limit: Duration, progress: Progress) -> bool {
        self.asking += elapsed.clamp(Duration::from_millis(1), Duration::from_secs(1));
        self.sleeping = Duration::ZERO;
        self.spend(elapsed, progress) || self.asking > limit
    }

    /// Counts a sleep or an update. Says whether the limit is reached.
    pub fn sleep(&mut self, length: Duration, progress: Progress) -> bool {
        self.sleeping += length.clamp(Duration::from_millis(10), Duration::from_millis(100));
        self.spend(length, progress) || self.sleeping > SLEEPING
    }

    fn spend(&mut self, time: Duration, progress: Progress) -> bool {
        let seen = self.seen.unwrap_or(progress);
        self.seen = Some(Progress { bytes: progress.bytes.max(seen.bytes), ..progress });
        if progress.bytes > seen.bytes {
            (self.asking, self.sleeping) = (Duration::ZERO, Duration::ZERO);
        }
        self.in_all += time.clamp(Duration::from_millis(5), Duration::from_millis(100));
        self.edits += progress.edits.saturating_sub(seen.edits);
        self.in_all > IN_ALL || self.edits > EDITS_IN_ALL
    }
}
