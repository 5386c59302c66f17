//! Moves, turns and pen changes, shown at Python's pace.
//!
//! Python pauses for the screen's delay after every change, however small. The pace comes from
//! making the same number of changes.

use std::time::Duration;

use graphics::canvas::{self, finite, line_width};

use crate::error::{OrFail, Result};
use crate::events::{Occasion, serve};
use crate::screen::stage::{self, Stage};
use crate::state::{PenState, ScreenState, Settings, Step, TurtleState};
use crate::{Turtle, Vec2D};

/// A turn takes at most this many steps. A move that would take more is a jump, since nearly all
/// of it would be out of sight.
const MAX_STEPS: f64 = 1000.0;

impl TurtleState {
    /// The speed at which this turtle is animated now, if it is.
    fn pace(&self, screen: &ScreenState) -> Option<f64> {
        if self.pen.speed > 0 && screen.settings.tracer == 1 {
            Some(self.pen.speed.into())
        } else {
            None
        }
    }

    /// In how many steps it goes to `end`.
    fn steps_to(&self, end: Vec2D, screen: &ScreenState) -> u32 {
        let Some(speed) = self.pace(screen) else { return 1 };
        let (across, down) = screen.to_canvas(end - self.navigator.position);
        let steps = across.hypot(down) / (3.0 * 1.1f64.powf(speed) * speed);
        if steps < MAX_STEPS { steps as u32 + 1 } else { 1 }
    }

    /// Refuses a move that cannot be drawn.
    pub(crate) fn check_move(&self, end: Vec2D) -> Result<()> {
        finite(end.0, "the new x")?;
        finite(end.1, "the new y")?;
        // As in Python, a negative pen size does no harm until it draws.
        line_width(if self.pen.pendown { self.pen.pensize } else { 0.0 }).map(drop)
    }
}

impl Turtle {
    /// Follows every change: shows it if the tracer says so, runs callbacks, and pauses.
    #[track_caller]
    pub(crate) fn refresh(self) {
        self.refresh_after(Occasion::Change);
    }

    #[track_caller]
    fn refresh_after(self, occasion: Occasion) {
        let shown = stage::with_open(|Stage { screen, turtles, changes, .. }| {
            *changes = changes.saturating_add(1);
            let Settings { tracer, delay, ref mut skipped, .. } = screen.settings;
            if tracer <= 0 {
                return None;
            }
            *skipped = (*skipped + 1) % tracer;
            if *skipped != 0 {
                return None;
            }
            let turtle = &mut turtles[self.index];
            turtle.trail.show(&turtle.pen, screen);
            if tracer == 1 {
                turtle.draw_cursor(screen);
            } else {
                turtles.draw_cursors(screen);
            }
            let is_paused = tracer == 1 && screen.canvas.is_open();
            Some(Duration::from_millis(if is_paused { delay.max(0) as u64 } else { 0 }))
        });
        if occasion == Occasion::Change {
            self.check_limits();
        }
        if let Some(delay) = shown {
            serve(occasion);
            canvas::pause_between_steps(delay);
        }
    }

    /// Stops a drawing that has grown too large, or has lost its window.
    #[track_caller]
    fn check_limits(self) {
        let is_full =
            stage::with(|stage| stage.screen.canvas.is_full(stage.turtles.bulk_after(self.index)));
        if is_full {
            canvas::stop_full();
        }
        canvas::look_for_close();
    }

    /// Moves in a straight line to the place that `target` works out.
    #[track_caller]
    pub(crate) fn travel(self, target: impl FnOnce(&TurtleState) -> Vec2D) {
        let planned = self.act(|turtle, screen| {
            let end = target(turtle);
            turtle
                .check_move(end)
                .map(|()| (turtle.navigator.position, end, turtle.steps_to(end, screen)))
        });
        let (start, end, steps) = planned.or_fail();
        self.glide(start, end, start, steps);
        self.act(|turtle, screen| turtle.arrive(start, end, screen));
        self.refresh();
    }

