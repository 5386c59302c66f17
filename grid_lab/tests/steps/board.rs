//! Reads a grid from the picture of its window.

use std::collections::{BTreeMap, BTreeSet};

use graphics::testing::{Kind, Picture, Shape};

/// A column and a row, counted from the lower left.
pub type Place = (usize, usize);

/// `set_coords` spreads the grid from pixel 0 to this one.
const LAST_PIXEL: f64 = 499.0;

/// The columns and rows of a grid in a window of 500 by 500.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board(pub usize, pub usize);

impl Board {
    /// The grid that the usual rectangles of a picture form, if they form one.
    pub fn of(picture: &Picture) -> Option<Board> {
        let area = |shape: &Shape| {
            let [(left, top), (right, bottom)] = shape.corners();
            (right - left) * (bottom - top)
        };
        let mut cells = Vec::from_iter(rectangles(picture));
        cells.sort_by(|a, b| area(a).total_cmp(&area(b)));
        let usual = area(cells.get(cells.len() / 2)?);
        cells.retain(|cell| (usual / 2.0..=usual * 2.0).contains(&area(cell)));
        let centers = BTreeSet::from_iter(cells.iter().map(|cell| {
            let (x, y) = cell.center();
            (x as i64, y as i64)
        }));
        let columns = BTreeSet::from_iter(centers.iter().map(|center| center.0)).len();
        let rows = BTreeSet::from_iter(centers.iter().map(|center| center.1)).len();
        (columns * rows == centers.len()).then_some(Board(columns, rows))
    }

    /// The script line for a click that is `share` of the way across a cell, and as far up it.
    pub fn click(self, (x, y): Place, share: f64) -> String {
        let across = (x as f64 + share) / self.0 as f64 * LAST_PIXEL;
        let up = (y as f64 + share) / self.1 as f64 * LAST_PIXEL;
        format!("click {} {}\n", across.round(), (LAST_PIXEL - up).round())
    }

    /// The colour in the middle of each cell. Text over the cells does not count.
    pub fn colors(self, picture: &Picture) -> BTreeMap<Place, Option<[u8; 3]>> {
        let places = (0..self.0).flat_map(|x| (0..self.1).map(move |y| (x, y)));
        let mut colors = BTreeMap::from_iter(places.map(|place| (place, picture.background())));
        let middles = |from: f64, to: f64, count: usize| {
            let first_after =
                |pixel: f64| (pixel / LAST_PIXEL * count as f64 - 0.5).ceil() as usize;
            first_after(from)..first_after(to).min(count)
        };
        for shape in rectangles(picture).filter(|shape| shape.fill.is_some()) {
            let [(left, top), (right, bottom)] = shape.corners();
            for x in middles(left, right, self.0) {
                for y in middles(LAST_PIXEL - bottom, LAST_PIXEL - top, self.1) {
                    colors.insert((x, y), shape.fill);
                }
            }
        }
        colors
    }

    /// The cells that have another colour in `after` than in `before`.
    pub fn changed(self, before: &Picture, after: &Picture) -> BTreeSet<Place> {
        let (before, after) = (self.colors(before), self.colors(after));
        before.keys().copied().filter(|place| before[place] != after[place]).collect()
    }
}

fn rectangles(picture: &Picture) -> impl Iterator<Item = &Shape> {
    picture.shapes().iter().filter(|shape| shape.kind == Kind::Rectangle)
}
