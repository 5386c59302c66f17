//! The undo buffer.

use std::collections::VecDeque;

use graphics::canvas::ItemId;

use super::trail::StrokeEnd;
use super::{PenState, Stamp};
use crate::Vec2D;

/// One action that can be undone, with what it takes to undo it.
#[derive(Clone)]
pub enum Undoable {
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
    Group(Vec<Undoable>),
}

/// The newest steps, up to a fixed number.
#[derive(Clone)]
pub struct History {
    steps: VecDeque<Undoable>,
    capacity: usize,
    grouping: bool,
    /// The steps inside the groups.
    parts: usize,
}

impl History {
    pub fn new(capacity: usize) -> History {
        History { steps: VecDeque::new(), capacity, grouping: false, parts: 0 }
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// The memory that it takes, if every step holds a pen.
    pub fn bytes(&self) -> usize {
        self.len() * (size_of::<Undoable>() + size_of::<PenState>())
            + self.parts * size_of::<Undoable>()
    }

    pub fn push(&mut self, step: Undoable) {
        if self.grouping
            && let Some(Undoable::Group(parts)) = self.steps.back_mut()
        {
            self.parts += 1;
            return parts.push(step);
        }
        self.steps.push_back(step);
        if self.steps.len() > self.capacity
            && let Some(Undoable::Group(parts)) = self.steps.pop_front()
        {
            self.parts -= parts.len();
        }
    }

    pub fn pop(&mut self) -> Option<Undoable> {
        let step = self.steps.pop_back();
        if let Some(Undoable::Group(parts)) = &step {
            self.parts -= parts.len();
        }
        step
    }

    pub fn begin_group(&mut self) {
        self.push(Undoable::Group(Vec::new()));
        self.grouping = true;
    }

    pub fn end_group(&mut self) {
        self.grouping = false;
    }

    /// Drops the steps that made `stamps`, which are sorted.
    pub fn forget(&mut self, stamps: &[Stamp]) {
        self.steps.retain(
            |step| !matches!(step, Undoable::Stamp(stamp) if stamps.binary_search(stamp).is_ok()),
        );
    }
}
