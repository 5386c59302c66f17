//! `course record` lets a person play a Python program in a real window, and saves that as a play.

mod live;

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::{ExitCode, Stdio};
use std::sync::mpsc;
use std::{env, fs, thread};

use anyhow::{Context, Result, bail, ensure};
use sights::Subject;
use tempfile::TempDir;

use self::live::Live;
use crate::disk;
use crate::limits::Supervisor;
use crate::original::Belongings;
use crate::original::given::play_of;
use crate::python;

/// Tells `course python` to open real windows, and where to write the script.
const SCRIPT_SETTING: &str = "COURSE_RECORD_TO";

#[derive(clap::Args)]
pub struct Args {
    /// The Python program
    program: PathBuf,
    /// The name of the new play, such as `win`. One that starts with `hidden` is never handed out.
    name: String,
}

pub fn run(Args { program, name }: Args) -> Result<()> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
    ensure!(
        !name.is_empty() && name.chars().all(is_plain),
        "a play's name may have only letters, digits, _ and -"
    );
    let mut python = Belongings::of(&program)?;
    for file in fs::read_dir(&python.folder)?.flatten().map(|entry| entry.path()) {
        let is_taken = play_of(&file, &program) == Some(name.to_lowercase());
        ensure!(
            !is_taken,
            "there is already {}: delete it, or choose another name",
            file.display()
        );
    }
    let _supervisor = Supervisor::new()?;
    python.survey()?;

    let (scratch, seed) = (TempDir::new()?, fastrand::u16(..).to_string());
    let script = scratch.path().join("script");
    let settings = [(SCRIPT_SETTING, &*script.to_string_lossy()), ("GRAPHICS_SEED", &seed)];
    eprintln!("Play the program to its end, or close its window. Ctrl-C saves nothing.");
    let (typed, outcome) = python.host(&settings, play)?;
    let problem = outcome.and_then(|outcome| python.problem(&outcome.ending));
    let script = fs::read_to_string(script).context("the program did not come to an end")?;
    if let Some(problem) = problem {
        // A long game is worth keeping for when the error has been mended.
        ensure!(script.lines().count() > 2 || !typed.is_empty(), problem);
        eprintln!("{problem}\nUntil that is mended, the play is not handed out or graded by.");
    }

    let script = format!("seed {seed}\n{script}");
    for (ending, bytes) in [("script", script.as_bytes()), ("input", &typed)] {
        let file = program.with_extension(format!("{name}.{ending}"));
        if file.exists() {
            bail!("{} has appeared meanwhile, and is left as it is", file.display());
        } else if !bytes.is_empty() {
            disk::replace(&file, bytes)?;
            eprintln!("Wrote {}.", file.display());
        }
    }
    Ok(())
}

/// Runs the program on this terminal, and returns what was typed there.
fn play(python: &Subject, scratch: &Path) -> io::Result<Vec<u8>> {
    let mut host = (python.prepare)(scratch)?.stdin(Stdio::piped()).spawn()?;
    let (mut stdin, (sender, typed)) = (host.stdin.take().expect("a pipe"), mpsc::channel());
    // This may wait for a line for ever, and ends with the process.
    thread::spawn(move || -> Option<()> {
        for line in io::stdin().lock().split(b'\n') {
            let line = [line.ok()?.as_slice(), b"\n"].concat();
            sender.send(line.clone()).ok()?;
            stdin.write_all(&line).ok()?;
        }
        None
    });
    host.wait()?;
    Ok(typed.try_iter().flatten().collect())
}

/// Runs `course python`, in real windows if it is being recorded.
pub fn host(arguments: python::Arguments) -> Result<ExitCode> {
    let Some(script) = env::var_os(SCRIPT_SETTING) else { return python::host(arguments) };
    graphics::canvas::use_backend(Live::new(script.into())?);
    let code = python::host(arguments);
    graphics::canvas::end_thread();
    code
}
