//! How a mistake is reported.

use std::fmt::Display;

pub use graphics::canvas::Result;

use crate::TurtleGraphicsError;

pub fn error<T>(message: impl Display) -> Result<T> {
    Err(TurtleGraphicsError::new(message))
}

/// Ends the program over a mistake, at the student's line.
#[track_caller]
pub fn refuse(message: impl Display) -> ! {
    panic!("TurtleGraphicsError: {message}")
}

/// Turns an error into a panic at the student's line. The line is lost inside a closure, so
/// closures return their errors.
pub trait OrFail<T> {
    fn or_fail(self) -> T;
}

impl<T> OrFail<T> for Result<T> {
    #[track_caller]
    fn or_fail(self) -> T {
        match self {
            Ok(value) => value,
            Err(error) => refuse(error),
        }
    }
}
