//! Checks that Cargo.toml suits the grader, and hides no tests. It prints nothing if all is well.

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

/// What the grader has besides rand.
const GIVEN: &[&str] = &LIBRARIES;
const RAND_FEATURES: &[&str] = &["alloc", "default", "std", "std_rng", "sys_rng", "thread_rng"];

fn main() -> ExitCode {
    if include_str!("../Cargo.toml").lines().any(|line| line.ends_with("test = false")) {
        point_out_own_tests(Path::new("src"));
    }
    let faults = Vec::from_iter(dependencies().lines().skip(1).filter_map(fault));
    if faults.is_empty() {
        return ExitCode::SUCCESS;
    }
    eprintln!("\n{}", faults.join("\n"));
    eprintln!("Only your src folder is graded, so work that needs this would get no marks.");
    eprintln!("To run the steps all the same, use `cargo test --test steps`.\n");
    ExitCode::FAILURE
}

/// A line for this crate, and one for each crate that it depends on, with its features.
fn dependencies() -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--offline", "--depth=1", "--edges=normal,build", "--prefix=none"]);
    let output = cargo.args(["--color=never", "--format={p}|{f}"]).output().expect("cargo runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn fault(line: &str) -> Option<String> {
    let (package, features) = line.rsplit_once('|')?;
    let name = package.split(' ').next()?;
    if name != "rand" {
        let fault =
            format!("The grader does not have the crate {name}. Run `cargo remove {name}`.");
        return (!GIVEN.contains(&name)).then_some(fault);
    }
    let advice = "In Cargo.toml, write `rand = \"0.10\"`.";
    if !package.starts_with("rand v0.10.") {
        return Some(format!("The grader does not have {package}. {advice}"));
    }
    let extra = features.split_terminator(',').find(|feature| !RAND_FEATURES.contains(feature))?;
    Some(format!("The grader does not have rand's feature {extra}. {advice}"))
}

fn point_out_own_tests(path: &Path) {
    for entry in fs::read_dir(path).into_iter().flatten().flatten() {
        point_out_own_tests(&entry.path());
    }
    if fs::read_to_string(path).is_ok_and(|source| has_test(&source)) {
        eprintln!("\nThe tests that you wrote in {} are not being run.", path.display());
        eprintln!("To run them, delete the lines of Cargo.toml that end in `test = false`.\n");
    }
}

/// A block of code in a doc comment is a test too.
fn has_test(source: &str) -> bool {
    let mut openings = source.lines().filter_map(|line| line.split_once("```")).step_by(2);
    source.contains("#[test]") || openings.any(|(_, language)| ["", "rust"].contains(&language))
}
