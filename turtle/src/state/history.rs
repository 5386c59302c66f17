//! The undo buffer.

use std::collections::VecDeque;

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

/// The newest steps, up to a fixed number.
#[derive(Clone)]
pub struct History {
    steps: VecDeque<Step>,
    capacity: usize,
    grouping: bool,
}

impl History {
    pub fn new(capacity: usize) -> History {
        History { steps: VecDeque::new(), capacity, grouping: false }
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    #[inline(always)]
    pub fn push(&mut self, step: Step) {
        if self.grouping
            && let Some(Step::Group(steps)) = self.steps.back_mut()
        {
            return steps.push(step);
        }
        if self.steps.len() < self.capacity || self.steps.pop_front().is_some() {
            self.steps.push_back(step);
        }
    }

    pub fn pop(&mut self) -> Option<Step> {
        self.steps.pop_back()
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
        self.steps.retain(
            |step| !matches!(step, Step::Stamp(stamp) if stamps.binary_search(stamp).is_ok()),
        );
    }
}
