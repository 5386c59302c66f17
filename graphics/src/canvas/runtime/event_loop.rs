//! Everything that shows, waits or listens. Events reach their listeners only from here, on the
//! program's own thread and with nothing borrowed, so that a callback may call anything.

use std::cell::Cell;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::callbacks::{
    callback_depth, callback_may_start, interrupting, next_start, two_callbacks_run,
};
use super::canvas::Canvas;
use super::closing::end_if_abandoned;
use super::limits::check_stack;
use super::record::{self, Doing};
use super::state::{self, Runtime, now};
use crate::canvas::backend::event::{Event, Interest};
use crate::canvas::backend::interface::{Activity, Occasion, Situation, WindowId};
use crate::canvas::backend::script::terminal;
use crate::error::{GraphicsError, Result, stop};

/// How often windows are looked after while the program reads the terminal.
const WHILE_READING: Duration = Duration::from_millis(16);

thread_local!(static SERVED_WHILE_HELD: Cell<bool> = const { Cell::new(false) });

/// Shows every window's edits.
pub fn show_edits() {
    state::with(Runtime::show_edits);
}

/// Passes the events that have arrived to their listeners. No callback starts.
pub fn deliver() {
    while let Some((canvas, event)) = state::with(Runtime::next_event) {
        canvas.deliver(event);
    }
}

/// Lets a program that shows nothing, and so never looks for events, see its window close.
pub fn deliver_now_and_then() {
    thread_local!(static CALLS: Cell<u8> = const { Cell::new(0) });
    if CALLS.replace((CALLS.get() + 1) % 16) == 0 {
        deliver();
    }
}

/// Tk's `update`: shows the edits, delivers the events, and runs the callbacks that may start.
#[track_caller]
pub fn update() {
    show_frame();
    deliver();
    interrupting(run_callbacks);
}

/// An `update` at which a script may hand its next event to a handler. A program with handlers
/// may be a game, so it is held to Python's pace.
#[track_caller]
pub fn serve(occasion: Occasion) {
    SERVED_WHILE_HELD.set(next_start().is_none());
    show_frame();
    serve_handlers(occasion);
}

#[track_caller]
fn serve_handlers(occasion: Occasion) {
    if occasion != Occasion::Step && !interests(true).is_empty() {
        keep_pace();
    }
    wait(Activity::Animating(occasion));
    if occasion == Occasion::Update || !two_callbacks_run() {
        interrupting(run_callbacks);
    }
}

/// Runs the callbacks that a move or an update would have run, had they not been held. Without this,
/// a loop that makes all its moves inside `Global::with` would never hear a key.
#[track_caller]
pub fn catch_up() {
    if next_start().is_some() && SERVED_WHILE_HELD.replace(false) {
        show_edits();
        serve_handlers(Occasion::Change);
    }
}

impl Canvas {
    /// An [`update`] for a program that looks for input, and goes on if there is none.
    #[track_caller]
    pub fn poll(&self, wanted: Interest) {
        update();
        keep_pace();
        if self.is_open() {
            wait(Activity::Polling(self.id(), wanted));
        }
        update();
    }

    /// Waits for input or for a callback's time, and runs callbacks. May return with no input.
    pub fn wait_for_input(&self, wanted: Interest) {
        show_edits();
        let due = if callback_may_start() {
            open_canvases().iter().filter_map(|canvas| canvas.listener()?.next_call()).min()
        } else {
            next_start()
        };
        if self.is_open() {
            wait(Activity::Waiting(self.id(), wanted, due));
        }
        run_callbacks();
        show_edits();
    }
}

/// Lets the time between two steps of an animation pass. A script has no say meanwhile.
pub fn pause_between_steps(time: Duration) {
    let until = now().saturating_add(time);
    while now() < until {
        wait(Activity::Stepping(until));
    }
    record::pause(time);
}

/// Shows the edits. A program that is being compared has its windows closed if it only ever draws.
fn show_frame() {
    show_edits();
    if record::is_on() && record::is_endless_at_frame(state::with(|it| it.progress().bytes)) {
        open_canvases().iter().for_each(|canvas| canvas.deliver(Event::Close));
    }
}

/// Sleeps, and ends a program that has nothing left to do but sleep.
#[track_caller]
pub fn sleep(time: Duration) {
    check_stack();
    end_if_abandoned();
    let until = now().saturating_add(time);
    loop {
        wait(Activity::Sleeping(until));
        if !two_callbacks_run() {
            open_canvases().iter().filter_map(Canvas::listener).for_each(|one| one.while_asleep());
        }
        if now() >= until {
            return;
        }
    }
}

/// Prints `prompt` and reads a line of the terminal. Meanwhile callbacks run, as in Python.
#[track_caller]
pub fn read_line(prompt: &str) -> Result<String> {
    check_stack();
    show_edits();
    terminal::prompt(prompt);
    record::sight(Doing::Reading);
    if open_canvases().is_empty() {
        return terminal::read_line();
    }
    let (sender, line) = mpsc::channel();
    thread::spawn(move || sender.send(terminal::read_line()));
    let began = now();
    loop {
        match line.recv_timeout(WHILE_READING) {
            Err(RecvTimeoutError::Timeout) => wait(Activity::Reading(WHILE_READING)),
            line => return line.map_err(GraphicsError::new)?,
        }
        // Under a script a slow pipe takes no time, and so must not change what the program does.
        if now() > began {
            update();
        }
    }
}

/// Counts turtles that Python would draw again, for the pace of a game.
pub fn count_turtles(count: u32) {
    state::with(|runtime| runtime.pace.turtles += u64::from(count));
}

/// Ends a frame of a loop that takes input, no sooner than Python would.
fn keep_pace() {
    let due = state::with(|runtime| {
        let (now, edits) = (runtime.backend.now(), runtime.progress().edits);
        runtime.pace.end_frame(now, edits)
    });
    wait(Activity::Pacing(due));
}

pub(super) fn run_callbacks() {
    open_canvases().iter().filter_map(Canvas::listener).for_each(|one| one.update());
}

fn open_canvases() -> Vec<Canvas> {
    state::with(|runtime| runtime.open.clone())
}

/// The windows that take input without being asked, the newest first.
fn interests(with_handlers: bool) -> Vec<(WindowId, Interest)> {
    let interest = |canvas: &Canvas| {
        let interest = canvas.listener()?.interest(with_handlers);
        (interest != Interest::default()).then_some((canvas.id(), interest))
    };
    open_canvases().iter().rev().filter_map(interest).collect()
}

fn wait(activity: Activity) {
    match activity {
        Activity::Waiting(_, wanted, None) => record::sight(Doing::Waiting(wanted)),
        Activity::Waiting(_, wanted, Some(_)) => record::sight(Doing::Timing(wanted)),
        Activity::Polling(..) => record::sight(Doing::Polling),
        Activity::Sleeping(until) if until > now() => {
            record::sight(Doing::Sleeping(until.saturating_sub(now()).as_millis() as u64))
        }
        Activity::Animating(Occasion::Update) => record::sight(Doing::Updating),
        _ => {}
    }
    let situation = Situation {
        interests: interests(callback_may_start()),
        callback_depth: callback_depth(),
        progress: state::with(|runtime| runtime.progress()),
    };
    if let Err(reason) = state::with(|runtime| runtime.backend.wait(activity, &situation)) {
        stop(reason);
    }
    deliver();
}
