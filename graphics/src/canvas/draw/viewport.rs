//! The way from a canvas into a picture, on which absurd coordinates are cut down to size.
//!
//! A program may draw at 1e300. Whatever has come through here is finite, and small enough to
//! compute with.

use super::geometry::{Area, Xy};
use super::item::{box_area, pen_width};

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
    /// The width of a pen, which cannot reach into the picture from where paths are bent.
    pub fn pen(&self, width: f64) -> f64 {
        let width = pen_width(width);
        if width < self.far { width } else { self.far }
    }

    pub fn area(&self, area: Area) -> Area {
        let Area { left, top, right, bottom } = area.relative_to(self.origin);
        let ((left, top), (right, bottom)) = (self.press((left, top)), self.press((right, bottom)));
        Area { left, top, right, bottom }
    }

    /// The pixels inside a rectangle, or the box of an oval.
    pub fn between(&self, corners: &[Xy; 2]) -> Area {
        self.area(box_area(*corners, |corner| self.snap(corner)))
    }

    /// A line through the pixels of `points`. It is empty if one has overflowed, and so leads nowhere.
    pub fn path(&self, points: &[Xy]) -> Vec<Xy> {
        let mut path = Vec::with_capacity(points.len());
        let mut all_near = true;
        for &point in points {
            let (x, y) = self.snap(point);
            let point = (x - self.origin.0, y - self.origin.1);
            all_near &= self.holds(point);
            path.push(point);
        }
        if all_near {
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
    #[inline(always)]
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

    #[inline(always)]
    fn holds(&self, (x, y): Xy) -> bool {
        let limit = 2.0 * self.far;
        -limit <= x && x <= limit && -limit <= y && y <= limit
    }

    #[inline(always)]
    fn press(&self, (x, y): Xy) -> Xy {
        let limit = 2.0 * self.far;
        if self.holds((x, y)) { (x, y) } else { (x.clamp(-limit, limit), y.clamp(-limit, limit)) }
    }
}
