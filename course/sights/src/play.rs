//! Runs a program so that it leaves a record, and compares a translation with a stored one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use graphics::canvas::write_image;

use crate::difference::Difference;
use crate::record::{MARKER, Place, Record};
use crate::screen::Screen;
use crate::source::Source;
use crate::verdict::{Verdict, compare};

/// How long a program may run, in real time.
pub const MAX_SECONDS: u64 = 30;
/// How much it may print and record.
pub const MAX_MEBIBYTES: u64 = 128;
/// How much is read of the output of a program that went past a limit, and of any error.
const START: u64 = 8 << 20;

/// The file with the clicks and keys that both programs get.
pub const SCRIPT: &str = "script.txt";
/// The file with what is typed on their terminals.
pub const INPUT: &str = "input.txt";
/// The file with the seed of their random numbers.
pub const SEED: &str = "seed.txt";
/// The file in which [`check`] finds the Python's record.
pub const RECORD: &str = "record";

/// The files of one run.
pub struct Play<'a> {
    /// The folder that has [`SCRIPT`], [`INPUT`] and [`SEED`].
    pub given: &'a Path,
    /// The folder that gets the output.
    pub scratch: &'a Path,
}

/// What a program did.
pub struct Run {
    /// Its output, with the libraries' lines in it.
    pub record: String,
    /// The folders in which to look for its source.
    pub roots: Vec<PathBuf>,
}

impl Play<'_> {
    /// Gives a command its input, and has it write a record.
    pub fn prepare(&self, command: &mut Command) -> io::Result<()> {
        fs::create_dir_all(self.scratch)?;
        command
            .env("GRAPHICS_RECORD", "1")
            .env("GRAPHICS_SCRIPT", path::absolute(self.given.join(SCRIPT))?)
            .env("GRAPHICS_SEED", fs::read_to_string(self.given.join(SEED))?)
            .env_remove("GRAPHICS_SAVE")
            .env("RUST_BACKTRACE", "0")
            .stdin(File::open(self.given.join(INPUT))?)
            .stdout(File::create(self.scratch.join("stdout"))?)
            .stderr(File::create(self.scratch.join("stderr"))?);
        Ok(())
    }

    /// Says so if the program has written more than it may.
    pub fn flood(&self) -> Option<String> {
        let size = |name| fs::metadata(self.scratch.join(name)).map_or(0, |file| file.len());
        (size("stdout") + size("stderr") > MAX_MEBIBYTES << 20)
            .then(|| format!("It printed or drew more than {MAX_MEBIBYTES} MiB."))
    }

    /// What the program wrote to its standard output.
    pub fn output(&self) -> io::Result<String> {
        self.read("stdout", MAX_MEBIBYTES << 20)
    }

    /// The start of what it wrote to its standard error.
    pub fn errors(&self) -> io::Result<String> {
        self.read("stderr", START)
    }

    fn read(&self, name: &str, most: u64) -> io::Result<String> {
        let mut bytes = Vec::new();
        File::open(self.scratch.join(name))?.take(most).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// The run of a Rust program, which has ended or was killed for the reason given.
    pub fn rust_run(
        &self,
        ending: Result<ExitStatus, String>,
        roots: Vec<PathBuf>,
    ) -> io::Result<Run> {
        let record = if ending.is_ok() { self.output()? } else { self.read("stdout", START)? };
        let (mut run, errors) = (Run { record, roots }, self.errors()?);
        // An `unwrap` of the error of a closed window is what Python does with it, too.
        let was_closed =
            |message: &str| message.contains("closed") && run.record.contains("\x1einput close\n");
        let (place, message) = match ending {
            Ok(status) if status.success() => return Ok(run),
            Ok(status) => match crash(status, &errors) {
                Some((place, message)) if !was_closed(&message) => (place, message),
                _ => return Ok(run),
            },
            Err(reason) => (None, reason),
        };
        run.fail(place, &message);
        Ok(run)
    }
}

