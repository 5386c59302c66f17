//! Paints part of a window, and finds the pixels by which two pictures differ.

use graphics::canvas::{Bitmap, Item, Rgb, Scene, View, Xy};

/// No window has this background, so a pixel of another colour has been painted.
pub const BLANK: Rgb = Rgb(0xfd01fe);

/// Far beyond any window, and far from an overflow.
const FAR: f64 = 1e9;

/// A column and a row.
pub type Pixel = (usize, usize);

/// The pixels from `left` and `top` up to, but not including, `right` and `bottom`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Area {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Area {
    pub const EMPTY: Area = Area { left: 0, top: 0, right: 0, bottom: 0 };

    /// The whole of a window.
    pub fn all(view: View) -> Area {
        Area { left: 0, top: 0, right: view.width as i64, bottom: view.height as i64 }
    }

    /// Holds every pixel that `item` paints, and those beside them.
    pub fn of(item: &Item) -> Area {
        let bounds = item.bounds();
        let [left, top, right, bottom] = [bounds.left, bounds.top, bounds.right, bounds.bottom]
            .map(|side| side.clamp(-FAR, FAR) as i64);
        Area { left, top, right, bottom }.grown(2)
    }

    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub fn contains(self, (x, y): Pixel) -> bool {
        (self.left..self.right).contains(&(x as i64))
            && (self.top..self.bottom).contains(&(y as i64))
    }

    pub fn grown(self, by: i64) -> Area {
        let Area { left, top, right, bottom } = self;
        Area { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    /// The same pixels, counted from `(x, y)`.
    pub fn counted_from(self, (x, y): Xy) -> Area {
        let (Area { left, top, right, bottom }, x, y) = (self, x as i64, y as i64);
        Area { left: left - x, top: top - y, right: right - x, bottom: bottom - y }
    }

    pub fn overlaps(self, other: Area) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn within(self, other: Area) -> Area {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Area {
            left,
            top,
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn union(self, other: Area) -> Area {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Area {
            left,
            top,
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

/// The pixels of `area`, in a window whose top left corner shows `origin` of the canvas.
pub fn paint<'a>(items: impl IntoIterator<Item = &'a Item>, origin: Xy, area: Area) -> Bitmap {
    let mut scene = Scene::new(View {
        width: (area.right - area.left) as usize,
        height: (area.bottom - area.top) as usize,
        origin: (origin.0 + area.left as f64, origin.1 + area.top as f64),
        background: BLANK,
    });
    for item in items {
        scene.add(Some(item.clone()));
    }
    scene.picture()
}

/// The pixels at which two pictures of one size differ.
pub fn unequal_pixels<'a>(a: &'a Bitmap, b: &'a Bitmap) -> impl Iterator<Item = Pixel> + 'a {
    // Comparing many pixels at once is quick even in a debug build.
    const AT_ONCE: usize = 32;
    let in_row = move |y| {
        let (a, b) = (a.row(y), b.row(y));
        let stretches = (0..a.len()).step_by(AT_ONCE).map(|x| x..a.len().min(x + AT_ONCE));
        let unequal = stretches.filter(|xs| a[xs.clone()] != b[xs.clone()]).flatten();
        unequal.filter(|&x| a[x] != b[x]).map(move |x| (x, y))
    };
    (0..a.height).filter(|&y| a.row(y) != b.row(y)).flat_map(in_row)
}

/// Those of them whose colour the other picture does not have within one pixel.
pub fn wrong_pixels<'a>(a: &'a Bitmap, b: &'a Bitmap) -> impl Iterator<Item = Pixel> + 'a {
    let has_near = |picture: &Bitmap, pixel, color| {
        around(picture, pixel).any(|(x, y)| picture.color(x, y) == color)
    };
    unequal_pixels(a, b).filter(move |&(x, y)| {
        !has_near(b, (x, y), a.color(x, y)) || !has_near(a, (x, y), b.color(x, y))
    })
}

/// A pixel of `picture`, and its neighbours.
pub fn around(picture: &Bitmap, (x, y): Pixel) -> impl Iterator<Item = Pixel> + use<> {
    let near = |at: usize, size: usize| at.saturating_sub(1)..size.min(at + 2);
    let columns = near(x, picture.width);
    near(y, picture.height).flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dot_at(x: usize, y: usize) -> Bitmap {
        let mut picture = Bitmap::filled(70, 5, Rgb::WHITE);
        picture.pixels[y * 70 + x] = 0;
        picture
    }

    #[test]
    fn a_pixel_may_be_one_off_and_no_more() {
        assert_eq!(wrong_pixels(&dot_at(31, 0), &dot_at(32, 1)).count(), 0);
        assert!(wrong_pixels(&dot_at(67, 4), &dot_at(69, 4)).eq([(67, 4), (69, 4)]));
    }
}
