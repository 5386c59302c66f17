//! Where each window's last picture goes.

use std::collections::BTreeMap;
use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::film::is_film;
use super::last_picture::expect_to_replace;
use crate::canvas::backend::interface::WindowId;
use crate::canvas::draw::scene::{Scene, View};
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
    Kept(BTreeMap<WindowId, Scene>),
}

impl SaveTarget {
    /// What `GRAPHICS_SAVE` asks for.
    pub fn from_environment() -> Result<SaveTarget> {
        let Some(path) = env::var_os("GRAPHICS_SAVE").filter(|path| !path.is_empty()) else {
            return Ok(SaveTarget::Nowhere);
        };
        if !is_film(path.as_ref()) {
            let in_setting =
                |error| GraphicsError::new(format!("GRAPHICS_SAVE: {error}, or .gif for a film"));
            check_picture_name(path.as_ref()).map_err(in_setting)?;
        }
        if PICTURES.load(Ordering::Relaxed) == 0 && Path::new(&path).exists() {
            expect_to_replace(path.as_ref());
        }
        Ok(SaveTarget::Named(path.into()))
    }

    /// The file for a window that opens now.
    pub fn next_path(&self, view: View) -> Option<PathBuf> {
        match self {
            SaveTarget::Nowhere | SaveTarget::Kept(_) => None,
            SaveTarget::Named(path) => Some(numbered(path)),
            SaveTarget::Fresh => {
                let program = env::current_exe().unwrap_or_else(|_| "picture".into());
                let path = reserve(Path::new(program.with_extension("png").file_name()?));
                // So a program that is killed leaves no broken file. A failure is reported in the end.
                write_picture(&Scene::new(view), &path).ok();
                Some(path)
            }
        }
    }

    /// Keeps a closing window's scene, if this is a test.
    pub fn keep(&mut self, id: WindowId, scene: &Scene) {
        if let SaveTarget::Kept(scenes) = self {
            scenes.insert(id, scene.without_dialog().into_owned());
        }
    }
}

/// Creates the first numbered file that does not exist, so that no other run can choose it.
fn reserve(name: &Path) -> PathBuf {
    loop {
        let path = numbered(name);
        if File::create_new(&path).is_ok() || path.symlink_metadata().is_err() {
            return path;
        }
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
