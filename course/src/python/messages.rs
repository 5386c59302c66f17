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
    /// A statement is about to run for the first time.
    Ran(At),
    /// The program reads an image or some data.
    Read(PathBuf),
    /// It imports a stand-in.
    Import(String),
    End(End),
}

/// What one of the program's files holds.
#[derive(Default, Deserialize)]
pub struct Source {
    pub statements: Vec<At>,
    /// The strings that it compares something with.
    pub compared: Vec<String>,
    /// All of its short strings.
    pub strings: Vec<String>,
    /// Where it turns text into a number.
    pub conversions: Vec<At>,
}

/// An [`Ending`](super::Ending) as Python knows it.
#[derive(Deserialize)]
pub enum End {
    /// With this exit code.
    Finished(u8),
    Closed,
    Error(At, String),
    OutOfInput(At),
    NotComparable(Option<At>, String),
}
