//! Starts a lab for a student, and grades a class for an instructor. docs/course.md is its manual.

mod assignment;
mod builder;
mod embedded;
mod grade;
mod limits;
mod report;
mod start;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use assignment::{Assignment, Lab};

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
    Grade {
        /// grid_lab, tictactoe_lab, tessellation_project, or a Python program to translate
        assignment: Assignment,
        /// Holds one folder for each student, with a `src` folder in it
        submissions: PathBuf,
        /// Where to write grades.csv, index.html and the pictures
        out: PathBuf,
    },
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Start { assignment, dir, with_python } => {
            start::start(assignment, &dir, with_python).map(|()| {
                println!("Made {}. Read its README.md, and run `cargo test` there.", dir.display());
            })
        }
        Command::Grade { assignment: Assignment::Lab(lab), submissions, out } => {
            grade::grade(lab, &submissions, &out)
        }
        Command::Grade { assignment, .. } => Err(anyhow::anyhow!("{assignment} is not a lab")),
    };
    if let Err(error) = &result {
        eprintln!("error: {error:#}");
    }
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
