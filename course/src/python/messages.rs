//! What the stand-ins say, as one line of JSON each.
//!
//! Python says everything as it happens, so the host can end it at any moment and lose nothing.
//! The host answers only a call that waits: with `["value", VALUE]`, `["error", MESSAGE]` or
//! `["closed", REASON]`, after any number of `["callback", NUMBER, ARGUMENTS]`.

use std::path::PathBuf;

use calls::Call;
use serde::Deserialize;

/// The number of one of the program's own files, and a line of it.
pub type At = (usize, u32);

#[derive(Deserialize)]
pub enum Message {
    /// Where a call was made, whether Python waits for its result, and the call.
    Call(At, bool, Call),
    Print(At, String),
    /// The innermost callback is over.
    Return,
    /// One of the program's own files gets the next number. The first is the program itself.
    File(PathBuf),
    Source(Source),
    /// The statement or branch with this line and number is about to run for the nth time.
    /// Python tells of the first few times, and then ever more rarely.
    Ran(At, usize, u64),
    /// A `while` loop has turned, which is told as rarely.
    Turn {
        is_in_for: bool,
        is_while_true: bool,
    },
    /// In a trial: a comparison's line and number, its result, the gap between its sides, and both.
    Compared(At, usize, bool, f64, [String; 2]),
    /// A function of `random` is called with these arguments.
    Random(At, String, String),
    /// The lines that led to the next call or print.
    Callers(Vec<At>),
    /// The program reads an image or some data.
    Read(PathBuf),
    End(End),
}

/// What one of the program's files holds.
#[derive(Default, Deserialize)]
pub struct Source {
    /// The line of each statement and branch.
    pub marks: Vec<At>,
    /// The strings that it compares something with.
    pub compared: Vec<String>,
    /// All of its short strings.
    pub strings: Vec<String>,
    /// Where it turns text into a number.
    pub conversions: Vec<At>,
    pub has_floats: bool,
    /// The path of the Python that runs it.
    pub python: String,
}

/// A [`Conclusion`](super::Conclusion) as Python knows it.
#[derive(Deserialize)]
pub enum End {
    /// With this exit code.
    Finished(u8),
    Closed,
    Error(At, String),
    OutOfInput(At),
    NotComparable(Option<At>, String),
    /// The host has stopped a trial.
    GivenUp,
}
