//! The error type, and the two ways in which a program is ended.

use std::fmt::{self, Display};
use std::panic::{self, Location};

/// What a `try_` method returns when it fails. Python: `GraphicsError`.
///
/// ```
/// # use graphics::*;
/// match Image::try_new(Point::new(0, 0), "missing.gif") {
///     Ok(_) => unreachable!(),
///     Err(error) => assert!(error.to_string().contains("missing.gif")),
/// }
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct GraphicsError {
    message: String,
    /// The user closed the window, so the program made no mistake.
    closed_by_user: bool,
}

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, GraphicsError>;

impl GraphicsError {
    #[doc(hidden)]
    pub fn new(message: impl Display) -> GraphicsError {
        GraphicsError { message: message.to_string(), closed_by_user: false }
    }

    pub(crate) fn closed_by_user(message: &str) -> GraphicsError {
        GraphicsError { message: message.to_string(), closed_by_user: true }
    }
}

impl Display for GraphicsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

// `unwrap`, and a `main` that returns the error, print this form.
impl fmt::Debug for GraphicsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "GraphicsError: {self}")
    }
}

impl std::error::Error for GraphicsError {}

/// Turns an error into the end of the program, reported at the student's line.
pub trait OrFail<T> {
    /// The value, if there is one.
    fn or_fail(self) -> T;
}

impl<T> OrFail<T> for Result<T> {
    #[track_caller]
    fn or_fail(self) -> T {
        match self {
            Ok(value) => value,
            Err(error) if error.closed_by_user => stop_closed(&error.message),
            Err(error) => panic!("{error:?}"),
        }
    }
}

/// What a program unwinds with when it ends through no fault of its own. Holds the reason.
#[derive(Debug)]
pub struct Stopped(pub String);

/// Prints one line and unwinds without a backtrace. `process::exit` would end `cargo test` too.
pub fn stop(reason: impl Display) -> ! {
    eprintln!("{reason}");
    panic::resume_unwind(Box::new(Stopped(reason.to_string())))
}

/// Ends a program whose window was closed while it was still using it.
#[track_caller]
pub fn stop_closed(doing: &str) -> ! {
    stop(format!("The window was closed, so the program ends at {} ({doing}).", Location::caller()))
}
