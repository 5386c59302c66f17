//! Why a step failed, in words for a student.

use std::fmt::{self, Display};

use graphics::testing::{Limit, Limits, Picture, ProgramRun, last_panic};

const NOT_WRITTEN: &str = "not written";
const LONGEST_FIELD: usize = 1000;

/// The result of a check. `?` ends the step at its first failure.
pub type Check<T = ()> = Result<T, Failure>;

/// Why a step failed.
#[derive(Debug)]
pub struct Failure {
    /// A word or two, for the table of grades.
    pub(crate) outcome: String,
    pub(crate) message: String,
    /// A few words, for the class's page.
    pub(crate) summary: String,
    /// The share of the step's mark that the work earns all the same.
    pub(crate) credit: f64,
    /// What the student's page shows in place of the message, or nothing.
    pub(crate) html: Box<str>,
    pub(crate) picture: Option<Box<Picture>>,
}

/// Whether a program was ended because it still waited for input when its script was over.
pub fn wanted_more_input(run: &ProgramRun) -> bool {
    run.output.contains("The window was closed")
}

impl Failure {
    pub(crate) fn new(outcome: &str, message: impl Display) -> Failure {
        let (outcome, message) = (outcome.into(), message.to_string());
        let summary = message.lines().next().unwrap_or_default().into();
        Failure { outcome, message, summary, credit: 0.0, html: "".into(), picture: None }
    }

    pub(crate) fn in_short(self, summary: impl Display) -> Failure {
        Failure { summary: summary.to_string(), ..self }
    }

    /// `fields` are what was done, what was expected, what happened, and a hint.
    pub(crate) fn of_fields(outcome: &str, fields: [&str; 4]) -> Failure {
        let lines =
            ["Did:", "Expected:", "Got:", "Hint:"].iter().zip(fields).map(|(label, text)| {
                let cut = if text.chars().count() > LONGEST_FIELD { "..." } else { "" };
                let text = String::from_iter(text.chars().take(LONGEST_FIELD));
                format!("{label:10}{}{cut}", text.replace('\n', "\n          "))
            });
        Failure::new(outcome, Vec::from_iter(lines).join("\n"))
    }

    pub(crate) fn showing(self, picture: Option<&Picture>) -> Failure {
        Failure { picture: picture.cloned().map(Box::new), ..self }
    }

    /// What is wrong with the way that a run ended, unless it was with exit code 0.
    pub(crate) fn of_run(run: &ProgramRun, did: &str) -> Option<Failure> {
        let last_lines = || {
            let lines = Vec::from_iter(
                run.output.lines().filter(|line| !["", "running 1 test"].contains(line)),
            );
            lines[lines.len().saturating_sub(3)..].join("\n")
        };
        let (outcome, got, hint) = match (run.exceeded, last_panic(&run.output), run.code) {
            (Some(Limit::Time), ..) => (
                "timed out",
                format!("it was still running after {} seconds", Limits::plain().time.as_secs()),
                "Look for a loop whose condition never changes, or for `thread::sleep`. The steps \
                 must sit through that, but skip the library's own `sleep`.",
            ),
            (Some(_), ..) => (
                "too much output",
                "it printed more than 1 MiB".to_string(),
                "Look for a loop that prints and never ends.",
            ),
            (_, _, Some(0)) => return None,
            (_, Some((place, message)), _) => match message.strip_prefix("not yet implemented") {
                Some(what) => {
                    let what = what.strip_prefix(": ").unwrap_or("the todo!()");
                    return Some(Failure::not_written(format!("{what}, at {place}")));
                }
                None => (
                    "crashed",
                    format!("it crashed at {place}: {message}"),
                    "Go to that line, and work out its values for the case above.",
                ),
            },
            _ if wanted_more_input(run) => (
                "failed",
                format!("it waited for more input than that, and printed last:\n{}", last_lines()),
                "Count how often it waits for a click or an answer.",
            ),
            (_, _, Some(code @ 1..=100)) => (
                "failed",
                format!("it ended with the error code {code}, and printed last:\n{}", last_lines()),
                "An error code is only for when something is wrong.",
            ),
            _ => (
                "crashed",
                format!("it crashed, and printed last:\n{}", last_lines()),
                "A function that calls itself without end overflows the stack.",
            ),
        };
        let failure = Failure::of_fields(outcome, [did, "that it runs to its end", &got, hint]);
        Some(failure.in_short(got).showing(run.pictures.last()))
    }

    /// For a play that differs from the Python's. It still earns `credit`, a share below 1. Under
    /// `course grade`, `summary` goes into the class's page, and `html` into the student's.
    pub fn of_play(message: impl Display, summary: &str, credit: f64, html: &str) -> Failure {
        Failure { credit, html: html.into(), ..Failure::new("failed", message).in_short(summary) }
    }

    /// For a part of the work that has not been begun.
    pub fn not_written(what: impl Display) -> Failure {
        Failure::new(NOT_WRITTEN, format!("Not written yet: {what}."))
    }

    /// Whether the work came to a `todo!()`.
    pub fn is_not_written(&self) -> bool {
        self.outcome == NOT_WRITTEN
    }

    /// The picture that was wrong, if there is one.
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_deref()
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}
