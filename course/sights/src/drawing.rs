//! What one program shows in a window, taken apart into marks, and which call made each mark so.

use std::collections::HashMap;
use std::iter;

use graphics::canvas::{Bitmap, Xy};

use crate::picture::{Area, BLANK, paint};
use crate::record::{Call, Edit, Note, Record, Sight};
use crate::shape::{Aspect, Key, Shape, numbers};
use crate::timeline::Moment;

/// A shape, or one stretch of a line.
pub struct Mark<'a> {
    pub shape: Shape<'a>,
    pub edit: &'a Edit<'a>,
    /// Which of the edit's shapes it is.
    part: usize,
    /// The call that put it where it is.
    pub call: Call,
    /// For a stretch of a turtle's line, the number of the note that was made as it was drawn.
    note: Option<usize>,
}

/// The values that an aspect of a mark has had since the last agreed sight, each with its call.
/// The first is the one that it had then, or the first ever.
pub type History<T> = Vec<(T, Call)>;

pub struct Drawing<'a> {
    pub record: &'a Record<'a>,
    pub agreed: &'a Sight<'a>,
    pub sight: &'a Sight<'a>,
    pub picture: Bitmap,
    /// In the order made.
    pub marks: Vec<Mark<'a>>,
    window: usize,
    origin: Xy,
    /// The numbers of the notes on each slot.
    notes: HashMap<usize, Vec<usize>>,
}

impl<'a> Drawing<'a> {
    pub fn new(Moment { agreed, screen }: &Moment<'a>, window: usize) -> Option<Drawing<'a>> {
        let (record, sight, origin) = (screen.record, screen.sight, screen.view(window)?.0);
        let (picture, marks, notes) = (screen.picture(window)?, Vec::new(), HashMap::new());
        let mut drawing = Drawing { record, agreed, sight, picture, marks, window, origin, notes };
        if drawing.is_turtles() {
            for (number, note) in record.notes[..sight.notes].iter().enumerate() {
                drawing.notes.entry(note.slot).or_default().push(number);
            }
        }
        let edits = screen.shown(window).map(|number| &record.edits[number]);
        let mut marks = Vec::from_iter(edits.flat_map(|edit| drawing.marks_of(edit)));
        // The words of a dialog say more than its frame does.
        marks.sort_by_key(|mark| (mark.call, mark.edit.z, mark.shape.kind != "Text"));
        Some(Drawing { marks, ..drawing })
    }

    /// The turtle's window has (0, 0) in the middle, and y grows upwards.
    pub fn is_turtles(&self) -> bool {
        self.origin != (0.0, 0.0)
    }

    fn marks_of(&self, edit: &'a Edit<'a>) -> Vec<Mark<'a>> {
        let mut marks = Vec::new();
        for (part, whole) in edit.shapes().into_iter().enumerate() {
            for (index, shape) in whole.pieces().into_iter().enumerate() {
                let note =
                    self.point_note(edit, "point", index + 1).filter(|_| shape.kind == "Line");
                let mut mark = Mark { shape, edit, part, call: edit.call, note };
                mark.call = match note {
                    Some(note) => self.record.notes[note].call,
                    None if self.is_turtle(&mark) => {
                        self.last_note(edit, "").map_or(0, |note| note.call)
                    }
                    None => self.history(&mark, Aspect::Points).last().map_or(0, |last| last.1),
                };
                marks.push(mark);
            }
        }
        marks
    }

    /// The notes that `edit` has taken in whose part starts with `part`, and their numbers.
    fn notes(
        &self,
        edit: &Edit,
        part: &str,
    ) -> impl DoubleEndedIterator<Item = (usize, &'a Note<'a>)> {
        let all = self.notes.get(&edit.slot).map_or(&[][..], Vec::as_slice);
        let all = all[..all.partition_point(|&number| self.record.notes[number].call <= edit.call)]
            .iter();
        all.map(|&number| (number, &self.record.notes[number]))
            .filter(move |(_, note)| note.part.starts_with(part))
    }

    pub fn last_note(&self, edit: &Edit, part: &str) -> Option<&'a Note<'a>> {
        Some(self.notes(edit, part).next_back()?.1)
    }

    /// The last note, of any turtle, on this part.
    pub fn last_of_all(&self, part: &str) -> Option<Call> {
        Some(self.record.notes[..self.sight.notes].iter().rfind(|note| note.part == part)?.call)
    }

    fn point_note(&self, edit: &Edit, part: &str, index: usize) -> Option<usize> {
        let mut notes = self.notes(edit, part);
        Some(notes.rfind(|(_, note)| note.value.parse() == Ok(index))?.0)
    }

    /// The move that gave a turtle's fill one of its corners.
    pub fn corner_call(&self, mark: &Mark, index: usize) -> Option<Call> {
        let is_fill = mark.shape.kind == "Polygon" && mark.shape.styles().get(1) == Some(&"");
        Some(
            self.record.notes[self.point_note(mark.edit, "corner", index).filter(|_| is_fill)?]
                .call,
        )
    }

    /// Whether the mark is a turtle itself.
    pub fn is_turtle(&self, mark: &Mark) -> bool {
        let last = self.last_note(mark.edit, "");
        last.is_some_and(|note| !matches!(note.part, "point" | "corner"))
    }

