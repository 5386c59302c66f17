//! Compares the program with what its Python original showed, which is stored in `tests/original`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

use sights::{Difference, Play, Run, Subject, Verdict};
use steps::{Check, Failure, Step};

/// Runs the program in the play whose files in `tests/original/plays` are named `name`.
pub fn play(step: &Step, name: &str, seed: i64) -> Check {
    judge(step, name, seed).expect("the play's files are there, and the program can be run")
}

/// Once every play has passed, says what is still unchecked.
pub fn count_as_passed() {
    static PASSED: AtomicUsize = AtomicUsize::new(0);
    let files = fs::read_dir(stored().join("plays")).into_iter().flatten().flatten();
    let plays = files.filter(|file| file.path().extension().is_some_and(|it| it == "run")).count();
    if PASSED.fetch_add(1, Ordering::Relaxed) + 1 == plays {
        let unreached = fs::read_to_string(stored().join("unreached.txt")).unwrap_or_default();
        // `cargo test` would hide what a passing test prints with `println!`.
        writeln!(io::stdout(), "\n{unreached}\n").ok();
    }
}

fn judge(step: &Step, name: &str, seed: i64) -> io::Result<Check> {
    // The grader keeps each submission's `src` in a folder of its own.
    let (stored, graded) = (stored(), env::var_os("STEPS_CRATE").map(PathBuf::from));
    let read = |ending| fs::read_to_string(stored.join(format!("plays/{name}.{ending}")));
    let play = Play { name: name.into(), script: read("script")?, input: read("input")?, seed };
    let original = Run::from_text(&read("run")?)?;

    // The program may change its files, so it runs among copies, as deep down as the Python did.
    let prepare = |top: &Path| {
        let (mut command, inside) = (Command::new(step.program()), top.join("_/_/_"));
        copy_folder(&stored.join("python"), &inside)?;
        command.current_dir(inside);
        Ok(command)
    };
    let mut roots = Vec::from_iter(graded.clone());
    roots.extend([env::current_dir()?, env!("CARGO_MANIFEST_DIR").into()]);
    let subject = Subject { prepare: &prepare, roots: &roots, guard: |_| None };
    let scratch = step.folder().join("run");
    fs::create_dir(&scratch)?;
    let is_hidden = name.trim_start_matches(char::is_numeric).starts_with("_hidden");
    match subject.judge(&original, &play, &scratch)? {
        Verdict::Different(difference) if is_hidden => {
            let message = "The programs differ in a play that was not handed out.";
            Ok(Err(Failure::of_play(message, &difference.summary(), difference.credit(), "")))
        }
        Verdict::Different(difference) => {
            failure(step, name, &difference, graded.is_some()).map(Err)
        }
        Verdict::Same(_) if graded.is_some() && !is_hidden => {
            original.save_last_picture(&step.folder().join("picture-1.png")).map(|_| Ok(()))
        }
        Verdict::Same(_) => Ok(Ok(())),
    }
}

fn failure(
    step: &Step,
    name: &str,
    difference: &Difference,
    is_graded: bool,
) -> io::Result<Failure> {
    let (html, mut message) = (difference.html(), difference.to_string());
    if !is_graded {
        let page = step.folder().join("index.html");
        fs::write(&page, sights::page(&format!("step_{name}"), &html))?;
        message += &format!("\n\nSee them side by side in {}", page.display());
    }
    Ok(Failure::of_play(message, &difference.summary(), difference.credit(), &html))
}

fn stored() -> PathBuf {
    env::var_os("STEPS_ORIGINAL").unwrap_or("tests/original".into()).into()
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()))?;
        } else if entry.file_name() != ".gitkeep" {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}
