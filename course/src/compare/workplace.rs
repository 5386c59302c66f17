//! Gives each program a copy of the files beside the Python to work in. What one writes there,
//! such as a high score, then reaches neither the other program nor the user's folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

const MAX_ENTRIES: usize = 2000;
const MAX_BYTES: u64 = 200 << 20;

/// Returns the folder to run in: a copy in `scratch`, with the files of `krate` too if there is one.
/// It is the Python's own folder if that is too large, or if the program reaches out of it.
pub fn make(python: &Path, krate: Option<&Path>, scratch: &Path) -> Result<PathBuf> {
    let folder = python.parent().unwrap_or(python);
    let source = String::from_utf8_lossy(&fs::read(python)?).into_owned();
    let reaches_out = ["\"../", "'../", "\"..\\", "'..\\"].iter().any(|path| source.contains(path));
    let Some(own) = entries(folder).filter(|_| !reaches_out) else { return Ok(folder.into()) };
    let copy = scratch.join("work");
    for (entry, name) in krate.and_then(entries).into_iter().flatten().chain(own) {
        // A file that cannot be read is missed only by a program that could not have read it.
        match entry.file_type().is_dir() {
            true => fs::create_dir_all(copy.join(name)).ok(),
            false => fs::copy(entry.path(), copy.join(name)).map(drop).ok(),
        };
    }
    Ok(copy)
}

/// The folder itself and what a program may use in it, with their names, unless that is too much.
fn entries(folder: &Path) -> Option<Vec<(DirEntry, PathBuf)>> {
    let is_data = |entry: &DirEntry| {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_of_a_tool =
            ["CACHEDIR.TAG", "pyvenv.cfg"].iter().any(|mark| entry.path().join(mark).exists());
        let is_plain = entry.file_type().is_file() || entry.file_type().is_dir();
        entry.depth() == 0 || is_plain && !is_hidden && !is_of_a_tool
    };
    let walk = WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_data);
    let (mut entries, mut bytes) = (Vec::new(), 0);
    for entry in walk.flatten() {
        bytes += entry.metadata().map_or(0, |file| file.len());
        if entries.len() == MAX_ENTRIES || bytes > MAX_BYTES {
            return None;
        }
        let name = entry.path().strip_prefix(folder).ok()?.to_path_buf();
        entries.push((entry, name));
    }
    Some(entries)
}
