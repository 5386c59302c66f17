//! Runs one step of a lab on a student's work, and says what went wrong.
//!
//! A step is a `#[test]` that calls [`Lab::check_program`] or [`Lab::check_functions`]. It leaves
//! `verdict.txt` and its pictures in a folder of its own, where `course grade` reads them.
//! The test's own process never calls the student's code, so its verdict can be trusted.

mod failure;
mod step;
mod turn;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs, panic, thread};

pub use failure::{Check, Failure, wanted_more_input};
pub use step::Step;

/// Holds the step's folder, in the process that calls the student's functions.
const INNER: &str = "STEPS_INNER";
const VERDICT: &str = "verdict.txt";
const REPORT: &str = "report.html";
const WRONG_PICTURE: &str = "wrong.png";
const PASSED: &str = "passed";

/// One slip often fails every play, so only the first to fail is told in full.
static A_PLAY_HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Where a lab's program is, and where its steps may write.
pub struct Lab {
    /// The built program. `STEPS_PROGRAM` overrides it.
    pub program: &'static str,
    /// Each step gets a folder in this one. `STEPS_FOLDER` overrides it.
    pub folder: &'static str,
}

impl Lab {
    /// Runs a step that judges the program from outside. Fails the test if the step fails.
    pub fn check_program(&self, checks: fn(&mut Step) -> Check) {
        let (step, result) = turn::in_turn(|| {
            let mut step = self.step();
            let result = checks(&mut step);
            (step, result)
        });
        write_verdict(&step, "", &result);
        if let Err(failure) = result {
            if !failure.html.is_empty() && A_PLAY_HAS_FAILED.swap(true, Ordering::Relaxed) {
                println!("{}", failure.summary);
            } else {
                println!("{failure}");
            }
            let picture = step.folder().join(WRONG_PICTURE);
            if picture.exists() {
                println!("Picture:  {}", picture.display());
            }
            // Unlike `panic!`, this does not send the student to a line of the steps.
            panic::resume_unwind(Box::new(()));
        }
    }

    /// Runs a step that calls the student's functions. It does so in a second process, since they
    /// may hang, overflow the stack or call `exit`.
    pub fn check_functions(&self, checks: fn(&mut Step) -> Check) {
        match env::var_os(INNER) {
            Some(folder) => {
                let mut step = Step::at(self.program.into(), folder.into());
                let secret = take_secret(&step);
                let result = checks(&mut step);
                write_verdict(&step, &secret, &result);
            }
            None => self.check_program(run_inner),
        }
    }

    fn step(&self) -> Step {
        let setting =
            |name, default| env::var_os(name).map_or(PathBuf::from(default), PathBuf::from);
        let folder = setting("STEPS_FOLDER", self.folder).join(test_name());
        Step::new(setting("STEPS_PROGRAM", self.program), folder)
    }
}

fn test_name() -> String {
    thread::current().name().expect("a test's thread has its name").to_string()
}

/// Runs the present test again in a second process, and takes over its verdict. The student's code
/// can write files there too, so the verdict counts only if it starts with a secret.
fn run_inner(step: &mut Step) -> Check {
    let mut command = Command::new(env::current_exe().expect("the test's own path"));
    command.args([&test_name(), "--exact", "--include-ignored", "--nocapture", "--quiet"]);
    command.env(INNER, step.folder());
    let secret = format!("{}\n", RandomState::new().hash_one(()));
    let run = step.launch(command, "", &secret);
    let text = fs::read_to_string(step.folder().join(VERDICT)).unwrap_or_default();
    match Vec::from_iter(text.strip_prefix(&secret).unwrap_or_default().splitn(4, '\n'))[..] {
        [PASSED, ..] => Ok(()),
        [outcome, _credit, summary, message] => {
            Err(Failure::new(outcome, message).in_short(summary))
        }
        _ => {
            step.ended_well(&run)?;
            let hint = "Only `main` should end the program. Return instead of calling `exit`.";
            Err(step.failure("that it returns", "it ended the program", hint))
        }
    }
}

/// Reads the secret from the second process's input, and erases it before the student's code runs.
fn take_secret(step: &Step) -> String {
    let input = step.run_folder().join("input.txt");
    let secret = fs::read_to_string(&input).expect("the run keeps its input");
    fs::write(input, "").expect("the step's folder can be written");
    secret
}

/// Writes `secret`, a line each for the outcome, the credit and the summary, and then the message.
/// Saves the wrong picture and the report.
fn write_verdict(step: &Step, secret: &str, result: &Check) {
    let (text, html) = match result {
        Ok(()) => (format!("{PASSED}\n1\n\n"), ""),
        Err(failure @ Failure { outcome, credit, summary, html, .. }) => {
            if let Some(picture) = failure.picture() {
                picture.save(step.folder().join(WRONG_PICTURE));
            }
            (format!("{outcome}\n{credit}\n{}\n{failure}", summary.replace('\n', " ")), &**html)
        }
    };
    // Even an empty report is written, since the student's program may have left one of its own.
    for (name, text) in [(REPORT, html), (VERDICT, &format!("{secret}{text}"))] {
        fs::write(step.folder().join(name), text).expect("the step's folder can be written");
    }
}
