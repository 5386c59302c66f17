//! Hears the turtle's window, and runs the program's callbacks when the event loop lets it.

use std::mem;
use std::time::Duration;

use graphics::canvas::{self, Event, Interest, Listener, Occasion};

use crate::screen::stage::{self, Stage};

/// Like [`serve`], but first draws every turtle, whatever the tracer has held back.
#[track_caller]
pub fn show_all(occasion: Occasion) {
    let visible = stage::with_open(|Stage { turtles, screen, .. }| {
        turtles.draw_trails(screen);
        turtles.draw_cursors(screen);
        screen.settings.skipped = 0;
        turtles.visible
    });
    canvas::count_turtles(visible);
    serve(occasion);
}

/// Shows the canvas, and runs the callbacks that may start. One of them may close the window.
#[track_caller]
pub fn serve(occasion: Occasion) {
    canvas::serve(occasion);
    stage::with_open(|_| ());
}

/// Listens on behalf of the thread's stage.
pub struct StageListener;

impl Listener for StageListener {
    fn hear(&self, event: Event) {
        match event {
            Event::Close => drop(stage::with(|stage| mem::take(&mut stage.bindings))),
            Event::Resize(width, height) => {
                stage::with(|stage| stage.screen.set_window_size((width, height)));
                stage::show_if_tracing();
            }
            event => stage::with(|stage| stage.bindings.enqueue(event)),
        }
    }

    fn interest(&self, with_handlers: bool) -> Interest {
        if with_handlers {
            stage::with(|stage| stage.bindings.interest())
        } else {
            Interest::default()
        }
    }

    fn next_call(&self) -> Option<Duration> {
        stage::with(|stage| stage.bindings.next_call())
    }

    /// A callback that a slow timer has interrupted waits for as long as timers are due, as in
    /// Python. If it took a step between them, each step would throw the turtle off its course.
    fn update(&self) {
        while self.next_call().is_some() && canvas::callback_may_start() && run_waiting() {}
    }
}

/// Runs the handlers of the waiting events, then the timers that are due. Both are counted first,
/// so that quick callbacks which keep making more cannot hold the program here. Says whether a slow
/// timer ran inside another callback.
fn run_waiting() -> bool {
    let (events, timers) =
        stage::with(|stage| (stage.bindings.queue.len(), stage.bindings.timers_set));
    for _ in 0..events {
        let Some(calls) = stage::with(|Stage { bindings, screen, turtles, .. }| {
            bindings.begin_event().map(|event| bindings.calls_for(event, screen, turtles))
        }) else {
            break;
        };
        calls.into_iter().for_each(run);
        stage::with(|stage| stage.bindings.end_event());
    }
    let (now, mut was_slow) = (canvas::now(), false);
    while let Some(timer) = stage::with(|stage| stage.bindings.take_due(now, timers)) {
        run(|| {
            timer();
            was_slow |= canvas::two_callbacks_run() && canvas::callback_may_start();
        });
    }
    was_slow
}

fn run(call: impl FnOnce()) {
    if stage::with(|stage| stage.screen.canvas.is_open()) {
        canvas::run_callback(|| {
            call();
            // What came meanwhile has been kept waiting by this callback.
            canvas::deliver();
        });
    }
}
