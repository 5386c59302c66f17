//! Everything that shows, waits or listens. Events reach their listeners only from here, on the
//! program's own thread and with nothing borrowed, so that a listener may call anything.

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::canvas::Canvas;
use super::save_target::save_or_report;
use super::state::{self, Backend, Runtime, is_headless, now};
use crate::canvas::backend::desktop::driver::FRAME;
use crate::canvas::backend::event::Interest;
use crate::canvas::backend::script::player::{Cue, Player, Wait};
use crate::canvas::draw::scene::Progress;
use crate::error::{GraphicsError, Result, stop, stop_closed};

/// How long a program may go on after the user closed its last window, if it never checks.
const AFTER_CLOSING: Duration = Duration::from_secs(1);

/// Shows every window's edits, and delivers what the user has done. A script is not asked.
pub fn update() {
    flush();
    deliver_events(Duration::ZERO);
}

/// Shows every window's edits.
pub fn flush() {
    state::with(|runtime| {
        if let Backend::Desktop(desktop) = &mut runtime.backend {
            for canvas in &runtime.open {
                canvas.flush();
            }
            desktop.flushed();
        }
    });
}

/// Delivers input, waiting for it no longer than `wait` allows. May return with none.
pub fn ask(canvas: &Canvas, interest: Interest, wait: Wait) {
    if !canvas.is_open() {
        return;
    }
    if !is_headless() {
        return deliver_events(match wait {
            Wait::No => state::with(Runtime::pace),
            Wait::Until(due) => due.saturating_sub(now()),
            Wait::Forever => Duration::MAX,
        });
    }
    match cue(|player, progress| player.ask(interest, wait, progress)) {
        Some(Cue::Input(events)) => events.into_iter().for_each(|event| canvas.deliver(event)),
        Some(Cue::Save(path)) => save_or_report(&canvas.scene(), &path),
        Some(Cue::Close | Cue::GiveUp) => canvas.close_as_user(),
        None => {}
    }
}

/// For a program that is busy drawing: a script hands over input that it takes, and otherwise
/// treats it as if it slept, which does not cut a drawing short.
#[track_caller]
pub fn glance(canvas: &Canvas, interest: Interest) {
    if state::with(
        |runtime| matches!(&runtime.backend, Backend::Script(player) if player.has_input_for(interest)),
    ) {
        ask(canvas, interest, Wait::No);
    } else {
        pause(Duration::ZERO);
    }
}

/// Lets the time of an animation step pass. A script has no say meanwhile.
pub fn delay(time: Duration) {
    if time.is_zero() {
        return;
    }
    let until = now().saturating_add(time);
    cue(|player, _| {
        player.skip(time);
        None
    });
    while now() < until {
        deliver_events(until.saturating_sub(now()));
    }
}

/// Sleeps, and ends a program that has nothing left to do but sleep.
#[track_caller]
pub fn pause(time: Duration) {
    end_if_abandoned();
    if !is_headless() {
        deliver_events(Duration::ZERO);
        return delay(time);
    }
    // Even a loop that never sleeps must get through a script's `wait`.
    let until = now().saturating_add(if time.is_zero() { Duration::from_millis(1) } else { time });
    while let Some(cue) = cue(|player, progress| player.pause(until, progress)) {
        let open = state::with(|runtime| runtime.open.clone());
        match (cue, open.last()) {
            (Cue::Save(path), Some(newest)) => save_or_report(&newest.scene(), &path),
            (Cue::Close, Some(newest)) => newest.close_as_user(),
            (Cue::GiveUp, Some(_)) => open.iter().for_each(Canvas::close_as_user),
            (Cue::GiveUp, None) => {
                stop("The script is over and the program only sleeps, so it ends here.")
            }
            _ => {}
        }
    }
}

/// Ends a program that would otherwise animate a window that is gone, for ever and unseen.
#[track_caller]
pub fn end_if_abandoned() {
    if state::with(|runtime| {
        runtime.abandoned.is_some_and(|since| runtime.now() - since >= AFTER_CLOSING)
    }) {
        stop_closed("it has no window left");
    }
}

/// Prints `prompt` and reads a line of the terminal, while the windows stay alive.
pub fn read_line(prompt: &str) -> Result<String> {
    let has_windows = !is_headless() && state::with(|runtime| !runtime.open.is_empty());
    print!("{prompt}");
    io::stdout().flush().ok();
    if !has_windows {
        return read_stdin();
    }
    let (sender, line) = mpsc::channel();
    thread::spawn(move || sender.send(read_stdin()));
    loop {
        match line.recv_timeout(FRAME) {
            Err(RecvTimeoutError::Timeout) => deliver_events(Duration::ZERO),
            line => return line.map_err(GraphicsError::new)?,
        }
    }
}

fn read_stdin() -> Result<String> {
    let mut bytes = Vec::new();
    if io::stdin().lock().read_until(b'\n', &mut bytes).map_err(GraphicsError::new)? == 0 {
        return Err(GraphicsError::new("EOF when reading a line"));
    }
    Ok(String::from_utf8_lossy(&bytes)
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\n', '\r'])
        .to_string())
}

/// Delivers the events of real windows, waiting up to `timeout` for the first.
fn deliver_events(mut timeout: Duration) {
    while let Some((canvas, event)) = state::with(|runtime| {
        let Backend::Desktop(desktop) = &mut runtime.backend else { return None };
        let (id, event) = desktop.next_event(timeout)?;
        Some((runtime.open.iter().find(|canvas| canvas.id() == id).cloned(), event))
    }) {
        timeout = Duration::ZERO;
        if let Some(canvas) = canvas {
            canvas.deliver(event);
        }
    }
}

/// Consults the script, if there is one.
fn cue(consult: impl FnOnce(&mut Player, Progress) -> Option<Cue>) -> Option<Cue> {
    state::with(|runtime| {
        let progress = runtime.progress();
        let Backend::Script(player) = &mut runtime.backend else { return None };
        consult(player, progress)
    })
}
