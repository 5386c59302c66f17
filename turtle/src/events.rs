//! Runs the program's callbacks: in `mainloop`, at `update`, and between the steps of an animation.

use std::mem;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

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

// What Python takes, on the hardware of docs/performance.md.
const CHANGE: Duration = Duration::from_micros(14);
const DRAWING_A_TURTLE: Duration = Duration::from_micros(25);
const UPDATE: Duration = Duration::from_micros(40);

/// Like [`serve`], but first draws every turtle, whatever the tracer has held back.
#[track_caller]
pub fn show_all(occasion: Occasion) {
    canvas::check_stack();
    stage::with_open(|Stage { turtles, screen, .. }| {
        turtles.draw_trails(screen);
        turtles.draw_cursors(screen);
        screen.settings.skipped = 0;
    });
    serve(occasion);
}

/// Shows the canvas, and runs the callbacks that may run now.
#[track_caller]
pub fn serve(occasion: Occasion) {
    canvas::show_and_deliver();
    if matches!(occasion, Occasion::Step) && stage::with_open(Stage::passes_step) {
        return;
    }
    let (canvas, effort, may_run, interest, frame) = stage::with_open(|stage| {
        let depth = stage.running.len() - 1;
        let effort = &mut stage.running[depth];
        effort.updating = occasion == Occasion::Update;
        effort.updates = effort.updates.saturating_add(effort.updating.into());
        effort.changes = effort.changes.saturating_add((occasion == Occasion::Change).into());
        let (effort, interest) = (*effort, stage.bindings.interest());
        let mut frame = CHANGE * mem::take(&mut stage.changes);
        if effort.updating {
            frame += UPDATE + DRAWING_A_TURTLE * stage.turtles.visible;
        }
        (stage.screen.canvas.clone(), effort, stage.callbacks_may_run(), interest, frame)
    });
    if interest != Interest::default() {
        canvas::keep_pace(frame);
    }
    if occasion != Occasion::Step {
        canvas.offer_to_listen(if may_run { interest } else { Interest::default() }, effort);
    }
    if may_run {
        run_callbacks();
    }
    stage::with_open(|_| ());
}

impl Stage {
    /// Counts a step as served if no callback could run, nor a game need its pace kept.
    fn passes_step(&mut self) -> bool {
        let passes = self.bindings.is_idle();
        if passes {
            self.changes = 0;
        }
        passes
    }
}

/// Runs callbacks until the window is closed.
pub fn mainloop() {
    let (canvas, nested) = stage::with(|stage| {
        (stage.screen.canvas.clone(), mem::replace(&mut stage.in_mainloop, true))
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
        stage.acknowledge_end(true);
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
        let calls = stage::with(|Stage { bindings, screen, turtles, .. }| {
            bindings.queue.pop_front().map(|event| bindings.calls_for(event, screen, turtles))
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
        // What came meanwhile has been kept waiting by this callback.
        canvas::deliver();
    }
}