/// The file and line at which a Rust program crashed, if they are known, and its message.
fn crash(status: ExitStatus, errors: &str) -> Option<(Option<(&str, u32)>, String)> {
    if let Some((_, panic)) = errors.split_once(" panicked at ") {
        let mut lines = panic.lines();
        let mut parts = lines.next()?.rsplitn(4, ':').skip(2);
        let (line, file) = (parts.next()?.parse().ok()?, parts.next()?);
        return Some((Some((file, line)), lines.next().unwrap_or_default().to_string()));
    }
    // The first is what a `main` prints that returns an error.
    let said = errors
        .lines()
        .find(|line| line.starts_with("Error: ") || line.contains("overflowed its stack"));
    let was_killed = status.code().is_none_or(|code| !(0..256).contains(&code));
    Some((
        None,
        said.map(str::to_string).or(was_killed.then(|| format!("It ended with {status}.")))?,
    ))
}

impl Run {
    /// Adds that the run ended badly, with the file and line if they are known.
    pub fn fail(&mut self, place: Option<(&str, u32)>, message: &str) {
        if let Some(last) =
            self.record.rfind(MARKER).filter(|&last| !self.record[last..].contains('\n'))
        {
            self.record.truncate(last);
        }
        let place = place.map(|(file, line)| format!("{line} {file}")).unwrap_or_default();
        self.record += &format!("{MARKER}fail {place}\t{}\n", message.replace('\n', " "));
    }

    /// `FILE:LINE`, and what stands there.
    pub fn quote(&self, file: &str, line: u32) -> String {
        Source(&self.roots).quote(Place { file, line: line as usize })
    }

    /// The line that made its last call, quoted.
    pub fn last_line(&self) -> Option<String> {
        let last = &self.record[self.record.rfind(&format!("{MARKER}at "))?..];
        Some(Source(&self.roots).quote(Record::read(last, true).place(1)?))
    }

    /// Whether it opened no window and printed nothing.
    pub fn shows_nothing(&self) -> bool {
        let record = Record::read(&self.record, true);
        record.edits.is_empty() && record.end().printed == 0
    }

    /// Whether the script played it a click, a key or an answer.
    pub fn took_input(&self) -> bool {
        ["click", "drag", "key", "answer"]
            .iter()
            .any(|kind| self.record.contains(&format!("{MARKER}input {kind} ")))
    }

    /// Saves the last picture of its last window, and says whether it had one.
    pub fn save_last_picture(&self, path: &Path) -> io::Result<bool> {
        let record = Record::read(&self.record, true);
        let screen = Screen::at_the_end(&record);
        let Some(picture) = screen.windows().last().and_then(|window| screen.picture(window))
        else {
            return Ok(false);
        };
        write_image(&picture, path).map_err(io::Error::other)?;
        Ok(true)
    }
}

/// Runs the built `program` in the folder `python`, which has the original and its files, and
/// compares it with what is `stored` of the original. `krate` has the program's source, and
/// `scratch` gets its errors and, if the two are the same, its last picture as `rust.png`.
pub fn check(
    stored: &Path,
    python: &Path,
    program: &Path,
    krate: &Path,
    scratch: &Path,
) -> io::Result<Option<Difference>> {
    let original =
        Run { record: fs::read_to_string(stored.join(RECORD))?, roots: vec![python.into()] };
    let (play, mut command) =
        (Play { given: stored, scratch }, Command::new(path::absolute(program)?));
    play.prepare(command.current_dir(python))?;
    let (mut child, start) = (command.spawn()?, Instant::now());
    let ending = loop {
        let is_late = start.elapsed().as_secs() >= MAX_SECONDS;
        let late = is_late.then(|| format!("It was still running after {MAX_SECONDS} seconds."));
        if let Some(reason) = play.flood().or(late) {
            child.kill()?;
            child.wait()?;
            break Err(reason);
        }
        match child.try_wait()? {
            Some(status) => break Ok(status),
            None => thread::sleep(Duration::from_millis(5)),
        }
    };
    let run = play.rust_run(ending, vec![krate.into()])?;
    fs::remove_file(scratch.join("stdout"))?;
    Ok(match compare(&original, &run) {
        Verdict::Same(_) => run.save_last_picture(&scratch.join("rust.png")).map(|_| None)?,
        Verdict::Different(difference) => Some(*difference),
    })
}
