//! The pictures that are yet to be saved. Any thread can save them, since Ctrl-C may come while
//! the program is in a loop that never calls the libraries.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use super::process;
use crate::canvas::draw::bitmap::lock;
use crate::canvas::draw::scene::Scene;
use crate::canvas::files::write_picture;

/// It stays locked while a picture is saved, so that the process does not end meanwhile.
static UNSAVED: Mutex<Vec<Arc<LastPicture>>> = Mutex::new(Vec::new());

/// A window's scene, and the file that it goes to in the end.
pub struct LastPicture {
    scene: Arc<Mutex<Scene>>,
    path: PathBuf,
}

impl LastPicture {
    pub fn new(scene: &Arc<Mutex<Scene>>, path: PathBuf) -> Arc<LastPicture> {
        process::save_before_the_end();
        let picture = Arc::new(LastPicture { scene: Arc::clone(scene), path });
        lock(&UNSAVED).push(Arc::clone(&picture));
        picture
    }

    pub fn save(self: &Arc<Self>) {
        let mut unsaved = lock(&UNSAVED);
        unsaved
            .extract_if(.., |other| Arc::ptr_eq(self, other))
            .for_each(|picture| picture.write());
    }

    fn write(&self) {
        save_or_report(&lock(&self.scene).without_dialog(), &self.path);
    }
}

/// Saves every picture. Until the result is dropped, no thread can end the process by itself.
pub fn save_all() -> MutexGuard<'static, Vec<Arc<LastPicture>>> {
    let mut unsaved = lock(&UNSAVED);
    unsaved.drain(..).for_each(|picture| picture.write());
    unsaved
}

/// Saves every picture as it is now, and again at the end if the program goes on.
#[cfg(windows)]
pub fn save_copies() {
    lock(&UNSAVED).iter().for_each(|picture| picture.write());
}

/// Saves a picture that the program did not ask for itself, and so is not stopped over.
pub fn save_or_report(scene: &Scene, path: &Path) {
    if let Err(error) = write_picture(scene, path) {
        eprintln!("{error}");
    }
}
