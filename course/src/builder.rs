//! Builds one submission after another in the same started crate, so the libraries are built once.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use serde_json::Value;

use crate::Lab;
use crate::limits::{self, Limits};
use crate::start::{self, Files};

/// The first build also fetches and compiles every dependency.
const STARTER: Limits = Limits { seconds: 3600, gibibytes: 64 };
const SUBMISSION: Limits = Limits { seconds: 120, gibibytes: 2 };
const MESSAGE_LINES: usize = 40;

pub struct Builder {
    lab: Lab,
    dir: PathBuf,
}

/// A submission's two executables.
pub struct Built {
    pub program: PathBuf,
    pub steps: PathBuf,
}

impl Builder {
    /// Starts the lab in `dir`, and builds the starter into `starter`.
    pub fn new(lab: Lab, dir: &Path, starter: &Path) -> Result<(Builder, Built)> {
        start::start(lab, dir, false)?;
        let builder = Builder { lab, dir: dir.to_path_buf() };
        let built = builder.compile(starter, STARTER)?;
        Ok((builder, built.map_err(|errors| anyhow!("the starter does not build:\n{errors}"))?))
    }

    /// Builds the files of a `src` folder into `into`, or returns the compiler's errors.
    pub fn build(&mut self, src: &Files, into: &Path) -> Result<Result<Built, String>> {
        fs::remove_dir_all(self.dir.join("src"))?;
        // Cargo goes by the times of files, by which it could take one student's work for another's.
        let cleaned = self.cargo(&["clean", "--offline", "--package", &self.lab.name()], STARTER);
        start::write(src, &self.dir)?;
        cleaned?.map_err(|errors| anyhow!(errors))?;
        self.compile(into, SUBMISSION)
    }

    fn compile(&self, into: &Path, limits: Limits) -> Result<Result<Built, String>> {
        let test = ["test", "--no-run", "--test=steps", "--message-format=json-render-diagnostics"];
        let messages = match self.cargo(&test, limits)? {
            Ok(messages) => messages,
            Err(errors) => return Ok(Err(errors)),
        };
        let messages = Vec::from_iter(messages.lines().flat_map(serde_json::from_str::<Value>));
        fs::create_dir_all(into)?;
        let take = |kind: &str, name: &str| -> Result<PathBuf> {
            let is_it = |m: &&Value| m["target"]["kind"][0] == kind && m["target"]["name"] == name;
            let built = messages.iter().filter(is_it).find_map(|m| m["executable"].as_str());
            let place = into.join(name).with_extension(env::consts::EXE_EXTENSION);
            fs::rename(built.with_context(|| format!("cargo built no {name}"))?, &place)?;
            Ok(place)
        };
        Ok(Ok(Built { program: take("bin", &self.lab.name())?, steps: take("test", "steps")? }))
    }

    /// Returns what cargo printed, or its errors if it failed.
    fn cargo(&self, arguments: &[&str], limits: Limits) -> Result<Result<String, String>> {
        let (output, errors) = (self.dir.join("output.txt"), self.dir.join("errors.txt"));
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(arguments).args(["--quiet", "--color=never"]).current_dir(&self.dir);
        cargo.env("CARGO_TARGET_DIR", self.dir.join("target"));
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
