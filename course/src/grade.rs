//! Runs a lab's steps on each submission of a class.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;

use crate::builder::{Builder, Built};
use crate::limits::{self, Limits, Supervisor};
use crate::report::{self, Row, Step, Verdict};
use crate::{Lab, start};

/// The steps themselves give each run of the student's code ten seconds.
const STEP: Limits = Limits { seconds: 120, gibibytes: 1 };
/// Only one can build at a time, so more would just wait.
const MAX_WORKERS: usize = 4;

pub fn grade(lab: Lab, submissions: &Path, out: &Path) -> Result<()> {
    let folders = list(submissions, out)?;
    fs::create_dir_all(out).with_context(|| format!("couldn't make {}", out.display()))?;
    let work = tempfile::Builder::new().prefix("course-").tempdir()?;
    let _supervisor = Supervisor::new()?;

    eprintln!("Building the libraries, once for the whole class.");
    let (builder, starter) =
        Builder::new(lab, &work.path().join("crate"), &work.path().join("starter"))?;
    let grader = Grader { steps: steps(&starter)?, builder: Mutex::new(builder) };
    let (waiting, bar) =
        (Mutex::new(folders.iter().enumerate()), ProgressBar::new(folders.len() as u64));
    let next = || waiting.lock().expect("no worker panics").next();
    let worker = || {
        let mut rows = Vec::new();
        while let Some((number, folder)) = next() {
            let scratch = work.path().join(number.to_string());
            let row = grader.row(folder, &scratch)?;
            fs::remove_dir_all(scratch).ok();
            bar.inc(1);
            let line =
                format!("[{}/{}] {}", bar.position(), folders.len(), row.summary(&grader.steps));
            bar.suspend(|| writeln!(io::stdout(), "{line}").ok());
            rows.push((number, row));
        }
        anyhow::Ok(rows)
    };
    let count = thread::available_parallelism().map_or(1, usize::from).min(MAX_WORKERS);
    let rows: Result<Vec<_>> = thread::scope(|scope| {
        let workers = Vec::from_iter((0..count).map(|_| scope.spawn(worker)));
        workers.into_iter().map(|worker| worker.join().expect("no worker panics")).collect()
    });
    bar.finish_and_clear();

    let mut rows = Vec::from_iter(rows?.into_iter().flatten());
    rows.sort_by_key(|&(number, _)| number);
    let rows = Vec::from_iter(rows.into_iter().map(|(_, row)| row));
    report::write(&lab.name(), &grader.steps, &rows, out)?;
    eprintln!("Wrote grades.csv and index.html in {}.", out.display());
    Ok(())
}

/// The students' folders, by name.
fn list(submissions: &Path, out: &Path) -> Result<Vec<PathBuf>> {
    let shown = submissions.display();
    let mut folders = Vec::new();
    for entry in fs::read_dir(submissions).with_context(|| format!("couldn't read {shown}"))? {
        let path = entry?.path();
        let is_out =
            out.canonicalize().is_ok_and(|out| path.canonicalize().is_ok_and(|path| path == out));
        // macOS adds such a folder to a zip file.
        if name(&path).starts_with('.') || name(&path) == "__MACOSX" || is_out {
            continue;
        }
        if path.is_dir() {
            folders.push(path);
        } else {
            eprintln!("Skipped {:?}, which is not a folder.", name(&path));
        }
    }
    ensure!(!folders.is_empty(), "{shown} has no folders in it: each submission needs its own");
    let is_one = submissions.join("src/main.rs").is_file();
    ensure!(!is_one, "{shown} is itself a submission: give the folder that holds all of them");
    folders.sort();
    Ok(folders)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The steps are the tests of the starter. One that `cargo test` ignores is extra credit.
fn steps(starter: &Built) -> Result<Vec<Step>> {
    let list = |arguments: &[&str]| -> Result<Vec<String>> {
        let text =
            String::from_utf8(Command::new(&starter.steps).args(arguments).output()?.stdout)?;
        Ok(text.lines().filter_map(|line| line.strip_suffix(": test")).map(String::from).collect())
    };
    let extra = list(&["--list", "--ignored"])?;
    let steps =
        list(&["--list"])?.into_iter().map(|name| Step { counts: !extra.contains(&name), name });
    Ok(steps.collect())
}

struct Grader {
    steps: Vec<Step>,
    builder: Mutex<Builder>,
}

impl Grader {
    /// Fails only for a fault of this machine's, never of the submission's.
    fn row(&self, folder: &Path, scratch: &Path) -> Result<Row> {
        let verdicts = match self.build(folder, scratch)? {
            Ok(built) => self
                .steps
                .iter()
                .map(|step| run_step(&built, &step.name, scratch))
                .collect::<Result<_>>()?,
            Err(verdict) => vec![verdict; self.steps.len()],
        };
        Ok(Row { name: name(folder), verdicts })
    }

    fn build(&self, folder: &Path, scratch: &Path) -> Result<Result<Built, Verdict>> {
        if !folder.join("src").is_dir() {
            let mut inside = fs::read_dir(folder).into_iter().flatten().flatten();
            let message = match inside.find(|entry| entry.path().join("src").is_dir()) {
                Some(entry) => format!("Its src folder is in {}. Move it up.", name(&entry.path())),
                None => "A submission is a folder with a src folder in it.".to_string(),
            };
            return Ok(Err(Verdict::new("no src folder", &message)));
        }
        let built = match start::read(&folder.join("src"), "src") {
            Ok(src) if src.iter().any(|(path, _)| path == Path::new("src/main.rs")) => {
                self.builder.lock().expect("no worker panics").build(&src, scratch)?
            }
            Ok(_) => Err("There is no src/main.rs.".to_string()),
            Err(error) => Err(format!("{error:#}")),
        };
        Ok(built.map_err(|errors| Verdict::new("does not build", &errors)))
    }
}

/// Runs one test, and reads what it left in its folder.
fn run_step(built: &Built, step: &str, scratch: &Path) -> Result<Verdict> {
    let mut command = Command::new(&built.steps);
    command.args([step, "--exact", "--include-ignored"]).current_dir(scratch);
    command.env("STEPS_PROGRAM", &built.program).env("STEPS_FOLDER", scratch);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    if let Err(exceeded) = limits::run(command, STEP)? {
        return Ok(Verdict::new(exceeded.outcome, &exceeded.message));
    }
    let folder = scratch.join(step);
    let text = fs::read_to_string(folder.join("verdict.txt")).unwrap_or_default();
    let unfinished = ("crashed", "The step did not reach its end. Run `cargo test` on this work.");
    let (outcome, message) = text.split_once('\n').unwrap_or(unfinished);
    let shown =
        (1..).map_while(|number| fs::read(folder.join(format!("picture-{number}.png"))).ok());
    let pictures =
        fs::read(folder.join("wrong.png")).map_or_else(|_| shown.collect(), |wrong| vec![wrong]);
    Ok(Verdict { pictures, ..Verdict::new(outcome, message) })
}
