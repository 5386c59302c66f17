//! Writes and locks files so that neither Ctrl-C nor a second run can spoil them.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use fs4::{FileExt, TryLockError};

use crate::limits;

/// The folder in which builds and plays are kept from one run to the next.
pub fn cache() -> Result<PathBuf> {
    Ok(match env::var_os("COURSE_CACHE").filter(|folder| !folder.is_empty()) {
        Some(folder) => std::path::absolute(folder)?,
        None => choose_native_strategy()?.cache_dir().join("classic-course"),
    })
}

/// Another version of Rust may give other numbers. Work is then graded again, and nothing is lost.
pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Writes beside `path` and renames, so that the file is always whole.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("part");
    let written = File::create(&draft)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()))
        .and_then(|()| fs::rename(&draft, path));
    fs::remove_file(&draft).ok();
    written.with_context(|| format!("couldn't write {}", path.display()))
}

/// Makes the folder, and keeps others out of it until the result is dropped or this process ends.
/// Calls `waiting` once if another has it now.
pub fn lock(folder: &Path, waiting: impl FnOnce()) -> Result<File> {
    let failed = || format!("couldn't write in {}", folder.display());
    fs::create_dir_all(folder).with_context(failed)?;
    let mut options = File::options();
    let file = options.create(true).write(true).open(folder.join("lock")).with_context(failed)?;
    let mut waiting = Some(waiting);
    loop {
        match FileExt::try_lock(&file) {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => waiting.take().map_or((), |say| say()),
            Err(TryLockError::Error(error)) => return Err(error).with_context(failed),
        }
        limits::check_interrupt()?;
        thread::sleep(Duration::from_millis(10));
    }
}
