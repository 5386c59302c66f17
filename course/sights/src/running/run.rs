//! What a program did in one play.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

use graphics::canvas::record::{Encode, Encoded, Fact, Input, MARKER, SourceLine};
use graphics::canvas::write_image;
use graphics::testing::{Limit, last_panic};

use super::files::Written;
use super::source::{Sources, is_library};
use crate::judging::record::{Record, Rules};
use crate::judging::snapshot::Snapshot;

/// The exit code after a panic, and of a program whose window was closed under it.
const UNWOUND: i32 = 101;

/// What a program did in one play.
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it wrote to its standard error.
    pub errors: String,
    /// Its standard output, which has the libraries' facts among what it printed.
    pub(crate) text: String,
    pub(crate) output: Vec<Said>,
    pub(crate) sources: Sources,
    pub(crate) written: Written,
    /// Whether it read the terminal at all, through the libraries or not.
    pub(crate) has_read_input: bool,
}

pub enum Said {
    Printed(String),
    Fact(Fact),
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// The program came to its end, with this exit code.
    Exited(i32),
    /// It was ended from outside: a window that it still used was closed, or its input ran out.
    Closed,
    /// It stopped with an error.
    Crashed(Crash),
    /// It was killed at a limit.
    Stopped(Limit),
}

/// A Python error, or a panic.
#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    /// The program's line, if that is known.
    pub line: Option<SourceLine>,
    /// What the error said.
    pub message: String,
}

impl Run {
    pub(crate) fn new(
        text: String,
        errors: String,
        status: Result<ExitStatus, Limit>,
        roots: &[PathBuf],
    ) -> Run {
        let mut run = Run::of_text(text, Ending::Closed, errors);
        run.ending = status.map_or_else(Ending::Stopped, |status| run.ending_with(status));
        let mut lines = Vec::new();
        for fact in run.facts() {
            match fact {
                Fact::Line(_, line) => lines.push(line),
                Fact::Callers(callers) => lines.extend(callers),
                _ => {}
            }
        }
        if let Ending::Crashed(crash) = &run.ending {
            lines.extend(&crash.line);
        }
        run.sources = Sources::find(roots, lines.iter().map(|line| line.file.as_str()));
        run
    }

    fn of_text(text: String, ending: Ending, errors: String) -> Run {
        let (mut output, mut rest) = (Vec::new(), text.as_str());
        while !rest.is_empty() {
            let (printed, mut fact);
            (printed, rest) = rest.split_once(MARKER).unwrap_or((rest, ""));
            // A program that was killed may have left half a fact.
            (fact, rest) = rest.split_once('\n').unwrap_or_default();
            if !printed.is_empty() {
                output.push(Said::Printed(printed.to_string()));
            }
            output.extend(Fact::read(&mut fact).map(Said::Fact));
        }
        let (sources, written) = Default::default();
        Run { ending, errors, text, output, sources, written, has_read_input: false }
    }

    pub(crate) fn facts(&self) -> impl DoubleEndedIterator<Item = &Fact> {
        self.output.iter().filter_map(|output| match output {
            Said::Fact(fact) => Some(fact),
            Said::Printed(_) => None,
        })
    }

    /// Whether it asked for more lines of the terminal than the play has.
    pub fn ran_out_of_input(&self) -> bool {
        self.facts().any(|fact| matches!(fact, Fact::EndOfInput))
    }

    /// Whether it broke off, so that a translation need not show or do the same at its end.
    pub(crate) fn broke_off(&self) -> bool {
        matches!(self.ending, Ending::Crashed(_))
            || self.ending == Ending::Closed && self.ran_out_of_input()
    }

