//! Builds one submission after another in the same started crate. That crate is kept in the user's
//! cache folder, so the libraries are built once for all runs and assignments.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::messages::{Messages, Refusal};
use super::source::{self, LIB, Sources};
use crate::disk::{self, hash};
use crate::embedded;
use crate::limits::{self, Allowance};
use crate::start::{self, Files};

/// The first build also fetches and compiles every dependency.
const STARTER: Allowance = Allowance { seconds: 3600, gibibytes: 64 };
const SUBMISSION: Allowance = Allowance { seconds: 120, gibibytes: 2 };
/// A virus scanner holds a new file for about this long.
const BEFORE_TRYING_AGAIN: Duration = Duration::from_secs(1);
/// All that any assignment has, so that labs and programs share one build of them.
const LIBRARIES: [&str; 4] = ["graphics", "turtle", "course/sights", "course/steps"];
/// Where a started crate keeps what a Python program showed.
const ORIGINAL: &str = "tests/original";
const PROGRAM: [&str; 2] = ["build", "--bins"];
const PROGRAM_AND_STEPS: [&str; 3] = ["test", "--no-run", "--test=steps"];

pub struct Builder {
    package: String,
    starter: Sources,
    /// All of the started crate but its `src` and what the Python showed.
    frame: Files,
    /// The folder for this version of the libraries.
    home: PathBuf,
    /// The steps, as they were built with the starter.
    starter_steps: PathBuf,
    starter_builds: AtomicBool,
    /// It differs between any two versions of the steps, the starter or the libraries.
    pub edition: u64,
    /// This run's own folder. It is on the crate's disk, so that executables can be moved to it.
    pub scratch: tempfile::TempDir,
}

/// A submission's two executables.
pub struct Built {
    pub program: PathBuf,
    pub steps: PathBuf,
}

/// One of the tests that the steps' executable lists.
pub struct ListedStep {
    /// Such as `step_1_cell`.
    pub name: String,
    /// Extra credit does not count towards the marks.
    pub counts: bool,
}

impl ListedStep {
    /// The two parts of `step_2a_grid` are `2a` and `grid`.
    pub fn number_and_topic(&self) -> (&str, &str) {
        self.name.trim_start_matches("step_").split_once('_').unwrap_or(("", &self.name))
    }

    /// Whether it is a play that students were not given.
    pub fn is_hidden(&self) -> bool {
        self.number_and_topic().1.starts_with("hidden")
    }
}

impl Builder {
    pub fn new(package: String, mut started: Files) -> Result<Builder> {
        let cache = disk::cache()?;
        let libraries = LIBRARIES.map(|folder| embedded::files(folder, ""));
        let home = cache.join(format!("{:016x}", hash(libraries)));
        let scratch = fs::create_dir_all(&home)
            .and_then(|()| tempfile::Builder::new().prefix("run-").tempdir_in(&home))
            .with_context(|| {
                format!("couldn't write in {}: set COURSE_CACHE to another folder", cache.display())
            })?;
        let (edition, starter) = (hash(&started), source::under("src", &started));
        let original = started.extract_if(.., |(path, _)| path.starts_with(ORIGINAL));
        start::write(&original.collect(), scratch.path())?;
        started.retain(|(path, _)| !path.starts_with("src"));
        let steps = home.join(format!("steps-{:016x}", hash((&started, &starter))));
        Ok(Builder {
            package,
            starter,
            frame: started,
            home,
            starter_steps: steps.with_extension(env::consts::EXE_EXTENSION),
            starter_builds: AtomicBool::new(false),
            edition,
            scratch,
        })
    }

    /// The folder of what a Python program showed, which its steps read.
    pub fn original(&self) -> PathBuf {
        self.scratch.path().join(ORIGINAL)
    }

    /// The steps are the tests of the starter. One that `cargo test` ignores is extra credit.
    pub fn steps(&self) -> Result<Vec<ListedStep>> {
        let _lock = disk::lock(&self.home, || eprintln!("Waiting for another run's build."))?;
        if !self.starter_steps.exists() {
            eprintln!("Building the starter. The first time, the libraries are built too.");
            fs::rename(self.build_starter()?.steps, &self.starter_steps)?;
        }
        let list = |arguments: &[&str]| -> Result<Vec<String>> {
            let output = Command::new(&self.starter_steps).args(arguments).output()?;
            ensure!(output.status.success(), "couldn't list the steps");
            let text = String::from_utf8(output.stdout)?;
            let names = text.lines().filter_map(|line| line.strip_suffix(": test"));
            Ok(names.map(String::from).collect())
        };
        let (all, extra) = (list(&["--list"])?, list(&["--list", "--ignored"])?);
        let steps = all.into_iter().map(|name| ListedStep { counts: !extra.contains(&name), name });
        let mut steps = Vec::from_iter(steps);
        // The list is in the order of the alphabet, which has 10 before 2.
        steps.sort_by_key(|step| step.number_and_topic().0.matches(char::is_numeric).count());
        Ok(steps)
    }

