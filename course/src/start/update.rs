//! Brings a Python program's crate up to date, and leaves alone what its user may have changed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use walkdir::WalkDir;

use super::program::{STORED_PLAYS, STORED_PYTHON};
use super::{Files, write};
use crate::assignment::Assignment;

/// The steps, and what they must agree with. Here, an old file that is no longer needed goes.
const RENEWED: [&str; 4] =
    ["tests/original", "tests/steps/main.rs", "tests/steps/check.rs", "expected.png"];
const LIBRARIES: [&str; 4] = ["graphics", "turtle", "sights", "steps"];

/// A crate that was started from the same program.
pub struct Earlier<'a> {
    dir: &'a Path,
    /// Whether the program that is named is the crate's own copy.
    holds_program: bool,
}

impl<'a> Earlier<'a> {
    pub fn find(assignment: &Assignment, dir: &'a Path) -> Result<Earlier<'a>> {
        let name = assignment.to_string();
        match assignment {
            Assignment::Program(program) if dir.join(STORED_PYTHON).join(&name).is_file() => {
                let holds_program = program.canonicalize()?.parent() == Some(&dir.canonicalize()?);
                Ok(Earlier { dir, holds_program })
            }
            _ => bail!("{} already has files in it: choose a new folder", dir.display()),
        }
    }

    /// Returns a remark for each of the program's files that was left as the user had changed it.
    pub fn update(&self, mut files: Files) -> Result<Vec<String>> {
        let read = |path: &Path| fs::read(self.dir.join(path)).ok();
        let mut ours = Vec::from_iter(RENEWED.iter().flat_map(|place| self.files_in(place)));
        for part in ["Cargo.toml", "src"] {
            ours.extend(
                LIBRARIES.iter().flat_map(|it| self.files_in(format!("libraries/{it}/{part}"))),
            );
        }
        // Each play of ours has a run. Any other is the user's.
        ours.retain(|it| {
            !it.starts_with(STORED_PLAYS) || self.dir.join(it).with_extension("run").exists()
        });
        for stored in self.files_in(STORED_PYTHON).filter(|_| !self.holds_program) {
            let copy = stored.strip_prefix(STORED_PYTHON)?;
            ours.extend((read(copy) == read(&stored)).then(|| copy.into()));
        }
        for stale in ours.iter().filter(|old| files.iter().all(|new| new.0 != **old)) {
            fs::remove_file(self.dir.join(stale))?;
        }

        // A library's file that is right is not touched, or cargo would build it again.
        files.retain(|(path, bytes)| read(path).as_ref() != Some(bytes));
        let (new, left): (Files, Files) = files
            .into_iter()
            .partition(|(path, _)| ours.contains(path) || !self.dir.join(path).exists());
        write(&new, self.dir)?;
        let left = left.iter().filter(|(path, _)| self.dir.join(STORED_PYTHON).join(path).exists());
        Ok(left.map(|(path, _)| format!("Left {} as you changed it.", path.display())).collect())
    }

    /// The paths, from the crate's folder, of a file or of all the files in a folder.
    fn files_in(&self, place: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
        let entries = WalkDir::new(self.dir.join(place)).into_iter().flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        files.filter_map(|entry| Some(entry.path().strip_prefix(self.dir).ok()?.into()))
    }
}
