//! The display list as a window shows it, and the least painting that brings the pixels up to date.
//!
//! A flush copies the scene's changes here. The window looks about once per display frame, so a
//! thousand moves in between cost one repaint, and edits that were not flushed never show.

mod backdrop;
mod grid;
mod painter;
mod thing;

use std::mem;
use std::sync::{Arc, Mutex};

use self::painter::{Change, Painter};
use super::bitmap::{Bitmap, lock};
use super::geometry::Area;
use super::scene::{Scene, View};

/// Enough for some hundred sprites that take turns to move, and about 2 ms of a debug build.
const ALLOWANCE: f64 = 16_000.0;

/// So many things are worth waking a thread for.
const BATCH: usize = 500;

/// The scene as of its last flush.
pub struct Frame {
    view: View,
    painted_view: Option<View>,
    /// The last change of each slot since the last repaint.
    changes: Vec<Change>,
    /// For each slot, where in `changes` its latest change is or was.
    places: Vec<usize>,
    /// How many things the scene held when it last had grown by a batch.
    things: usize,
    painter: Arc<Mutex<Painter>>,
}

/// Painting to be done. It borrows nothing, so the program can go on drawing meanwhile.
pub struct Repaint {
    view: View,
    changes: Vec<Change>,
    painter: Arc<Mutex<Painter>>,
}

impl Frame {
    pub fn new(view: View) -> Frame {
        Frame::with_allowance(view, ALLOWANCE)
    }

    /// `allowance` is how much a repaint may spend on things that have not changed.
    pub fn with_allowance(view: View, allowance: f64) -> Frame {
        let (painted_view, changes, places) = Default::default();
        let painter = Arc::new(Mutex::new(Painter::new(allowance)));
        Frame { view, painted_view, changes, places, things: 0, painter }
    }

    /// Takes over what changed in `scene`. Says whether the drawing has grown by another batch,
    /// which will need painting sooner or later.
    pub fn follow(&mut self, scene: &mut Scene) -> bool {
        self.view = scene.view;
        scene.take_changes(|slot, z, item| {
            while self.places.len() <= slot {
                self.places.push(0);
            }
            let place = &mut self.places.as_mut_slice()[slot];
            if *place >= self.changes.len() || self.changes.as_slice()[*place].slot != slot {
                *place = self.changes.len();
                self.changes.push(Change { slot, z, item: None });
            }
            let change = &mut self.changes.as_mut_slice()[*place];
            change.z = z;
            change.item.clone_from(item);
        });
        let has_grown = scene.things() >= self.things + BATCH;
        if has_grown {
            self.things = scene.things();
        }
        has_grown
    }

    /// Whether a repaint would use the pixels that `bitmap` has, and not replace them.
    pub fn fits(&self, bitmap: &Bitmap) -> bool {
        self.view.fits(bitmap)
    }

    /// The painting that the changes since the last call need, if there were any.
    pub fn take_repaint(&mut self) -> Option<Repaint> {
        if self.painted_view.replace(self.view) == Some(self.view) && self.changes.is_empty() {
            return None;
        }
        let next = Vec::with_capacity(self.changes.len());
        let changes = mem::replace(&mut self.changes, next);
        Some(Repaint { view: self.view, changes, painter: Arc::clone(&self.painter) })
    }
}

impl Repaint {
    /// Updates `bitmap`, which every earlier repaint of this frame was applied to.
    ///
    /// Returns an area that holds every pixel that changed, counted from the bitmap's top left
    /// corner. It lies inside the bitmap, and may be empty.
    pub fn apply(self, bitmap: &mut Bitmap) -> Area {
        lock(&self.painter).paint(self.view, self.changes, bitmap)
    }
}
