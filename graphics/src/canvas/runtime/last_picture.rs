//! The pictures that are yet to be saved. Any thread can save them, since Ctrl-C may come while
//! the program is in a loop that never calls the libraries.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::film::{Film, is_film};
use super::{process, state};
use crate::canvas::draw::bitmap::lock;
use crate::canvas::draw::scene::Scene;
use crate::canvas::files::{failure, write_picture};

/// It stays locked while a picture is saved, so that the process does not end meanwhile.
static UNSAVED: Mutex<Vec<Arc<LastPicture>>> = Mutex::new(Vec::new());

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// The file that `GRAPHICS_SAVE` names, if it is from an earlier run and no window is to replace it.
static STALE: Mutex<Option<PathBuf>> = Mutex::new(None);

/// A window's scene, and the file that it goes to in the end.
pub struct LastPicture {
    scene: Arc<Mutex<Scene>>,
    path: PathBuf,
    /// If the file is a film, which is `None` once it is finished or has failed.
    film: Option<Mutex<Option<Film>>>,
    /// Stops the filming, during which the program would leave the scene locked nearly all the time.
    is_being_saved: AtomicBool,
}

impl LastPicture {
    pub fn new(scene: &Arc<Mutex<Scene>>, path: PathBuf, now: Duration) -> Arc<LastPicture> {
        process::save_before_the_end();
        let view = lock(scene).view;
        // The lock keeps a signal from leaving the film's draft behind.
        let mut unsaved = lock(&UNSAVED);
        let begin = || Film::begin(&path, view, now).map_err(|cause| fail_film(&path, cause)).ok();
        let picture = Arc::new(LastPicture {
            scene: Arc::clone(scene),
            film: is_film(&path).then(begin).map(Mutex::new),
            path,
            is_being_saved: AtomicBool::new(false),
        });
        lock(&STALE).take();
        unsaved.push(Arc::clone(&picture));
        picture
    }

    /// Adds the scene's changes to the film, if there is one.
    pub fn record(&self, scene: &Scene, now: impl Fn() -> Duration) {
        let Some(film) = self.film.as_ref().filter(|_| !self.is_being_saved.load(Relaxed)) else {
            return;
        };
        let fail = |cause| fail_film(&self.path, cause);
        lock(film).take_if(|film| film.follow(scene, now).map_err(fail).is_err());
    }

    /// Saves it, on the program's own thread.
    pub fn save(self: &Arc<Self>) {
        let (now, mut unsaved) = (state::now(), lock(&UNSAVED));
        for picture in unsaved.extract_if(.., |other| Arc::ptr_eq(self, other)) {
            picture.write(Some(now));
        }
    }

    fn write(&self, now: Option<Duration>) {
        self.is_being_saved.store(true, Relaxed);
        let scene = lock(&self.scene);
        let Some(film) = &self.film else {
            return write_picture(&scene.without_dialog(), &self.path).unwrap_or_else(fail);
        };
        if let Some(film) = lock(film).take() {
            let outcome = film.finish(&scene.without_dialog(), now);
            outcome.unwrap_or_else(|cause| fail_film(&self.path, cause));
        }
    }
}

fn fail_film(path: &Path, cause: impl Display) {
    fail(failure("couldn't save", path, cause));
}

fn fail(message: impl Display) {
    HAS_FAILED.store(true, Relaxed);
    // `eprintln!` would panic once the terminal has been closed.
    writeln!(io::stderr(), "{message}").ok();
}

/// Has the process fail if it ends with no window opened, and so leaves this older file as it is.
pub fn expect_to_replace(path: &Path) {
    process::save_before_the_end();
    *lock(&STALE) = Some(path.to_path_buf());
}

/// Saves every picture as the process exits. If any is lost, the exit code becomes 1.
pub fn save_at_exit() {
    let _saved = save_all();
    if let Some(path) = lock(&STALE).take() {
        fail(failure("couldn't replace", &path, "the program opened no window"));
    }
    if HAS_FAILED.load(Relaxed) {
        process::exit_at_once(1);
    }
}

/// Saves every picture. Until the result is dropped, no thread can end the process by itself.
pub fn save_all() -> MutexGuard<'static, Vec<Arc<LastPicture>>> {
    let mut unsaved = lock(&UNSAVED);
    unsaved.drain(..).for_each(|picture| picture.write(None));
    unsaved
}

/// Saves every picture as it is now, and again at the end if the program goes on.
#[cfg(windows)]
pub fn save_copies() {
    lock(&UNSAVED).iter().for_each(|picture| picture.write(None));
}

/// Saves a picture that the program did not ask for itself, and so is not stopped over.
pub fn save_or_report(scene: &Scene, path: &Path) {
    if let Err(error) = write_picture(scene, path) {
        eprintln!("{error}");
    }
}
