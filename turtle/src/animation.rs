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

/// The limits are checked once in this many changes.
const CHECK_EVERY: u32 = 16;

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
    #[inline]
    fn steps_to(&self, end: Vec2D, screen: &ScreenState) -> u32 {
        let Some(speed) = self.pace(screen) else { return 1 };
        let (across, down) = screen.to_canvas(end - self.navigator.position);
        let steps = across.hypot(down) / (3.0 * 1.1f64.powf(speed) * speed);
        if steps < MAX_STEPS { steps as u32 + 1 } else { 1 }
    }

    /// Whether it can go to `end` in one step, and surely draw the way there.
    #[inline]
    fn can_jump_to(&self, end: Vec2D, screen: &ScreenState) -> bool {
        (end.0 + end.1).is_finite() && self.pen.pensize >= 0.0 && self.steps_to(end, screen) == 1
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
    #[inline]
    fn count_change(&mut self) -> bool {
        self.changes = self.changes.saturating_add(1);
        let Settings { tracer, ref mut skipped, .. } = self.screen.settings;
        if tracer <= 0 {
            return false;
        }
        *skipped = (*skipped + 1) % tracer;
        *skipped == 0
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

    /// Like [`act`](Turtle::act) and then [`refresh`](Turtle::refresh), in half the time.
    #[track_caller]
    fn change(self, occasion: Occasion, action: impl FnOnce(&mut TurtleState, &ScreenState)) {
        self.change_if(occasion, |turtle, screen| {
            action(turtle, screen);
            true
        });
    }

    /// The same for an `action` that may decline. Both say whether it changed anything.
    #[inline]
    #[track_caller]
    fn change_if(
        self,
        occasion: Occasion,
        action: impl FnOnce(&mut TurtleState, &ScreenState) -> bool,
    ) -> bool {
        let follow_up = self.on_stage(|stage| {
            if !action(&mut stage.turtles[self.index], &stage.screen) {
                return None;
            }
            let is_whole = matches!(occasion, Occasion::Change);
            stage.unchecked = (stage.unchecked + is_whole as u32) % CHECK_EVERY;
            Some((stage.count_change(), is_whole && stage.unchecked == 0))
        });
        let Some((is_shown, is_check_due)) = follow_up else { return false };
        let pause =
            if is_shown { Some(stage::with(|stage| stage.trace(self.index))) } else { None };
        if is_check_due {
            check_limits();
        }
        if let Some(pause) = pause {
            serve(occasion);
            canvas::pause_between_steps(pause);
        }
        true
    }

    /// Moves in a straight line to the place that `target` works out.
    #[inline]
    #[track_caller]
    pub(crate) fn travel(self, target: impl Fn(&TurtleState) -> Vec2D) {
        let has_jumped = self.change_if(Occasion::Change, |turtle, screen| {
            let end = target(turtle);
            let jumps = turtle.can_jump_to(end, screen);
            if jumps {
                turtle.arrive(turtle.navigator.position, end, screen);
            }
            jumps
        });
        if !has_jumped {
            self.walk(self.read(target));
        }
    }

    #[track_caller]
    fn walk(self, end: Vec2D) {
        let (allowed, start, steps) = self.act(|turtle, screen| {
            (turtle.check_move(end), turtle.navigator.position, turtle.steps_to(end, screen))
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
        self.act(|turtle, screen| turtle.show_growing(None, screen));
    }

    /// Turns left by `angle`, in the turtle's unit.
    #[track_caller]
    pub(crate) fn turn(self, angle: f64) {
        let mut degrees = 0.0;
        let has_turned = self.change_if(Occasion::Change, |turtle, screen| {
            degrees = angle * turtle.navigator.degrees_per_unit();
            let at_once = turtle.pace(screen).is_none() && degrees.is_finite();
            if at_once {
                turtle.rotate(degrees, true);
            }
            at_once
        });
        if !has_turned {
            self.swing(finite(degrees, "the angle").or_fail(), true);
            self.change(Occasion::Change, |turtle, _| turtle.rotate(degrees, true));
        }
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
            turtle.history.push(Step::Pen(Box::new(old), reshapes));
        });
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
                self.act(|turtle, _| turtle.navigator.rotate(-degrees));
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
        check_limits();
        stage::show_if_tracing();
        result
    }
}

/// Stops a drawing that has grown too large, or has lost its window.
#[track_caller]
fn check_limits() {
    if stage::with(|stage| stage.screen.canvas.is_full(stage.turtles.bulk())) {
        canvas::stop_full();
    }
    canvas::look_for_close();
}
