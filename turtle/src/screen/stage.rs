//! The one screen of a thread, and its life from opening to closing. `Turtle` and `Screen` are
//! only names for what is here.

use std::cell::RefCell;
use std::mem::{self, ManuallyDrop};
use std::time::Duration;
use std::{panic, thread};

use graphics::canvas::{self, Canvas, Effort, Event, Rgb, Xy};

use super::window::size_for;
use crate::error::Result;
use crate::state::{Bindings, ScreenState, Turtles};

thread_local! {
    // It has no destructor, so it is there for a handler that draws as it is dropped.
    static STAGE: ManuallyDrop<RefCell<Option<Stage>>> = const { ManuallyDrop::new(RefCell::new(None)) };
    static ENDING: Ending = const { Ending };
}

/// A program that uses `is_open` goes on unseen after the close, so that it gets round to asking
/// again. If it has not after this long, or this many calls, it never will.
const UNSEEN_TIME: Duration = Duration::from_secs(10);
const UNSEEN_CALLS: u32 = 5_000_000;

pub struct Stage {
    pub screen: ScreenState,
    pub turtles: Turtles,
    pub bindings: Bindings,
    /// Counts the screens of this thread, since one can be opened after another has ended.
    pub number: u32,
    /// What the main program has done, and then each callback that has begun and not returned.
    pub running: Vec<Effort>,
    pub in_mainloop: bool,
    /// The changes since the last frame of a game.
    pub changes: u32,
    /// The changes since the limits were last checked.
    pub unchecked: u32,
    /// How far the user has dragged the dialogs.
    pub dialog_shift: Xy,
    watch: Option<Watch>,
    /// The program knows that the window is closed, so the next `Screen::new` opens another.
    ended: bool,
}

/// What has happened since the program last asked `is_open`.
#[derive(Default)]
struct Watch {
    /// The answer was no.
    told: bool,
    unseen_since: Option<Duration>,
    unseen_calls: u32,
}

/// What a callback unwinds with when the window closes under it. `mainloop` then just returns.
pub struct Interrupted;

/// Closes and frees the stage when its thread ends.
struct Ending;

impl Drop for Ending {
    fn drop(&mut self) {
        canvas::end_thread();
        // Handlers that were bound after the close may draw as they are dropped.
        drop(with(|stage| {
            (stage.watch, stage.ended) = (Some(Watch::default()), false);
            mem::take(&mut stage.bindings)
        }));
        STAGE.with(|stage| stage.take());
    }
}

/// Runs `action` on the stage, which exists because a `Turtle` or a `Screen` does.
/// It must not wait, nor call or drop anything that a program supplied.
#[inline(always)]
pub fn with<T>(action: impl FnOnce(&mut Stage) -> T) -> T {
    // Unlike `with`, `try_with` is inlined, and every turtle call comes through here.
    let result = STAGE.try_with(|stage| match &mut *stage.borrow_mut() {
        Some(stage) => action(stage),
        None => unreachable!("a handle exists only after its screen"),
    });
    let Ok(result) = result else { unreachable!("the stage has no destructor") };
    result
}

/// Like [`with`], but ends the program if the window is closed.
#[track_caller]
pub fn with_open<T>(action: impl FnOnce(&mut Stage) -> T) -> T {
    match with(|stage| if stage.may_draw() { Some(action(stage)) } else { None }) {
        Some(result) => result,
        None => interrupt(),
    }
}

#[track_caller]
pub fn interrupt() -> ! {
    interrupt_while("the turtle has no screen")
}

/// Ends the callback, or else the program. `doing` says what needed the window.
#[track_caller]
pub fn interrupt_while(doing: &str) -> ! {
    if with(|stage| stage.in_mainloop) {
        panic::resume_unwind(Box::new(Interrupted));
    }
    canvas::stop_closed(doing)
}

/// Shows the canvas as it is, unless the tracer holds changes back.
pub fn show_if_tracing() {
    if with(|stage| stage.screen.settings.tracer == 1) {
        canvas::show_edits();
    }
}

/// Opens the window if there has been none, or if `again` and the last one has ended.
pub fn open(again: bool) -> Result<()> {
    open_at(again, || size_for(None, None))
}

/// The same, with a `size` of the program's choice.
pub fn open_at(again: bool, size: impl FnOnce() -> Result<(usize, usize)>) -> Result<()> {
    let (number, ended) = STAGE.with(|stage| match &*stage.borrow() {
        Some(stage) => (stage.number, again && stage.ended),
        None => (0, true),
    });
    if !ended {
        return Ok(());
    }
    let canvas = Canvas::open("Python Turtle Graphics", size()?, Rgb::WHITE, true)?;
    canvas.listen(receive);
    let stage = Stage {
        screen: ScreenState::new(canvas),
        turtles: Turtles::default(),
        bindings: Bindings::default(),
        number: number + 1,
        running: vec![Effort::default()],
        in_mainloop: false,
        changes: 0,
        unchecked: 0,
        dialog_shift: (0.0, 0.0),
        watch: None,
        ended: false,
    };
    STAGE.with(|old| old.replace(Some(stage)));
    ENDING.try_with(|_| ()).ok();
    canvas::show_edits();
    Ok(())
}

fn receive(event: Event) {
    match event {
        Event::Close => drop(with(|stage| mem::take(&mut stage.bindings))),
        Event::Resize(width, height) => {
            with(|stage| stage.screen.set_window_size((width, height)));
            show_if_tracing();
        }
        event => with(|stage| stage.bindings.enqueue(event, !stage.callbacks_may_run())),
    }
}

impl Stage {
    /// Whether the window is open, or the program may act as if it were.
    #[inline]
    pub fn may_draw(&mut self) -> bool {
        // A second panic, from a value that draws as it is dropped, would abort.
        if self.screen.canvas.is_open() || thread::panicking() {
            return true;
        }
        let Some(watch) = &mut self.watch else { return false };
        let now = canvas::now();
        watch.unseen_calls = watch.unseen_calls.saturating_add(1);
        now - *watch.unseen_since.get_or_insert(now) < UNSEEN_TIME
            && watch.unseen_calls < UNSEEN_CALLS
    }

    /// Notes what the program was told when it asked whether the window is open.
    pub fn answered(&mut self, is_open: bool) {
        self.watch = Some(Watch { told: !is_open, ..Watch::default() });
    }

    /// Notes that the program knows if the window is closed. In a callback it does not, for the
    /// code that was interrupted has yet to find out; nor does a loop that has yet to ask.
    pub fn acknowledge_end(&mut self, after_mainloop: bool) {
        let knows = after_mainloop || self.watch.as_ref().is_none_or(|watch| watch.told);
        self.ended = knows && !self.screen.canvas.is_open() && self.running.len() == 1;
    }

    /// Python starts a callback in the middle of another one's animation, which scrambles both and
    /// would find the first one's `RefCell` borrowed. Here the next one waits its turn, unless the
    /// first is a game loop, which never returns.
    pub fn callbacks_may_run(&self) -> bool {
        let has_turn = match self.running[..] {
            [_] => true,
            [_, callback] => callback.updates >= 3 || callback.changes > 250,
            _ => false,
        };
        has_turn && !canvas::callbacks_are_held()
    }
}
