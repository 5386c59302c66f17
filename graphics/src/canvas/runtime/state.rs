//! One thread's windows, their back end, and their clock.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;
use std::{env, mem};

use super::canvas::Canvas;
use super::save_target::SaveTarget;
use crate::canvas::backend::desktop::driver::{Desktop, FRAME};
use crate::canvas::backend::script::player::Player;
use crate::canvas::backend::script::reader::Script;
use crate::canvas::draw::scene::{Progress, Scene};
use crate::error::{Result, stop};

thread_local! {
    // Dropping it saves the open windows, so that also happens when `main` returns or panics.
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
}

/// Python gets through about 10,000 frames of a simple game in a second.
const SHORTEST_FRAME: Duration = Duration::from_micros(100);

pub(super) enum Backend {
    Desktop(Desktop),
    Script(Player),
}

pub(super) struct Runtime {
    pub backend: Backend,
    pub save_target: SaveTarget,
    /// In the order opened.
    pub open: Vec<Canvas>,
    pub opened: usize,
    /// There is no display and no script.
    pub fell_back: bool,
    /// When the user closed the last window, unless the program has shown that it knows.
    pub abandoned: Option<Duration>,
    /// The edits made before the last poll, and when a game's next frame is due.
    polled: (usize, Duration),
}

/// Runs `action` on this thread's runtime. It must not call anything that a program supplied.
pub(super) fn with<T>(action: impl FnOnce(&mut Runtime) -> T) -> T {
    RUNTIME.with_borrow_mut(|runtime| match runtime {
        Some(runtime) => action(runtime),
        None => {
            action(runtime.insert(Runtime::from_environment().unwrap_or_else(|error| stop(error))))
        }
    })
}

impl Runtime {
    fn new(backend: Backend, save_target: SaveTarget) -> Runtime {
        Runtime {
            backend,
            save_target,
            open: Vec::new(),
            opened: 0,
            fell_back: false,
            abandoned: None,
            polled: Default::default(),
        }
    }

    fn from_environment() -> Result<Runtime> {
        #[cfg(windows)]
        crate::canvas::backend::desktop::native::at_exit(end_main_runtime);
        let backend = match env::var_os("GRAPHICS_SCRIPT").filter(|path| !path.is_empty()) {
            Some(path) => Backend::Script(Player::new(Script::read(path.as_ref())?)),
            None => Backend::Desktop(Desktop::new()),
        };
        Ok(Runtime::new(backend, SaveTarget::from_environment()?))
    }

    /// Goes on as under an empty script if there is no display, and returns why there is none.
    pub fn connect(&mut self) -> Option<String> {
        let Backend::Desktop(desktop) = &mut self.backend else { return None };
        let reason = desktop.connect().err()?;
        let mut player = Player::default();
        player.skip(desktop.now());
        (self.backend, self.fell_back) = (Backend::Script(player), true);
        if let SaveTarget::Nowhere = self.save_target {
            self.save_target = SaveTarget::Fresh;
        }
        Some(reason)
    }

    pub fn now(&self) -> Duration {
        match &self.backend {
            Backend::Desktop(desktop) => desktop.now(),
            Backend::Script(player) => player.now(),
        }
    }

    pub fn progress(&self) -> Progress {
        let each = self.open.iter().map(|canvas| canvas.scene().progress());
        each.fold(Progress::default(), |all, one| Progress {
            size: all.size + one.size,
            edits: all.edits + one.edits,
        })
    }

    /// How long a poll should wait. Many games draw and poll in a loop that never sleeps, and are
    /// playable only because Python is slow.
    pub fn pace(&mut self) -> Duration {
        let (edits, now) = (self.progress().edits, self.now());
        let (last_edits, due) = self.polled;
        if edits == last_edits {
            return Duration::ZERO;
        }
        // No system sleeps that briefly, so the frames after a late one may catch up.
        self.polled = (edits, due.max(now.saturating_sub(FRAME)) + SHORTEST_FRAME);
        due.saturating_sub(now)
    }

    fn put_away(&mut self) {
        for canvas in mem::take(&mut self.open) {
            canvas.put_away(&mut self.save_target);
        }
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        self.put_away();
    }
}

/// Windows does not drop the main thread's thread-locals.
#[cfg(windows)]
extern "C" fn end_main_runtime() {
    RUNTIME.try_with(RefCell::take).ok();
}

/// Makes this thread play `script` whatever the environment says, and keep its pictures in memory.
pub fn begin_test(script: &str) -> Result<()> {
    let player = Player::new(Script::parse("script", script.as_bytes())?);
    RUNTIME.set(Some(Runtime::new(Backend::Script(player), SaveTarget::Kept(BTreeMap::new()))));
    Ok(())
}

/// Adds lines to the script of this thread's test.
pub fn extend_test(script: &str) -> Result<()> {
    let more = Script::parse("script", script.as_bytes())?;
    with(|runtime| {
        if let Backend::Script(player) = &mut runtime.backend {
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

/// Whether input comes from a script, perhaps an empty one, and time is virtual.
pub fn is_headless() -> bool {
    with(|runtime| matches!(runtime.backend, Backend::Script(_)))
}

/// Whether a script has come to a `wait`, and so means to act at set times.
pub fn script_is_timed() -> bool {
    with(|runtime| matches!(&runtime.backend, Backend::Script(player) if player.is_timed()))
}

/// Whether only the terminal can answer a question.
pub fn has_only_terminal() -> bool {
    with(|runtime| runtime.fell_back)
}

/// The time since the runtime began, real or virtual.
pub fn now() -> Duration {
    with(|runtime| runtime.now())
}
