//! Python's `input`.

use std::fmt::Display;

use crate::canvas;
use crate::canvas::record::{self, Fact, Input};
use crate::error::{OrFail, Result};

/// Prints `prompt` and reads a line from the terminal, while the windows stay alive.
/// Python: `input(prompt)`.
///
/// ```
/// # use graphics::*;
/// fn ask_radius() -> f64 {
///     input("Radius: ").parse().unwrap()
/// }
/// ```
#[track_caller]
pub fn input(prompt: impl Display) -> String {
    try_input(prompt).or_fail()
}

/// Like [`input`], but the end of the input is an `Err`. Python: `input(prompt)`, catching `EOFError`.
///
/// ```
/// # use graphics::*;
/// fn echo() {
///     while let Ok(line) = try_input("> ") {
///         println!("{line}");
///     }
/// }
/// ```
#[track_caller]
pub fn try_input(prompt: impl Display) -> Result<String> {
    canvas::read_line(&prompt.to_string())
        .inspect(|line| record::tell(|| Fact::Input(Input::Line(line.clone()))))
        .inspect_err(|_| record::tell(|| Fact::EndOfInput))
}
