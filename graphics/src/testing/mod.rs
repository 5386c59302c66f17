//! Runs drawing code in a `#[test]`, with no window, and looks at what it drew.
//!
//! ```
//! use graphics::*;
//!
//! fn mark_a_click() {
//!     let win = GraphWin::new("Mark", 100, 100);
//!     let mark = Circle::new(win.get_mouse(), 10);
//!     mark.set_fill("red");
//!     mark.draw(&win);
//! }
//!
//! let picture = testing::run("click 30 60", mark_a_click);
//! assert_eq!(picture.pixel(30, 60), [255, 0, 0]);
//! assert_eq!(picture.shapes()[0].center(), (30.0, 60.0));
//! ```
//!
//! [`Program`] does the same for a whole program.
//!
//! A script has one event per line, and coordinates are window pixels:
//!
//! ```text
//! click X Y [BUTTON]    drag X1 Y1 X2 Y2    type TEXT       answer TEXT    cancel
//! key NAME              press NAME          release NAME    wait MS        save PATH    close
//! ```
//!
//! Python has nothing like this module.

mod picture;
mod program;
mod watch;

use std::panic::{self, AssertUnwindSafe};
use std::thread;

pub use picture::Picture;
pub use program::{Program, ProgramRun};
pub use watch::Limit;
#[doc(hidden)]
pub use watch::{Limits, last_panic};

pub use crate::canvas::files::listing::{Kind, Shape};
use crate::canvas::{self, Stopped};
use crate::error::{GraphicsError, OrFail};

/// As much as a main thread usually has, for recursive drawings.
const STACK_BYTES: usize = 8 << 20;

/// Runs `program` with `script` as its input, and returns the last picture of the last window
/// that it opened.
///
/// The program gets a thread, windows, turtles and a clock of its own, so tests do not affect
/// each other. If it panics, so does the test. So does a program that is ended because it still
/// waits for input when the script is over, lest its remaining assertions be skipped unnoticed;
/// [`run_all`] allows that.
///
/// ```
/// # use graphics::*;
/// let picture = testing::run("key b", || {
///     let win = GraphWin::default();
///     assert_eq!(win.get_key(), "b");
///     win.set_background("blue");
/// });
/// assert_eq!(picture.pixel(0, 0), [0, 0, 255]);
/// ```
#[track_caller]
pub fn run(script: &str, program: impl FnOnce() + Send) -> Picture {
    let Run { mut pictures, stopped } = run_all(script, program);
    if let Some(reason) = stopped {
        panic!("the program did not reach its end. {reason}");
    }
    pictures.pop().ok_or_else(|| GraphicsError::new("the program opened no window")).or_fail()
}

/// All that a program left behind.
///
/// ```
/// # use graphics::*;
/// let run: testing::Run = testing::run_all("", || ());
/// assert!(run.pictures.is_empty() && run.stopped.is_none());
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Run {
    /// The last picture of each window, in the order opened.
    pub pictures: Vec<Picture>,
    /// Why the program was ended early, if it was: its window was closed under it.
    pub stopped: Option<String>,
}

/// Like [`run`], for a program that opens several windows or none, or that never ends by itself.
///
/// ```
/// # use graphics::*;
/// let run = testing::run_all("click 3 4", || {
///     let win = GraphWin::default();
///     loop {
///         win.get_mouse().draw(&win);
///     }
/// });
/// assert!(run.stopped.is_some());
/// assert_eq!(run.pictures[0].pixel(3, 4), [0, 0, 0]);
/// ```
#[track_caller]
pub fn run_all(script: &str, program: impl FnOnce() + Send) -> Run {
    let alone = || {
        canvas::begin_test(script)?;
        Ok((panic::catch_unwind(AssertUnwindSafe(program)), canvas::test_scenes()))
    };
    let name = thread::current().name().unwrap_or("test").to_string();
    let ended = thread::scope(|scope| {
        let thread =
            thread::Builder::new().name(name).stack_size(STACK_BYTES).spawn_scoped(scope, alone);
        thread
            .map_err(GraphicsError::new)?
            .join()
            .unwrap_or_else(|panic| panic::resume_unwind(panic))
    });
    let (outcome, scenes) = ended.or_fail();
    let stopped = outcome.err().map(|panic| {
        panic.downcast::<Stopped>().unwrap_or_else(|panic| panic::resume_unwind(panic)).0
    });
    Run { pictures: scenes.iter().map(Picture::of).collect(), stopped }
}

/// What the window opened last shows now. For use inside [`run`].
///
/// ```
/// # use graphics::*;
/// testing::run("", || {
///     let win = GraphWin::default();
///     win.set_background("white");
///     assert_eq!(testing::picture().pixel(0, 0), [255, 255, 255]);
/// });
/// ```
#[track_caller]
pub fn picture() -> Picture {
    let scene = canvas::test_scenes().pop();
    Picture::of(&scene.ok_or_else(|| GraphicsError::new("no window has been opened")).or_fail())
}

/// Adds lines to the end of the script. For use inside [`run`].
///
/// ```
/// # use graphics::*;
/// testing::run("", || {
///     let win = GraphWin::default();
///     assert!(win.check_mouse().is_none());
///     testing::send("click 3 4");
///     assert!(win.check_mouse().is_some());
/// });
/// ```
#[track_caller]
pub fn send(script: &str) {
    canvas::extend_test(script).or_fail();
}

/// Makes the rest of this thread run with no window, as the examples in these docs do.
#[doc(hidden)]
pub fn headless() {
    canvas::begin_test("").or_fail();
}
