//! Reads a program's source, to quote it.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use crate::record::{Place, Record};
use crate::wording::plain;

/// The folders from which a program's file names may count. The first that has a file decides.
pub struct Source<'a>(pub &'a [PathBuf]);

impl Source<'_> {
    fn path(&self, file: &str) -> Option<PathBuf> {
        self.0.iter().map(|root| root.join(file)).find(|path| path.is_file())
    }

    fn read(&self, file: &str) -> Option<String> {
        Some(String::from_utf8_lossy(&fs::read(self.path(file)?).ok()?).into_owned())
    }

    /// `FILE:LINE`, and what stands there if the file can be found.
    pub fn quote(&self, place: Place) -> String {
        let text = self.read(place.file).unwrap_or_default();
        match text.lines().nth(place.line.saturating_sub(1)) {
            Some(line) => format!("{place}: {}", plain(line.replace('\t', " ").trim())),
            None => place.to_string(),
        }
    }

    /// The names and texts of the files of a Rust program: those that made calls, and, for a
    /// crate's `main.rs`, the modules beside it.
    pub fn rust_files(&self, record: &Record) -> Vec<(String, String)> {
        let called = BTreeSet::from_iter(record.places().iter().map(|place| place.file));
        let mut names = BTreeSet::from_iter(called.into_iter().map(str::to_string));
        if names.iter().all(|name| name.starts_with("src") && !name.contains("bin")) {
            names.insert(format!("src{}main.rs", std::path::MAIN_SEPARATOR));
        }
        if let Some(main) = names.iter().find(|name| name.ends_with("main.rs")).cloned() {
            let beside = self.path(&main).and_then(|path| fs::read_dir(path.parent()?).ok());
            let files = beside
                .into_iter()
                .flatten()
                .flatten()
                .filter_map(|file| file.file_name().into_string().ok());
            names.extend(
                files
                    .filter(|name| name.ends_with(".rs"))
                    .map(|name| main.replace("main.rs", &name)),
            );
        }
        names.into_iter().filter_map(|name| Some((name.clone(), self.read(&name)?))).collect()
    }
}
