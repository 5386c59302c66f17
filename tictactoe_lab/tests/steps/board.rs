//! Reads the grid and the marks from the lines of a picture. Positions are the turtle's.

use std::collections::BTreeMap;
use std::f64::consts::PI;
use std::fmt::{self, Display};

use turtle::testing::{Kind, Picture};

pub type Xy = (f64, f64);

const CELL: f64 = 100.0;
/// The inner lines, and where a border would be.
const GRID_LINES: [f64; 4] = [-150.0, -50.0, 50.0, 150.0];
/// How many pixels a position may be off.
const SLACK: f64 = 2.0;

#[derive(PartialEq)]
struct Stroke {
    from: Xy,
    to: Xy,
    width: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Letter {
    X,
    O,
}

/// A letter, or else all that is drawn in one cell or in a square of that size outside the grid.
pub struct Mark {
    /// `None` for anything else.
    pub letter: Option<Letter>,
    pub center: Xy,
    /// Its width or height, whichever is more.
    across: f64,
}

pub struct Board {
    grid: Vec<Stroke>,
    /// Every line that is not part of the grid.
    others: Vec<Stroke>,
}

pub fn distance(a: Xy, b: Xy) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

fn middle(a: Xy, b: Xy) -> Xy {
    ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0)
}

impl Stroke {
    fn is_on_a_grid_line(&self) -> bool {
        let along = |a: f64, b: f64| {
            (a - b).abs() < 0.01 && GRID_LINES.iter().any(|line| (a - line).abs() < 1.0)
        };
        along(self.from.0, self.to.0) || along(self.from.1, self.to.1)
    }

    fn passes(&self, point: Xy) -> bool {
        distance(self.from, point) + distance(point, self.to) < distance(self.from, self.to) + 0.1
    }
}

impl Board {
    pub fn of(picture: &Picture) -> Board {
        let origin = ((picture.width() / 2) as f64, (picture.height() / 2) as f64);
        let place = |(x, y): Xy| (x - origin.0, origin.1 - y);
        let mut strokes = Vec::new();
        let lines = picture.shapes().iter().filter(|shape| shape.kind == Kind::Line);
        for line in lines.filter(|line| line.outline != picture.background()) {
            for ends in line.points.windows(2).filter(|ends| distance(ends[0], ends[1]) > 0.01) {
                strokes.push(Stroke {
                    from: place(ends[0]),
                    to: place(ends[1]),
                    width: line.width,
                });
            }
        }
        let (grid, others) = strokes.into_iter().partition(Stroke::is_on_a_grid_line);
        Board { grid, others }
    }

    /// Leaves out the marks that an earlier picture already had.
    pub fn since(mut self, earlier: &Board) -> Board {
        self.others.retain(|stroke| !earlier.others.contains(stroke));
        self
    }

    /// Whether it still has all the marks of an earlier picture.
    pub fn keeps(&self, earlier: &Board) -> bool {
        earlier.others.iter().all(|stroke| self.others.contains(stroke))
    }

    pub fn marks(&self) -> Vec<Mark> {
        let mut cells: BTreeMap<[i64; 2], Vec<&Stroke>> = BTreeMap::new();
        for stroke in &self.others {
            let (x, y) = middle(stroke.from, stroke.to);
            cells.entry([x, y].map(|v| (v / CELL).round() as i64)).or_default().push(stroke);
        }
        // A letter that is too large or out of place has pieces in several cells.
        if cells.len() > 1 {
            let whole = Mark::of(&Vec::from_iter(&self.others));
            if whole.letter.is_some() {
                return vec![whole];
            }
        }
        cells.values().map(|strokes| Mark::of(strokes)).collect()
    }

    pub fn has_grid(&self) -> bool {
        let along = [-140.0, -100.0, 0.0, 100.0, 140.0];
        let mut points = along.iter().flat_map(|&v| [(-50.0, v), (50.0, v), (v, -50.0), (v, 50.0)]);
        points.all(|point| self.grid.iter().any(|stroke| stroke.passes(point)))
    }
}

impl Mark {
    fn of(strokes: &[&Stroke]) -> Mark {
        let ends = Vec::from_iter(strokes.iter().flat_map(|stroke| [stroke.from, stroke.to]));
        let extreme = |pick: fn(f64, f64) -> f64| {
            ends.iter().fold(ends[0], |all, end| (pick(all.0, end.0), pick(all.1, end.1)))
        };
        let (low, high) = (extreme(f64::min), extreme(f64::max));
        let (center, width, height) = (middle(low, high), high.0 - low.0, high.1 - low.1);

        let diagonals = [(low, high), ((low.0, high.1), (high.0, low.1))];
        let is_on = |(a, b): (Xy, Xy), p: Xy| {
            ((b.0 - a.0) * (p.1 - a.1) - (b.1 - a.1) * (p.0 - a.0)).abs() <= SLACK * distance(a, b)
        };
        let reaches = |corner| ends.iter().any(|&end| distance(end, corner) <= SLACK);
        let is_x = diagonals.iter().all(|&(a, b)| reaches(a) && reaches(b))
            && strokes
                .iter()
                .all(|s| diagonals.iter().any(|&d| is_on(d, s.from) && is_on(d, s.to)));

        let radius = (width + height) / 4.0;
        let is_round = |point| (distance(point, center) / radius - 1.0).abs() < 0.1;
        let length: f64 = strokes.iter().map(|stroke| distance(stroke.from, stroke.to)).sum();
        let is_o = length > 0.85 * 2.0 * PI * radius
            && strokes.iter().all(|s| is_round(s.from) && is_round(middle(s.from, s.to)));

        // A mark that is hardly wider than its pen is only a speck.
        let is_legible = width.min(height) >= (1.5 * strokes[0].width).max(7.0);
        let letter = if is_o { Some(Letter::O) } else { is_x.then_some(Letter::X) };
        Mark { letter: letter.filter(|_| is_legible), center, across: width.max(height) }
    }

    pub fn is_around(&self, center: Xy) -> bool {
        distance(self.center, center) <= SLACK
    }

    pub fn is_too_large(&self) -> bool {
        self.across > CELL + SLACK
    }
}

impl Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let what = self.letter.map_or("some lines".into(), |letter| format!("an {letter:?}"));
        let (x, y) = (self.center.0.round() + 0.0, self.center.1.round() + 0.0);
        write!(f, "{what} around ({x}, {y}), {:.0} across", self.across)
    }
}