    /// The last call that changed this part of a turtle before it drew `mark`.
    pub fn before_drawing(&self, mark: &Mark, part: &str) -> Option<Call> {
        let mut earlier = self.record.notes[..mark.note?].iter().rev();
        let turtle = earlier.find(|note| note.part == "move")?.slot;
        Some(earlier.find(|note| note.slot == turtle && note.part == part)?.call)
    }

    /// The history of a turtle's place or direction.
    pub fn turtle_history(&self, mark: &Mark, part: &str) -> History<Vec<f64>> {
        let notes = Vec::from_iter(self.notes(mark.edit, part));
        let first = notes.partition_point(|(number, _)| *number < self.agreed.notes);
        let values = notes[first.saturating_sub(1)..].iter();
        values.map(|(_, note)| (numbers(note.value), note.call)).collect()
    }

    pub fn history(&self, mark: &Mark<'a>, aspect: Aspect) -> History<Shape<'a>> {
        let mut history = vec![(mark.shape.clone(), mark.edit.call)];
        let mut edit = mark.edit;
        while let Some(number) = edit.before
            && mark.note.is_none()
        {
            edit = &self.record.edits[number];
            let shape = edit.shapes().into_iter().nth(mark.part);
            let Some(shape) = shape.filter(|shape| shape.kind == mark.shape.kind) else { break };
            let oldest = history.len() - 1;
            if !shape.differs_in(aspect, &history[oldest].0) {
                history[oldest].1 = edit.call;
            } else if history[oldest].1 > self.agreed.call {
                history.push((shape, edit.call));
            } else {
                break;
            }
        }
        history.reverse();
        history
    }

    /// The call that drew a mark, wherever it has been moved since.
    pub fn first_call(&self, mark: &Mark) -> Call {
        let before =
            |edit: &&Edit| Some(&self.record.edits[edit.before?]).filter(|edit| !edit.is_empty());
        let first = iter::successors(Some(mark.edit), before).last().unwrap_or(mark.edit);
        if mark.note.is_some() { mark.call } else { first.call }
    }

    /// What has been taken off the screen since the agreed sight, and by which call.
    pub fn removed(&self) -> HashMap<Key<'a>, Call> {
        let edits = &self.record.edits;
        let emptied =
            edits[self.agreed.shown..self.sight.shown].iter().filter(|edit| edit.is_empty());
        self.keys(emptied.filter_map(|edit| Some((&edits[edit.before?], edit.call))))
    }

    /// The call by which this program has drawn the other's `mark` too, but not shown it.
    pub fn unshown(&self, mark: &Mark<'a>) -> Option<Call> {
        self.drawn_by(self.sight, mark).or_else(|| {
            // Without the tracer, a turtle's line is not even an item until the next update.
            let last =
                self.record.notes[..self.sight.notes].iter().rfind(|note| note.part == "point")?;
            let edits = self.record.edits[..self.sight.edits].iter();
            let edited = edits
                .rev()
                .find(|edit| edit.slot == last.slot && !edit.is_empty())
                .map_or(0, |edit| edit.call);
            let first = self
                .notes
                .get(&last.slot)?
                .iter()
                .map(|&number| self.record.notes[number].call)
                .find(|&call| call > edited)?;
            (mark.shape.kind == "Line").then_some(first)
        })
    }

    /// The call by which it draws that mark in time for its next sight.
    pub fn coming(&self, mark: &Mark<'a>) -> Option<Call> {
        self.drawn_by(self.record.sights.iter().find(|next| next.number > self.sight.number)?, mark)
    }

    fn drawn_by(&self, sight: &Sight, mark: &Mark<'a>) -> Option<Call> {
        let edits = &self.record.edits[self.sight.shown..sight.edits];
        self.keys(edits.iter().map(|edit| (edit, edit.call))).get(&mark.shape.key()).copied()
    }

    fn keys(&self, edits: impl Iterator<Item = (&'a Edit<'a>, Call)>) -> HashMap<Key<'a>, Call> {
        let mut keys = HashMap::new();
        for (edit, call) in edits.filter(|(edit, _)| edit.window == self.window) {
            for piece in edit.shapes().into_iter().flat_map(Shape::pieces) {
                keys.entry(piece.key()).or_insert(call);
            }
        }
        keys
    }

    /// Whether the mark can be seen at one of the pixels that are `wrong`, which are sorted by row.
    pub fn shows_at(&self, mark: &Mark, wrong: &[(usize, usize)]) -> bool {
        let Some(item) = mark.shape.item() else { return false };
        let window = Area::sized((self.picture.width as f64, self.picture.height as f64));
        let area = Area::of(&item).counted_from(self.origin).within(window);
        let row = |y: i64| wrong.partition_point(|pixel| (pixel.1 as i64) < y);
        let rows = wrong.get(row(area.top)..row(area.bottom)).unwrap_or_default();
        let mut inside =
            rows.iter().filter(|(x, _)| (area.left..area.right).contains(&(*x as i64))).peekable();
        if inside.peek().is_none() {
            return false;
        }
        let alone = paint([&item], self.origin, area);
        // Letters and images mix with what is under them.
        let mixes = matches!(mark.shape.kind, "Text" | "Image");
        inside.any(|&(x, y)| {
            let color = alone.color(x - area.left as usize, y - area.top as usize);
            color != BLANK && (mixes || color == self.picture.color(x, y))
        })
    }
}
