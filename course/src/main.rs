//! Starts a lab for a student, and grades a class for an instructor. docs/course.md is its manual.

mod assignment;
mod embedded;
mod grade;
mod limits;
mod start;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use assignment::Assignment;

/// Starts a lab for a student, and grades a class for an instructor.
#[derive(Parser)]
enum Command {
    /// Makes a crate in which to do a lab. `cargo test` there checks each step.
    Start {
        /// grid_lab, tictactoe_lab, tessellation_project, or a Python program to translate
        assignment: Assignment,
        /// A folder that is new or empty
        dir: PathBuf,
        /// Adds the solution in Python, to be translated
        #[arg(long)]
        with_python: bool,
    },
    /// Runs a lab's steps on each submission. This is no sandbox: it runs the students' code as you.
    Grade(grade::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Start { assignment, dir, with_python } => {
            start::start(assignment, &dir, with_python).map(|()| {
                println!("Made {}. Read its README.md, and run `cargo test` there.", dir.display());
            })
        }
        Command::Grade(args) => grade::run(args),
    };
    if let Err(error) = &result {
        eprintln!("error: {error:#}");
    }
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
