//! Everything that shows, waits or listens. Events reach their listeners only from here, on the
//! program's own thread and with nothing borrowed, so that a listener may call anything.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::canvas::Canvas;
use super::limits::check_stack;
use super::state::{self, Runtime, now};
use crate::canvas::backend::event::{Event, Interest};
use crate::canvas::backend::interface::{Activity, Effort, Progress};
use crate::canvas::backend::script::terminal;
use crate::error::{GraphicsError, Result, stop, stop_closed};

/// How long a program may go on after the user closed its last window, if it never checks.
const AFTER_CLOSING: Duration = Duration::from_secs(1);

/// How often windows are looked after while the program reads the terminal.
const WHILE_READING: Duration = Duration::from_millis(16);

/// Shows every window's edits.
pub fn show_edits() {
    state::with(Runtime::show_edits);
}

/// Shows every window's edits, and delivers the events that have arrived. It is Tk's `update`.
pub fn show_and_deliver() {
    deliver_from(state::with(|runtime| {
        runtime.show_edits();
        runtime.updates += 1;
        runtime.between_updates = false;
        runtime.next_event()
    }));
}

/// Looks for a press of a close button, for a program that shows nothing and so hears nothing.
/// Other events go on waiting.
pub fn look_for_close() {
    let closed = state::with(|runtime| {
        loop {
            match runtime.backend.next_event()? {
                (id, Event::Close) => {
                    runtime.between_updates = true;
                    return runtime.open.iter().find(|canvas| canvas.id() == id).cloned();
                }
                other => runtime.set_aside.push_back(other),
            }
        }
    });
    if let Some(canvas) = closed {
        canvas.deliver(Event::Close);
    }
}

impl Canvas {
    /// Delivers input if there is some. A script hands over its next event.
    pub fn poll(&self, interest: Interest) {
        self.listen_while(Activity::Polling(self.id(), interest));
    }

    /// Waits for input, at most until the time `due`. May return with none.
    pub fn wait_for_input(&self, interest: Interest, due: Option<Duration>) {
        self.listen_while(Activity::Waiting(self.id(), interest, due));
    }

    /// Like [`poll`](Canvas::poll), for a program that is moving turtles and may not want any.
    pub fn offer_to_listen(&self, interest: Interest, effort: Effort) {
        self.listen_while(Activity::Animating(self.id(), interest, effort));
    }

    /// Whether the window is open, for a program that asks. It may do nothing else, and must
    /// still see the window close.
    #[track_caller]
    pub fn is_still_open(&self) -> bool {
        self.watch();
        if self.is_open() {
            sleep(Duration::ZERO);
        }
        self.watch();
        self.is_open()
    }

    fn listen_while(&self, activity: Activity) {
        if self.is_open() {
            wait(activity);
        }
    }
}

/// Ends a frame of a loop that takes input, no sooner than Python would. Besides its edits and
/// repaints, the frame would have taken Python `more` time.
pub fn keep_pace(more: Duration) {
    let due = state::with(|runtime| {
        let (now, edits) = (runtime.backend.now(), runtime.progress().edits);
        runtime.pace.end_frame(now, edits, more)
    });
    wait(Activity::Pacing(due));
}

/// Lets the time between two steps of an animation pass. A script has no say meanwhile.
pub fn pause_between_steps(time: Duration) {
    if !time.is_zero() {
        wait_out(time, Activity::Stepping);
    }
}

/// Sleeps, and ends a program that has nothing left to do but sleep.
#[track_caller]
pub fn sleep(time: Duration) {
    check_stack();
    end_if_abandoned();
    wait_out(time, Activity::Sleeping);
}

/// Ends a program that would otherwise animate a window that is gone, for ever and unseen.
#[track_caller]
pub fn end_if_abandoned() {
    let abandoned = state::with(|runtime| runtime.abandoned);
    if abandoned.is_some_and(|since| now() - since >= AFTER_CLOSING) && !thread::panicking() {
        stop_closed("it has no window left");
    }
}

/// Prints `prompt` and reads a line of the terminal, while the windows stay alive.
#[track_caller]
pub fn read_line(prompt: &str) -> Result<String> {
    check_stack();
    let has_windows = state::with(|runtime| !runtime.open.is_empty());
    terminal::prompt(prompt);
    if !has_windows {
        return terminal::read_line();
    }
    let (sender, line) = mpsc::channel();
    thread::spawn(move || sender.send(terminal::read_line()));
    loop {
        match line.recv_timeout(WHILE_READING) {
            Err(RecvTimeoutError::Timeout) => {
                state::with(|runtime| runtime.between_updates = true);
                deliver();
            }
            line => return line.map_err(GraphicsError::new)?,
        }
    }
}

fn wait_out(time: Duration, activity: fn(Duration) -> Activity) {
    let until = now().saturating_add(time);
    wait(activity(until));
    while now() < until {
        wait(activity(until));
    }
}

fn wait(activity: Activity) {
    let first: Result<_> = state::with(|runtime| {
        runtime.between_updates = matches!(activity, Activity::Sleeping(_));
        if runtime.set_aside.is_empty() {
            // These are parts of one call, and say nothing of how the program is getting on.
            let is_part = matches!(activity, Activity::Stepping(_) | Activity::Pacing(_));
            let progress = if is_part { Progress::default() } else { runtime.progress() };
            runtime.backend.wait(activity, progress)?;
        }
        Ok(runtime.next_event())
    });
    match first {
        Ok(first) => deliver_from(first),
        Err(reason) => stop(reason),
    }
}

/// Delivers the events that have arrived.
pub fn deliver() {
    deliver_from(state::with(Runtime::next_event));
}

fn deliver_from(mut next: Option<(Canvas, Event)>) {
    while let Some((canvas, event)) = next {
        canvas.deliver(event);
        next = state::with(Runtime::next_event);
    }
}