    /// Builds a `src` folder into `into`. Fails if anything but the source may be at fault.
    pub fn build(&self, src: &Sources, into: &Path) -> Result<Result<Built, Refusal>> {
        let _lock = disk::lock(&self.home, || ())?;
        // Steps that only run the program are the same for every student.
        let command =
            if self.starter.contains_key(LIB) { &PROGRAM_AND_STEPS[..] } else { &PROGRAM };
        let build = || self.compile(src, into, command, &["--offline"], SUBMISSION);
        match build() {
            Ok(built) if built.is_ok() || self.starter_builds.load(Ordering::Relaxed) => Ok(built),
            // The fault may be this machine's: a new Rust, say, or a dependency to be fetched again.
            _ => self.build_starter().and_then(|_| build()),
        }
    }

    fn build_starter(&self) -> Result<Built> {
        let into = self.scratch.path().join("starter");
        let build = || self.compile(&self.starter, &into, &PROGRAM_AND_STEPS, &[], STARTER);
        let built = build().or_else(|_| {
            thread::sleep(BEFORE_TRYING_AGAIN);
            build()
        })?;
        let built = built.map_err(|why| anyhow!("the starter does not build:\n{}", why.errors))?;
        self.starter_builds.store(true, Ordering::Relaxed);
        Ok(built)
    }

    fn compile(
        &self,
        src: &Sources,
        into: &Path,
        command: &[&str],
        options: &[&str],
        allowance: Allowance,
    ) -> Result<Result<Built, Refusal>> {
        self.restore_crate()?;
        start::write(&source::in_src(src), &self.dir())?;
        // Cargo goes by the times of files, by which it could take one student's work for another's.
        self.cargo(&[&["clean", "--package", &self.package], options].concat(), allowance)?;
        // A play's report finds callers in a backtrace. Steps that call functions need none.
        let lines =
            if command == PROGRAM { "debug='line-tables-only'" } else { "strip='debuginfo'" };
        let lines = format!("--config=profile.dev.package.{}.{lines}", self.package);
        let arguments = [command, options, &[&lines, "--message-format=json"]].concat();
        let messages = self.cargo(&arguments, allowance)?;
        if let Some(refusal) = messages.refusal() {
            return Ok(Err(refusal));
        }
        fs::create_dir_all(into)?;
        let take = |kind: &str, name: &str| -> Result<PathBuf> {
            let (executable, files) =
                messages.executable(kind, name).context("nothing was built")?;
            let place = |file: &Path| into.join(file.file_name().unwrap_or_default());
            // On Windows and macOS, the line tables are beside the executable.
            for file in files {
                fs::rename(file.canonicalize()?, place(file))?;
            }
            Ok(place(executable))
        };
        let steps =
            if command == PROGRAM { self.starter_steps.clone() } else { take("test", "steps")? };
        Ok(Ok(Built { program: take("bin", &self.package)?, steps }))
    }

    pub fn dir(&self) -> PathBuf {
        self.home.join("crate")
    }

    /// Undoes what the last build left, which may have been of another assignment, or cut short.
    /// A library's file that is right is not touched, or cargo would build it again.
    fn restore_crate(&self) -> Result<()> {
        for entry in fs::read_dir(self.dir()).into_iter().flatten() {
            let path = entry?.path();
            if path.is_file() {
                fs::remove_file(path)?;
            } else if !path.ends_with("libraries") {
                fs::remove_dir_all(path)?;
            }
        }
        let is_there = |path, bytes| fs::read(self.dir().join(path)).is_ok_and(|it| it == bytes);
        let missing = self.frame.iter().filter(|(path, bytes)| !is_there(path, &bytes[..]));
        start::write(&missing.cloned().collect(), &self.dir())
    }

    /// Fails if cargo does, unless that is because the compiler refused the source.
    fn cargo(&self, arguments: &[&str], allowance: Allowance) -> Result<Messages> {
        let [output, errors] = ["output.txt", "errors.txt"].map(|it| self.scratch.path().join(it));
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(arguments).args(["--quiet", "--color=never"]).current_dir(self.dir());
        cargo.env("CARGO_TARGET_DIR", self.home.join("target"));
        // Neither is of use to a program that is built once, and both take time.
        cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
        if cfg!(target_os = "macos") {
            // Or the line tables would stay in files that the next build deletes.
            cargo.env("CARGO_PROFILE_DEV_SPLIT_DEBUGINFO", "packed");
        }
        cargo.stdout(File::create(&output)?).stderr(File::create(&errors)?);
        let status = limits::run(cargo, allowance)?;
        let status = status.map_err(|why| anyhow!("the compiler was stopped. {}", why.message))?;
        let messages = Messages::new(&source::text(&fs::read(output)?));
        if !status.success() && messages.refusal().is_none() {
            bail!("cargo failed: {}{}", messages.errors(), source::text(&fs::read(errors)?));
        }
        Ok(messages)
    }
}
