//! Runs a whole program with no window, and within limits.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{env, io};

use super::{Limit, Limits, Picture};
use crate::error::{GraphicsError, OrFail};

/// A built program, and what to give it. In a test, its path is `env!("CARGO_BIN_EXE_name")`.
/// `Program::from` takes a [`Command`], for arguments and settings.
///
/// ```
/// # use graphics::*;
/// let run = testing::Program::new(env!("CARGO")).run();
/// assert!(run.output.contains("package manager") && run.pictures.is_empty());
/// ```
#[derive(Debug)]
pub struct Program {
    command: Command,
    script: String,
    input: String,
    limits: Limits,
    folder: Option<PathBuf>,
}

/// All that a [`Program`] left behind.
///
/// ```
/// # use graphics::*;
/// let run: testing::ProgramRun = testing::Program::new(env!("CARGO")).run();
/// assert_eq!((run.code, run.exceeded), (Some(0), None));
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct ProgramRun {
    /// What it printed, errors included.
    pub output: String,
    /// Its exit code, unless a signal ended it.
    pub code: Option<i32>,
    /// The limit that it was killed for.
    pub exceeded: Option<Limit>,
    /// The last picture of each window, with its shapes. A program that was killed leaves none.
    pub pictures: Vec<Picture>,
}

impl From<Command> for Program {
    fn from(command: Command) -> Program {
        Program {
            command,
            script: String::new(),
            input: String::new(),
            limits: Limits::plain(),
            folder: None,
        }
    }
}

impl Program {
    /// The program at `path`, with no script and no input.
    ///
    /// ```
    /// # use graphics::*;
    /// let lab = testing::Program::new("target/debug/grid_lab");
    /// ```
    pub fn new(path: impl AsRef<OsStr>) -> Program {
        Program::from(Command::new(path))
    }

    /// Sets its clicks, keys and answers to dialogs.
    ///
    /// ```
    /// # use graphics::*;
    /// let lab = testing::Program::new("target/debug/grid_lab").script("click 5 495");
    /// ```
    pub fn script(self, script: &str) -> Program {
        Program { script: script.to_string(), ..self }
    }

    /// Sets what is typed on its terminal.
    ///
    /// ```
    /// # use graphics::*;
    /// let quiz = testing::Program::new("target/debug/quiz").input("Ada\n42\n");
    /// ```
    pub fn input(self, input: &str) -> Program {
        Program { input: input.to_string(), ..self }
    }

    /// Sets how much real time it may take.
    ///
    /// ```
    /// # use graphics::*;
    /// let minute = std::time::Duration::from_secs(60);
    /// let fractal = testing::Program::new("target/debug/fractal").time_limit(minute);
    /// ```
    pub fn time_limit(self, time_limit: Duration) -> Program {
        Program { limits: Limits { time: time_limit, ..self.limits }, ..self }
    }

    /// Keeps the run's files in this new folder: `script.txt`, `input.txt`, `output.txt`, and
    /// `window.shapes`, `window-2.shapes` and so on.
    ///
    /// ```
    /// # use graphics::*;
    /// let folder = std::env::temp_dir().join("classic-graphics-kept");
    /// # std::fs::remove_dir_all(&folder).ok();
    /// let run = testing::Program::new(env!("CARGO")).keep_in(&folder).run();
    /// assert_eq!(std::fs::read_to_string(folder.join("output.txt")).unwrap(), run.output);
    /// ```
    pub fn keep_in(self, folder: impl AsRef<Path>) -> Program {
        Program { folder: Some(folder.as_ref().to_path_buf()), ..self }
    }

    /// Runs it to its end, or to a [`Limit`]. Panics only if it cannot be started.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(testing::Program::new(env!("CARGO")).run().code, Some(0));
    /// ```
    #[track_caller]
    pub fn run(mut self) -> ProgramRun {
        static RUNS: AtomicUsize = AtomicUsize::new(0);
        let folder = self.folder.clone().unwrap_or_else(|| {
            let number = RUNS.fetch_add(1, Ordering::Relaxed);
            let folder =
                env::temp_dir().join(format!("classic-graphics-{}-{number}", process::id()));
            // A killed process with the same id may have left it.
            fs::remove_dir_all(&folder).ok();
            folder
        });
        let run = self.run_in(&folder);
        if self.folder.is_none() {
            fs::remove_dir_all(&folder).ok();
        }
        let (name, folder) = (self.command.get_program().display(), folder.display());
        run.map_err(|cause| {
            GraphicsError::new(format!(
                "couldn't run \"{name}\" with its files in \"{folder}\": {cause}"
            ))
        })
        .or_fail()
    }

    fn run_in(&mut self, folder: &Path) -> io::Result<ProgramRun> {
        fs::create_dir(folder)?;
        let folder = std::path::absolute(folder)?;
        fs::write(folder.join("script.txt"), &self.script)?;
        fs::write(folder.join("input.txt"), &self.input)?;
        // Unlike a pipe, a file never makes the program wait, nor us for a process that it started.
        let output = File::create(folder.join("output.txt"))?;
        let mut child = (self.command)
            .env("GRAPHICS_SCRIPT", folder.join("script.txt"))
            .env("GRAPHICS_SAVE", folder.join("window.shapes"))
            .stdin(File::open(folder.join("input.txt"))?)
            .stdout(output.try_clone()?)
            .stderr(output.try_clone()?)
            .spawn()?;
        let watched = self.limits.watch(|| child.try_wait(), &[&output], || None);
        child.kill()?;
        let (code, exceeded) = (child.wait()?.code(), watched?.err());

        output.set_len(output.metadata()?.len().min(self.limits.bytes))?;
        let output = String::from_utf8_lossy(&fs::read(folder.join("output.txt"))?).into_owned();
        let later = (2..).map(|number| format!("window-{number}.shapes"));
        let files = ["window.shapes".to_string()].into_iter().chain(later).map(|n| folder.join(n));
        let saved = files.take_while(|file| exceeded.is_none() && file.exists());
        Ok(ProgramRun { output, code, exceeded, pictures: saved.map(Picture::open).collect() })
    }
}
