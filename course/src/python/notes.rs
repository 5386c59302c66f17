//! What the host learns of a program while it runs, which becomes its [`Outcome`].

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::messages::{At, End};
use super::{Ending, Outcome, Place};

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
        self.outcome.modules.extend((!self.sources.is_empty()).then(|| name.into()));
        self.sources.push(name.to_string_lossy().replace('\\', "/"));
    }

    pub fn add_data(&mut self, path: &Path) {
        self.outcome.files.push(path.into());
    }

    /// Tells the libraries' record which line of Python the next call or print is for.
    pub fn enter(&self, (file, line): At) {
        graphics::canvas::record::stand_in_for(&self.sources[file], line);
    }

    pub fn place(&self, (file, line): At) -> Place {
        Place { file: self.sources[file].clone(), line }
    }

    /// The outcome and the exit code.
    pub fn conclude(mut self) -> (Outcome, u8) {
        let end = self.end.take().unwrap_or(End::Finished(0));
        let exit_code = if let End::Finished(code) = end { code } else { FAILURE };
        let ending = match end {
            End::Finished(_) => Ending::Finished,
            End::Closed => Ending::Closed,
            End::Error(at, message) => {
                graphics::canvas::record::crash(&self.sources[at.0], at.1, &message);
                Ending::Error { place: self.place(at), message }
            }
            End::OutOfInput(at) => Ending::OutOfInput { place: self.place(at) },
            End::NotComparable(at, message) => {
                Ending::NotComparable { place: at.map(|at| self.place(at)), message }
            }
        };
        let never_ran = self.never_ran.iter().map(|&at| self.place(at)).collect();
        (Outcome { ending, never_ran, ..self.outcome }, exit_code)
    }
}
