//! Runs the program's callbacks: in `mainloop`, at `update`, and between the steps of an animation.
//!
//! Python starts a callback in the middle of another one's animation, which scrambles both and
//! would find the first one's `RefCell` borrowed. Here the next one waits its turn, unless the
//! first is a game loop, which never returns.

use std::panic::{self, AssertUnwindSafe};

use graphics::canvas::{self, Effort, Interest};

use crate::screen::stage::{self, Interrupted, Stage};
use crate::state::Call;

/// Why callbacks get a chance to run.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    /// A part of a move or a turn is on show.
    Step,
    /// A move, a turn or another change is complete.
    Change,
    Update,
}

fn is_game_loop(callback: Effort) -> bool {
    callback.updates >= 3 || callback.changes > 250
}

/// Like [`serve`], but first draws every turtle, whatever the tracer has held back.
#[track_caller]
pub fn show_all(occasion: Occasion) {
    stage::with_open(Stage::draw_all);
    serve(occasion);
}

/// Shows the canvas, and runs the callbacks that may run now.
#[track_caller]
pub fn serve(occasion: Occasion) {
    canvas::show_and_deliver();
    let (canvas, interest, effort, may_run) = stage::with_open(|stage| {
        let depth = stage.running.len() - 1;
        let effort = &mut stage.running[depth];
        effort.updating = occasion == Occasion::Update;
        effort.updates = effort.updates.saturating_add(effort.updating.into());
        effort.changes = effort.changes.saturating_add((occasion == Occasion::Change).into());
        let has_turn = depth == 0 || (depth == 1 && is_game_loop(*effort));
        let may_run = has_turn && !canvas::callbacks_are_held();
        let interest = if may_run { stage.bindings.interest() } else { Interest::default() };
        (stage.screen.canvas.clone(), interest, *effort, may_run)
    });
    if occasion != Occasion::Step {
        canvas.offer_to_listen(interest, effort);
    }
    if may_run {
        run_callbacks();
    }
    stage::with_open(|_| ());
}

/// Runs callbacks until the window is closed.
pub fn mainloop() {
    let (canvas, nested) = stage::with(|stage| {
        (stage.screen.canvas.clone(), std::mem::replace(&mut stage.in_mainloop, true))
    });
    canvas.watch();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        while canvas.is_open() {
            run_callbacks();
            canvas::show_edits();
            let (is_idle, interest, due) = stage::with(|Stage { bindings, .. }| {
                (bindings.queue.is_empty(), bindings.interest(), bindings.next_due())
            });
            if is_idle {
                canvas.wait_for_input(interest, due);
            } else {
                canvas.poll(Interest::default());
            }
        }
    }));
    stage::with(|stage| {
        stage.in_mainloop = nested;
        stage.acknowledge_end();
    });
    if let Err(panic) = outcome
        && !panic.is::<Interrupted>()
    {
        panic::resume_unwind(panic);
    }
}

/// Runs the handlers of the waiting events, then the timers that are due. Both are counted
/// first, so that callbacks which keep making more cannot hold the program here.
fn run_callbacks() {
    let (events, timers) =
        stage::with(|stage| (stage.bindings.queue.len(), stage.bindings.timers_set));
    for _ in 0..events {
        let calls = stage::with(|stage| {
            stage.bindings.queue.pop_front().map(|event| stage.calls_for(event))
        });
        calls.into_iter().flatten().for_each(run);
    }
    let now = canvas::now();
    while let Some(call) = stage::with(|stage| stage.bindings.take_due(now, timers)) {
        run(call);
    }
}

fn run(call: Call) {
    /// Leaves the callback's level even if it unwinds.
    struct Level;

    impl Drop for Level {
        fn drop(&mut self) {
            stage::with(|stage| stage.running.pop());
        }
    }

    if stage::with(|stage| stage.screen.canvas.is_open()) {
        stage::with(|stage| stage.running.push(Effort { in_callback: true, ..Effort::default() }));
        let _level = Level;
        call();
    }
}