    /// Shows all but the last of `steps` steps, with a line from `anchor` to the turtle.
    #[track_caller]
    fn glide(self, start: Vec2D, end: Vec2D, anchor: Vec2D, steps: u32) {
        if steps == 1 {
            return;
        }
        for step in 1..steps {
            self.act(|turtle, screen| {
                turtle.navigator.position =
                    start + (end - start) * (f64::from(step) / f64::from(steps));
                turtle.show_growing(Some(anchor), screen);
            });
            self.refresh_after(Occasion::Step);
        }
        self.act(|turtle, screen| turtle.show_growing(None, screen));
    }

    /// Turns left by `angle`, in the turtle's unit.
    #[track_caller]
    pub(crate) fn turn(self, angle: f64) {
        let degrees =
            finite(angle * self.read(|turtle| turtle.navigator.degrees_per_unit()), "the angle")
                .or_fail();
        self.swing(degrees, true);
        self.act(|turtle, _| turtle.rotate(degrees, true));
        self.refresh();
    }

    /// Shows a turn, and leaves the turtle heading as before it.
    #[track_caller]
    fn swing(self, degrees: f64, animated: bool) {
        let (start, pace) =
            self.act(|turtle, screen| (turtle.navigator.direction, turtle.pace(screen)));
        let Some(speed) = pace.filter(|_| animated) else { return };
        let steps = (degrees.abs() / (3.0 * speed)).min(MAX_STEPS) as u32 + 1;
        for step in 1..=steps {
            self.act(|turtle, _| {
                turtle.navigator.direction =
                    start.rotate(degrees / f64::from(steps) * f64::from(step))
            });
            self.refresh_after(Occasion::Step);
        }
        self.act(|turtle, _| turtle.navigator.direction = start);
    }

    /// Changes the pen. `reshapes` says that the change may set the stretch, shear or tilt.
    #[track_caller]
    pub(crate) fn change_pen(self, reshapes: bool, change: impl FnOnce(&mut PenState)) {
        self.act(|turtle, screen| {
            let mut pen = turtle.pen.clone();
            change(&mut pen);
            let old = turtle.swap_pen(pen, reshapes, screen);
            turtle.history.push(Step::Pen(Box::new(old), reshapes));
        });
        self.refresh();
    }

    /// Undoes a step that was taken from the history.
    #[track_caller]
    pub(crate) fn take_back(self, step: Step) {
        match step {
            Step::Move { from, stroke } => {
                let (start, steps) = self.act(|turtle, screen| {
                    turtle.trail.retract(from, stroke, &turtle.pen, screen);
                    (turtle.navigator.position, turtle.steps_to(from, screen))
                });
                self.glide(start, from, from, steps);
                self.act(|turtle, _| turtle.return_to(from));
            }
            Step::Turn { degrees, animated } => {
                self.swing(-degrees, animated);
                self.act(|turtle, _| {
                    turtle.navigator.direction = turtle.navigator.direction.rotate(-degrees)
                });
            }
            Step::Pen(pen, reshapes) => {
                drop(self.act(|turtle, screen| turtle.swap_pen(*pen, reshapes, screen)))
            }
            Step::Stamp(stamp) => {
                self.act(|turtle, screen| turtle.trail.remove_stamp(stamp, screen))
            }
            Step::Write(id) => {
                return self.act_at_once(|turtle, screen| turtle.trail.remove_mark(id, screen));
            }
            Step::EndFill(id) => {
                return self.act_at_once(|turtle, screen| turtle.trail.unfill(id, screen));
            }
            Step::BeginFill(id) => {
                return self.act_at_once(|turtle, screen| {
                    turtle.trail.fill = None;
                    turtle.trail.remove_mark(id, screen);
                });
            }
            Step::Group(steps) => {
                for step in steps.into_iter().rev() {
                    self.take_back(step);
                }
                return;
            }
        }
        self.refresh();
    }

    /// For what Python does not count as a change, and takes no pause after.
    #[track_caller]
    pub(crate) fn act_at_once<T>(
        self,
        action: impl FnOnce(&mut TurtleState, &ScreenState) -> T,
    ) -> T {
        let result = self.act(action);
        self.check_limits();
        stage::show_if_tracing();
        result
    }
}
