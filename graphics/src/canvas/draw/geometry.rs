//! Positions, and areas of whole pixels.

use std::ops::Range;

/// A position on a canvas, in pixels. `y` grows downwards.
pub type Xy = (f64, f64);

/// The pixel that Tk puts a position on.
pub fn snap((x, y): Xy) -> Xy {
    ((x + 0.5).floor(), (y + 0.5).floor())
}

/// The pixels from `left` and `top` up to, but not including, `right` and `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// Its first column.
    pub left: f64,
    /// Its first row.
    pub top: f64,
    /// The column after its last.
    pub right: f64,
    /// The row after its last.
    pub bottom: f64,
}

impl Area {
    /// The area with this top left corner and this size.
    pub fn new((left, top): Xy, (width, height): Xy) -> Area {
        Area { left, top, right: left + width, bottom: top + height }
    }

    /// Where Tk puts an image or a widget of this size that is centred on a position.
    pub fn centered((x, y): Xy, size: Xy) -> Area {
        Area::new((x.round() - (size.0 / 2.0).floor(), y.round() - (size.1 / 2.0).floor()), size)
    }

    /// An area that holds everything within `reach` of `points`, however they are rounded.
    pub fn around(points: &[Xy], reach: f64) -> Area {
        let (mut low, mut high) = ((f64::MAX, f64::MAX), (f64::MIN, f64::MIN));
        for &(x, y) in points {
            (low, high) = ((x.min(low.0), y.min(low.1)), (x.max(high.0), y.max(high.1)));
        }
        let reach = reach + 3.0;
        let (left, top) = snap((low.0 - reach, low.1 - reach));
        let (right, bottom) = snap((high.0 + reach, high.1 + reach));
        Area { left, top, right, bottom }
    }

    /// The same pixels, counted from `(x, y)`.
    pub fn relative_to(&self, (x, y): Xy) -> Area {
        let Area { left, top, right, bottom } = *self;
        Area { left: left - x, top: top - y, right: right - x, bottom: bottom - y }
    }

    /// With `before` more pixels on the left and the top, and `after` more on the other sides.
    pub fn grown(&self, before: f64, after: f64) -> Area {
        let Area { left, top, right, bottom } = *self;
        Area {
            left: left - before,
            top: top - before,
            right: right + after,
            bottom: bottom + after,
        }
    }

    /// Whether it has no pixel.
    pub fn is_empty(&self) -> bool {
        !(self.left < self.right && self.top < self.bottom)
    }

    /// Whether a position lies in it.
    pub fn contains(&self, (x, y): Xy) -> bool {
        self.left <= x && x < self.right && self.top <= y && y < self.bottom
    }

    /// Whether the two have a pixel in common.
    pub fn overlaps(&self, other: &Area) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// The pixels that are in both.
    pub fn intersection(&self, other: &Area) -> Area {
        Area {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest area that holds both.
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

    /// In pixels.
    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    /// In pixels.
    pub fn height(&self) -> f64 {
        self.bottom - self.top
    }

    /// Where each of its rows lies among the pixels of a bitmap that holds it and has this `width`.
    pub fn rows(&self, width: usize) -> impl Iterator<Item = Range<usize>> + use<> {
        let (left, right) = (self.left as usize, self.right as usize);
        (self.top as usize..self.bottom as usize).map(move |y| y * width + left..y * width + right)
    }
}
