//! Positions, and areas of whole pixels.

/// A position on a canvas, in pixels. `y` grows downwards.
pub type Xy = (f64, f64);

/// The pixel that Tk puts a position on.
pub fn snap((x, y): Xy) -> Xy {
    ((x + 0.5).floor(), (y + 0.5).floor())
}

/// The pixels from `left` and `top` up to, but not including, `right` and `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Area {
    pub const EMPTY: Area = Area { left: 0.0, top: 0.0, right: 0.0, bottom: 0.0 };

    pub fn new((left, top): Xy, (width, height): Xy) -> Area {
        Area { left, top, right: left + width, bottom: top + height }
    }

    /// An area that holds everything within `reach` of `points`, however they are rounded.
    pub fn around(points: &[Xy], reach: f64) -> Area {
        let Some(&first) = points.first() else { return Area::EMPTY };
        let (mut low, mut high) = (first, first);
        for &(x, y) in &points[1..] {
            low = (low.0.min(x), low.1.min(y));
            high = (high.0.max(x), high.1.max(y));
        }
        let reach = reach + 3.0;
        let (left, top) = snap((low.0 - reach, low.1 - reach));
        let (right, bottom) = snap((high.0 + reach, high.1 + reach));
        Area { left, top, right, bottom }
    }

    /// The same pixels, counted from `(x, y)`.
    pub fn relative_to(&self, (x, y): Xy) -> Area {
        Area {
            left: self.left - x,
            top: self.top - y,
            right: self.right - x,
            bottom: self.bottom - y,
        }
    }

    pub fn is_empty(&self) -> bool {
        !(self.left < self.right && self.top < self.bottom)
    }

    pub fn contains(&self, (x, y): Xy) -> bool {
        self.left <= x && x < self.right && self.top <= y && y < self.bottom
    }

    pub fn overlaps(&self, other: &Area) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn covers(&self, other: &Area) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }

    pub fn intersection(&self, other: &Area) -> Area {
        Area {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn union(&self, other: &Area) -> Area {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { *other } else { *self };
        }
        Area {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    pub fn height(&self) -> f64 {
        self.bottom - self.top
    }
}
