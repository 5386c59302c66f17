//! The pictures that are yet to be saved. Any thread can save them, since Ctrl-C may come while
//! the program is in a loop that never calls the libraries.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::film::{Film, is_film};
use super::process;
use crate::canvas::draw::bitmap::lock;
use crate::canvas::draw::scene::Scene;
use crate::canvas::files::{Outcome, failure, write_picture};

/// It stays locked while a picture is saved, so that the process does not end meanwhile.
static UNSAVED: Mutex<Vec<Arc<LastPicture>>> = Mutex::new(Vec::new());

/// A window's scene, and the file that it goes to in the end.
pub struct LastPicture {
    scene: Arc<Mutex<Scene>>,
    path: PathBuf,
    /// If the file is a film, which is `None` once it is finished or has failed.
    film: Option<Mutex<Option<Film>>>,
}

impl LastPicture {
    pub fn new(scene: &Arc<Mutex<Scene>>, path: PathBuf, now: Duration) -> Arc<LastPicture> {
        process::save_before_the_end();
        let view = lock(scene).view;
        // The lock keeps a signal from leaving the film's draft behind.
        let mut unsaved = lock(&UNSAVED);
        let film = is_film(&path).then(|| Mutex::new(report(Film::begin(&path, view, now), &path)));
        let picture = Arc::new(LastPicture { scene: Arc::clone(scene), path, film });
        unsaved.push(Arc::clone(&picture));
        picture
    }

    /// Adds the scene's edits to the film, if there is one.
    pub fn record(&self, scene: &mut Scene, now: impl FnOnce() -> Duration) {
        if let Some(film) = &self.film {
            lock(film).take_if(|film| report(film.follow(scene, now()), &self.path).is_none());
        }
    }

    pub fn save(self: &Arc<Self>) {
        let mut unsaved = lock(&UNSAVED);
        unsaved
            .extract_if(.., |other| Arc::ptr_eq(self, other))
            .for_each(|picture| picture.write());
    }

    fn write(&self) {
        let scene = lock(&self.scene);
        let Some(film) = &self.film else {
            return save_or_report(&scene.without_dialog(), &self.path);
        };
        if let Some(film) = lock(film).take() {
            report(film.finish(&scene.without_dialog()), &self.path);
        }
    }
}

fn report<T>(outcome: Outcome<T>, path: &Path) -> Option<T> {
    outcome.map_err(|cause| eprintln!("{}", failure("couldn't save", path, cause))).ok()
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
