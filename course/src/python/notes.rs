//! What the host learns of a program while it runs, which becomes its [`Outcome`].

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use graphics::canvas::record;

use super::messages::{At, End};
use super::{Conclusion, Outcome, PythonLine};

/// The exit code of a Rust program that panics, or whose window is closed under it.
const FAILURE: u8 = 101;

#[derive(Default)]
pub struct Notes {
    folder: PathBuf,
    /// The names of the program's own files, by their numbers.
    sources: Vec<String>,
    pub never_ran: BTreeSet<At>,
    pub outcome: Outcome,
    pub end: Option<End>,
}

impl Notes {
    pub fn add_source(&mut self, path: &Path) {
        if self.sources.is_empty() {
            self.folder = path.parent().unwrap_or(path).into();
        }
        let name = path.strip_prefix(&self.folder).unwrap_or(path);
        self.sources.push(name.to_string_lossy().replace('\\', "/"));
    }

    /// Tells the libraries' record which line of Python the next call or print is for.
    pub fn enter(&self, (file, line): At) {
        record::stand_in_for(&self.sources[file], line);
    }

    pub fn callers(&self, lines: &[At]) {
        let lines = lines.iter().map(|&(file, line)| (self.sources[file].as_str(), line));
        record::callers(&Vec::from_iter(lines));
    }

    pub fn line(&self, (file, line): At) -> PythonLine {
        PythonLine { file: self.sources[file].clone(), line }
    }

    /// Tells the record of a crash, and returns the outcome and the exit code.
    pub fn conclude(mut self) -> (Outcome, u8) {
        let end = self.end.take().unwrap_or(End::Finished(0));
        let exit_code = if let End::Finished(code) = end { code } else { FAILURE };
        let ending = match end {
            End::Finished(_) => Conclusion::Finished,
            End::Closed | End::GivenUp => Conclusion::Closed,
            End::Error(at, message) => {
                record::crash(&self.sources[at.0], at.1, &message);
                Conclusion::Error { place: self.line(at), message }
            }
            End::OutOfInput(at) => Conclusion::OutOfInput { place: self.line(at) },
            End::NotComparable(at, message) => {
                Conclusion::NotComparable { place: at.map(|at| self.line(at)), message }
            }
        };
        let never_ran = self.never_ran.iter().map(|&at| self.line(at)).collect();
        (Outcome { ending, never_ran, ..self.outcome }, exit_code)
    }
}
