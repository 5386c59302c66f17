//! One thread's windows, their back end, and their clock.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem::ManuallyDrop;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;
use std::{env, mem};

use super::canvas::Canvas;
use super::pace::Pace;
use super::record;
use super::save_target::SaveTarget;
use crate::canvas::backend::desktop::driver::Desktop;
use crate::canvas::backend::event::Event;
use crate::canvas::backend::interface::{Backend, Progress};
use crate::canvas::backend::script::player::Player;
use crate::canvas::backend::script::reader::Script;
use crate::canvas::draw::scene::Scene;
use crate::error::{GraphicsError, Result, stop};

thread_local! {
    // It has no destructor, so it is there for any value that draws as it is dropped.
    static RUNTIME: ManuallyDrop<RefCell<Option<Runtime>>> = const { ManuallyDrop::new(RefCell::new(None)) };
    static THREAD_END: ThreadEnd = const { ThreadEnd };
}

/// Ends the runtime with its thread, so also when `main` returns or panics.
struct ThreadEnd;

impl Drop for ThreadEnd {
    fn drop(&mut self) {
        end_thread();
    }
}

pub(super) struct Runtime {
    pub backend: Box<dyn Backend>,
    pub save_target: SaveTarget,
    /// In the order opened.
    pub open: Vec<Canvas>,
    pub opened: usize,
    /// Why there is no display, until the user has been told.
    pub no_display: Option<GraphicsError>,
    /// The window that closed last, while none is open.
    pub last_closed: Option<Canvas>,
    pub pace: Pace,
}

/// Runs `action` on this thread's runtime. It must not call anything that a program supplied.
pub(super) fn with<T>(action: impl FnOnce(&mut Runtime) -> T) -> T {
    RUNTIME.with(|runtime| match &mut *runtime.borrow_mut() {
        Some(runtime) => action(runtime),
        none => {
            action(none.insert(Runtime::from_environment().unwrap_or_else(|error| stop(error))))
        }
    })
}

impl Runtime {
    fn new(backend: Box<dyn Backend>, save_target: SaveTarget) -> Runtime {
        THREAD_END.try_with(|_| ()).ok();
        Runtime {
            backend,
            save_target,
            open: Vec::new(),
            opened: 0,
            no_display: None,
            last_closed: None,
            pace: Pace::default(),
        }
    }

    fn from_environment() -> Result<Runtime> {
        let backend: Box<dyn Backend> =
            match env::var_os("GRAPHICS_SCRIPT").filter(|path| !path.is_empty()) {
                Some(path) => Box::new(Player::new(Script::read(path.as_ref())?)),
                None => Box::new(Desktop::new()?),
            };
        Ok(Runtime::new(backend, SaveTarget::from_environment()?))
    }

    /// Goes on as under an empty script if there is no display.
    pub fn connect(&mut self) {
        let Err(reason) = self.backend.connect() else { return };
        self.no_display = Some(reason);
        self.backend = Box::new(Player::on_the_terminal().starting_at(self.backend.now()));
        if let SaveTarget::Nowhere = self.save_target {
            self.save_target = SaveTarget::Fresh;
        }
    }

    pub fn show_edits(&mut self) {
        for canvas in &self.open {
            self.pace.repaints += canvas.show(&mut *self.backend) as u64;
        }
        record::show();
        self.backend.present();
    }

    /// The oldest event of a window that is still open.
    pub fn next_event(&mut self) -> Option<(Canvas, Event)> {
        loop {
            let (id, event) = self.backend.next_event()?;
            if let Some(canvas) = self.open.iter().find(|canvas| canvas.id() == id) {
                return Some((canvas.clone(), event));
            }
        }
    }

    pub fn progress(&self) -> Progress {
        let mut all = Progress::default();
        for canvas in &self.open {
            let scene = canvas.scene();
            all.bytes += scene.bytes();
            all.edits += scene.revision();
        }
        all
    }
}

/// Saves the pictures of this thread's open windows, and closes them.
pub fn end_thread() {
    if RUNTIME.with(|runtime| runtime.borrow().is_none()) {
        return;
    }
    // From here on nothing is shown or awaited: Windows may have killed the window thread.
    let (open, _backend) = with(|runtime| {
        let nobody = Box::new(Player::default().starting_at(runtime.backend.now()));
        (runtime.open.clone(), mem::replace(&mut runtime.backend, nobody))
    });
    open.iter().for_each(Canvas::save_last_picture);
    for canvas in open {
        // A handler that panics as it is dropped has been reported, and must not abort as well.
        panic::catch_unwind(AssertUnwindSafe(|| canvas.close())).ok();
    }
    RUNTIME.with(|runtime| runtime.take());
}

/// Makes this thread play `script` whatever the environment says, and keep its pictures in memory.
pub fn begin_test(script: &str) -> Result<()> {
    let player = Player::new(Script::parse("script", script.as_bytes())?);
    end_thread();
    let runtime = Runtime::new(Box::new(player), SaveTarget::Kept(BTreeMap::new()));
    RUNTIME.with(|slot| slot.replace(Some(runtime)));
    Ok(())
}

/// Gives this thread a back end of the course's own, such as a script that is made up as it plays.
pub fn use_backend(backend: impl Backend) {
    let save_target = SaveTarget::from_environment().unwrap_or_else(|error| stop(error));
    RUNTIME.with(|slot| slot.replace(Some(Runtime::new(Box::new(backend), save_target))));
}

/// Adds lines to the script of this thread's test.
pub fn extend_test(script: &str) -> Result<()> {
    let more = Script::parse("script", script.as_bytes())?;
    with(|runtime| {
        if let Some(player) = (&mut *runtime.backend as &mut dyn Any).downcast_mut::<Player>() {
            player.append(more);
        }
    });
    Ok(())
}

/// The scene of every window that this thread's test has opened, open or not, in that order.
pub fn test_scenes() -> Vec<Scene> {
    with(|runtime| {
        let mut scenes = if let SaveTarget::Kept(closed) = &runtime.save_target {
            closed.clone()
        } else {
            BTreeMap::new()
        };
        scenes.extend(runtime.open.iter().map(|canvas| (canvas.id(), canvas.scene().clone())));
        scenes.into_values().collect()
    })
}

/// The time since the runtime began, real or virtual.
pub fn now() -> Duration {
    with(|runtime| runtime.backend.now())
}

/// For how long after one tap the user may already have made the next.
pub fn burst() -> Duration {
    with(|runtime| runtime.backend.burst())
}

/// The width and height of the monitor, in the program's pixels.
pub fn monitor() -> (usize, usize) {
    with(|runtime| {
        runtime.connect();
        runtime.backend.monitor()
    })
}
