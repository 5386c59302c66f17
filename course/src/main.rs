//! Starts a lab for a student, and grades a class for an instructor. docs/course.md is its manual.

mod assignment;
mod embedded;
mod grade;
mod limits;
mod python;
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
    /// Runs a Python program on the Rust libraries, for `compare`.
    #[command(hide = true)]
    Python(python::Arguments),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Python(arguments) => match python::host(arguments) {
            Ok(code) => return code,
            Err(error) => Err(error),
        },
        Command::Start(args) => start::run(args),
        Command::Grade(args) => grade::run(args),
    };
    if let Err(error) = &result {
        eprintln!("error: {error:#}");
    }
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
