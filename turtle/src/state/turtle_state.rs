//! One turtle.

use graphics::canvas::ItemId;
use graphics::canvas::record::{Note, note};

use super::navigator::Navigator;
use super::trail::{Trail, line};
use super::{History, PenState, ScreenState, Stamp, Undoable};
use crate::Vec2D;

pub struct TurtleState {
    pub navigator: Navigator,
    pub pen: PenState,
    /// What the pen's stretch, shear and tilt come to.
    pub transform: [f64; 4],
    pub shape: String,
    pub trail: Trail,
    pub history: History,
    /// The size that `clear` gives the undo buffer.
    undo_size: usize,
    /// The places visited since `begin_poly`, and whether more are added.
    pub poly: Option<(Vec<Vec2D>, bool)>,
    pub cursor: ItemId,
    /// The place for the growing line of a move that is being animated.
    growing: Option<ItemId>,
}

impl TurtleState {
    pub fn new(shape: &str, undo_size: usize, screen: &ScreenState) -> TurtleState {
        let (navigator, pen) = (Navigator::new(screen.mode, 360.0), PenState::default());
        let cursor = screen.canvas.scene().add(None);
        note(cursor, Note::Toggled);
        let (trail, history) = (Trail::new(navigator.position, screen), History::new(undo_size));
        TurtleState {
            navigator,
            transform: pen.transform(),
            pen,
            shape: shape.into(),
            trail,
            history,
            undo_size,
            poly: None,
            cursor,
            growing: None,
        }
    }

    /// A turtle like this one, which has drawn nothing yet.
    pub fn twin(&mut self, screen: &ScreenState) -> TurtleState {
        self.trail.start_stroke(self.navigator.position, &self.pen, screen);
        let mut twin = TurtleState::new(&self.shape, self.undo_size, screen);
        (twin.navigator, twin.pen, twin.transform) =
            (self.navigator.clone(), self.pen.clone(), self.transform);
        (twin.history, twin.poly) = (self.history.clone(), self.poly.clone());
        twin.trail.fill = self
            .trail
            .fill
            .clone()
            .map(|(_, corners)| (twin.trail.add_mark(None, screen), corners));
        twin.trail.start_stroke(twin.navigator.position, &twin.pen, screen);
        twin
    }

    /// Goes home with a new pen. The unit of angle and the resize mode stay.
    pub fn reset(&mut self, screen: &ScreenState) {
        self.navigator = Navigator::new(screen.mode, self.navigator.full_circle);
        self.pen = PenState { resizemode: self.pen.resizemode, ..PenState::default() };
        self.transform = self.pen.transform();
        self.clear(screen);
    }

    pub fn clear(&mut self, screen: &ScreenState) {
        self.trail.clear(self.navigator.position, screen);
        self.history = History::new(self.undo_size);
    }

    /// Takes up a new pen and returns the old. Unless it `reshapes`, the shape keeps its stretch, shear and tilt.
    pub fn swap_pen(
        &mut self,
        mut pen: PenState,
        reshapes: bool,
        screen: &ScreenState,
    ) -> PenState {
        if !self.pen.draws_like(&pen) {
            self.trail.start_stroke(self.navigator.position, &self.pen, screen);
        }
        if reshapes {
            note(self.cursor, Note::Shaped);
            self.transform = pen.transform();
        } else {
            (pen.stretchfactor, pen.shearfactor, pen.tilt) =
                (self.pen.stretchfactor, self.pen.shearfactor, self.pen.tilt);
        }
        if pen.shown != self.pen.shown {
            note(self.cursor, Note::Toggled);
        } else if (&pen.pencolor, &pen.fillcolor) != (&self.pen.pencolor, &self.pen.fillcolor) {
            note(self.cursor, Note::Colored);
        }
        std::mem::replace(&mut self.pen, pen)
    }

    /// Puts the turtle somewhere, and draws nothing.
    pub fn place_at(&mut self, position: Vec2D) {
        self.navigator.position = position;
        note(self.cursor, Note::Moved((position.0, position.1)));
    }

    /// Completes a move.
    pub fn arrive(&mut self, from: Vec2D, to: Vec2D, screen: &ScreenState) {
        self.history.push(Undoable::Move { from, stroke: self.trail.end() });
        self.place_at(to);
        self.trail.extend(to, &self.pen, screen);
        if let Some((points, true)) = &mut self.poly {
            points.push(to);
        }
    }

    /// Completes the undoing of a move.
    pub fn return_to(&mut self, from: Vec2D) {
        self.place_at(from);
        if let Some((points, true)) = &mut self.poly {
            points.pop();
            self.poly.take_if(|(points, _)| points.is_empty());
        }
    }

    pub fn rotate(&mut self, degrees: f64, animated: bool) {
        self.history.push(Undoable::Turn { degrees, animated });
        self.navigator.rotate(degrees);
        let Vec2D(x, y) = self.navigator.direction;
        note(self.cursor, Note::Turned(y.atan2(x).to_degrees()));
    }

    /// Shows the line from `anchor` to the turtle, or with `None` hides it.
    pub fn show_growing(&mut self, anchor: Option<Vec2D>, screen: &ScreenState) {
        let item = match anchor {
            Some(anchor) if self.pen.pendown => {
                line(&[anchor, self.navigator.position], &self.pen, screen)
            }
            _ => None,
        };
        let mut scene = screen.canvas.scene();
        match (self.growing, item) {
            (Some(id), Some(item)) => scene.set(id, Some(item)),
            (None, Some(item)) => self.growing = Some(scene.add(Some(item))),
            (_, None) => self.growing.take().into_iter().for_each(|id| scene.remove(id)),
        }
    }

    /// The memory that it takes with its undo steps and its paths. A list may be half empty.
    pub fn bytes(&self) -> usize {
        let corners = self.trail.fill.as_ref().map_or(0, |(_, corners)| corners.len());
        let visited = self.poly.as_ref().map_or(0, |(visited, _)| visited.len());
        let paths = (corners + visited) * size_of::<Vec2D>();
        2 * (size_of::<TurtleState>() + self.history.bytes() + paths)
    }

    /// Removes `stamps`, which are sorted, so that `undo` passes over them too.
    pub fn remove_stamps(&mut self, stamps: &[Stamp], screen: &ScreenState) {
        stamps.iter().for_each(|&stamp| self.trail.remove_stamp(stamp, screen));
        self.history.forget(stamps);
    }
}
