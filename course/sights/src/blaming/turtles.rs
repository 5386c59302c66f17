//! Reads the notes on the turtles. Without the tracer, a turtle and its line reach the screen at an
//! update, long after the calls that changed them, so only the notes know those calls.

use graphics::canvas::Xy;
use graphics::canvas::record::{CallNumber, Note};

use crate::judging::edit::Edit;
use crate::judging::record::{Record, TurtleNote};

impl Record<'_> {
    /// The notes on an edit's item that the edit has taken in, each with its index.
    pub fn notes_until(
        &self,
        edit: &Edit,
    ) -> impl DoubleEndedIterator<Item = (usize, &TurtleNote)> {
        let all = self.notes_on.get(&edit.name).map_or(&[][..], Vec::as_slice);
        let is_before = |&index: &usize| index < edit.notes && self.notes[index].call <= edit.call;
        all[..all.partition_point(is_before)].iter().map(|&index| (index, &self.notes[index]))
    }

    /// The call of the last of those notes that is `wanted`.
    pub fn last_call(&self, edit: &Edit, wanted: impl Fn(Note) -> bool) -> Option<CallNumber> {
        Some(self.notes_until(edit).rfind(|(_, it)| wanted(it.note))?.1.call)
    }

    /// For each of the `count` points of a line, the index of the note that added it.
    pub fn point_notes(&self, edit: &Edit, count: usize) -> Vec<Option<usize>> {
        let mut found = vec![None; count];
        for (index, it) in self.notes_until(edit) {
            if let Note::Point(point) = it.note
                && point < count
            {
                found[point] = Some(index);
            }
        }
        found
    }

    /// The position and the heading of the turtle that an edit shows.
    pub fn pose(&self, turtle: &Edit) -> (Xy, f64) {
        let position = self.notes_until(turtle).rev().find_map(|(_, it)| position_in(it.note));
        let heading = self.notes_until(turtle).rev().find_map(|(_, it)| heading_in(it.note));
        (position.unwrap_or_default(), heading.unwrap_or_default())
    }

    /// The notes on the turtle that drew a point, from the move that drew it backwards.
    pub fn notes_before_point(&self, point_note: usize) -> impl Iterator<Item = &TurtleNote> {
        let earlier = self.notes[..point_note].iter().rev();
        let mut earlier = earlier.skip_while(|it| position_in(it.note).is_none()).peekable();
        let turtle = earlier.peek().map(|it| it.name);
        earlier.filter(move |it| Some(it.name) == turtle)
    }
}

pub fn position_in(note: Note) -> Option<Xy> {
    if let Note::Moved(position) = note { Some(position) } else { None }
}

/// From 0 up to 360 degrees.
pub fn heading_in(note: Note) -> Option<f64> {
    if let Note::Turned(heading) = note { Some(heading.rem_euclid(360.0)) } else { None }
}
