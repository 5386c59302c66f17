//! Plays the Python program, and keeps what it was given and what it showed.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use graphics::canvas::Script;
use sights::{INPUT, Play, RECORD, Run, SCRIPT, SEED};
use tempfile::TempDir;

use super::{supervise, workplace};
use crate::python::{Ending, Outcome, Place};
use crate::start::Files;

/// The most runs of lines, or warnings, that a report lists.
const LISTED: usize = 20;

#[derive(clap::Args, Default)]
pub struct Options {
    /// The clicks and keys to play [default: PROGRAM.script, or else made up]
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// What is typed on the terminal [default: PROGRAM.input]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// For the programs' random numbers, and for a made-up script [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
}

pub struct Original {
    pub run: Run,
    pub outcome: Outcome,
    /// The program, by its full path.
    pub(super) program: PathBuf,
    /// Has the script, the input and the seed.
    pub(super) given: TempDir,
    /// The script's file, unless it was made up.
    script: Option<PathBuf>,
    errors: String,
}

impl Original {
    /// Fails with the reason if the program cannot be compared with anything.
    pub fn play(program: &Path, options: &Options) -> Result<Original> {
        ensure!(program.is_file(), "there is no Python program {}", program.display());
        let beside =
            |extension| Some(program.with_extension(extension)).filter(|path| path.exists());
        let script = options.script.clone().or_else(|| beside("script"));
        let input = options.input.clone().or_else(|| beside("input"));
        if let Some(script) = &script {
            Script::read(script)?;
        }
        let given = TempDir::new()?;
        for (file, name) in [(&script, SCRIPT), (&input, INPUT)] {
            let read = |path| {
                fs::read(path).with_context(|| format!("couldn't read {}", Path::display(path)))
            };
            fs::write(
                given.path().join(name),
                file.as_deref().map(read).transpose()?.unwrap_or_default(),
            )?;
        }
        fs::write(given.path().join(SEED), options.seed.unwrap_or(1).to_string())?;

        let (name, program, scratch) =
            (program.display(), path::absolute(program)?, TempDir::new()?);
        let play = Play { given: given.path(), scratch: scratch.path() };
        let outcome = scratch.path().join("outcome");
        let mut host = Command::new(env::current_exe()?);
        host.arg("python").arg(&program).arg("--outcome").arg(&outcome);
        if script.is_none() {
            host.arg("--invent").arg(given.path().join(SCRIPT));
        }
        // The host runs in another folder, so a path such as `.venv/bin/python` must not be relative.
        if let Some(python) = env::var_os("PYTHON").filter(|python| Path::new(python).is_file()) {
            host.env("PYTHON", path::absolute(python)?);
        }
        play.prepare(host.current_dir(workplace::make(&program, None, scratch.path())?))?;
        let ending = supervise(host, &play)?;
        let roots = Vec::from_iter(program.parent().map(Path::to_path_buf));
        let (mut run, errors) = (Run { record: play.output()?, roots }, play.errors()?);
        if let Err(reason) = ending {
            let last = run.last_line().map(|line| format!(" Its last call was at\n    {line}"));
            bail!("{name} does not end. {reason}{}", last.unwrap_or_default());
        }
        let outcome =
            Outcome::read(outcome).with_context(|| format!("couldn't run {name}: {errors}"))?;
        let at = |place: &Place| format!("\n    {}", run.quote(&place.file, place.line));
        match &outcome.ending {
            Ending::Finished | Ending::Closed => {}
            Ending::Error { place, message } => run.fail(Some((&place.file, place.line)), message),
            Ending::OutOfInput { place } => {
                bail!(
                    "{name} reads more of the terminal than it was given. Write what to type in a file, and name that with --input.{}",
                    at(place)
                )
            }
            Ending::NotComparable { place, message } => {
                bail!(
                    "{name} cannot be compared: {message}{}",
                    place.as_ref().map(at).unwrap_or_default()
                )
            }
        }
        Ok(Original { run, outcome, program, given, script, errors })
    }

    /// What [`sights::check`] needs in one folder, to compare a translation without Python.
    pub fn files(&self) -> Result<Files> {
        let mut files = vec![(RECORD.into(), self.run.record.clone().into_bytes())];
        for name in [SCRIPT, INPUT, SEED] {
            files.push((name.into(), fs::read(self.given.path().join(name))?));
        }
        Ok(files)
    }

    /// Saves the last picture, and says whether the program had a window.
    pub fn last_picture(&self, path: &Path) -> Result<bool> {
        Ok(self.run.save_last_picture(path)?)
    }

    pub(super) fn made_up_script(&self) -> Result<Option<Vec<u8>>> {
        Ok(self.script.is_none().then(|| fs::read(self.given.path().join(SCRIPT))).transpose()?)
    }

    /// What a comparison has not covered: the Python that never ran, and the script's lines that
    /// were of no use.
    pub(super) fn remarks(&self) -> Vec<String> {
        let mut remarks = match &self.outcome.never_ran[..] {
            [] => vec!["Every line of the Python ran.".to_string()],
            lines => {
                let quoted = lines
                    .iter()
                    .map(|line| format!("    {}", self.run.quote(&line.file, line.line)));
                let mut remarks = vec![
                    "These lines of the Python never ran, so their translation was not checked:"
                        .into(),
                ];
                remarks.extend(quoted.take(LISTED));
                let rest = lines.get(LISTED..).unwrap_or_default();
                remarks.extend(rest.chunk_by(|a, b| a.file == b.file).map(|lines| {
                    let numbers = Vec::from_iter(lines.iter().map(|place| place.line.to_string()));
                    format!("    and {}:{}", lines[0].file, numbers.join(", "))
                }));
                remarks
            }
        };
        if let Some(script) = &self.script {
            let warnings =
                self.errors.lines().filter_map(|line| line.split_once(&format!("{SCRIPT}:")));
            remarks.extend(
                warnings.take(LISTED).map(|(_, warning)| format!("{}:{warning}", script.display())),
            );
        }
        remarks
    }
}
