//! Runs the program's callbacks: in `mainloop`, at `update`, and between the steps of an animation.
//!
//! Python starts a callback in the middle of another one's animation, which scrambles both. Here
//! the next one waits its turn, unless the first is so busy that it must be a game loop itself.

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use graphics::canvas::{self, Interest, Wait};

use crate::state::Call;
use crate::state::stage::{self, Interrupted, Stage};

/// Why callbacks get a chance to run. The value is how much busier it shows the caller to be.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Animation = 1,
    Update = 100,
}

/// How busy a callback must be before others may interrupt it.
const BUSY_ON_SCREEN: u32 = 250;
/// Under a script nobody is kept waiting, so it can afford to be sure.
const BUSY_IN_SCRIPT: u32 = 10_000;
/// How busy a program must be before a script with no `wait` interrupts its animation.
const ENDLESS_ANIMATION: u32 = 50_000;

/// Like [`serve`], but first draws every turtle, whatever the tracer has held back.
#[track_caller]
pub fn show_all(occasion: Occasion) {
    stage::with_open(Stage::draw_all);
    serve(occasion);
}

/// Shows the canvas, and runs the callbacks that may run now.
#[track_caller]
pub fn serve(occasion: Occasion) {
    canvas::update();
    let headless = canvas::is_headless();
    let (canvas, interest, depth, busy) = stage::with_open(|stage| {
        let depth = stage.busy.len() - 1;
        stage.busy[depth] = stage.busy[depth].saturating_add(occasion as u32);
        (stage.paper.canvas.clone(), stage.bindings.interest(), depth, stage.busy[depth])
    });
    let may_run =
        depth == 0 || (depth == 1 && busy > if headless { BUSY_IN_SCRIPT } else { BUSY_ON_SCREEN });
    let takes_input = may_run && interest != Interest::default();
    match occasion {
        Occasion::Update if takes_input => canvas::ask(&canvas, interest, Wait::No),
        _ if !headless => {}
        Occasion::Update => canvas::pause(Duration::ZERO),
        _ if takes_input && (canvas::script_is_timed() || busy > ENDLESS_ANIMATION) => {
            canvas::glance(&canvas, interest)
        }
        _ => {}
    }
    if may_run {
        run_callbacks();
    }
    stage::with_open(|_| ());
}

/// Runs callbacks until the window is closed.
pub fn mainloop() {
    let (canvas, nested) = stage::with(|stage| {
        (stage.paper.canvas.clone(), std::mem::replace(&mut stage.in_mainloop, true))
    });
    canvas.watch();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        while canvas.is_open() {
            run_callbacks();
            canvas::flush();
            let (interest, wait) = stage::with(|stage| match stage.bindings.next_due() {
                _ if !stage.bindings.queue.is_empty() => (Interest::default(), Wait::No),
                due => (stage.bindings.interest(), due.map_or(Wait::Forever, Wait::Until)),
            });
            canvas::ask(&canvas, interest, wait);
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
            stage::with(|stage| stage.busy.pop());
        }
    }

    if stage::with(|stage| stage.paper.canvas.is_open()) {
        stage::with(|stage| stage.busy.push(0));
        let _level = Level;
        call();
    }
}
