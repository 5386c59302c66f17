//! A canvas: a scene with its window, real or not.

use std::cell::{Cell, RefCell, RefMut};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::save_target::{SaveTarget, save_or_report};
use super::state;
use crate::canvas::backend::event::Event;
use crate::canvas::backend::interface::{Change, Opening, WindowId};
use crate::canvas::draw::bitmap::MAX_SIDE;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::scene::{Scene, View};
use crate::canvas::files;
use crate::error::{GraphicsError, Result};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    Closed,
    ClosedByUser,
}

type Listener = Rc<dyn Fn(Event)>;

struct Inner {
    id: WindowId,
    scene: RefCell<Scene>,
    /// Where the last picture goes.
    path: Option<PathBuf>,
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
            let id = runtime.opened;
            let opening = Opening { title: title.to_string(), view, resizable };
            runtime
                .backend
                .open(id, opening)
                .map_err(|cause| GraphicsError::new(format!("couldn't open a window: {cause}")))?;
            let path = runtime.save_target.next_path();
            if let (Some(reason), Some(path)) = (runtime.no_display.take(), &path) {
                eprintln!(
                    "There is no display ({reason}), so no window opens; the picture goes to {}.",
                    path.display()
                );
            }
            let (scene, state) = (RefCell::new(Scene::new(view)), Cell::new(State::Open));
            let (watched, listener) = Default::default();
            let canvas = Canvas(Rc::new(Inner { id, scene, path, state, watched, listener }));
            runtime.open.push(canvas.clone());
            runtime.abandoned = None;
            Ok(canvas)
        })
    }

    /// The display list. Edits show at the next [`show_edits`](super::event_loop::show_edits).
    pub fn scene(&self) -> RefMut<'_, Scene> {
        self.0.scene.borrow_mut()
    }

    /// Sets who hears this window's events. It hears [`Event::Close`] last, whoever closes the
    /// window, and may touch nothing but the scene then.
    pub fn listen(&self, listener: impl Fn(Event) + 'static) {
        self.0.listener.replace(Some(Rc::new(listener)));
    }

    /// Whether the window is open.
    pub fn is_open(&self) -> bool {
        matches!(self.0.state.get(), State::Open)
    }

    /// Fails with `message` if the window is closed.
    pub fn check_open(&self, message: &str) -> Result<()> {
        match self.0.state.get() {
            State::Open => Ok(()),
            State::Closed => Err(GraphicsError::new(message)),
            State::ClosedByUser => Err(GraphicsError::closed_by_user(message)),
        }
    }

    /// Notes that the program looks out for this window's closing, and need not be ended for it.
    pub fn watch(&self) {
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
        self.check_open("window is closed")?;
        files::write_picture(&self.scene(), path)
    }

    /// Closes the window for the program.
    pub fn close(&self) {
        self.watch();
        self.close_as(State::Closed);
    }

    /// Closes the window as its close button does.
    pub fn close_as_user(&self) {
        self.close_as(State::ClosedByUser);
    }

    fn close_as(&self, state: State) {
        if !self.is_open() {
            return;
        }
        self.0.state.set(state);
        state::with(|runtime| {
            runtime.open.retain(|open| open.id() != self.id());
            runtime.backend.close(self.id());
            if runtime.open.is_empty() && !self.0.watched.get() {
                runtime.abandoned = Some(runtime.backend.now());
            }
            self.put_away(&mut runtime.save_target);
        });
    }

    /// Keeps the last picture, and lets go of all that was drawn.
    pub(super) fn put_away(&self, save_target: &mut SaveTarget) {
        if let Some(listener) = self.0.listener.take() {
            listener(Event::Close);
        }
        let mut scene = self.scene();
        save_target.keep(self.0.id, self.0.path.as_deref(), &scene);
        *scene = Scene::new(scene.view);
    }

    pub(super) fn id(&self) -> WindowId {
        self.0.id
    }

    pub(super) fn deliver(&self, event: Event) {
        let listener = self.0.listener.borrow().clone();
        match (event, listener) {
            (Event::Close, _) => self.close_as_user(),
            (Event::Save(path), _) => save_or_report(&self.scene(), &path),
            (event, Some(listener)) => listener(event),
            (_, None) => {}
        }
    }
}
