//! A file is written beside its place and then renamed, so a failure leaves any older one as it was.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process;
use std::sync::atomic::{AtomicUsize, Ordering};

/// It is deleted when dropped, unless it has been published.
pub struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub fn create(target: &Path) -> io::Result<(Draft, File)> {
        static DRAFTS: AtomicUsize = AtomicUsize::new(0);
        // Renaming onto a link would replace the link, not the file behind it.
        let target = fs::canonicalize(target).or_else(|_| std::path::absolute(target))?;
        if target.metadata().is_ok_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(io::Error::other("it exists and is read-only or not a file"));
        }
        let number = DRAFTS.fetch_add(1, Ordering::Relaxed);
        let path = target.with_file_name(format!(".{}-{number}.part", process::id()));
        File::create(&path).map(|file| (Draft { path, target }, file))
    }

    pub fn publish(self) -> io::Result<()> {
        fs::rename(&self.path, &self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
