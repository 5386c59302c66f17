//! What the runtime asks of real windows and of scripts alike.

use std::any::Any;
use std::time::Duration;

use super::event::{Event, Interest};
use crate::canvas::draw::scene::{Scene, View};
use crate::error::Result;

/// Counts a thread's windows from 1, in the order opened.
pub type WindowId = usize;

/// The monitor when there is none, so that a picture is the same on every machine.
pub const STANDARD_MONITOR: (usize, usize) = (1440, 900);

/// A clock, a source of events, and somewhere to show pictures.
pub trait Backend: Any {
    /// The time since the program began.
    fn now(&self) -> Duration;

    /// Lets time pass, as long as `activity` allows or until there is an event.
    /// An error means that nothing will ever happen again.
    fn wait(&mut self, activity: Activity, situation: &Situation) -> Result<()>;

    /// The oldest event that has arrived.
    fn next_event(&mut self) -> Option<(WindowId, Event)>;

    /// For how long after one tap the user may already have made the next.
    fn burst(&self) -> Duration;

    /// Finds out whether windows can be opened, and if not, why.
    fn connect(&mut self) -> Result<()> {
        Ok(())
    }

    /// The width and height of the monitor, in the program's pixels. Call `connect` first.
    fn monitor(&mut self) -> (usize, usize) {
        STANDARD_MONITOR
    }

    fn open(&mut self, id: WindowId, opening: Opening) -> Result<()>;

    fn change(&mut self, id: WindowId, change: Change);

    /// Shows the edits made to a window's scene.
    fn show(&mut self, _id: WindowId, _scene: &Scene) {}

    /// Follows the calls of `show` for all windows. No scene is locked, so another thread can save it.
    fn present(&mut self) {}

    fn close(&mut self, id: WindowId);
}

/// What it takes to open a window.
pub struct Opening {
    pub title: String,
    pub view: View,
    /// The turtle's window is, and opens in the middle of the monitor.
    pub resizable: bool,
}

/// What a program does to its window besides drawing.
#[derive(Clone)]
pub enum Change {
    /// A new title.
    Title(String),
    /// A new width and height, in the middle of the monitor.
    Size(usize, usize),
    /// A new place on the monitor for the top left corner.
    Position(isize, isize),
    /// A dialog is on show.
    Question(Question),
}

/// A dialog in words, for whoever cannot see it.
#[derive(Clone, Default)]
pub struct Question {
    /// With the dialog's title.
    pub prompt: String,
    /// The answer that is filled in.
    pub default: String,
    /// Why the last answer was refused, if it was.
    pub complaint: String,
}

/// What the program is doing while time passes. Times are those of [`Backend::now`].
#[derive(Clone, Copy)]
pub enum Activity {
    /// Pausing between two steps of an animation, until this time.
    Stepping(Duration),
    /// Being held to Python's pace until this time, which only a person needs.
    Pacing(Duration),
    /// Sleeping until this time.
    Sleeping(Duration),
    /// Looking for input, and going on if there is none.
    Polling(WindowId, Interest),
    /// Waiting for input, or for a timer that is due at this time.
    Waiting(WindowId, Interest, Option<Duration>),
    /// Drawing, while its handlers could run.
    Animating(Occasion),
    /// Reading the terminal, as it has done for this much real time.
    Reading(Duration),
}

/// What an animating program has just shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    /// A part of a turtle's move or turn, or one edit of a shape.
    Step,
    /// A turtle's whole move, turn or other change.
    Change,
    /// Everything, for it has called `update`.
    Update,
}

/// What a script needs to know of the program.
pub struct Situation {
    /// The windows that take input without being asked, the newest first.
    pub interests: Vec<(WindowId, Interest)>,
    /// How many callbacks have begun and not returned.
    pub callback_depth: usize,
    pub progress: Progress,
}

/// How far the program has got with all of its open windows.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// What their drawings take, which grows with every shape and every point of a line.
    pub bytes: usize,
    pub edits: u64,
}
