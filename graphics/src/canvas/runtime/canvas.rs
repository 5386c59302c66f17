//! A canvas: a scene with its window, real or not.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use super::last_picture::{LastPicture, save_or_report};
use super::state::{self, Arrival};
use crate::canvas::backend::event::Event;
use crate::canvas::backend::interface::{Backend, Change, Opening, WindowId};
use crate::canvas::draw::bitmap::{MAX_SIDE, lock};
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::scene::{Scene, View};
use crate::canvas::files;
use crate::error::{GraphicsError, Result};

#[derive(Clone, Copy)]
enum State {
    Open,
    Closed,
    ClosedByUser(Arrival),
}

type Listener = Rc<dyn Fn(Event)>;

struct Inner {
    id: WindowId,
    scene: Arc<Mutex<Scene>>,
    last_picture: Option<Arc<LastPicture>>,
    shown_edits: Cell<u64>,
    state: Cell<State>,
    watched: Cell<bool>,
    listener: RefCell<Option<Listener>>,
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
            let canvas = Canvas(Rc::new(Inner {
                id: runtime.opened,
                last_picture: path
                    .map(|path| LastPicture::new(&scene, path, runtime.backend.now())),
                scene,
                shown_edits: Cell::new(0),
                state: Cell::new(State::Open),
                watched: Cell::new(false),
                listener: RefCell::new(None),
            }));
            runtime.open.push(canvas.clone());
            runtime.abandoned = None;
            Ok(canvas)
        })
    }

    /// The display list. Edits show at the next [`show_edits`](super::event_loop::show_edits).
    pub fn scene(&self) -> MutexGuard<'_, Scene> {
        lock(&self.0.scene)
    }

    /// Sets who hears this window's events. It hears [`Event::Close`] last, however the window ends:
    /// the picture is saved by then, and the window still counts as open, so that the program's
    /// handlers can draw as they are dropped.
    pub fn listen(&self, listener: impl Fn(Event) + 'static) {
        self.0.listener.replace(Some(Rc::new(listener)));
    }

    /// Whether the window is open.
    pub fn is_open(&self) -> bool {
        matches!(self.0.state.get(), State::Open)
    }

    /// Fails with `message` if the window is closed.
    pub fn require_open(&self, message: &str) -> Result<()> {
        match self.0.state.get() {
            State::Open => Ok(()),
            State::Closed => Err(GraphicsError::new(message)),
            State::ClosedByUser(_) => Err(GraphicsError::closed_by_user(message)),
        }
    }

    /// The same for a call that does no harm to a closed window. It fails only once Python would
    /// have found out.
    pub fn check_open(&self, message: &str) -> Result<()> {
        match self.0.state.get() {
            State::Open => Ok(()),
            State::ClosedByUser(arrival) if arrival.is_pending() => Ok(()),
            // A second panic, from a value that draws as it is dropped, would abort.
            _ if thread::panicking() => Ok(()),
            _ => self.require_open(message),
        }
    }

    /// Notes that the program looks out for this window's closing, and need not be ended for it.
    pub fn watch(&self) {
        if let State::ClosedByUser(_) = self.0.state.get() {
            self.0.state.set(State::ClosedByUser(Arrival::LONG_AGO));
        }
        if !self.0.watched.replace(true) {
            state::with(|runtime| runtime.abandoned = None);
        }
    }

    /// Changes the window, apart from its picture.
    pub fn change(&self, change: Change) {
        state::with(|runtime| runtime.backend.change(self.0.id, change));
    }

    /// Writes the picture to a file.
    pub fn save(&self, path: &Path) -> Result<()> {
        self.require_open("window is closed")?;
        files::write_picture(&self.scene(), path)
    }

    /// Closes the window for the program. Nothing may be borrowed, for handlers are dropped.
    pub fn close(&self) {
        self.watch();
        self.close_as(State::Closed);
    }

    fn close_as(&self, state: State) {
        let was_open = state::with(|runtime| {
            let Some(index) = runtime.open.iter().position(|open| open.id() == self.id()) else {
                return false;
            };
            runtime.open.remove(index);
            runtime.backend.close(self.id());
            if runtime.open.is_empty() && !self.0.watched.get() {
                runtime.abandoned = Some(runtime.backend.now());
            }
            runtime.save_target.keep(self.id(), &self.scene());
            true
        });
        if !was_open {
            return;
        }
        self.save_last_picture();
        if let Some(listener) = self.0.listener.take() {
            listener(Event::Close);
        }
        self.0.state.set(state);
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

    pub(super) fn deliver(&self, event: Event) {
        let listener = self.0.listener.borrow().clone();
        match (event, listener) {
            (Event::Close, _) => self.close_as(State::ClosedByUser(Arrival::now())),
            (Event::Save(path), _) => save_or_report(&self.scene(), &path),
            (event, Some(listener)) => listener(event),
            (_, None) => {}
        }
    }
}