    fn ending_with(&self, status: ExitStatus) -> Ending {
        let crashed = |line: Option<SourceLine>, message: &str| {
            let line = line.filter(|line| !is_library(&line.file));
            Ending::Crashed(Crash { line, message: message.to_string() })
        };
        if self.ran_out_of_input() && !status.success() {
            return Ending::Closed;
        }
        let mut was_refused = false;
        for fact in self.facts() {
            match fact {
                Fact::Crash(line, message) => return crashed(Some(line.clone()), message),
                Fact::Refusal => was_refused = true,
                _ => {}
            }
        }
        match (status.code(), last_panic(&self.errors)) {
            (Some(0), _) => Ending::Exited(0),
            // An `unwrap` of the error of a closed window is what Python does with it, too.
            _ if was_refused => Ending::Closed,
            (_, Some((line, message))) => crashed(Some(line), message),
            (Some(UNWOUND), _) => Ending::Closed,
            (Some(code @ 0..=255), _) => Ending::Exited(code),
            _ => {
                let last_words = self.errors.lines().last().unwrap_or_default();
                crashed(None, format!("It ended with {status}. {last_words}").trim_end())
            }
        }
    }

    /// The run as text, to be stored. Its errors are left out, for they may name private folders.
    pub fn to_text(&self) -> String {
        let code = if let Ending::Exited(code) = self.ending { Some(code) } else { None };
        let crash = match &self.ending {
            Ending::Crashed(crash) => Some((crash.line.clone(), crash.message.clone())),
            Ending::Stopped(_) => Some((None, "It went past a limit.".to_string())),
            _ => None,
        };
        let head: Head = ((code, crash), (self.sources.0.clone(), self.written.0.clone()));
        format!("{}\n{}", Encoded::new(&head).0, self.text)
    }

    /// Reads what [`Run::to_text`] wrote.
    pub fn from_text(text: &str) -> io::Result<Run> {
        let (mut head, text) = text.split_once('\n').unwrap_or_default();
        let damaged = || io::Error::other("the stored run is damaged, or of another version");
        let ((code, crash), (sources, written)) = Head::read(&mut head).ok_or_else(damaged)?;
        let ending = match (code, crash) {
            (Some(code), _) => Ending::Exited(code),
            (_, Some((line, message))) => Ending::Crashed(Crash { line, message }),
            _ => Ending::Closed,
        };
        let run = Run::of_text(text.to_string(), ending, String::new());
        Ok(Run { sources: Sources(sources), written: Written(written), ..run })
    }

    /// `FILE:LINE`, and what stands there.
    pub fn quote(&self, line: &SourceLine) -> String {
        self.sources.quote(line)
    }

    /// The line that made its last call, quoted.
    pub fn last_line(&self) -> Option<String> {
        self.facts().rev().find_map(|fact| match fact {
            Fact::Line(_, line) => Some(self.quote(line)),
            _ => None,
        })
    }

    /// Whether it opened no window, printed nothing and wrote no file.
    pub fn shows_nothing(&self) -> bool {
        let record = Record::read(self, Rules::default());
        record.edits.is_empty() && record.end().printed.end == 0 && self.written.0.is_empty()
    }

    /// Whether the script played it a click, a key or an answer.
    pub fn took_input(&self) -> bool {
        self.facts().any(|fact| {
            matches!(fact, Fact::Input(input) if !matches!(input, Input::Close | Input::Line(_)))
        })
    }

    /// Saves the last picture of its last window, and says whether it had one.
    pub fn save_last_picture(&self, path: &Path) -> io::Result<bool> {
        let record = Record::read(self, Rules::default());
        let snapshot = Snapshot::at(&record, record.sights.len() - 1);
        let Some(scene) = snapshot.scene(snapshot.last_window()) else { return Ok(false) };
        write_image(&scene.picture(), path).map_err(io::Error::other)?;
        Ok(true)
    }
}

/// The first line of a stored run: its exit code or its crash, its sources, and its files.
type Head = (
    (Option<i32>, Option<(Option<SourceLine>, String)>),
    (Vec<(String, String)>, Vec<(String, Option<String>)>),
);
