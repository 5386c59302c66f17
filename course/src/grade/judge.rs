//! Builds one student's work, and runs the steps on it.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, bail};

use super::builder::{Builder, Built, ListedStep};
use super::complete::complete;
use super::download::Work;
use super::private::PrivateFolders;
use super::source::{self, Starter};
use crate::limits::{self, Allowance};
use crate::parallel::in_parallel;
use crate::{disk, start};

pub const PASSED: &str = "passed";
/// The steps themselves give each run of the student's code a shorter time.
const STEP: Allowance = Allowance { seconds: 120, gibibytes: limits::PROGRAM_GIBIBYTES };
const LONGEST_MESSAGE: usize = 5000;
const LONGEST_SUMMARY: usize = 160;
const MOST_PICTURES: usize = 20;
const LARGEST_FILE: u64 = 10 << 20;

/// How one step went.
#[derive(Clone, Default)]
pub struct StepResult {
    /// `passed`, or what went wrong in a word or two.
    pub outcome: String,
    /// The share of the step's mark that was earned.
    pub credit: f64,
    /// A few words, for the class's page.
    pub summary: String,
    pub message: String,
    /// The report of a failed play, or nothing.
    pub html: String,
    /// PNG files.
    pub pictures: Vec<Vec<u8>>,
}

impl StepResult {
    pub fn new(outcome: &str, summary: &str, message: &str) -> StepResult {
        let (outcome, summary, message) = (outcome.into(), summary.into(), message.into());
        StepResult { outcome, summary, message, ..StepResult::default() }
    }
}

#[derive(Default)]
pub struct Judgement {
    /// One for each step, or none if there was no work.
    pub results: Vec<StepResult>,
    /// Whether a mark can be given without a person looking.
    pub is_marked: bool,
    /// Whether this machine may have been at fault, so that the next run should try again.
    pub is_unfinished: bool,
    pub notes: Vec<String>,
}

pub struct Judge<'a> {
    pub builder: &'a Builder,
    pub starter: &'a Starter,
    pub steps: &'a [ListedStep],
    /// How many of one submission's steps run at once.
    pub threads: usize,
}

impl Judge<'_> {
    /// Nothing in the judgement names a folder of this machine.
    pub fn judge(&self, work: &Result<Work, String>) -> Result<Judgement> {
        let scratch = tempfile::tempdir_in(&self.builder.scratch)?;
        let (builder, scratch) = (self.builder, scratch.path());
        let private = PrivateFolders::new(&[
            scratch.into(),
            builder.original(),
            builder.dir(),
            disk::cache()?,
        ]);
        let mut judgement = match work {
            Ok(work) => self.build_and_run(work, scratch).unwrap_or_else(|why| {
                let why = shortened(&private.hide(&format!("{why:#}")), 2 * LONGEST_SUMMARY);
                let note =
                    format!("It could not be graded, and the next run will try again: {why}");
                Judgement { is_unfinished: true, notes: vec![note], ..Judgement::default() }
            }),
            Err(problem) => {
                Judgement { notes: vec![private.hide(problem)], ..Judgement::default() }
            }
        };
        for result in &mut judgement.results {
            result.summary = shortened(&private.hide(&result.summary), LONGEST_SUMMARY);
            result.message = shortened(&private.hide(&result.message), LONGEST_MESSAGE);
            result.html = private.hide(&result.html);
        }
        Ok(judgement)
    }

    fn build_and_run(&self, work: &Work, scratch: &Path) -> Result<Judgement> {
        // A step may quote the student's lines, when the builder has moved on to another's.
        start::write(&source::in_src(&work.files), scratch)?;
        let (first, fallback) = complete(work, self.starter);
        let mut may_be_a_slip = work.is_partial || !first.notes.is_empty();
        let (mut built, mut notes) = (self.builder.build(&first.src, scratch)?, first.notes);
        if let Some(fallback) = fallback.filter(|_| built.is_err()) {
            built = self.builder.build(&fallback.src, scratch)?;
            if built.is_ok() {
                notes = fallback.notes;
            }
        }
        let results = match built {
            Ok(built) => in_parallel(self.steps, self.threads, |step| {
                self.run_step(&built, &step.name, scratch)
            })?,
            Err(refusal) => {
                may_be_a_slip |= work.other_package.is_some() || refusal.lacks_a_file;
                let result = StepResult::new("does not build", &refusal.summary, &refusal.errors);
                vec![result; self.steps.len()]
            }
        };
        let is_marked = !may_be_a_slip || results.iter().any(|result| result.outcome == PASSED);
        if !is_marked {
            notes.insert(0, "No step passed, perhaps because of how it was handed in.".into());
            let package = work.other_package.iter();
            notes.extend(package.map(|name| format!("Its package is called {name}.")));
        }
        notes.extend(work.notes.iter().cloned());
        Ok(Judgement { results, is_marked, is_unfinished: false, notes })
    }

    /// Runs one test, and reads what it left in its folder.
    fn run_step(&self, built: &Built, step: &str, scratch: &Path) -> Result<StepResult> {
        let mut command = Command::new(&built.steps);
        command.args([step, "--exact", "--include-ignored"]).current_dir(scratch);
        command.env("STEPS_PROGRAM", &built.program).env("STEPS_FOLDER", scratch);
        command.env("STEPS_CRATE", scratch).env("STEPS_ORIGINAL", self.builder.original());
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let status = match limits::run(command, STEP)? {
            Ok(status) => status,
            Err(over) => return Ok(StepResult::new(over.outcome, &over.message, &over.message)),
        };
        let read = |name: &str| read(&scratch.join(step).join(name));
        let read_text = |name| source::text(&read(name).unwrap_or_default()).into_owned();
        let result = match Vec::from_iter(read_text("verdict.txt").splitn(4, '\n'))[..] {
            // The student's code can write that file, but does not run in the step's own process.
            [outcome, credit, summary, message] if (outcome == PASSED) == status.success() => {
                StepResult { credit: credit.parse()?, ..StepResult::new(outcome, summary, message) }
            }
            _ => bail!("{step} did not reach its end. Run `cargo test` on this work."),
        };
        let shown = (1..=MOST_PICTURES).map_while(|number| read(&format!("picture-{number}.png")));
        let pictures = read("wrong.png").map_or_else(|| shown.collect(), |wrong| vec![wrong]);
        Ok(StepResult { pictures, html: read_text("report.html"), ..result })
    }
}

fn shortened(text: &str, longest: usize) -> String {
    let cut = text.char_indices().nth(longest);
    cut.map_or(text.trim_end().into(), |(at, _)| format!("{}...", &text[..at]))
}

/// Reads a file that the student's code may have replaced with anything.
fn read(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file)?;
    File::open(path).ok()?.take(LARGEST_FILE).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
