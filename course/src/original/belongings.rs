//! A Python program and the files that it uses. Every run gets a copy of them, so nothing that it
//! writes, such as a high score, reaches another run or the user's folder.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, bail};
use regex_lite::{NoExpand, Regex};
use sights::{Play, Subject};
use tempfile::TempDir;

use crate::assignment::is_python;
use crate::limits;
use crate::python::{Conclusion, Outcome, PythonLine, host_command};

/// A copy lies this deep, so that a path such as `../../images` stays inside it.
const INSIDE: &str = "_/_/_";

#[derive(Clone)]
pub struct Belongings {
    /// The user's folder that has the program.
    pub folder: PathBuf,
    /// The name of the program's file.
    pub program: PathBuf,
    /// For each path that the program asks for, the user's file or folder. It may not exist.
    pub files: BTreeMap<PathBuf, PathBuf>,
}

impl Belongings {
    /// The program alone.
    pub fn of(path: &Path) -> Result<Belongings> {
        let full = path::absolute(path)?;
        let (Some(folder), Some(name), true) = (full.parent(), full.file_name(), full.is_file())
        else {
            bail!("there is no Python program {}", path.display());
        };
        let files = BTreeMap::from([(name.into(), full.clone())]);
        Ok(Belongings { folder: folder.into(), program: name.into(), files })
    }

    /// Adds the files at these paths from the program's folder, and says whether any was lacking.
    pub fn add<'a>(&mut self, names: impl IntoIterator<Item = &'a PathBuf>) -> bool {
        let mut has_grown = false;
        for name in names {
            if !self.files.get(name).is_some_and(|file| file.exists()) {
                has_grown |= self.folder.join(name).exists();
                self.files.insert(name.clone(), self.folder.join(name));
            }
        }
        has_grown
    }

    /// Adds and returns what the program imports or plainly names, without running it.
    pub fn survey(&mut self) -> Result<Vec<PathBuf>> {
        let survey = |python: &Subject, scratch: &Path| python.run(&Play::default(), scratch);
        let (run, outcome) = self.host(&[("COURSE_SURVEY", "1")], survey)?;
        let outcome = outcome.with_context(|| format!("couldn't run Python: {}", run.errors))?;
        if let Some(problem) = self.problem(&outcome.ending) {
            bail!(problem);
        }
        self.add(&outcome.files);
        Ok(outcome.files)
    }

    /// The text of the program, and of each of its modules.
    pub fn sources(&self) -> impl Iterator<Item = String> {
        let files = self.files.values().filter(|file| is_python(file)).flat_map(fs::read);
        files.map(|bytes| String::from_utf8_lossy(&bytes).into())
    }

    /// Fills an empty folder, and returns the folder within it in which to run.
    pub fn copy_into(&self, top: &Path) -> io::Result<PathBuf> {
        let inside = top.join(INSIDE);
        fs::create_dir_all(&inside)?;
        // By this, standins/files.py finds what the copy lacks.
        fs::write(top.join("copy-of.txt"), self.folder.to_string_lossy().as_bytes())?;
        // A file that is read by its full path stays where it is.
        for (name, file) in self.files.iter().filter(|(name, _)| name.is_relative()) {
            let copy = inside.join(name);
            if file.is_dir() {
                fs::create_dir_all(copy)?;
            } else if file.is_file() {
                fs::create_dir_all(copy.parent().unwrap_or(&inside))?;
                // A file that cannot be read is missed only by a program that could not have read it.
                fs::copy(file, copy).ok();
            }
        }
        Ok(inside)
    }

    /// Lends `action` the Python program and a new folder. `settings` go into its environment.
    /// A run that was killed has no outcome.
    pub fn host<T>(
        &self,
        settings: &[(&str, &str)],
        action: impl FnOnce(&Subject, &Path) -> io::Result<T>,
    ) -> Result<(T, Option<Outcome>)> {
        let (scratch, outcome) = (TempDir::new()?, TempDir::new()?);
        let outcome = outcome.path().join("outcome");
        let prepare = |top: &Path| {
            let mut host = host_command(&self.copy_into(top)?.join(&self.program))?;
            host.arg("--outcome").arg(&outcome).envs(settings.iter().copied());
            Ok(host)
        };
        let roots = &[self.folder.clone(), self.folder.join(&self.program)];
        let result =
            action(&Subject { prepare: &prepare, roots, guard: limits::guard }, scratch.path());
        limits::check_interrupt()?;
        Ok((result?, Outcome::read(&outcome).ok()))
    }

    /// What is wrong with the way that a run ended, in words.
    pub fn problem(&self, ending: &Conclusion) -> Option<String> {
        let (problem, line) = match ending {
            Conclusion::Finished | Conclusion::Closed | Conclusion::OutOfInput { .. } => {
                return None;
            }
            Conclusion::Error { place, message } => (format!("stops with {message}"), Some(place)),
            Conclusion::NotComparable { place, message } => {
                (format!("cannot be compared: {message}"), place.as_ref())
            }
        };
        // An error may quote a path in the copy, which is gone by now.
        let copy = Regex::new(r#"[^"']*[/\\]_[/\\]+_[/\\]+_"#).expect("a valid pattern");
        let problem = copy.replace_all(&problem, NoExpand(&self.folder.to_string_lossy()));
        let line = line.map(|line| format!("\n    {}", self.quote(line))).unwrap_or_default();
        Some(format!("{} {problem}{line}", self.program.display()))
    }

    /// `FILE:LINE`, and what stands there.
    pub fn quote(&self, line: &PythonLine) -> String {
        let source = fs::read(self.folder.join(&line.file)).unwrap_or_default();
        let source = String::from_utf8_lossy(&source);
        let code = source.lines().nth(line.line.saturating_sub(1) as usize).unwrap_or_default();
        format!("{line}: {:.100}", code.trim())
    }
}
