//! The folder that gets a comparison's files. A file that is someone else's, or that someone has
//! edited, keeps its place, and ours gets the next free name.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use sights::{Difference, Play};
use tempfile::TempDir;

use crate::disk::{self, hash};

/// Has the name and the fingerprint of the last page, and of its pictures.
const LEDGER: &str = ".compared.json";

pub struct Out<'a>(&'a Path);

impl Out<'_> {
    /// Takes away the last page, which may show a difference that has been mended.
    pub fn open(dir: &Path) -> Result<Out<'_>> {
        let ledger = fs::read(dir.join(LEDGER)).unwrap_or_default();
        if let Ok(ledger) = serde_json::from_slice::<BTreeMap<PathBuf, u64>>(&ledger) {
            for (name, fingerprint) in ledger {
                if fs::read(dir.join(&name)).is_ok_and(|bytes| hash(bytes) == fingerprint) {
                    fs::remove_file(dir.join(name))?;
                }
            }
            fs::remove_file(dir.join(LEDGER))?;
        }
        Ok(Out(dir))
    }

    /// Returns the path of the page.
    pub fn save_page(&self, title: &str, difference: &Difference) -> Result<PathBuf> {
        let (pictures, mut ledger) = (TempDir::new()?, BTreeMap::new());
        let mut save = |stem: &str, ending: &str, bytes: &[u8]| -> Result<PathBuf> {
            let path = self.save(stem, &[(ending, bytes)])?;
            ledger.insert(path.strip_prefix(self.0)?.to_path_buf(), hash(bytes));
            Ok(path)
        };
        difference.save_pictures(pictures.path())?;
        for stem in ["python", "rust"] {
            if let Ok(picture) = fs::read(pictures.path().join(stem).with_extension("png")) {
                save(stem, "png", &picture)?;
            }
        }
        let page = save("index", "html", sights::page(title, &difference.html()).as_bytes())?;
        disk::replace(&self.0.join(LEDGER), &serde_json::to_vec(&ledger)?)?;
        Ok(page)
    }

    /// Returns the path of its script. `--script` finds the input beside that.
    pub fn save_play(&self, Play { name, script, input, .. }: &Play) -> Result<PathBuf> {
        self.save(name, &[("script", script.as_bytes()), ("input", input.as_bytes())])
    }

    /// Saves files that differ only in their endings, and returns the path of the first.
    fn save(&self, stem: &str, files: &[(&str, &[u8])]) -> Result<PathBuf> {
        let path = |number, ending| match number {
            1 => self.0.join(format!("{stem}.{ending}")),
            _ => self.0.join(format!("{stem}-{number}.{ending}")),
        };
        let is_free = |path: PathBuf, bytes| {
            path.symlink_metadata().is_err() || fs::read(path).is_ok_and(|it| it == bytes)
        };
        let number =
            (1..).find(|&it| files.iter().all(|&(end, bytes)| is_free(path(it, end), bytes)));
        let number = number.expect("some name is free");
        fs::create_dir_all(self.0)?;
        files.iter().try_for_each(|&(ending, bytes)| fs::write(path(number, ending), bytes))?;
        Ok(path(number, files[0].0))
    }
}
