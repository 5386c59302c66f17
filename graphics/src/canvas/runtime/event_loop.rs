//! Everything that shows, waits or listens. Events reach their listeners only from here, on the
//! program's own thread and with nothing borrowed, so that a listener may call anything.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::canvas::Canvas;
use super::state::{self, now};
use crate::canvas::backend::event::Interest;
use crate::canvas::backend::interface::{Activity, Effort};
use crate::canvas::backend::script::terminal;
use crate::error::{GraphicsError, Result, stop, stop_closed};

/// How long a program may go on after the user closed its last window, if it never checks.
const AFTER_CLOSING: Duration = Duration::from_secs(1);

/// How often windows are looked after while the program reads the terminal.
const WHILE_READING: Duration = Duration::from_millis(16);

/// Shows every window's edits.
pub fn show_edits() {
    state::with(|runtime| {
        for canvas in &runtime.open {
            runtime.backend.show(canvas.id(), &mut canvas.scene());
        }
    });
}

/// Shows every window's edits, and delivers the events that have arrived. It is Tk's `update`.
pub fn show_and_deliver() {
    show_edits();
    deliver();
}

impl Canvas {
    /// Delivers input if there is some. A script hands over its next event.
    pub fn poll(&self, interest: Interest) {
        keep_pace();
        self.listen_while(Activity::Polling(self.id(), interest));
    }

    /// Waits for input, at most until the time `due`. May return with none.
    pub fn wait_for_input(&self, interest: Interest, due: Option<Duration>) {
        self.listen_while(Activity::Waiting(self.id(), interest, due));
    }

    /// Like [`poll`](Canvas::poll), for a program that is moving turtles and may not want any.
    pub fn offer_to_listen(&self, interest: Interest, effort: Effort) {
        if effort.updating && interest != Interest::default() {
            keep_pace();
        }
        self.listen_while(Activity::Animating(self.id(), interest, effort));
    }

    fn listen_while(&self, activity: Activity) {
        if self.is_open() {
            wait(activity);
        }
    }
}

fn keep_pace() {
    let due = state::with(|runtime| {
        let (now, edits) = (runtime.backend.now(), runtime.progress().edits);
        runtime.pace.end_frame(now, edits)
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
    end_if_abandoned();
    wait_out(time, Activity::Sleeping);
}

/// Ends a program that would otherwise animate a window that is gone, for ever and unseen.
#[track_caller]
pub fn end_if_abandoned() {
    let abandoned = state::with(|runtime| runtime.abandoned);
    if abandoned.is_some_and(|since| now() - since >= AFTER_CLOSING) {
        stop_closed("it has no window left");
    }
}

/// Prints `prompt` and reads a line of the terminal, while the windows stay alive.
pub fn read_line(prompt: &str) -> Result<String> {
    let has_windows = state::with(|runtime| !runtime.open.is_empty());
    terminal::prompt(prompt);
    if !has_windows {
        return terminal::read_line();
    }
    let (sender, line) = mpsc::channel();
    thread::spawn(move || sender.send(terminal::read_line()));
    loop {
        match line.recv_timeout(WHILE_READING) {
            Err(RecvTimeoutError::Timeout) => wait(Activity::Stepping(now())),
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
    let waited = state::with(|runtime| {
        let progress = runtime.progress();
        runtime.backend.wait(activity, progress)
    });
    waited.unwrap_or_else(|reason| stop(reason));
    deliver();
}

fn deliver() {
    while let Some((canvas, event)) = state::with(|runtime| runtime.next_event()) {
        canvas.deliver(event);
    }
}
