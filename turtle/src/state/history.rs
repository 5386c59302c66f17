//! The undo buffer.

use std::mem;

use graphics::canvas::ItemId;

use super::trail::StrokeEnd;
use super::{PenState, Stamp};
use crate::Vec2D;

/// One thing that can be undone, with what it takes to undo it.
#[derive(Clone)]
pub enum Step {
    Move {
        from: Vec2D,
        stroke: StrokeEnd,
    },
    Turn {
        degrees: f64,
        animated: bool,
    },
    /// The pen before the change, and whether the change set the stretch, shear or tilt.
    Pen(Box<PenState>, bool),
    Stamp(Stamp),
    Write(ItemId),
    BeginFill(ItemId),
    EndFill(ItemId),
    /// A circle, a dot or a text, which is undone whole.
    Group(Vec<Step>),
}

/// The newest steps, up to a fixed number. Once it is full, a new step overwrites the oldest.
#[derive(Clone)]
pub struct History {
    steps: Vec<Step>,
    /// Where in `steps` the history begins. From there it runs to the end, and on from 0.
    oldest: usize,
    capacity: usize,
    grouping: bool,
}

impl History {
    pub fn new(capacity: usize) -> History {
        History { steps: Vec::new(), oldest: 0, capacity, grouping: false }
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    #[inline(always)]
    pub fn push(&mut self, step: Step) {
        let steps = self.steps.as_mut_slice();
        let end = if self.oldest > 0 { self.oldest } else { steps.len() };
        if self.grouping
            && let [.., Step::Group(parts)] = &mut steps[..end]
        {
            parts.push(step);
        } else if steps.len() < self.capacity {
            self.steps.push(step);
        } else if self.capacity > 0 {
            steps[self.oldest] = step;
            self.oldest = if self.oldest + 1 < self.capacity { self.oldest + 1 } else { 0 };
        }
    }

    pub fn pop(&mut self) -> Option<Step> {
        self.in_order().pop()
    }

    /// The oldest stroke that undoing can get back to, if steps have been lost.
    pub fn horizon(&self) -> Option<StrokeEnd> {
        let (newer, older) = self.steps.split_at(self.oldest);
        if self.len() < self.capacity {
            None
        } else {
            first_stroke(older).or_else(|| first_stroke(newer))
        }
    }

    pub fn begin_group(&mut self) {
        self.push(Step::Group(Vec::new()));
        self.grouping = true;
    }

    pub fn end_group(&mut self) {
        self.grouping = false;
    }

    /// Drops the steps that made `stamps`, which are sorted.
    pub fn forget(&mut self, stamps: &[Stamp]) {
        self.in_order().retain(
            |step| !matches!(step, Step::Stamp(stamp) if stamps.binary_search(stamp).is_ok()),
        );
    }

    fn in_order(&mut self) -> &mut Vec<Step> {
        self.steps.rotate_left(mem::take(&mut self.oldest));
        &mut self.steps
    }
}

fn first_stroke(steps: &[Step]) -> Option<StrokeEnd> {
    steps.iter().find_map(|step| match step {
        Step::Move { stroke, .. } => Some(*stroke),
        Step::Group(parts) => first_stroke(parts),
        _ => None,
    })
}
