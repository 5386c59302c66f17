//! Reads a grid from the picture of its window.

use std::collections::{BTreeMap, BTreeSet};

use graphics::testing::{Kind, Picture, Shape};
use steps::{Check, Step};

/// A column and a row, counted from the lower left.
pub type ColumnRow = (usize, usize);

const COORDS: &str = "Call `win.set_coords(0, 0, width, height)` in `Grid::new`. That makes one \
                      unit the size of a cell, and puts (0, 0) at the lower left.";
const ORDER: &str = "The column comes first: `cells[x][y]` is made by `Cell::new(x, y, false)`, \
                     where x counts up to the width and y up to the height.";
const OWN_RECTANGLE: &str = "No colour changed. Draw each cell's own rectangle, with \
                             `cell.get_rectangle().draw(&win)`: a `clone()` is another one, which \
                             the cell's `update` never fills.";

/// The columns and rows of a grid that fills its window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board(pub usize, pub usize);

impl Board {
    /// The grid that the usual rectangles of a picture form, if they form one.
    pub fn of(picture: &Picture) -> Option<Board> {
        let centers = centers(picture);
        let columns = BTreeSet::from_iter(centers.iter().map(|center| center.0)).len();
        let rows = BTreeSet::from_iter(centers.iter().map(|center| center.1)).len();
        (columns > 0 && columns * rows == centers.len()).then_some(Board(columns, rows))
    }

    /// Fails unless the picture shows this grid, spread over the whole window.
    pub fn expect_drawn(self, step: &Step, picture: &Picture) -> Check {
        let (Board(columns, rows), (right, bottom)) = (self, last_pixel(picture));
        let expected =
            format!("{columns} columns and {rows} rows of rectangles, filling the window");
        let is_a_middle = |pixel: i64, cell: f64| {
            ((pixel as f64).rem_euclid(cell) - cell / 2.0).abs() <= 0.2 * cell + 1.0
        };
        let centers = centers(picture);
        let hint = "Draw the rectangle of every cell in `Grid::new`.";
        step.expect(!centers.is_empty(), &expected, "no rectangles", hint)?;
        let (width, height) = (right / columns as f64, bottom / rows as f64);
        let is_to_scale =
            centers.iter().all(|&(x, y)| is_a_middle(x, width) && is_a_middle(y, height));
        step.expect(is_to_scale, &expected, "rectangles of another size", COORDS)?;
        let found = Board::of(picture);
        let got =
            found.map_or("no full grid".into(), |Board(x, y)| format!("{x} columns and {y} rows"));
        step.expect(found == Some(self), expected, got, ORDER)
    }

    /// The script line for a click that is `share` of the way across a cell, and as far up it.
    pub fn click(self, picture: &Picture, (x, y): ColumnRow, share: f64) -> String {
        let (right, bottom) = last_pixel(picture);
        let across = (x as f64 + share) / self.0 as f64 * right;
        let up = (y as f64 + share) / self.1 as f64 * bottom;
        format!("click {} {}\n", across.round(), (bottom - up).round())
    }

    /// Every cell.
    pub fn places(self) -> impl Iterator<Item = ColumnRow> {
        (0..self.0).flat_map(move |x| (0..self.1).map(move |y| (x, y)))
    }

    /// The colour in the middle of each cell. Text over the cells does not count.
    pub fn colors(self, picture: &Picture) -> BTreeMap<ColumnRow, Option<[u8; 3]>> {
        let mut colors =
            BTreeMap::from_iter(self.places().map(|place| (place, picture.background())));
        let (width, height) = last_pixel(picture);
        let middles = |from: f64, to: f64, count: usize| {
            let first_after = |share: f64| (share * count as f64 - 0.5).ceil() as usize;
            first_after(from)..first_after(to).min(count)
        };
        for shape in rectangles(picture).filter(|shape| shape.fill.is_some()) {
            let [(left, top), (right, bottom)] = shape.corners();
            for x in middles(left / width, right / width, self.0) {
                for y in middles(1.0 - bottom / height, 1.0 - top / height, self.1) {
                    colors.insert((x, y), shape.fill);
                }
            }
        }
        colors
    }

    /// The cells that have another colour in `after` than in `before`.
    pub fn changed(self, before: &Picture, after: &Picture) -> BTreeSet<ColumnRow> {
        let (before, after) = (self.colors(before), self.colors(after));
        before.keys().copied().filter(|place| before[place] != after[place]).collect()
    }

    /// Fails unless the cells that changed colour are those expected. The way in which they
    /// differ may point to a better hint than `hint`.
    pub fn expect_changed(
        self,
        step: &Step,
        expected: &BTreeSet<ColumnRow>,
        changed: &BTreeSet<ColumnRow>,
        hint: &str,
    ) -> Check {
        let hint = if changed.is_empty() {
            OWN_RECTANGLE
        } else if *expected == changed.iter().map(|&(x, y)| (y, x)).collect() {
            ORDER
        } else if *expected == changed.iter().map(|&(x, y)| (x, self.1 - 1 - y)).collect() {
            COORDS
        } else {
            hint
        };
        step.expect_eq("the cells that changed colour", expected, changed, hint)
    }
}

/// `set_coords` spreads a grid from pixel (0, 0) to this one.
fn last_pixel(picture: &Picture) -> (f64, f64) {
    (picture.width() as f64 - 1.0, picture.height() as f64 - 1.0)
}

/// The pixels in the middle of the rectangles that have the usual size.
fn centers(picture: &Picture) -> BTreeSet<(i64, i64)> {
    let area = |shape: &Shape| {
        let [(left, top), (right, bottom)] = shape.corners();
        (right - left) * (bottom - top)
    };
    let mut cells = Vec::from_iter(rectangles(picture));
    cells.sort_by(|a, b| area(a).total_cmp(&area(b)));
    let usual = cells.get(cells.len() / 2).map_or(0.0, |cell| area(cell));
    cells.retain(|cell| (usual / 2.0..=usual * 2.0).contains(&area(cell)));
    cells.iter().map(|cell| cell.center()).map(|(x, y)| (x as i64, y as i64)).collect()
}

fn rectangles(picture: &Picture) -> impl Iterator<Item = &Shape> {
    picture.shapes().iter().filter(|shape| shape.kind == Kind::Rectangle)
}
