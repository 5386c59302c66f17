//! The scene as a window or a film shows it, and the painting that brings its pixels up to date.
//!
//! A flush copies the scene's changes into a [`Frame`], where each replaces any earlier change of
//! its place. Another thread takes them about once per display frame, and gives them to a
//! [`Painter`](painter::Painter). So a thousand moves in between cost one repaint, and edits that
//! were not flushed never show.

mod backdrop;
mod grid;
pub mod painter;
mod piece;

use std::mem;

use self::painter::Changes;
use self::piece::Piece;
use super::scene::{Scene, View};

/// What has been flushed and not yet painted.
pub struct Frame {
    view: View,
    taken_view: Option<View>,
    /// At most one for each slot of the scene.
    pieces: Vec<Piece>,
    /// For each slot, where in `pieces` it is or last was.
    indices: Vec<usize>,
}

impl Frame {
    pub fn new(view: View) -> Frame {
        Frame { view, taken_view: None, pieces: Vec::new(), indices: Vec::new() }
    }

    /// The view as of the last flush.
    pub fn view(&self) -> View {
        self.view
    }

    /// Copies the changes of `scene`.
    pub fn follow(&mut self, scene: &Scene) {
        self.view = scene.view;
        for (slot, z, item) in scene.changes() {
            self.indices.resize(self.indices.len().max(slot + 1), 0);
            let piece = Piece { slot, z, item: item.cloned(), ..Piece::default() };
            match self.pieces.get_mut(self.indices[slot]) {
                Some(earlier) if earlier.slot == slot => *earlier = piece,
                _ => {
                    self.indices[slot] = self.pieces.len();
                    self.pieces.push(piece);
                }
            }
        }
    }

    /// What has changed since the last call, if anything has.
    pub fn take_changes(&mut self) -> Option<Changes> {
        if self.taken_view.replace(self.view) == Some(self.view) && self.pieces.is_empty() {
            return None;
        }
        Some(Changes { view: self.view, pieces: mem::take(&mut self.pieces) })
    }
}
