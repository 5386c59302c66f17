//! Writes runs of pixels into a bitmap, and nothing outside a clip area.

use std::ops::Range;

use crate::canvas::draw::bitmap::{Bitmap, OPAQUE};
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy};

/// Shapes are sampled this far right of and below each pixel's centre, which decides a centre
/// that lies exactly on an edge.
const NUDGE_X: f64 = 1e-6;
pub(super) const NUDGE_Y: f64 = 1e-10;

/// A bitmap being painted, addressed in canvas coordinates.
pub struct Surface<'a> {
    bitmap: &'a mut Bitmap,
    /// The part of the canvas that the bitmap shows.
    view: Area,
    clip: Area,
}

impl<'a> Surface<'a> {
    /// `origin` is the canvas position of the bitmap's top left pixel.
    pub fn new(bitmap: &'a mut Bitmap, origin: Xy) -> Surface<'a> {
        let view = Area::new(origin, (bitmap.width as f64, bitmap.height as f64));
        Surface { bitmap, view, clip: view }
    }

    pub fn clip(&self) -> Area {
        self.clip
    }

    pub fn set_clip(&mut self, area: Area) {
        self.clip = area.intersection(&self.view);
    }

    /// The rows inside the clip whose centres lie from `top` up to `bottom`.
    pub(super) fn rows(&self, top: f64, bottom: f64) -> impl Iterator<Item = f64> + use<> {
        let (clip, first) = (self.clip, self.view.top);
        pixels(top, bottom, clip.top, clip.bottom, first).map(move |row| first + row as f64)
    }

    /// Paints the pixels of row `y`, one of [`Surface::rows`], with centres from `left` up to `right`.
    pub(super) fn span(&mut self, y: f64, left: f64, right: f64, color: Rgb) {
        let columns = pixels(
            left - NUDGE_X,
            right - NUDGE_X,
            self.clip.left,
            self.clip.right,
            self.view.left,
        );
        let row = (y - self.view.top) as usize;
        if row < self.bitmap.height {
            self.fill_pixels(columns, row..row + 1, color);
        }
    }

    /// Paints the pixels with centres in `area`.
    pub fn fill(&mut self, area: Area, color: Rgb) {
        let (columns, rows) = self.locate(area);
        self.fill_pixels(columns, rows, color);
    }

    /// Lays `pixel(x, y)`, counted from the corner of `area`, over each pixel there by its alpha.
    pub fn blend(&mut self, area: Area, pixel: impl Fn(usize, usize) -> u32) {
        let (columns, rows) = self.locate(area);
        let (left, top) =
            ((area.left - self.view.left) as isize, (area.top - self.view.top) as isize);
        for row in rows {
            for column in columns.clone() {
                let over = pixel((column as isize - left) as usize, (row as isize - top) as usize);
                let under = &mut self.bitmap.pixels[row * self.bitmap.width + column];
                *under = mix(over, *under);
            }
        }
    }

    fn locate(&self, area: Area) -> (Range<usize>, Range<usize>) {
        let (clip, view) = (&self.clip, &self.view);
        let columns = pixels(area.left, area.right, clip.left, clip.right, view.left);
        (columns, pixels(area.top, area.bottom, clip.top, clip.bottom, view.top))
    }

    // Students run this unoptimised, where `while` and `memmove` beat iterators tenfold.
    fn fill_pixels(&mut self, columns: Range<usize>, rows: Range<usize>, color: Rgb) {
        let (stride, length) = (self.bitmap.width, columns.end - columns.start);
        let pixels = &mut self.bitmap.pixels[..];
        let first = rows.start * stride + columns.start;
        let mut start = first;
        while start < rows.end * stride && length > 0 {
            if start > first && length > 16 {
                pixels.copy_within(first..first + length, start);
            } else {
                let mut index = start;
                while index < start + length {
                    pixels[index] = OPAQUE | color.0;
                    index += 1;
                }
            }
            start += stride;
        }
    }
}

/// The whole numbers from `low` up to `high` that lie from `min` up to `max`, counted from `first`.
fn pixels(low: f64, high: f64, min: f64, max: f64, first: f64) -> Range<usize> {
    // NaN fails this test, and so paints nothing.
    if low < high && low < max && min < high && min < max {
        let (low, high) =
            (if low > min { low.ceil() } else { min }, if high < max { high.ceil() } else { max });
        (low - first) as usize..(high - first) as usize
    } else {
        0..0
    }
}

fn mix(over: u32, under: u32) -> u32 {
    match over >> 24 {
        0 => under,
        255 => over,
        alpha => {
            let channel = |shift: u32| {
                let sum = (over >> shift & 255) * alpha + (under >> shift & 255) * (255 - alpha);
                (sum / 255) << shift
            };
            OPAQUE | channel(16) | channel(8) | channel(0)
        }
    }
}
