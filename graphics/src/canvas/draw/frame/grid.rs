//! Finds the slots near an area without looking at the others.

use std::collections::{BTreeSet, HashMap};

use crate::canvas::draw::bitmap::MAX_SIDE;
use crate::canvas::draw::geometry::Area;

const SMALLEST_SIDE: usize = 16;

/// A square's side, and its column and row among the squares of that size.
type Square = (usize, usize, usize);

/// Grids of squares, each twice as coarse as the one before. A slot is listed once: in the finest
/// grid whose squares are as large as its area, and in the square under its top left corner.
#[derive(Default)]
pub struct Grid(HashMap<Square, BTreeSet<usize>>);

impl Grid {
    pub fn insert(&mut self, slot: usize, area: &Area) {
        self.0.entry(square(area)).or_default().insert(slot);
    }

    /// Says whether the slot was there.
    pub fn remove(&mut self, slot: usize, area: &Area) -> bool {
        self.0.get_mut(&square(area)).is_some_and(|slots| slots.remove(&slot))
    }

    /// Visits each slot whose area overlaps `area`, and some others.
    pub fn visit(&self, area: &Area, mut visitor: impl FnMut(&usize)) {
        for side in (SMALLEST_SIDE.ilog2()..=MAX_SIDE.ilog2()).map(|power| 1 << power) {
            // What starts in one square can reach into the next.
            let near = |a: f64, b: f64| (a as usize / side).saturating_sub(1)..=b as usize / side;
            for row in near(area.top, area.bottom) {
                let columns = near(area.left, area.right);
                let squares = columns.filter_map(|column| self.0.get(&(side, column, row)));
                squares.flatten().for_each(&mut visitor);
            }
        }
    }
}

fn square(area: &Area) -> Square {
    let side = (area.width().max(area.height()) as usize).next_power_of_two().max(SMALLEST_SIDE);
    (side, area.left as usize / side, area.top as usize / side)
}
