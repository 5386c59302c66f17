//! Starts a lab for a student, and grades a class for an instructor. docs/course.md is its manual.

mod assignment;
mod compare;
mod disk;
mod embedded;
mod grade;
mod limits;
mod original;
mod parallel;
mod python;
mod record;
mod start;

use std::process::ExitCode;

use clap::Parser;

/// Starts a lab for a student, and grades a class for an instructor.
#[derive(Parser)]
enum Command {
    /// Makes a crate in which to do an assignment. `cargo test` there checks the work.
    Start(start::Args),
    /// Checks the work of a class. This is no sandbox: it runs the students' code as you.
    Grade(grade::Args),
    /// Reports the first thing that a Python program and its translation show differently.
    Compare(compare::Args),
    /// Lets you play a Python program in a window, and saves that beside it as a play.
    Record(record::Args),
    /// Runs a Python program on the Rust libraries, for `compare`.
    #[command(hide = true)]
    Python(python::Arguments),
}

fn main() -> ExitCode {
    // For `compare`, 1 means that the programs differ.
    let (result, failure) = match Command::parse() {
        Command::Start(args) => (start::run(args).map(|()| ExitCode::SUCCESS), 1),
        Command::Grade(args) => (grade::run(args).map(|()| ExitCode::SUCCESS), 1),
        Command::Compare(args) => (compare::run(args), 2),
        Command::Record(args) => (record::run(args).map(|()| ExitCode::SUCCESS), 1),
        Command::Python(args) => (record::host(args), 2),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(failure)
    })
}
