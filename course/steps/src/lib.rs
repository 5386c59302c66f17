//! Runs one step of a lab on a student's work, and says what went wrong.
//!
//! A step is a `#[test]` that calls [`Lab::check_program`] or [`Lab::check_functions`]. It leaves
//! `verdict.txt` and its pictures in a folder of its own, where `course grade` reads them.

mod failure;
mod step;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, panic, thread};

pub use failure::{Check, Failure};
pub use step::Step;

/// Holds the step's folder, in the process that calls the student's functions.
const INNER: &str = "STEPS_INNER";
const VERDICT: &str = "verdict.txt";
const PASSED: &str = "passed";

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
        let mut step = self.step();
        let result = checks(&mut step);
        write_verdict(&step.folder, &result);
        if let Err(failure) = result {
            println!("{failure}");
            if step.folder.join(step::WRONG_PICTURE).exists() {
                println!("Picture:  {}", step.folder.join(step::WRONG_PICTURE).display());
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
                let result = checks(&mut step);
                write_verdict(&step.folder, &result);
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

/// Runs the present test again in a second process, and takes over its verdict.
fn run_inner(step: &mut Step) -> Check {
    let mut command = Command::new(env::current_exe().expect("the test's own path"));
    command.args([&test_name(), "--exact", "--include-ignored", "--nocapture", "--quiet"]);
    command.env(INNER, &step.folder);
    let run = step.launch(command, "", "");
    let Ok(verdict) = fs::read_to_string(step.folder.join(VERDICT)) else {
        let failure = Failure::of_run(&run, &step.last_did());
        return Err(failure.unwrap_or_else(|| {
            let hint = "Only `main` should end the program. Return instead of calling `exit`.";
            step.failure("that it returns", "it ended the program", hint)
        }));
    };
    match verdict.split_once('\n').unwrap_or_default() {
        (PASSED, _) => Ok(()),
        (outcome, message) => Err(Failure { outcome: outcome.into(), message: message.into() }),
    }
}

/// The outcome in a word or two, and then the message.
fn write_verdict(folder: &Path, result: &Check) {
    let text = match result {
        Ok(()) => format!("{PASSED}\n"),
        Err(failure) => format!("{}\n{failure}", failure.outcome),
    };
    fs::write(folder.join(VERDICT), text).expect("the step's folder can be written");
}
