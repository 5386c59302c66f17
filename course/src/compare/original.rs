//! Plays the Python program, and keeps what it was given and what it showed.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use graphics::canvas::Script;
use sights::{Play, Run, SourceLine, Subject};
use tempfile::TempDir;

use super::workplace;
use crate::python::{Conclusion as Ending, Outcome, PythonLine as Place};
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
    pub(super) play: Play,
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
        let read = |path: &Option<PathBuf>| path.as_ref().map(fs::read_to_string).transpose();
        let mut play = Play {
            name: "given".into(),
            script: read(&script)?.unwrap_or_default(),
            input: read(&input)?.unwrap_or_default(),
            seed: options.seed.unwrap_or(1),
        };
        let (name, program, scratch) =
            (program.display(), path::absolute(program)?, TempDir::new()?);
        let (outcome, made_up) = (scratch.path().join("outcome"), scratch.path().join("made-up"));
        let prepare = |folder: &Path| {
            let mut host = Command::new(env::current_exe()?);
            host.arg("python").arg(&program).arg("--outcome").arg(&outcome);
            if script.is_none() {
                host.arg("--invent").arg(&made_up);
            }
            host.current_dir(
                workplace::make(&program, None, folder).map_err(std::io::Error::other)?,
            );
            Ok(host)
        };
        let roots = Vec::from_iter(program.parent().map(Path::to_path_buf));
        let subject = Subject { prepare: &prepare, roots: &roots, guard: crate::limits::guard };
        let run = subject.run(&play, scratch.path())?;
        let errors = run.errors.clone();
        if let sights::Ending::Stopped(limit) = run.ending {
            let last = run.last_line().map(|line| format!(" Its last call was at\n    {line}"));
            bail!(
                "{name} does not end. {}{}",
                sights::exceeded_in_words(limit),
                last.unwrap_or_default()
            );
        }
        play.script = fs::read_to_string(&made_up).unwrap_or(play.script);
        let outcome =
            Outcome::read(outcome).with_context(|| format!("couldn't run {name}: {errors}"))?;
        let at = |place: &Place| {
            format!(
                "\n    {}",
                run.quote(&SourceLine { file: place.file.clone(), line: place.line })
            )
        };
        match &outcome.ending {
            Ending::Finished | Ending::Closed | Ending::Error { .. } => {}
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
        Ok(Original { run, outcome, program, play, script, errors })
    }

    /// What a started crate needs, to compare a translation without Python.
    pub fn files(&self) -> Result<Files> {
        Ok(vec![("run".into(), self.run.to_text().into())])
    }

    /// Saves the last picture, and says whether the program had a window.
    pub fn last_picture(&self, path: &Path) -> Result<bool> {
        Ok(self.run.save_last_picture(path)?)
    }

    pub(super) fn made_up_script(&self) -> Result<Option<Vec<u8>>> {
        Ok(self.script.is_none().then(|| self.play.script.clone().into()))
    }

    /// What a comparison has not covered: the Python that never ran, and the script's lines that
    /// were of no use.
    pub(super) fn remarks(&self) -> Vec<String> {
        let mut remarks = match &self.outcome.never_ran[..] {
            [] => vec!["Every line of the Python ran.".to_string()],
            lines => {
                let quoted = lines.iter().map(|line| {
                    format!(
                        "    {}",
                        self.run.quote(&SourceLine { file: line.file.clone(), line: line.line })
                    )
                });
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
            let warnings = self.errors.lines().filter_map(|line| line.split_once("script.txt:"));
            remarks.extend(
                warnings.take(LISTED).map(|(_, warning)| format!("{}:{warning}", script.display())),
            );
        }
        remarks
    }
}
