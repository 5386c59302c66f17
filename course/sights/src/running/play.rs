//! Gives a program the input of one play, within limits.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use graphics::canvas::record::CallNumber;
use graphics::testing::{Limit, Limits};

use super::files::Written;
use super::run::Run;

/// How much is read of the errors, and of the output of a program that went past a limit.
const FIRST_BYTES: u64 = 8 << 20;

/// All that a program is given in one run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Play {
    /// What reports call it.
    pub name: String,
    /// The clicks, keys and answers to dialogs.
    pub script: String,
    /// What is typed on the terminal.
    pub input: String,
    /// The seed of the random numbers.
    pub seed: i64,
}

/// A program that can be played: a Rust one, or Python on the same libraries.
pub struct Subject<'a> {
    /// Fills an empty folder with what the program uses, and returns the command that runs it there.
    pub prepare: &'a (dyn Fn(&Path) -> io::Result<Command> + Sync),
    /// The folders from which the names of its source files count, and any of those files.
    pub roots: &'a [PathBuf],
    /// Is asked often about further limits, with the id of the process while there is one.
    pub guard: fn(Option<u32>) -> Option<Limit>,
}

impl Subject<'_> {
    /// Plays it once. `scratch` is a folder for the files of the run.
    pub fn run(&self, play: &Play, scratch: &Path) -> io::Result<Run> {
        self.run_tracing(play, scratch, None)
    }

    /// The same, with a backtrace of the call that is `traced`, and of any panic.
    pub(crate) fn run_tracing(
        &self,
        play: &Play,
        scratch: &Path,
        traced: Option<CallNumber>,
    ) -> io::Result<Run> {
        let scratch = path::absolute(scratch)?;
        let [work, script, input, output, errors] =
            ["work", "script.txt", "input.txt", "output.txt", "errors.txt"]
                .map(|name| scratch.join(name));
        fs::remove_dir_all(&work).ok();
        fs::create_dir_all(&work)?;
        fs::write(&script, &play.script)?;
        fs::write(&input, &play.input)?;
        let mut command = (self.prepare)(&work)?;
        let current = command.get_current_dir().unwrap_or(&work).to_path_buf();
        let files_before = Written::in_folder(&work, &current);

        let mut stdin = File::open(input)?;
        let (stdout, stderr) = (File::create(&output)?, File::create(&errors)?);
        let mut child = command
            .env("GRAPHICS_RECORD", "1")
            .env("GRAPHICS_SCRIPT", script)
            .env("GRAPHICS_SEED", play.seed.to_string())
            .env("GRAPHICS_TRACE", traced.unwrap_or(0).to_string())
            .env("RUST_BACKTRACE", if traced.is_some() { "1" } else { "0" })
            .env_remove("GRAPHICS_SAVE")
            .stdin(stdin.try_clone()?)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?)
            .spawn()?;
        let id = child.id();
        let guard = || (self.guard)(Some(id));
        let status = Limits::recorded().watch(|| child.try_wait(), &[&stdout, &stderr], guard);
        child.kill()?;
        child.wait()?;
        let status = status?;
        self.check_interrupt()?;

        let record = read(&output, if status.is_ok() { u64::MAX } else { FIRST_BYTES })?;
        fs::remove_file(output).ok();
        let mut run = Run::new(record, read(&errors, FIRST_BYTES)?, status, self.roots);
        run.written = Written::in_folder(&work, &current).changed_since(&files_before);
        run.has_read_input = stdin.stream_position()? > 0;
        Ok(run)
    }

    /// Fails once the user has pressed Ctrl-C.
    pub(crate) fn check_interrupt(&self) -> io::Result<()> {
        match (self.guard)(None) {
            Some(Limit::Interrupt) => Err(io::Error::other("interrupted")),
            _ => Ok(()),
        }
    }
}

fn read(path: &Path, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
