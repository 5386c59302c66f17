//! Moves, turns and pen changes, shown at Python's pace.
//!
//! Python pauses for the screen's delay after every change, however small. The pace comes from
//! making the same number of changes.

use std::time::Duration;

use graphics::canvas::{self, Occasion, finite, line_width};

use crate::error::{OrFail, Result};
use crate::events::serve;
use crate::screen::stage::{self, Stage};
use crate::state::{PenState, ScreenState, Settings, TurtleState, Undoable};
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

impl Stage {
    /// Counts a change to a turtle, and says whether the tracer wants it shown.
    fn count_change(&mut self) -> bool {
        let Settings { tracer, ref mut skipped, .. } = self.screen.settings;
        if tracer <= 0 {
            return false;
        }
        *skipped = (*skipped + 1) % tracer;
        *skipped == 0
    }

    /// The memory that the drawing and its turtles take, now that this one has changed.
    fn bytes(&mut self, changed: usize) -> usize {
        self.screen.canvas.scene().bytes() + self.turtles.bytes(changed)
    }

    /// Draws a turtle that has changed, and returns the pause that is to follow.
    fn trace(&mut self, index: usize) -> Duration {
        let Stage { screen, turtles, .. } = self;
        let Settings { tracer, delay, .. } = screen.settings;
        let turtle = &mut turtles[index];
        turtle.trail.show(&turtle.pen, screen);
        if tracer == 1 {
            turtle.draw_cursor(screen);
        } else {
            turtles.draw_cursors(screen);
        }
        let is_paused = tracer == 1 && delay > 0 && screen.canvas.is_open();
        if is_paused { Duration::from_millis(delay as u64) } else { Duration::ZERO }
    }
}

impl Turtle {
    /// Follows every change: shows it if the tracer says so, runs callbacks, and pauses.
    #[track_caller]
    pub(crate) fn refresh(self) {
        self.change(Occasion::Change, |_, _| ());
    }

    /// Makes a change, and then does what [`refresh`](Turtle::refresh) says.
    #[track_caller]
    fn change(self, occasion: Occasion, action: impl FnOnce(&mut TurtleState, &ScreenState)) {
        let (pause, bytes) = self.on_stage(|stage| {
            action(&mut stage.turtles[self.index], &stage.screen);
            (stage.count_change().then(|| stage.trace(self.index)), stage.bytes(self.index))
        });
        canvas::check_memory(bytes);
        canvas::deliver_now_and_then();
        if let Some(pause) = pause {
            serve(occasion);
            canvas::pause_between_steps(pause);
        }
    }

    /// Moves in a straight line to the place that `target` works out.
    #[track_caller]
    pub(crate) fn travel(self, target: impl Fn(&TurtleState) -> Vec2D) {
        let (allowed, start, end, steps) = self.act(|turtle, screen| {
            let end = target(turtle);
            (turtle.check_move(end), turtle.navigator.position, end, turtle.steps_to(end, screen))
        });
        allowed.or_fail();
        self.glide(start, end, start, steps);
        self.change(Occasion::Change, |turtle, screen| turtle.arrive(start, end, screen));
    }

    /// Shows all but the last of `steps` steps, with a line from `anchor` to the turtle.
    #[track_caller]
    fn glide(self, start: Vec2D, end: Vec2D, anchor: Vec2D, steps: u32) {
        for step in 1..steps {
            self.change(Occasion::Step, |turtle, screen| {
                turtle.navigator.position =
                    start + (end - start) * (f64::from(step) / f64::from(steps));
                turtle.show_growing(Some(anchor), screen);
            });
        }
        if steps > 1 {
            self.act(|turtle, screen| turtle.show_growing(None, screen));
        }
    }

    /// Turns left by `angle`, in the turtle's unit.
    #[track_caller]
    pub(crate) fn turn(self, angle: f64) {
        let degrees = angle * self.read(|turtle| turtle.navigator.degrees_per_unit());
        self.swing(finite(degrees, "the angle").or_fail(), true);
        self.change(Occasion::Change, |turtle, _| turtle.rotate(degrees, true));
    }

    /// Shows a turn, and leaves the turtle heading as before it.
    #[track_caller]
    fn swing(self, degrees: f64, animated: bool) {
        let (start, pace) =
            self.act(|turtle, screen| (turtle.navigator.direction, turtle.pace(screen)));
        let Some(speed) = pace.filter(|_| animated) else { return };
        let steps = (degrees.abs() / (3.0 * speed)).min(MAX_STEPS) as u32 + 1;
        for step in 1..=steps {
            self.change(Occasion::Step, |turtle, _| {
                turtle.navigator.direction =
                    start.rotate(degrees / f64::from(steps) * f64::from(step))
            });
        }
        self.act(|turtle, _| turtle.navigator.direction = start);
    }

    /// Changes the pen. `reshapes` says that the change may set the stretch, shear or tilt.
    #[track_caller]
    pub(crate) fn change_pen(self, reshapes: bool, change: impl FnOnce(&mut PenState)) {
        self.change(Occasion::Change, |turtle, screen| {
            let mut pen = turtle.pen.clone();
            change(&mut pen);
            let old = turtle.swap_pen(pen, reshapes, screen);
            turtle.history.push(Undoable::Pen(Box::new(old), reshapes));
        });
    }

    /// Undoes a step that was taken from the history.
    #[track_caller]
    pub(crate) fn take_back(self, step: Undoable) {
        match step {
            Undoable::Move { from, stroke } => {
                let (start, steps) = self.act(|turtle, screen| {
                    turtle.trail.retract(from, stroke, &turtle.pen, screen);
                    (turtle.navigator.position, turtle.steps_to(from, screen))
                });
                self.glide(start, from, from, steps);
                self.act(|turtle, _| turtle.return_to(from));
            }
            Undoable::Turn { degrees, animated } => {
                self.swing(-degrees, animated);
                self.act(|turtle, _| turtle.navigator.rotate(-degrees));
            }
            Undoable::Pen(pen, reshapes) => {
                drop(self.act(|turtle, screen| turtle.swap_pen(*pen, reshapes, screen)))
            }
            Undoable::Stamp(stamp) => {
                self.act(|turtle, screen| turtle.trail.remove_stamp(stamp, screen))
            }
            Undoable::Write(id) => {
                return self.act_at_once(|turtle, screen| turtle.trail.remove_mark(id, screen));
            }
            Undoable::EndFill(id) => {
                return self.act_at_once(|turtle, screen| turtle.trail.unfill(id, screen));
            }
            Undoable::BeginFill(id) => {
                return self.act_at_once(|turtle, screen| {
                    turtle.trail.fill = None;
                    turtle.trail.remove_mark(id, screen);
                });
            }
            Undoable::Group(steps) => {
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
        canvas::check_memory(stage::with(|stage| stage.bytes(self.index)));
        canvas::deliver_now_and_then();
        stage::show_if_tracing();
        result
    }
}
