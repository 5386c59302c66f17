//! Positions, and areas of whole pixels.

/// A position on a canvas, in pixels. `y` grows downwards.
pub type Xy = (f64, f64);

/// The pixel that Tk puts a position on.
#[inline(always)]
pub fn snap((x, y): Xy) -> Xy {
    ((x + 0.5).floor(), (y + 0.5).floor())
}

// In a debug build `f64::min` and `f64::max` are calls, and every item passes here many times.
#[inline(always)]
fn min(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline(always)]
fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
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
        let (mut low, mut high) = ((f64::MAX, f64::MAX), (f64::MIN, f64::MIN));
        let mut rest = points;
        while let &[(x, y), ref others @ ..] = rest {
            (low, high) = ((min(x, low.0), min(y, low.1)), (max(x, high.0), max(y, high.1)));
            rest = others;
        }
        let reach = reach + 3.0;
        let (left, top) = snap((low.0 - reach, low.1 - reach));
        let (right, bottom) = snap((high.0 + reach, high.1 + reach));
        Area { left, top, right, bottom }
    }

    /// The same pixels, counted from `(x, y)`.
    #[inline(always)]
    pub fn relative_to(&self, (x, y): Xy) -> Area {
        Area {
            left: self.left - x,
            top: self.top - y,
            right: self.right - x,
            bottom: self.bottom - y,
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        !(self.left < self.right && self.top < self.bottom)
    }

    #[inline(always)]
    pub fn contains(&self, (x, y): Xy) -> bool {
        self.left <= x && x < self.right && self.top <= y && y < self.bottom
    }

    #[inline(always)]
    pub fn overlaps(&self, other: &Area) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    #[inline(always)]
    pub fn covers(&self, other: &Area) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }

    #[inline(always)]
    pub fn intersection(&self, other: &Area) -> Area {
        Area {
            left: max(self.left, other.left),
            top: max(self.top, other.top),
            right: min(self.right, other.right),
            bottom: min(self.bottom, other.bottom),
        }
    }

    pub fn union(&self, other: &Area) -> Area {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { *other } else { *self };
        }
        Area {
            left: min(self.left, other.left),
            top: min(self.top, other.top),
            right: max(self.right, other.right),
            bottom: max(self.bottom, other.bottom),
        }
    }

    #[inline(always)]
    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    #[inline(always)]
    pub fn height(&self) -> f64 {
        self.bottom - self.top
    }
}
