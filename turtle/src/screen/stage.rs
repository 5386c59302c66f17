//! The one screen of a thread, and its life from opening to closing. `Turtle` and `Screen` are
//! only names for what is here.

use std::cell::RefCell;
use std::mem::{self, ManuallyDrop};
use std::rc::Rc;
use std::time::Duration;

use graphics::canvas::{self, Awareness, Canvas, Rgb, Xy};

use crate::error::Result;
use crate::events::StageListener;
use crate::state::{Bindings, ScreenState, Turtles};

thread_local! {
    // It has no destructor, so it is there for a handler that draws as it is dropped.
    static STAGE: ManuallyDrop<RefCell<Option<Stage>>> = const { ManuallyDrop::new(RefCell::new(None)) };
    static ENDING: StageCloser = const { StageCloser };
}

pub struct Stage {
    pub screen: ScreenState,
    pub turtles: Turtles,
    pub bindings: Bindings,
    /// Counts the screens of this thread, since one can be opened after another has ended.
    pub number: u32,
    /// How far the user has dragged the dialogs.
    pub dialog_shift: Xy,
    /// When the last dialog was answered.
    pub answered: Option<Duration>,
}

/// Closes and frees the stage when its thread ends.
struct StageCloser;

impl Drop for StageCloser {
    fn drop(&mut self) {
        canvas::end_thread();
        // Handlers that were bound after the close may draw as they are dropped.
        drop(with(|stage| {
            stage.screen.canvas.set_awareness(Awareness::Watching);
            mem::take(&mut stage.bindings)
        }));
        STAGE.with(|stage| stage.take());
    }
}

/// Runs `action` on the stage, which exists because a `Turtle` or a `Screen` does.
/// It must not wait, nor call or drop anything that a program supplied.
pub fn with<T>(action: impl FnOnce(&mut Stage) -> T) -> T {
    STAGE.with(|stage| action(stage.borrow_mut().as_mut().expect("a handle has a screen")))
}

/// Like [`with`], but ends the program if the window is closed.
#[track_caller]
pub fn with_open<T>(action: impl FnOnce(&mut Stage) -> T) -> T {
    with_or_end(|stage| stage.may_draw().then(|| action(stage)))
}

/// Like [`with`], but ends the program if `action` finds that its screen is gone.
#[track_caller]
pub fn with_or_end<T>(action: impl FnOnce(&mut Stage) -> Option<T>) -> T {
    canvas::check_stack();
    let Some(result) = with(action) else { canvas().interrupt("the turtle has no screen") };
    result
}

/// The screen's canvas, for a call that waits or runs callbacks.
pub fn canvas() -> Canvas {
    with(|stage| stage.screen.canvas.clone())
}

/// Shows the canvas as it is, unless the tracer holds changes back.
pub fn show_if_tracing() {
    if with(|stage| stage.screen.settings.tracer == 1) {
        canvas::show_edits();
    }
}

/// Opens the window if there has been none, or if `again` and the program has finished with the last.
pub fn open(again: bool, size: impl FnOnce() -> Result<(usize, usize)>) -> Result<()> {
    let (number, is_needed) = STAGE.with(|stage| match &*stage.borrow() {
        Some(old) => (old.number, again && old.screen.canvas.awareness() == Awareness::Finished),
        None => (0, true),
    });
    if !is_needed {
        return Ok(());
    }
    let canvas = Canvas::open("Python Turtle Graphics", size()?, Rgb::WHITE, true)?;
    canvas.listen(Rc::new(StageListener));
    let stage = Stage {
        screen: ScreenState::new(canvas),
        turtles: Turtles::default(),
        bindings: Bindings::default(),
        number: number + 1,
        dialog_shift: (0.0, 0.0),
        answered: None,
    };
    STAGE.with(|old| old.replace(Some(stage)));
    ENDING.try_with(|_| ()).ok();
    canvas::show_edits();
    Ok(())
}

impl Stage {
    /// Whether the window is open, or the program may act as if it were. One that has been told
    /// of the close may still write its "Game over".
    pub fn may_draw(&self) -> bool {
        self.screen.canvas.is_usable(&[Awareness::Watching, Awareness::Told])
    }
}
