//! Where each window's last picture goes.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::canvas::draw::scene::Scene;
use crate::canvas::files::{check_picture_name, write_picture};
use crate::error::{GraphicsError, Result};

/// Numbers the files of the whole process, whichever thread opens a window.
static PICTURES: AtomicUsize = AtomicUsize::new(0);

pub enum SaveTarget {
    Nowhere,
    /// To this file, then to numbered ones beside it.
    Named(PathBuf),
    /// To files named after the program that do not exist yet.
    Fresh,
    /// Into memory, by window number, for a test.
    Kept(BTreeMap<usize, Scene>),
}

impl SaveTarget {
    /// What `GRAPHICS_SAVE` asks for.
    pub fn from_environment() -> Result<SaveTarget> {
        let Some(path) = env::var_os("GRAPHICS_SAVE").filter(|path| !path.is_empty()) else {
            return Ok(SaveTarget::Nowhere);
        };
        check_picture_name(path.as_ref())
            .map_err(|error| GraphicsError::new(format!("GRAPHICS_SAVE: {error}")))?;
        Ok(SaveTarget::Named(path.into()))
    }

    /// The file for a window that opens now.
    pub fn next_path(&self) -> Option<PathBuf> {
        match self {
            SaveTarget::Nowhere | SaveTarget::Kept(_) => None,
            SaveTarget::Named(path) => Some(numbered(path)),
            SaveTarget::Fresh => {
                let program =
                    env::current_exe().unwrap_or_else(|_| "picture".into()).with_extension("png");
                let name = Path::new(program.file_name()?);
                std::iter::repeat_with(|| numbered(name))
                    .find(|path| path.symlink_metadata().is_err())
            }
        }
    }

    /// Takes the last picture of window `id`, whose file is `path`.
    pub fn keep(&mut self, id: usize, path: Option<&Path>, scene: &Scene) {
        if let SaveTarget::Kept(pictures) = self {
            pictures.insert(id, scene.clone());
        } else if let Some(path) = path {
            save_or_report(scene, path);
        }
    }
}

/// Saves a picture that the program did not ask for itself, and so is not stopped over.
pub fn save_or_report(scene: &Scene, path: &Path) {
    if let Err(error) = write_picture(scene, path) {
        eprintln!("{error}");
    }
}

/// `out.png` the first time, then `out-2.png`.
fn numbered(path: &Path) -> PathBuf {
    let number = PICTURES.fetch_add(1, Ordering::Relaxed) + 1;
    if number == 1 {
        return path.to_path_buf();
    }
    let mut name = path.file_stem().unwrap_or_default().to_os_string();
    name.push(format!("-{number}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}
