//! Advice for a student whose image is not where the program looks for it.

use std::io::{Error, ErrorKind};
use std::path::{self, Path, PathBuf};

/// Why a file could not be opened. For a missing one, it names the folder that was searched, and
/// any file that was probably meant.
pub fn explain(cause: &Error, path: &Path) -> String {
    let Some(mut folder) =
        path::absolute(path).ok().filter(|_| cause.kind() == ErrorKind::NotFound)
    else {
        return cause.to_string();
    };
    folder.pop();
    let meant = ["", "src"].iter().find_map(|start| in_any_case(start.as_ref(), path));
    let advice = meant.map(|meant| format!("; did you mean \"{}\"?", meant.display()));
    format!(
        "{cause} (the program looked in \"{}\"{})",
        folder.display(),
        advice.unwrap_or_default()
    )
}

/// The file at `path` from the folder `start`, whatever the letter case of its name.
fn in_any_case(start: &Path, path: &Path) -> Option<PathBuf> {
    let (folder, wanted) = (start.join(path.parent()?), path.file_name()?);
    let entries = Path::new(".").join(&folder).read_dir().ok()?;
    let mut names = entries.flatten().map(|entry| entry.file_name());
    Some(folder.join(names.find(|name| name.eq_ignore_ascii_case(wanted))?))
}
