//! A canvas: a scene with its window, real or not.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::closing::Closing;
use super::last_picture::{LastPicture, save_or_report};
use super::record::{self, Fact};
use super::state;
use crate::canvas::backend::event::{Event, Interest};
use crate::canvas::backend::interface::{Backend, Change, Opening, WindowId};
use crate::canvas::draw::bitmap::{MAX_SIDE, lock};
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::scene::{Scene, View};
use crate::canvas::files;
use crate::error::{GraphicsError, Result};

/// A library's side of a window: it keeps the input, and has the program's handlers and timers.
pub trait Listener {
    /// Takes an event, and calls nothing of the program's. [`Event::Close`] comes last, however
    /// the window ends: the picture is saved by then, and the window still counts as open, so that
    /// the program's handlers can draw as they are dropped.
    fn hear(&self, event: Event);

    /// The input that it takes without being asked, `with_handlers` or apart from them.
    fn interest(&self, with_handlers: bool) -> Interest;

    /// When its next callback is due.
    fn next_call(&self) -> Option<Duration>;

    /// Does what Tk does at an update: above all, runs the callbacks that may start.
    fn update(&self);

    /// Runs those that do not wait for a `sleep` to end.
    fn while_asleep(&self) {}
}

struct Inner {
    id: WindowId,
    scene: Arc<Mutex<Scene>>,
    last_picture: Option<Arc<LastPicture>>,
    shown_edits: Cell<u64>,
    is_open: Cell<bool>,
    closing: Closing,
    listener: RefCell<Option<Rc<dyn Listener>>>,
}

/// A shared handle. The window stays open when the last one is dropped.
#[derive(Clone)]
pub struct Canvas(Rc<Inner>);

/// Refuses a size that no window can have. Fractions are dropped, as in Python.
pub fn window_size(width: f64, height: f64) -> Result<(usize, usize)> {
    if [width, height].iter().all(|side| (1.0..=MAX_SIDE as f64).contains(&side.trunc())) {
        return Ok((width as usize, height as usize));
    }
    Err(GraphicsError::new(format!(
        "a window cannot be {width:?} x {height:?}: each side must be from 1 to {MAX_SIDE} pixels"
    )))
}

impl Canvas {
    /// Opens a window, or does without one if there is a script or no display.
    pub fn open(
        title: &str,
        (width, height): (usize, usize),
        background: Rgb,
        resizable: bool,
    ) -> Result<Canvas> {
        let view = View { width, height, origin: (0.0, 0.0), background };
        state::with(|runtime| {
            runtime.connect();
            runtime.opened += 1;
            let opening = Opening { title: title.to_string(), view, resizable };
            runtime
                .backend
                .open(runtime.opened, opening)
                .map_err(|cause| GraphicsError::new(format!("couldn't open a window: {cause}")))?;
            let (scene, path) = (Scene::new(view), runtime.save_target.next_path(view));
            if let (Some(reason), Some(path)) = (runtime.no_display.take(), &path) {
                eprintln!(
                    "There is no display ({reason}), so no window opens; the picture goes to {}.",
                    path.display()
                );
            }
            let scene = Arc::new(Mutex::new(scene));
            record::open(runtime.opened, &scene, title, resizable);
            let canvas = Canvas(Rc::new(Inner {
                id: runtime.opened,
                last_picture: path
                    .map(|path| LastPicture::new(&scene, path, runtime.backend.now())),
                scene,
                shown_edits: Cell::new(0),
                is_open: Cell::new(true),
                closing: Closing::default(),
                listener: RefCell::new(None),
            }));
            runtime.open.push(canvas.clone());
            runtime.last_closed = None;
            Ok(canvas)
        })
    }

    /// The display list. Edits show at the next [`show_edits`](super::event_loop::show_edits).
    pub fn scene(&self) -> MutexGuard<'_, Scene> {
        lock(&self.0.scene)
    }

    /// Sets who hears this window's events.
    pub fn listen(&self, listener: Rc<dyn Listener>) {
        self.0.listener.replace(Some(listener));
    }

    /// Whether the window is open.
    pub fn is_open(&self) -> bool {
        self.0.is_open.get()
    }

    /// Changes the window, apart from its picture.
    pub fn change(&self, change: Change) {
        if let Change::Title(title) = &change {
            record::tell(|| Fact::Title(title.clone()));
        }
        state::with(|runtime| runtime.backend.change(self.0.id, change));
    }

    /// Writes the picture to a file.
    pub fn save(&self, path: &Path) -> Result<()> {
        self.require_open("window is closed")?;
        files::write_picture(&self.scene(), path)
    }

    /// Closes the window. Nothing may be borrowed, for handlers are dropped.
    pub fn close(&self) {
        let was_open = state::with(|runtime| {
            let Some(index) = runtime.open.iter().position(|open| open.id() == self.id()) else {
                return false;
            };
            runtime.open.remove(index);
            runtime.backend.close(self.id());
            runtime.last_closed = runtime.open.is_empty().then(|| self.clone());
            runtime.save_target.keep(self.id(), &self.scene());
            true
        });
        if !was_open {
            return;
        }
        record::close(self.id());
        self.save_last_picture();
        if let Some(listener) = self.0.listener.take() {
            listener.hear(Event::Close);
        }
        self.0.is_open.set(false);
        let mut scene = self.scene();
        *scene = Scene::new(scene.view);
    }

    /// Shows the edits made since the last call, and says whether there were any.
    pub(super) fn show(&self, backend: &mut dyn Backend) -> bool {
        let scene = &mut *self.scene();
        if let Some(picture) = &self.0.last_picture {
            picture.record(scene, || backend.now());
        }
        backend.show(self.0.id, scene);
        scene.forget_changes();
        let edits = scene.revision();
        self.0.shown_edits.replace(edits) != edits
    }

    pub(super) fn save_last_picture(&self) {
        if let Some(picture) = &self.0.last_picture {
            picture.save();
        }
    }

    pub(super) fn id(&self) -> WindowId {
        self.0.id
    }

    pub(super) fn closing(&self) -> &Closing {
        &self.0.closing
    }

    pub(super) fn listener(&self) -> Option<Rc<dyn Listener>> {
        self.0.listener.borrow().clone()
    }

    pub(super) fn deliver(&self, event: Event) {
        record::input(&event);
        match (event, self.listener()) {
            (Event::Close, _) => {
                self.0.closing.by_user.set(true);
                self.close();
            }
            // A comparison would take the picture for a file that the program has written.
            (Event::Save(_), _) if record::is_on() => {}
            (Event::Save(path), _) => save_or_report(&self.scene(), &path),
            (event, Some(listener)) => listener.hear(event),
            (_, None) => {}
        }
    }
}
