//! What a run of a Python program came to, besides what it showed.

use std::fmt::{self, Display};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::Handlers;

/// Paths are relative to the program's folder.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Outcome {
    pub ending: Conclusion,
    /// The statements that were never reached.
    pub never_ran: Vec<PythonLine>,
    /// The images and data that it read, from its folder or the current one.
    pub files: Vec<PathBuf>,
    pub handlers: Handlers,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub enum Conclusion {
    /// It reached its end, or called `exit`.
    #[default]
    Finished,
    /// Its window was closed under it.
    Closed,
    /// It stopped with an error of its own, such as "ZeroDivisionError: division by zero".
    Error { place: PythonLine, message: String },
    /// It wanted a line of the terminal, and there was none left.
    OutOfInput { place: PythonLine },
    /// It has a syntax error, lacks a module or needs Tk, or there is no Python.
    NotComparable { place: Option<PythonLine>, message: String },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct PythonLine {
    pub file: String,
    pub line: u32,
}

impl Outcome {
    /// Reads the file that `--outcome` named.
    pub fn read(path: impl AsRef<Path>) -> Result<Outcome> {
        Ok(serde_json::from_slice(&fs::read(path)?)?)
    }
}

impl Display for PythonLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}
