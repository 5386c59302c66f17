//! Moves, turns and pen changes, shown at Python's pace.
//!
//! Python pauses for the screen's delay after every change, however small. The pace comes from
//! making the same number of changes.

use std::time::Duration;

use graphics::canvas::{self, finite, line_width};

use crate::error::{OrFail, Result};
use crate::events::{Occasion, serve};
use crate::state::{Body, Paper, PenState, Step, stage};
use crate::{Turtle, Vec2D};

/// A turn takes at most this many steps. A move that would take more is a jump, since nearly all
/// of it would be out of sight.
const MAX_STEPS: f64 = 1000.0;

impl Body {
    /// The speed at which this turtle is animated now, if it is.
    fn pace(&self, paper: &Paper) -> Option<f64> {
        if self.pen.speed > 0 && paper.settings.tracer == 1 {
            Some(self.pen.speed.into())
        } else {
            None
        }
    }

    /// In how many steps it goes to `end`.
    fn steps_to(&self, end: Vec2D, paper: &Paper) -> u32 {
        let Some(speed) = self.pace(paper) else { return 1 };
        let (across, down) = paper.to_canvas(end - self.navigator.position);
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
        let delay = stage::with_open(|stage| {
            let settings = &mut stage.paper.settings;
            if settings.tracer <= 0 {
                return None;
            }
            settings.skipped = (settings.skipped + 1) % settings.tracer;
            if settings.skipped != 0 {
                return None;
            }
            let (each_change, delay) = (settings.tracer == 1, settings.delay);
            let body = &mut stage.bodies[self.index];
            body.trail.show(&body.pen, &stage.paper);
            for &index in
                if each_change { std::slice::from_ref(&self.index) } else { &stage.turtles }
            {
                stage.bodies[index].draw_cursor(&stage.paper);
            }
            Some(if each_change { milliseconds(delay) } else { Duration::ZERO })
        });
        if let Some(delay) = delay {
            serve(Occasion::Animation);
            canvas::delay(delay);
        }
    }

    /// Moves in a straight line to the place that `target` works out.
    #[track_caller]
    pub(crate) fn travel(self, target: impl FnOnce(&Body) -> Vec2D) {
        let planned = self.act(|body, paper| {
            let end = target(body);
            body.check_move(end).map(|()| (body.navigator.position, end, body.steps_to(end, paper)))
        });
        let (start, end, steps) = planned.or_fail();
        self.glide(start, end, start, steps);
        self.act(|body, paper| body.arrive(start, end, paper));
        self.refresh();
    }

    /// Shows all but the last of `steps` steps, with a line from `anchor` to the turtle.
    #[track_caller]
    fn glide(self, start: Vec2D, end: Vec2D, anchor: Vec2D, steps: u32) {
        if steps == 1 || self.skip_unseen(steps - 1) {
            return;
        }
        for step in 1..steps {
            self.act(|body, paper| {
                body.navigator.position =
                    start + (end - start) * (f64::from(step) / f64::from(steps));
                body.show_growing(Some(anchor), paper);
            });
            self.refresh();
        }
        self.act(|body, paper| body.show_growing(None, paper));
    }

    /// Turns left by `angle`, in the turtle's unit.
    #[track_caller]
    pub(crate) fn turn(self, angle: f64) {
        let degrees =
            finite(angle * self.read(|body| body.navigator.degrees_per_unit()), "the angle")
                .or_fail();
        self.swing(degrees, true);
        self.act(|body, _| body.rotate(degrees, true));
        self.refresh();
    }

    /// Shows a turn, and leaves the turtle heading as before it.
    #[track_caller]
    fn swing(self, degrees: f64, animated: bool) {
        let (start, pace) = self.act(|body, paper| (body.navigator.direction, body.pace(paper)));
        let Some(speed) = pace.filter(|_| animated) else { return };
        let steps = (degrees.abs() / (3.0 * speed)).min(MAX_STEPS) as u32 + 1;
        if self.skip_unseen(steps) {
            return;
        }
        for step in 1..=steps {
            self.act(|body, _| {
                body.navigator.direction =
                    start.rotate(degrees / f64::from(steps) * f64::from(step))
            });
            self.refresh();
        }
        self.act(|body, _| body.navigator.direction = start);
    }

    /// With no window, lets the time of `steps` steps pass instead of taking them.
    #[track_caller]
    fn skip_unseen(self, steps: u32) -> bool {
        let headless = canvas::is_headless();
        if headless {
            canvas::delay(milliseconds(self.act(|_, paper| paper.settings.delay)) * steps);
        }
        headless
    }

    /// Changes the pen. `reshapes` says that the change may set the stretch, shear or tilt.
    #[track_caller]
    pub(crate) fn change_pen(self, reshapes: bool, change: impl FnOnce(&mut PenState)) {
        self.act(|body, paper| {
            let mut pen = body.pen.clone();
            change(&mut pen);
            let old = body.swap_pen(pen, reshapes, paper);
            body.history.push(Step::Pen(Box::new(old), reshapes));
        });
        self.refresh();
    }

    /// Undoes a step that was taken from the history.
    #[track_caller]
    pub(crate) fn take_back(self, step: Step) {
        match step {
            Step::Move { from, stroke } => {
                let (start, steps) = self.act(|body, paper| {
                    body.trail.retract(from, stroke, &body.pen, paper);
                    (body.navigator.position, body.steps_to(from, paper))
                });
                self.glide(start, from, from, steps);
                self.act(|body, _| body.return_to(from));
            }
            Step::Turn { degrees, animated } => {
                self.swing(-degrees, animated);
                self.act(|body, _| {
                    body.navigator.direction = body.navigator.direction.rotate(-degrees)
                });
            }
            Step::Pen(pen, reshapes) => {
                drop(self.act(|body, paper| body.swap_pen(*pen, reshapes, paper)))
            }
            Step::Stamp(stamp) => self.act(|body, paper| body.trail.remove_stamp(stamp, paper)),
            Step::Write(id) => {
                return self.act_at_once(|body, paper| body.trail.remove_mark(id, paper));
            }
            Step::EndFill(id) => {
                return self.act_at_once(|body, paper| body.trail.unfill(id, paper));
            }
            Step::BeginFill(id) => {
                return self.act_at_once(|body, paper| {
                    body.trail.fill = None;
                    body.trail.remove_mark(id, paper);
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
    pub(crate) fn act_at_once<T>(self, action: impl FnOnce(&mut Body, &Paper) -> T) -> T {
        let result = self.act(action);
        stage::show_if_tracing();
        result
    }
}

fn milliseconds(delay: i32) -> Duration {
    Duration::from_millis(delay.max(0) as u64)
}
