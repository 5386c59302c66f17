//! `course python PROGRAM.py` runs a Python program on our libraries, and behaves as its
//! translation would. The other end is the stand-ins in `course/python`.

mod invent;
mod messages;
mod notes;
mod outcome;
mod process;
mod session;

use std::path::{self, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result};

pub use outcome::{Ending, Outcome, Place};
use session::Session;

#[derive(clap::Args)]
pub struct Arguments {
    program: PathBuf,
    /// Where to write how the program ended and what it used, as JSON
    #[arg(long)]
    outcome: Option<PathBuf>,
    /// Makes up a script in place of GRAPHICS_SCRIPT, and writes it here
    #[arg(long)]
    invent: Option<PathBuf>,
}

pub fn host(Arguments { program, outcome, invent }: Arguments) -> Result<ExitCode> {
    fs::read(&program).with_context(|| format!("cannot read {}", program.display()))?;
    let seed = env::var("GRAPHICS_SEED").unwrap_or_default();
    let seed = match seed.trim() {
        "" => 1,
        text => text.parse::<i128>().context("GRAPHICS_SEED must be a whole number")?,
    };
    let seed = invent.is_some().then_some(seed as u64);
    let (notes, script) = Session::run(&path::absolute(program)?, seed);
    let (result, exit_code) = notes.conclude();
    if let Ending::NotComparable { place, message } = &result.ending {
        eprintln!("{}{message}", place.as_ref().map(|at| format!("{at}: ")).unwrap_or_default());
    }
    for (path, text) in [(invent, script), (outcome, serde_json::to_string(&result)?)] {
        let Some(path) = path else { continue };
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(exit_code.into())
}
