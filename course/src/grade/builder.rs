//! Builds one submission after another in the same started crate. That crate is kept in the user's
//! cache folder, so the libraries are built once for all runs and assignments.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::source::{self, Sources};
use crate::disk::{self, hash};
use crate::limits::{self, Limits};
use crate::start::{self, Files};

/// The first build also fetches and compiles every dependency.
const STARTER: Limits = Limits { seconds: 3600, gibibytes: 64 };
const SUBMISSION: Limits = Limits { seconds: 120, gibibytes: 2 };
const MESSAGE_LINES: usize = 40;

pub struct Builder {
    package: String,
    starter: Sources,
    /// All of the started crate but its `src`.
    frame: Files,
    /// The folder for this version of the libraries.
    home: PathBuf,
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

#[derive(Serialize, Deserialize)]
pub struct Step {
    /// Of its test, such as `step_1_cell`.
    pub name: String,
    /// Extra credit does not count towards the marks.
    pub counts: bool,
}

impl Builder {
    pub fn new(package: String, mut started: Files) -> Result<Builder> {
        let cache = disk::cache()?;
        let home = cache.join(format!("{:016x}", hash(source::under("libraries", &started))));
        let scratch = fs::create_dir_all(&home)
            .and_then(|()| tempfile::Builder::new().prefix("run-").tempdir_in(&home))
            .with_context(|| {
                format!("couldn't write in {}: set COURSE_CACHE to another folder", cache.display())
            })?;
        let (edition, starter) = (hash(&started), source::under("src", &started));
        started.retain(|(path, _)| !path.starts_with("src"));
        let starter_builds = AtomicBool::new(false);
        Ok(Builder { package, starter, frame: started, home, starter_builds, edition, scratch })
    }

    /// The steps are the tests of the starter. One that `cargo test` ignores is extra credit.
    pub fn steps(&self) -> Result<Vec<Step>> {
        let _lock = disk::lock(&self.home, || eprintln!("Waiting for another run's build."))?;
        let kept = self.home.join(format!("steps-{:016x}.json", self.edition));
        if let Ok(steps) = serde_json::from_slice(&fs::read(&kept).unwrap_or_default()) {
            return Ok(steps);
        }
        eprintln!("Building the starter. The first time, the libraries are built too.");
        let starter = self.build_starter()?;
        let list = |arguments: &[&str]| -> Result<Vec<String>> {
            let output = Command::new(&starter.steps).args(arguments).output()?;
            anyhow::ensure!(output.status.success(), "couldn't list the steps");
            let text = String::from_utf8(output.stdout)?;
            Ok(text
                .lines()
                .filter_map(|line| line.strip_suffix(": test").map(Into::into))
                .collect())
        };
        let (all, extra) = (list(&["--list"])?, list(&["--list", "--ignored"])?);
        let steps = all.into_iter().map(|name| Step { counts: !extra.contains(&name), name });
        let steps = Vec::from_iter(steps);
        disk::replace(&kept, &serde_json::to_vec(&steps)?)?;
        Ok(steps)
    }

    /// Builds a `src` folder into `into`, or returns the compiler's errors.
    pub fn build(&self, src: &Sources, into: &Path) -> Result<Result<Built, String>> {
        let _lock = disk::lock(&self.home, || ())?;
        let build = || self.compile(src, into, &["--offline"], SUBMISSION);
        let built = build()?;
        if built.is_ok() || self.starter_builds.load(Ordering::Relaxed) {
            return Ok(built);
        }
        // The fault may be this machine's: a new Rust, say, or a dependency to be fetched again.
        self.build_starter()?;
        build()
    }

    fn build_starter(&self) -> Result<Built> {
        let built =
            self.compile(&self.starter, &self.scratch.path().join("starter"), &[], STARTER)?;
        let built = built.map_err(|errors| anyhow!("the starter does not build:\n{errors}"))?;
        self.starter_builds.store(true, Ordering::Relaxed);
        Ok(built)
    }

    fn compile(
        &self,
        src: &Sources,
        into: &Path,
        options: &[&str],
        limits: Limits,
    ) -> Result<Result<Built, String>> {
        self.restore_crate()?;
        if let Err(error) = start::write(&source::in_src(src), &self.dir()) {
            return Ok(Err(format!("{error:#}")));
        }
        // Cargo goes by the times of files, by which it could take one student's work for another's.
        let clean = ["clean", "--package", &self.package];
        let test = ["test", "--no-run", "--test=steps", "--message-format=json-render-diagnostics"];
        let mut messages = String::new();
        for command in [&clean[..], &test] {
            match self.cargo(&[command, options].concat(), limits)? {
                Ok(output) => messages = output,
                Err(errors) => return Ok(Err(errors)),
            }
        }
        let messages = Vec::from_iter(messages.lines().flat_map(serde_json::from_str::<Value>));
        fs::create_dir_all(into)?;
        let take = |kind: &str, name: &str| -> Result<PathBuf> {
            let is_it = |m: &&Value| m["target"]["kind"][0] == kind && m["target"]["name"] == name;
            let built = messages.iter().filter(is_it).find_map(|m| m["executable"].as_str());
            let place = into.join(name).with_extension(env::consts::EXE_EXTENSION);
            fs::rename(built.with_context(|| format!("cargo built no {name}"))?, &place)?;
            Ok(place)
        };
        Ok(Ok(Built { program: take("bin", &self.package)?, steps: take("test", "steps")? }))
    }

    fn dir(&self) -> PathBuf {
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

    /// Returns what cargo printed, or its errors if it failed.
    fn cargo(&self, arguments: &[&str], limits: Limits) -> Result<Result<String, String>> {
        let [output, errors] = ["output.txt", "errors.txt"].map(|it| self.scratch.path().join(it));
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(arguments).args(["--quiet", "--color=never"]).current_dir(self.dir());
        cargo.env("CARGO_TARGET_DIR", self.home.join("target"));
        // Neither is of use to a program that is built once, and both take time.
        cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
        cargo.stdout(File::create(&output)?).stderr(File::create(&errors)?);
        let read = |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok(match limits::run(cargo, limits)? {
            Ok(status) if status.success() => Ok(read(&output)?),
            Ok(_) => {
                let errors = read(&errors)?;
                let first = errors.lines().position(|line| line.starts_with("error"));
                let lines = errors.lines().skip(first.unwrap_or(0)).take(MESSAGE_LINES);
                Err(Vec::from_iter(lines).join("\n"))
            }
            Err(exceeded) => Err(format!("The compiler was stopped. {}", exceeded.message)),
        })
    }
}
