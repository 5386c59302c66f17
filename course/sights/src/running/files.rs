//! Finds out which files a program has written.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

/// Only so much of a file is looked at, besides its length.
const MOST_BYTES: u64 = 16 << 20;

/// The names of files, in order, each with its text, or with `None` if it has been deleted.
#[derive(Default)]
pub struct Written(pub Vec<(String, Option<String>)>);

impl Written {
    /// All the files in `folder` and below it, by the names that a program in `current` would use.
    pub fn in_folder(folder: &Path, current: &Path) -> Written {
        let (mut files, mut folders) = (Vec::new(), vec![folder.to_path_buf()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let path = entry.path();
                match entry.file_type() {
                    Ok(kind) if kind.is_file() => {
                        files.push((name_from(current, &path), contents(&path)))
                    }
                    Ok(kind) if kind.is_dir() && !path.ends_with("__pycache__") => {
                        folders.push(path)
                    }
                    _ => {}
                }
            }
        }
        files.sort();
        Written(files)
    }

    /// Those that are new, changed or deleted.
    pub fn changed_since(self, before: &Written) -> Written {
        let mut changed = BTreeMap::from_iter(self.0);
        for (name, old) in &before.0 {
            if changed.entry(name.clone()).or_default() == old {
                changed.remove(name);
            }
        }
        Written(changed.into_iter().collect())
    }
}

fn name_from(current: &Path, file: &Path) -> String {
    let mut folders = current.ancestors().enumerate();
    let found = folders.find_map(|(up, folder)| Some((up, file.strip_prefix(folder).ok()?)));
    let (up, rest) = found.unwrap_or((0, file));
    "../".repeat(up) + &rest.to_string_lossy().replace('\\', "/")
}

/// The text of a file. For one that is not text, it is a description that differs if the file does.
fn contents(path: &Path) -> Option<String> {
    let (file, mut bytes) = (File::open(path).ok()?, Vec::new());
    let length = file.metadata().ok()?.len();
    file.take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
    match str::from_utf8(&bytes) {
        // Python on Windows ends its lines with both, and Rust does not.
        Ok(text) if length <= MOST_BYTES => Some(text.replace("\r\n", "\n")),
        _ => {
            // The checksum is stored, and std's hashers may change between versions of Rust.
            let mix = |sum: u64, byte: &u8| (sum ^ u64::from(*byte)).wrapping_mul(0x100000001b3);
            Some(format!("{length} bytes with the checksum {:x}", bytes.iter().fold(1, mix)))
        }
    }
}
