//! The way from a canvas into a picture, on which absurd coordinates are cut down to size.
//!
//! A program may draw at 1e300. Whatever has come through here is finite, and small enough to
//! compute with.

use super::geometry::{Area, Xy};

/// Tk paints on a pixmap that starts this far above and left of what is seen.
const PIXMAP_MARGIN: f64 = 30.0;

/// Gives positions in pixels from a picture's top left corner.
#[derive(Clone, Copy)]
pub struct Viewport {
    /// The canvas position of that corner.
    pub origin: Xy,
    /// Shapes keep their course up to this far from it, and end within twice that.
    pub far: f64,
}

impl Viewport {
    /// The whole pixels that Tk draws for a width. A pen cannot reach into the picture from where
    /// paths are bent.
    pub fn pen(&self, width: f64) -> f64 {
        (width + 0.5).floor().max(1.0).min(self.far)
    }

    pub fn area(&self, area: Area) -> Area {
        let Area { left, top, right, bottom } = area.relative_to(self.origin);
        let ((left, top), (right, bottom)) = (self.press((left, top)), self.press((right, bottom)));
        Area { left, top, right, bottom }
    }

    /// The pixels inside a rectangle, or the box of an oval. Tk makes it at least one wide and high.
    pub fn between(&self, &[a, b]: &[Xy; 2]) -> Area {
        let (low, high) = ((a.0.min(b.0), a.1.min(b.1)), (a.0.max(b.0), a.1.max(b.1)));
        let (start, end) = (self.snap(low), self.snap(high));
        let (left, right) = at_least_one(low.0, high.0, (start.0, end.0));
        let (top, bottom) = at_least_one(low.1, high.1, (start.1, end.1));
        self.area(Area { left, top, right, bottom })
    }

    /// A line through the pixels of `points`. It is empty if one has overflowed, and so leads nowhere.
    pub fn path(&self, points: &[Xy]) -> Vec<Xy> {
        let pixel = |&point: &Xy| {
            let (x, y) = self.snap(point);
            (x - self.origin.0, y - self.origin.1)
        };
        let path: Vec<Xy> = points.iter().map(pixel).collect();
        if path.iter().all(|&point| self.holds(point)) {
            return path;
        }
        if path.iter().any(|(x, y)| !x.is_finite() || !y.is_finite()) {
            return Vec::new();
        }
        let mut bent = vec![self.press(path[0])];
        path.windows(2).for_each(|ends| self.bend(ends[0], ends[1], &mut bent));
        bent
    }

    /// The path round a polygon, whose last point repeats its first.
    pub fn ring(&self, points: &[Xy]) -> Vec<Xy> {
        let Some(first) = points.first_chunk::<1>() else { return Vec::new() };
        self.path(&[points, first].concat())
    }

    /// The canvas pixel that Tk puts a corner on. It subtracts the pixmap's origin first, which
    /// loses the last digits of a number such as 10.49999999999999, and then rounds away from zero.
    fn snap(&self, (x, y): Xy) -> Xy {
        let (left, top) = (self.origin.0 - PIXMAP_MARGIN, self.origin.1 - PIXMAP_MARGIN);
        ((x - left).round() + left, (y - top).round() + top)
    }

    /// Continues `path` from `a` to `b`. The way is halved until each part either needs no
    /// pressing or passes far to one side, where pressing it does not show.
    fn bend(&self, a: Xy, b: Xy, path: &mut Vec<Xy>) {
        let aside = |a: f64, b: f64| a.min(b) > self.far || a.max(b) < -self.far;
        if self.holds(a) && self.holds(b) || aside(a.0, b.0) || aside(a.1, b.1) {
            path.extend(Some(self.press(b)).filter(|end| path.last() != Some(end)));
        } else {
            let middle = (a.0.midpoint(b.0), a.1.midpoint(b.1));
            self.bend(a, middle, path);
            self.bend(middle, b, path);
        }
    }

    fn holds(&self, (x, y): Xy) -> bool {
        let limit = 2.0 * self.far;
        -limit <= x && x <= limit && -limit <= y && y <= limit
    }

    fn press(&self, (x, y): Xy) -> Xy {
        let limit = 2.0 * self.far;
        (x.clamp(-limit, limit), y.clamp(-limit, limit))
    }
}

/// The pixels for the range from `low` to `high`, which round to `start` and `end`. If those are
/// the same, it is one of the two pixels beside that edge.
fn at_least_one(low: f64, high: f64, (start, end): (f64, f64)) -> (f64, f64) {
    if start != end {
        return (start, end);
    }
    let after = if low.trunc() == high.trunc() { low >= 1.0 } else { high - end > start - low };
    if after { (start, start + 1.0) } else { (start - 1.0, start) }
}
