//! `course python PROGRAM.py` runs a Python program on our libraries, and behaves as its
//! translation would. The other end is the stand-ins in `course/python`.

mod handlers;
mod invent;
mod messages;
mod notes;
mod outcome;
mod process;
mod search;
mod session;

use std::path::{self, Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};

pub use handlers::Handlers;
use invent::trial::TRIAL_SETTING;
pub use outcome::{Conclusion, Outcome, PythonLine};
pub use search::{MadeUp, make_up_plays};
use session::Session;

#[derive(clap::Args)]
pub struct Arguments {
    program: PathBuf,
    /// Where to write how the program ended and what it used, as JSON
    #[arg(long)]
    outcome: Option<PathBuf>,
}

/// The command that runs a program on the libraries, in the program's own folder.
pub fn host_command(program: &Path) -> io::Result<Command> {
    let mut host = Command::new(env::current_exe()?);
    host.arg("python").arg(program).current_dir(program.parent().unwrap_or(program));
    // In that folder a path such as `.venv/bin/python` must be full.
    if let Some(python) = env::var_os("PYTHON").filter(|python| Path::new(python).is_file()) {
        host.env("PYTHON", path::absolute(python)?);
    }
    Ok(host)
}

pub fn host(Arguments { program, outcome }: Arguments) -> Result<ExitCode> {
    fs::read(&program).with_context(|| format!("cannot read {}", program.display()))?;
    let seed = env::var("GRAPHICS_SEED").unwrap_or_default();
    let is_valid = seed.trim().is_empty() || seed.trim().parse::<i128>().is_ok();
    ensure!(is_valid, "GRAPHICS_SEED must be a whole number");
    let trial_file = env::var_os(TRIAL_SETTING).map(PathBuf::from);
    let recipe = trial_file.as_ref().map(fs::read).transpose()?;
    let recipe = recipe.map(|json| serde_json::from_slice(&json)).transpose()?;
    let (notes, trial) = Session::run(&path::absolute(program)?, recipe);
    let (result, exit_code) = notes.conclude();
    if let Conclusion::NotComparable { place, message } = &result.ending {
        eprintln!("{}{message}", place.as_ref().map(|at| format!("{at}: ")).unwrap_or_default());
    }
    let texts = [serde_json::to_string(&trial)?, serde_json::to_string(&result)?];
    for (path, text) in [trial_file, outcome].into_iter().zip(texts) {
        let Some(path) = path else { continue };
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(exit_code.into())
}
