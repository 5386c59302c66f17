//! One program's window at the sight that differs, as a list of marks with their past.

use std::collections::HashMap;
use std::iter;

use graphics::canvas::record::{CallNumber, Note};
use graphics::canvas::{Bitmap, Item, View, Xy};

use super::mark::{Aspect, Mark, Role, Signature, marks_of};
use crate::judging::edit::Edit;
use crate::judging::picture::{BLANK, Pixel, is_in, paint, reach_of, whole};
use crate::judging::record::{Record, Sight};
use crate::judging::timeline::Moment;
use crate::running::source::Sources;

/// The values that something has had since the last agreed sight, each with the call that gave it.
/// The first is the one that it had then, or the first ever.
pub type History<T> = Vec<(T, CallNumber)>;

pub struct Drawing<'a> {
    pub record: &'a Record<'a>,
    pub sources: &'a Sources,
    pub agreed: &'a Sight,
    pub sight: &'a Sight,
    pub view: View,
    /// In the order made.
    pub marks: Vec<Mark<'a>>,
    picture: Bitmap,
    window: usize,
}

impl<'a> Drawing<'a> {
    pub fn new(moment: &Moment<'a>, sources: &'a Sources, window: usize) -> Option<Drawing<'a>> {
        let Moment { agreed, snapshot } = moment;
        let (record, sight, scene) = (snapshot.record, snapshot.sight(), snapshot.scene(window)?);
        let (view, picture, marks) = (scene.view, scene.picture(), Vec::new());
        let drawing = Drawing { record, sources, agreed, sight, view, marks, picture, window };
        let mut marks =
            Vec::from_iter(snapshot.edits(window).flat_map(|edit| marks_of(record, edit)));
        for mark in marks.iter_mut().filter(|mark| mark.note.is_none()) {
            let call = match mark.role {
                Role::Turtle => record.last_call(mark.edit, |_| true),
                _ => drawing.history(mark, Aspect::Points).last().map(|last| last.1),
            };
            mark.call = call.unwrap_or(mark.call);
        }
        // The words of a dialog say more than its frame does.
        marks.sort_by_key(|mark| (mark.call, mark.edit.z, mark.words().is_none()));
        Some(Drawing { marks, ..drawing })
    }

    pub fn is_turtles(&self) -> bool {
        self.record.turtle_windows.contains(&self.window)
    }

    /// A position on the canvas as the program would write it. The turtle's y grows upwards.
    pub fn own_point(&self, (x, y): Xy) -> Xy {
        (x, if self.is_turtles() { -y } else { y })
    }

    /// The edit, and then the earlier ones of its item.
    fn edits_back_from(&self, edit: &'a Edit<'a>) -> impl Iterator<Item = &'a Edit<'a>> {
        let edits = &self.record.edits;
        iter::successors(Some(edit), |edit| Some(&edits[edit.before?]).filter(|it| !it.is_gone()))
    }

    pub fn history(&self, mark: &Mark<'a>, aspect: Aspect) -> History<Mark<'a>> {
        let mut history = vec![(mark.clone(), mark.edit.call)];
        for edit in self.edits_back_from(mark.edit).skip(1).take_while(|_| mark.note.is_none()) {
            let Some(item) = edit.parts().get(mark.part).cloned() else { break };
            let (older, oldest) = (Mark { item, edit, ..*mark }, history.len() - 1);
            if !older.differs_in(aspect, &history[oldest].0) {
                history[oldest].1 = edit.call;
            } else if older.is_same_kind(mark) && history[oldest].1 > self.agreed.call {
                history.push((older, edit.call));
            } else {
                break;
            }
        }
        history.reverse();
        history
    }

    /// The history of a turtle's position or heading, which `value_in` reads from a note.
    pub fn turtle_history<T>(&self, turtle: &Mark, value_in: fn(Note) -> Option<T>) -> History<T> {
        let notes = self.record.notes_until(turtle.edit);
        let all = notes.filter_map(|(_, it)| Some((value_in(it.note)?, it.call)));
        let mut history = Vec::from_iter(all);
        let agreed = history.partition_point(|(_, call)| *call <= self.agreed.call);
        history.split_off(agreed.saturating_sub(1))
    }

    /// The call that drew a mark, wherever it has been moved since.
    pub fn first_call(&self, mark: &Mark<'a>) -> CallNumber {
        let first = self.edits_back_from(mark.edit).last().filter(|_| mark.note.is_none());
        first.map_or(mark.call, |edit| edit.call)
    }

    /// What has been taken off the screen since the agreed sight, and by which call.
    pub fn removed(&self) -> HashMap<Signature, CallNumber> {
        let edits = &self.record.edits;
        let gone = edits[self.agreed.shown..self.sight.shown].iter().filter(|edit| edit.is_gone());
        self.keys(gone.filter_map(|edit| Some((&edits[edit.before?], edit.call))))
    }

    /// The call by which this program has drawn the other's `mark` too, but not shown it.
    pub fn unshown(&self, mark: &Mark) -> Option<CallNumber> {
        self.drawn_by(self.sight, mark).or_else(|| {
            // Without the tracer, a turtle's line is not even an item until the next update.
            let edits = &self.record.edits[..self.sight.edits];
            let notes = &self.record.notes[..self.sight.notes];
            let line = notes.iter().rfind(|it| matches!(it.note, Note::Point(_)))?.name;
            let edited = edits.iter().rfind(|edit| edit.name == line && !edit.is_gone());
            let newer = notes
                .iter()
                .filter(|it| it.name == line && it.call > edited.map_or(0, |edit| edit.call));
            newer.map(|it| it.call).next().filter(|_| matches!(mark.item, Item::Line(..)))
        })
    }

    /// The call by which it draws that mark in time for its next sight.
    pub fn coming(&self, mark: &Mark) -> Option<CallNumber> {
        self.drawn_by(self.record.sights.iter().find(|next| next.number > self.sight.number)?, mark)
    }

    fn drawn_by(&self, sight: &Sight, mark: &Mark) -> Option<CallNumber> {
        let edits = &self.record.edits[self.sight.shown..sight.edits];
        self.keys(edits.iter().map(|edit| (edit, edit.call))).get(&mark.signature()).copied()
    }

    fn keys(
        &self,
        edits: impl Iterator<Item = (&'a Edit<'a>, CallNumber)>,
    ) -> HashMap<Signature, CallNumber> {
        let mut keys = HashMap::new();
        for (edit, call) in edits.filter(|(edit, _)| edit.name.0 == self.window) {
            for mark in marks_of(self.record, edit) {
                keys.entry(mark.signature()).or_insert(call);
            }
        }
        keys
    }

    /// Whether the mark can be seen at one of the pixels that are `wrong`, which are sorted by row.
    pub fn shows_at(&self, mark: &Mark, wrong: &[Pixel]) -> bool {
        let item = mark.edit.paintable(&mark.item);
        let area = reach_of(&item).relative_to(self.view.origin).intersection(&whole(self.view));
        let row = |y: f64| wrong.partition_point(|pixel| (pixel.1 as f64) < y);
        let rows = wrong.get(row(area.top)..row(area.bottom)).unwrap_or_default();
        let mut inside = rows.iter().filter(|&&pixel| is_in(area, pixel)).peekable();
        if inside.peek().is_none() {
            return false;
        }
        let alone = paint([&item], self.view.origin, area);
        // Letters and images mix with what is under them.
        let mixes = matches!(item, Item::Text(_) | Item::Image(..));
        inside.any(|&(x, y)| {
            let color = alone.color(x - area.left as usize, y - area.top as usize);
            color != BLANK && (mixes || color == self.picture.color(x, y))
        })
    }
}
