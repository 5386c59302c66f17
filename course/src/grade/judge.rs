//! Builds one student's work, and runs the steps on it.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;

use super::builder::{Builder, Built, Step};
use super::complete::complete;
use super::download::Work;
use super::source::{self, Starter};
use crate::limits::{self, Limits};
use crate::parallel::in_parallel;
use crate::start;

pub const PASSED: &str = "passed";
/// The steps themselves give each run of the student's code ten seconds.
const STEP: Limits = Limits { seconds: 120, gibibytes: 1 };
const LONGEST_MESSAGE: usize = 5000;
const MOST_PICTURES: usize = 20;
const LARGEST_FILE: u64 = 10 << 20;
/// What the compiler, or writing a file for it, says when a file is missing or is not text.
const ABOUT_FILES: [&str; 3] = ["error[E0583]", "error: couldn't read", "couldn't write"];

/// How one step went.
#[derive(Clone)]
pub struct Verdict {
    /// `passed`, or what went wrong in a word or two.
    pub outcome: String,
    pub message: String,
    /// PNG files, each with its caption.
    pub pictures: Vec<(&'static str, Vec<u8>)>,
}

impl Verdict {
    pub fn new(outcome: &str, message: &str) -> Verdict {
        let message = message.chars().take(LONGEST_MESSAGE).collect();
        Verdict { outcome: outcome.to_string(), message, pictures: Vec::new() }
    }
}

pub struct Judgement {
    /// One for each step, or none if there was no work.
    pub verdicts: Vec<Verdict>,
    /// Whether a mark can be given without a person looking.
    pub is_marked: bool,
    pub notes: Vec<String>,
}

pub struct Judge<'a> {
    pub builder: &'a Builder,
    pub starter: &'a Starter,
    pub steps: &'a [Step],
    /// How many of one submission's steps run at once.
    pub threads: usize,
}

impl Judge<'_> {
    /// Fails only for a fault of this machine's, never of the submission's.
    pub fn judge(&self, work: &Result<Work, String>) -> Result<Judgement> {
        let work = match work {
            Ok(work) => work,
            Err(problem) => {
                let notes = vec![problem.clone()];
                return Ok(Judgement { verdicts: Vec::new(), is_marked: false, notes });
            }
        };
        let scratch = tempfile::tempdir_in(&self.builder.scratch)?;
        // A step may quote the student's lines, when the builder has moved on to another's. If
        // they cannot be written, the build fails in the same way and says so.
        start::write(&source::in_src(&work.files), scratch.path()).ok();
        let (mut built, mut notes) = (Err(String::new()), Vec::new());
        let ways = complete(work, self.starter);
        let mut may_be_a_slip = work.is_partial;
        for (tried, way) in ways.into_iter().enumerate() {
            may_be_a_slip |= !way.notes.is_empty();
            built = self.builder.build(&way.src, scratch.path())?;
            if built.is_ok() || tried == 0 {
                notes = way.notes;
            }
            if built.is_ok() {
                break;
            }
        }
        let verdicts = match built {
            Ok(built) => in_parallel(self.steps, self.threads, |step| {
                run_step(&built, &step.name, scratch.path())
            })?,
            Err(errors) => {
                may_be_a_slip |= work.other_package.is_some();
                may_be_a_slip |= ABOUT_FILES.iter().any(|words| errors.contains(words));
                vec![Verdict::new("does not build", &errors); self.steps.len()]
            }
        };
        let is_marked = !may_be_a_slip || verdicts.iter().any(|verdict| verdict.outcome == PASSED);
        if !is_marked {
            notes.insert(0, "No step passed, perhaps because of how it was handed in.".into());
            let package = work.other_package.iter();
            notes.extend(package.map(|name| format!("Its package is called {name}.")));
        }
        notes.extend(work.notes.iter().cloned());
        Ok(Judgement { verdicts, is_marked, notes })
    }
}

/// Runs one test, and reads what it left in its folder.
fn run_step(built: &Built, step: &str, scratch: &Path) -> Result<Verdict> {
    let mut command = Command::new(&built.steps);
    command.args([step, "--exact", "--include-ignored"]).current_dir(scratch);
    command.env("STEPS_PROGRAM", &built.program).env("STEPS_FOLDER", scratch);
    command.env("STEPS_CRATE", scratch).stdout(Stdio::null()).stderr(Stdio::null());
    let status = match limits::run(command, STEP)? {
        Ok(status) => status,
        Err(exceeded) => return Ok(Verdict::new(exceeded.outcome, &exceeded.message)),
    };
    let read = |name: &str| read(&scratch.join(step).join(name));
    let bytes = read("verdict.txt").unwrap_or_default();
    let text = source::text(&bytes);
    // The student's code can write that file, but does not run in the process that gives the status.
    let written = text.split_once('\n').filter(|&(word, _)| (word == PASSED) == status.success());
    let unfinished = ("crashed", "The step did not reach its end. Run `cargo test` on this work.");
    let (outcome, message) = written.unwrap_or(unfinished);
    let message = message.splitn(3, '\n').last().unwrap_or_default();
    let pictures = match (read("wrong.png"), read("expected.png")) {
        (Some(wrong), Some(expected)) => vec![("Expected", expected), ("Got", wrong)],
        (Some(wrong), None) => vec![("", wrong)],
        (None, _) => (1..=MOST_PICTURES)
            .map_while(|number| Some(("", read(&format!("picture-{number}.png"))?)))
            .collect(),
    };
    Ok(Verdict { pictures, ..Verdict::new(outcome, message) })
}

/// Reads a file that the student's code may have replaced with anything.
fn read(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file)?;
    File::open(path).ok()?.take(LARGEST_FILE).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
