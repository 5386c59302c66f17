//! A script plays like a patient user, who gives a program no more input than it can take.

use std::mem;
use std::time::Duration;

use crate::canvas::backend::interface::Occasion;

/// A callback that makes this many changes is a game's loop, which never returns.
const ENDLESS_CALLBACK: u32 = 10_000;
/// The same for the main program.
const ENDLESS_DRAWING: u32 = 50_000;

/// A program that has polled within this time will do so again.
const STILL_POLLING: Duration = Duration::from_secs(1);

/// The changes made by the main program, and then by each callback that has not returned.
#[derive(Default)]
pub struct Patience(Vec<u32>);

impl Patience {
    /// Notes that the callbacks deeper than `depth` have returned.
    pub fn return_to(&mut self, depth: usize) {
        self.0.resize(depth + 1, 0);
    }

    /// Counts an occasion, and says whether a script with no `wait` should interrupt the program.
    pub fn runs_out(&mut self, occasion: Occasion, depth: usize) -> bool {
        let changes = &mut self.0[depth];
        *changes = changes.saturating_add(match occasion {
            Occasion::Step => 0,
            Occasion::Change => 1,
            Occasion::Update => 100,
        });
        match depth {
            0 => occasion == Occasion::Update || *changes > ENDLESS_DRAWING,
            _ => *changes > ENDLESS_CALLBACK,
        }
    }
}

/// How a program polls for clicks, or for keys. A poll takes only the newest, so after one has
/// gone to a handler or an entry box, the next must wait for that poll.
#[derive(Default)]
pub struct Polls {
    /// One has been handed over that the program did not ask for.
    pub has_unread: bool,
    polling_ends: Duration,
}

impl Polls {
    /// Notes a poll, and says whether the program already has what it polls for.
    pub fn is_answered(&mut self, now: Duration) -> bool {
        self.polling_ends = now + STILL_POLLING;
        mem::take(&mut self.has_unread)
    }

    pub fn has_room(&self, now: Duration) -> bool {
        !self.has_unread || now >= self.polling_ends
    }
}
