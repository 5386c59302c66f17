//! Starts a lab for a student, and grades a class for an instructor. docs/course.md is its manual.

mod builder;
mod grade;
mod limits;
mod report;
mod start;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

/// Starts a lab for a student, and grades a class for an instructor.
#[derive(Parser)]
enum Command {
    /// Makes a crate in which to do a lab. `cargo test` there checks each step.
    Start {
        lab: Lab,
        /// A folder that is new or empty
        dir: PathBuf,
        /// Adds the solution in Python, to be translated
        #[arg(long)]
        with_python: bool,
    },
    /// Runs a lab's steps on each submission. This is no sandbox: it runs the students' code as you.
    Grade {
        lab: Lab,
        /// Holds one folder for each student, with a `src` folder in it
        submissions: PathBuf,
        /// Where to write grades.csv, index.html and the pictures
        out: PathBuf,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Lab {
    #[value(name = "grid_lab")]
    Grid,
    #[value(name = "tictactoe_lab")]
    Tictactoe,
    #[value(name = "tessellation_project")]
    Tessellation,
}

impl Lab {
    /// Of its folder, its package and its program.
    fn name(self) -> String {
        self.to_possible_value().expect("no lab is hidden").get_name().to_string()
    }
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Start { lab, dir, with_python } => {
            start::start(lab, &dir, with_python).map(|()| {
                println!("Made {}. Read its README.md, and run `cargo test` there.", dir.display());
            })
        }
        Command::Grade { lab, submissions, out } => grade::grade(lab, &submissions, &out),
    };
    if let Err(error) = &result {
        eprintln!("error: {error:#}");
    }
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
