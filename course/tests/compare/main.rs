//! Proves `course compare`, and `start` and `grade` with a Python program.
//!
//! These tests need Python, so they are `#[ignore]`d and `.ci/compare` runs them. `programs/` has
//! right translations. Most other Rust programs here are small edits of those.

mod assignment;
mod files;
mod handing_out;
mod harmless;
mod hints;
mod limits;
mod pair;
mod plays;
mod refusals;
mod slips;
mod translations;
mod twins;
mod verdicts;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A path in the repository.
fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

/// A file of `programs/`.
fn program(name: &str) -> PathBuf {
    repository("course/tests/compare/programs").join(name)
}

/// A place for what the tests make. It is kept, to be looked at.
fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("compare").join(name)
}

/// The target folder of every crate that a test makes.
fn built() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("started")
}

fn empty_folder(name: &str) -> PathBuf {
    fs::remove_dir_all(scratch(name)).ok();
    fs::create_dir_all(scratch(name)).unwrap();
    scratch(name)
}

/// Writes a file and the folders above it, and returns its path.
fn write(path: PathBuf, contents: impl AsRef<[u8]>) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

/// A program to run in `folder`. All the crates that the tests make share what is built.
fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_remove("DISPLAY");
    command.env("CARGO_TARGET_DIR", built());
    // On a busy machine, a run of a few seconds can take longer than the usual limit.
    command.env("GRAPHICS_TIME_LIMIT", "120");
    command.env("COURSE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("course-cache"));
    command
}

fn cargo(folder: &Path) -> Command {
    command(env!("CARGO"), folder)
}

fn course(folder: &Path) -> Command {
    command(env!("CARGO_BIN_EXE_course"), folder)
}

/// Compares in `folder`, and writes to `out` there.
fn compare(folder: &Path, python: &Path, rust: &Path) -> Command {
    let mut command = course(folder);
    command.arg("compare").args([python, rust]).args(["--out", "out"]);
    command
}

/// Runs a command that must end with `code`, and returns all that it printed.
#[track_caller]
fn ends_with(code: i32, command: &mut Command) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!(output.status.code(), Some(code), "{command:?} printed:\n{printed}");
    printed
}

#[track_caller]
fn assert_says(report: &str, words: &str) {
    assert!(report.to_lowercase().contains(&words.to_lowercase()), "no {words:?} in:\n{report}");
}

/// Checks that the first `FILE:LINE` of its language in `report` is the line of `file` with `code`.
#[track_caller]
fn assert_blames(report: &str, file: &Path, code: &str) {
    let source = fs::read_to_string(file).unwrap();
    assert_eq!(source.matches(code).count(), 1, "{code:?} must be once in {file:?}");
    let (index, line) = source.lines().enumerate().find(|(_, line)| line.contains(code)).unwrap();
    let place = format!(r"[\w-]+\.{}:\d+", file.extension().unwrap().display());
    let first = regex_lite::Regex::new(&place).unwrap().find(report).map(|found| found.as_str());
    let expected = format!("{}:{}", file.file_name().unwrap().display(), index + 1);
    assert_eq!(first, Some(expected.as_str()), "in:\n{report}");
    assert_says(report, line.trim());
}
