//! A *mark* is one thing that a person sees: a shape, or one stretch of a line.

use std::mem::discriminant;

use graphics::canvas::record::{CallNumber, Note};
use graphics::canvas::{Item, WIDGET, Xy};

use crate::judging::edit::{Content, Edit, hash};
use crate::judging::items::{look, pixel, points, words};
use crate::judging::record::Record;
use crate::judging::text::with_plain_floats;

#[derive(Clone)]
pub struct Mark<'a> {
    pub item: Item,
    pub role: Role,
    pub edit: &'a Edit<'a>,
    /// Which of the edit's parts it is.
    pub part: usize,
    /// The call that made it look as it does.
    pub call: CallNumber,
    /// For a stretch of a turtle's line, the index of the note that was made as it was drawn.
    pub note: Option<usize>,
}

/// What a student would call a mark, if not by its shape.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Plain,
    Window,
    Turtle,
    Stamp,
    Fill,
    EntryBox,
    Dialog,
}

/// One of the ways in which two marks of a kind can differ.
#[derive(Clone, Copy, PartialEq)]
pub enum Aspect {
    /// The words of a text, or the pixels of an image.
    Content,
    Points,
    Look,
}

/// Equal for marks that look alike for certain.
pub type Signature = u64;

/// The marks of an edit.
pub fn marks_of<'a>(record: &Record, edit: &'a Edit<'a>) -> Vec<Mark<'a>> {
    let (role, mut marks) = (role_of(record, edit), Vec::new());
    for (part, item) in edit.parts().iter().enumerate() {
        let mark = |item, call, note| Mark { item, role, edit, part, call, note };
        let Item::Line(points, color, width, cap) = item else {
            marks.push(mark(item.clone(), edit.call, None));
            continue;
        };
        // A turtle's line is the work of many calls.
        let notes = record.point_notes(edit, points.len());
        for (ends, &note) in points.windows(2).zip(notes.iter().skip(1)) {
            let call = note.map_or(edit.call, |note| record.notes[note].call);
            marks.push(mark(Item::Line(ends.to_vec(), *color, *width, *cap), call, note));
        }
    }
    marks
}

fn role_of(record: &Record, edit: &Edit) -> Role {
    let first_note = record.notes_on.get(&edit.name).map(|notes| record.notes[notes[0]].note);
    let is_turtles = record.turtle_windows.contains(&edit.name.0);
    match first_note {
        _ if matches!(edit.content, Content::Window(_)) => Role::Window,
        _ if edit.z & WIDGET != 0 && is_turtles => Role::Dialog,
        _ if edit.z & WIDGET != 0 => Role::EntryBox,
        Some(Note::Toggled) => Role::Turtle,
        Some(Note::Stamped) => Role::Stamp,
        Some(Note::Corner(_)) => Role::Fill,
        _ => Role::Plain,
    }
}

pub fn is_near(a: Xy, b: Xy) -> bool {
    (a.0 - b.0).abs() < 0.5 && (a.1 - b.1).abs() < 0.5
}

impl Mark<'_> {
    pub fn signature(&self) -> Signature {
        hash((discriminant(&self.item), self.content(), self.pixels(), look(&self.item)))
    }

    pub fn is_same_kind(&self, other: &Mark) -> bool {
        discriminant(&self.item) == discriminant(&other.item)
    }

    pub fn differs_in(&self, aspect: Aspect, other: &Mark) -> bool {
        match aspect {
            Aspect::Content => self.content() != other.content(),
            Aspect::Points => self.pixels() != other.pixels(),
            Aspect::Look => look(&self.item) != look(&other.item),
        }
    }

    /// The most telling aspect in which it differs from `other`.
    pub fn first_difference(&self, other: &Mark) -> Option<Aspect> {
        let all = [Aspect::Content, Aspect::Points, Aspect::Look];
        all.into_iter().find(|&aspect| self.differs_in(aspect, other))
    }

    /// On the canvas.
    pub fn points(&self) -> &[Xy] {
        points(&self.item)
    }

    /// From its first point to its last.
    pub fn extent(&self) -> Xy {
        let ends = self.points().first().zip(self.points().last());
        ends.map(|(a, b)| (b.0 - a.0, b.1 - a.1)).unwrap_or_default()
    }

    pub fn words(&self) -> Option<&str> {
        words(&self.item)
    }

    fn content(&self) -> (Option<String>, Option<u64>) {
        (self.words().map(with_plain_floats), self.edit.image.as_ref().map(|image| image.digest))
    }

    /// Its points, rounded, and in one order where the order does not show.
    fn pixels(&self) -> Vec<(i64, i64)> {
        let pixels = Vec::from_iter(self.points().iter().copied().map(pixel));
        match (&self.item, &pixels[..]) {
            (Item::Line(..), &[a, b]) => vec![a.min(b), a.max(b)],
            (Item::Rectangle(..) | Item::Oval(..), &[a, b]) => {
                vec![(a.0.min(b.0), a.1.min(b.1)), (a.0.max(b.0), a.1.max(b.1))]
            }
            _ => pixels,
        }
    }
}
