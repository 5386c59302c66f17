//! Advice for a student whose image is not where the program looks for it.

use std::env;
use std::path::{Path, PathBuf};

/// Names the folder that was searched, and any file that was probably meant.
pub fn hint(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let folder = here.join(path).parent().unwrap_or(&here).to_path_buf();
    let meant = [Path::new(""), Path::new("src")].iter().find_map(|start| in_any_case(start, path));
    let advice = meant.map(|meant| format!("; did you mean \"{}\"?", meant.display()));
    format!(" (the program looked in \"{}\"{})", folder.display(), advice.unwrap_or_default())
}

/// The file at `path` from the folder `start`, whatever the letter case of its name.
fn in_any_case(start: &Path, path: &Path) -> Option<PathBuf> {
    let (folder, wanted) = (start.join(path.parent()?), path.file_name()?);
    let entries = Path::new(".").join(&folder).read_dir().ok()?;
    let mut names = entries.flatten().map(|entry| entry.file_name());
    Some(folder.join(names.find(|name| name.eq_ignore_ascii_case(wanted))?))
}
