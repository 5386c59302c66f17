//! What one turtle has drawn.
//!
//! What covers what is decided when a place on the canvas is reserved, not when it is painted.
//! A line's place is reserved when the one before it ends, and a fill's at `begin_fill`.

use std::collections::BTreeSet;

use graphics::canvas::record::{Note, note};
use graphics::canvas::{Cap, Item, ItemId, Style};

use super::{PenState, ScreenState};
use crate::Vec2D;
use crate::color::paint;

/// Python starts a new line after this many points, which shows where two turtles cross.
const STROKE_POINTS: usize = 42;

/// Names one stamp, for `clearstamp`. Python uses a number.
///
/// ```
/// # use turtle::*; testing::headless(); let t = Turtle::new();
/// let stamp: Stamp = t.stamp();
/// t.clearstamp(stamp);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp(ItemId);

/// A line drawn with one pen.
struct Stroke {
    id: ItemId,
    points: Vec<Vec2D>,
}

/// How far the trail had got.
#[derive(Clone, Copy)]
pub struct StrokeEnd(ItemId, usize);

pub struct Trail {
    finished: Vec<Stroke>,
    current: Stroke,
    /// The canvas has yet to hear of the current stroke's newest points.
    stale: bool,
    /// Texts and fills.
    marks: Vec<ItemId>,
    stamps: BTreeSet<Stamp>,
    /// The place and the corners of the fill that has begun.
    pub fill: Option<(ItemId, Vec<Vec2D>)>,
}

pub fn line(points: &[Vec2D], pen: &PenState, screen: &ScreenState) -> Option<Item> {
    let ([_, _, ..], Some(color)) = (points, paint(&pen.pencolor)) else { return None };
    Some(Item::Line(screen.all_to_canvas(points), color, pen.pensize, Cap::Round))
}

impl Stroke {
    fn new(start: Vec2D, screen: &ScreenState) -> Stroke {
        Stroke { id: screen.canvas.scene().add(None), points: vec![start] }
    }
}

impl Trail {
    pub fn new(start: Vec2D, screen: &ScreenState) -> Trail {
        Trail {
            finished: Vec::new(),
            current: Stroke::new(start, screen),
            stale: false,
            marks: Vec::new(),
            stamps: BTreeSet::new(),
            fill: None,
        }
    }

    /// Erases everything, and starts again at `start`.
    pub fn clear(&mut self, start: Vec2D, screen: &ScreenState) {
        let old = std::mem::replace(self, Trail::new(start, screen));
        let strokes = old.finished.iter().chain([&old.current]).map(|stroke| stroke.id);
        let mut scene = screen.canvas.scene();
        strokes
            .chain(old.marks)
            .chain(old.stamps.into_iter().map(|stamp| stamp.0))
            .for_each(|id| scene.remove(id));
    }

    pub fn end(&self) -> StrokeEnd {
        StrokeEnd(self.current.id, self.current.points.len())
    }

    pub fn extend(&mut self, to: Vec2D, pen: &PenState, screen: &ScreenState) {
        if let Some((id, corners)) = &mut self.fill {
            note(*id, Note::Corner(corners.len()));
            corners.push(to);
        }
        if pen.pendown {
            note(self.current.id, Note::Point(self.current.points.len()));
            self.current.points.push(to);
            self.stale = true;
            if self.current.points.len() > STROKE_POINTS {
                self.start_stroke(to, pen, screen);
            }
        }
    }

    /// Takes back the move that began at `from`, when the trail had got to `end`.
    pub fn retract(
        &mut self,
        from: Vec2D,
        StrokeEnd(id, length): StrokeEnd,
        pen: &PenState,
        screen: &ScreenState,
    ) {
        while self.current.id > id
            && let Some(earlier) = self.finished.pop()
        {
            screen.canvas.scene().remove(std::mem::replace(&mut self.current, earlier).id);
        }
        // A clone can undo moves from before it existed, which left nothing in its own trail.
        if self.current.id == id && length > 1 {
            self.current.points.truncate(length);
        } else {
            self.current.points = vec![from];
        }
        self.stale = true;
        self.show(pen, screen);
        if let Some((_, corners)) = &mut self.fill {
            corners.pop();
        }
    }

    /// Puts the current stroke on the canvas.
    pub fn show(&mut self, pen: &PenState, screen: &ScreenState) {
        if std::mem::take(&mut self.stale) {
            screen.canvas.scene().set(self.current.id, line(&self.current.points, pen, screen));
        }
    }

    /// Ends the stroke drawn with `pen`, and starts one on top of everything.
    pub fn start_stroke(&mut self, start: Vec2D, pen: &PenState, screen: &ScreenState) {
        if self.current.points.len() > 1 {
            self.show(pen, screen);
            self.finished.push(std::mem::replace(&mut self.current, Stroke::new(start, screen)));
        } else {
            self.current.points[0] = start;
            screen.canvas.scene().raise(self.current.id);
        }
    }

    pub fn add_mark(&mut self, item: Option<Item>, screen: &ScreenState) -> ItemId {
        let id = screen.canvas.scene().add(item);
        self.marks.push(id);
        id
    }

    /// Removes a text or a fill, if it is this trail's.
    pub fn remove_mark(&mut self, id: ItemId, screen: &ScreenState) {
        if let Ok(index) = self.marks.binary_search(&id) {
            screen.canvas.scene().remove(self.marks.remove(index));
        }
    }

    /// Starts a fill at `start`, or starts the present one again.
    pub fn begin_fill(&mut self, start: Vec2D, pen: &PenState, screen: &ScreenState) -> ItemId {
        let id = self.fill.take().map_or_else(|| self.add_mark(None, screen), |(id, _)| id);
        self.fill = Some((id, vec![start]));
        self.start_stroke(start, pen, screen);
        id
    }

    /// Returns the fill's place, if it had corners enough to paint.
    pub fn end_fill(&mut self, pen: &PenState, screen: &ScreenState) -> Option<ItemId> {
        let (id, corners) = self.fill.take().filter(|(_, corners)| corners.len() > 2)?;
        let polygon =
            Item::Polygon(screen.all_to_canvas(&corners), Style::filled(paint(&pen.fillcolor)));
        screen.canvas.scene().set(id, Some(polygon));
        Some(id)
    }

    /// Takes the paint off a fill, if it is this trail's.
    pub fn unfill(&self, id: ItemId, screen: &ScreenState) {
        if self.marks.binary_search(&id).is_ok() {
            screen.canvas.scene().set(id, None);
        }
    }

    pub fn stamp(&mut self, item: Item, screen: &ScreenState) -> Stamp {
        let stamp = Stamp(screen.canvas.scene().add(Some(item)));
        note(stamp.0, Note::Stamped);
        self.stamps.insert(stamp);
        stamp
    }

    /// From the oldest to the newest.
    pub fn stamps(&self) -> impl DoubleEndedIterator<Item = Stamp> {
        self.stamps.iter().copied()
    }

    /// Removes a stamp, if it is this trail's.
    pub fn remove_stamp(&mut self, stamp: Stamp, screen: &ScreenState) {
        if self.stamps.remove(&stamp) {
            screen.canvas.scene().remove(stamp.0);
        }
    }
}
