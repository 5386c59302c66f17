//! What becomes of a program whose window has closed. It ends at its next call that needs the
//! window. But one that calls `is_open` runs on, with nothing shown, until its next such call.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::thread;
use std::time::Duration;

use super::callbacks::{callback_depth, count_afresh, next_start};
use super::canvas::Canvas;
use super::event_loop::{run_callbacks, sleep};
use super::record::{self, Fact};
use super::state::{self, now};
use crate::canvas::backend::event::Interest;
use crate::error::{GraphicsError, Result, stop_closed};

/// How long a program that does not watch may sleep and animate with no window left.
const UNWATCHED: Duration = Duration::from_secs(1);
/// A program that has not looked again after this long never will.
const WATCHED: Duration = Duration::from_secs(10);
/// A script's clock stands still in a loop that never sleeps, so calls are counted too.
const MAX_UNSEEN_CALLS: u32 = 5_000_000;
/// The same for a program that is being compared, whose calls may come from Python and be slow.
const MAX_RECORDED_CALLS: u32 = 20_000;

/// What a program knows of its window's closing.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Awareness {
    /// It has never asked.
    #[default]
    Unaware,
    /// It has asked, and the window was open.
    Watching,
    /// It has asked, and the window was closed.
    Told,
    /// It has closed the window itself, or its main loop is over.
    Finished,
}

#[derive(Default)]
pub(super) struct Closing {
    pub by_user: Cell<bool>,
    awareness: Cell<Awareness>,
    in_mainloop: Cell<bool>,
    /// When the program began to go on unseen, and its calls since.
    unseen: Cell<Option<(Duration, u32)>>,
}

/// What a callback unwinds with when the window closes under it. `mainloop` then just returns.
struct Interrupted;

impl Canvas {
    /// What the program knows of this window's closing.
    pub fn awareness(&self) -> Awareness {
        self.closing().awareness.get()
    }

    /// Notes what the program has learned.
    pub fn set_awareness(&self, awareness: Awareness) {
        self.closing().awareness.set(awareness);
        self.closing().unseen.set(None);
    }

    /// Whether the window is open, for a program that asks. It may do nothing else, and must
    /// still see the window close.
    #[track_caller]
    pub fn ask_if_open(&self) -> bool {
        if self.is_open() {
            self.set_awareness(Awareness::Watching);
            sleep(Duration::ZERO);
        }
        if !self.is_open() && self.awareness() != Awareness::Finished {
            self.set_awareness(Awareness::Told);
        }
        self.is_open()
    }

    /// Fails with `message` if the window is closed.
    pub fn require_open(&self, message: &str) -> Result<()> {
        if self.is_open() {
            Ok(())
        } else if self.closing().by_user.get() {
            record::tell(|| Fact::Refusal);
            Err(GraphicsError::closed_by_user(message))
        } else {
            Err(GraphicsError::new(message))
        }
    }

    /// Whether the window is open, or a program that knows one of these may act as if it were.
    pub fn is_usable(&self, knowing: &[Awareness]) -> bool {
        // A second panic, from a value that draws as it is dropped, would abort.
        self.is_open()
            || thread::panicking()
            || (knowing.contains(&self.awareness()) && self.goes_on_unseen(WATCHED))
    }

    /// Counts a call on a closed window, and says whether such calls began within `limit`.
    fn goes_on_unseen(&self, limit: Duration) -> bool {
        let (since, calls) = self.closing().unseen.get().unwrap_or((now(), 0));
        self.closing().unseen.set(Some((since, calls + 1)));
        let most = if record::is_on() { MAX_RECORDED_CALLS } else { MAX_UNSEEN_CALLS };
        now().saturating_sub(since) < limit && calls < most
    }

    /// Ends the callback, or else the program. `doing` says what needed the window.
    #[track_caller]
    pub fn interrupt(&self, doing: &str) -> ! {
        if self.closing().in_mainloop.get() {
            panic::resume_unwind(Box::new(Interrupted));
        }
        stop_closed(doing)
    }

    /// Runs callbacks until the window is closed.
    #[track_caller]
    pub fn mainloop(&self) {
        assert!(
            next_start().is_some(),
            "no key, click or timer is answered inside a global's `with`, so the main loop \
             cannot run there (move this line out, below the `with`)"
        );
        let _afresh = count_afresh();
        let is_nested = self.closing().in_mainloop.replace(true);
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
            run_callbacks();
            while self.is_open() {
                self.wait_for_input(Interest::default());
            }
        }));
        self.closing().in_mainloop.set(is_nested);
        // In a callback, the code that it interrupted has yet to find out.
        if callback_depth() == 0 && !self.is_open() {
            self.set_awareness(Awareness::Finished);
        }
        if let Err(panic) = outcome
            && !panic.is::<Interrupted>()
        {
            panic::resume_unwind(panic);
        }
    }
}

/// Ends a program that would otherwise animate a window that is gone, for ever and unseen.
#[track_caller]
pub fn end_if_abandoned() {
    if let Some(last) = state::with(|runtime| runtime.last_closed.clone())
        && last.closing().by_user.get()
        && last.awareness() == Awareness::Unaware
        && !last.goes_on_unseen(UNWATCHED)
        && !thread::panicking()
    {
        last.interrupt("it has no window left");
    }
}
