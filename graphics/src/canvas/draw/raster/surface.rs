//! Writes runs of pixels into a bitmap, and nothing outside a clip area.
//!
//! Students run this unoptimised, where every iterator and helper is a real call. Hence the `while`
//! loops and `inline(always)`, which make it several times faster there.

use std::ops::Range;

use super::depth::{DepthTest, Depths};
use crate::canvas::draw::bitmap::{Bitmap, OPAQUE};
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy};
use crate::canvas::draw::viewport::Viewport;

/// Shapes are sampled this far right of and below each pixel's centre, which decides a centre
/// that lies exactly on an edge.
const NUDGE_X: f64 = 1e-6;
pub(super) const NUDGE_Y: f64 = 1e-10;

/// Coordinates up to this size keep their fractions through the arithmetic of painting.
const FAR: f64 = 1e8;

/// A bitmap being painted. Its own positions count from the bitmap's top left corner.
pub struct Surface<'a> {
    pixels: &'a mut [u32],
    width: usize,
    pub(super) viewport: Viewport,
    /// Whole pixels, all of them inside the bitmap.
    pub(super) clip: Area,
    pub(super) depth: Option<DepthTest<'a>>,
}

impl<'a> Surface<'a> {
    /// `origin` is the canvas position of the bitmap's top left pixel.
    pub fn new(bitmap: &'a mut Bitmap, origin: Xy) -> Surface<'a> {
        let (clip, viewport) = (bitmap.area(), Viewport { origin, far: FAR });
        Surface { pixels: &mut bitmap.pixels, width: bitmap.width, viewport, clip, depth: None }
    }

    /// Lets the pixels whose `depths` are higher hide what is painted.
    pub fn among(self, depths: &'a mut Depths) -> Surface<'a> {
        Surface { depth: Some(depths.test(false)), ..self }
    }

    /// Like [`Surface::among`], but what is painted becomes part of `depths`.
    pub fn recording(self, depths: &'a mut Depths) -> Surface<'a> {
        Surface { depth: Some(depths.test(true)), ..self }
    }

    /// The part of the canvas that is being painted.
    pub fn clip(&self) -> Area {
        let (x, y) = self.viewport.origin;
        self.clip.relative_to((-x, -y))
    }

    /// Paints only these pixels of the bitmap from now on.
    pub fn confine(&mut self, pixels: Area) {
        self.clip = pixels;
    }

    /// Leaves nothing but a background on these pixels of the bitmap, at any depth.
    pub fn clear(&mut self, pixels: Area, background: Rgb) {
        self.confine(pixels);
        let mut depth = self.depth.take();
        self.block(pixels, background);
        if let Some(test) = &mut depth {
            let (columns, rows) = self.locate(pixels);
            for row in rows {
                test.clear(row * self.width + columns.start, row * self.width + columns.end);
            }
        }
        self.depth = depth;
    }

    /// Paints the pixels with centres in an area of the canvas.
    pub fn fill(&mut self, area: Area, color: Rgb) {
        self.block(self.viewport.area(area), color);
    }

    /// Lays `pixel(x, y)`, counted from the corner of an area of the canvas, over each pixel there
    /// by its alpha.
    pub fn blend(&mut self, area: Area, pixel: impl Fn(usize, usize) -> u32) {
        let area = self.viewport.area(area);
        let (columns, rows) = self.locate(area);
        let (left, top) = (area.left as isize, area.top as isize);
        for row in rows {
            let mut column = columns.start;
            while column < columns.end {
                let over = pixel((column as isize - left) as usize, (row as isize - top) as usize);
                let (index, alpha) = (row * self.width + column, over >> 24);
                let shows = match &mut self.depth {
                    Some(test) if alpha > 0 => test.shows(index, alpha < 255),
                    _ => alpha > 0,
                };
                if shows {
                    self.pixels[index] =
                        if alpha == 255 { over } else { mix(over, self.pixels[index]) };
                }
                column += 1;
            }
        }
    }

    /// The pixels from the corner of an area of the canvas onwards, and the length of a row, if
    /// neither the clip nor a depth hides any of the area.
    #[inline(always)]
    pub fn pixels_from(&mut self, area: Area) -> Option<(&mut [u32], usize)> {
        let area = area.relative_to(self.viewport.origin);
        if self.tests_depth() || !self.clip.covers(&area) || area.is_empty() {
            return None;
        }
        let corner = area.top as usize * self.width + area.left as usize;
        Some((&mut self.pixels[corner..], self.width))
    }

    /// The rows inside the clip whose centres lie from `top` up to `bottom`.
    pub(super) fn rows(&self, top: f64, bottom: f64) -> Rows {
        Rows(pixels(top, bottom, self.clip.top, self.clip.bottom))
    }

    /// Paints the pixels of row `y`, one of [`Surface::rows`], with centres from `left` up to `right`.
    #[inline(always)]
    pub(super) fn span(&mut self, y: f64, left: f64, right: f64, color: Rgb) {
        let columns = pixels(left - NUDGE_X, right - NUDGE_X, self.clip.left, self.clip.right);
        let row = y as i32 as usize * self.width;
        self.run(row + columns.start, row + columns.end, color);
    }

    /// Paints one pixel.
    #[inline(always)]
    pub(super) fn dot(&mut self, (x, y): Xy, color: Rgb) {
        if self.clip.contains((x, y)) {
            let index = y as i32 as usize * self.width + x as i32 as usize;
            self.run(index, index + 1, color);
        }
    }

    /// Paints the pixels with centres in `area`.
    pub(super) fn block(&mut self, area: Area, color: Rgb) {
        let (columns, rows) = self.locate(area);
        let (first, length) =
            (rows.start * self.width + columns.start, columns.end - columns.start);
        let (mut start, end) = (first, if length > 0 { rows.end * self.width } else { 0 });
        let (tests_depth, width) = (self.tests_depth(), self.width);
        while start < end {
            if tests_depth {
                self.run(start, start + length, color);
            } else if start > first && length > 32 {
                self.pixels.copy_within(first..first + length, start);
            } else {
                set_all(&mut self.pixels[start..start + length], OPAQUE | color.0);
            }
            start += width;
        }
    }

    #[inline(always)]
    fn tests_depth(&self) -> bool {
        matches!(&self.depth, Some(test) if test.is_needed)
    }

    #[inline(always)]
    fn locate(&self, area: Area) -> (Range<usize>, Range<usize>) {
        let columns = pixels(area.left, area.right, self.clip.left, self.clip.right);
        (columns, pixels(area.top, area.bottom, self.clip.top, self.clip.bottom))
    }

    #[inline(always)]
    fn run(&mut self, start: usize, end: usize, color: Rgb) {
        let pixel = OPAQUE | color.0;
        if let Some(test) = &mut self.depth
            && test.is_needed
        {
            test.run(self.pixels, start, end, pixel);
        } else if end - start == 1 {
            self.pixels[start] = pixel;
        } else if start < end {
            set_all(&mut self.pixels[start..end], pixel);
        }
    }
}

/// Like `fill`, for runs that are mostly short. Some pixels are set twice, to save a loop.
#[inline(always)]
fn set_all(mut run: &mut [u32], pixel: u32) {
    match run {
        [] => {}
        [a] => *a = pixel,
        [a, b] => (*a, *b) = (pixel, pixel),
        [a, b, c] => (*a, *b, *c) = (pixel, pixel, pixel),
        [.., a, b, c, d] => {
            (*a, *b, *c, *d) = (pixel, pixel, pixel, pixel);
            while let [a, b, c, d, rest @ ..] = run {
                (*a, *b, *c, *d, run) = (pixel, pixel, pixel, pixel, rest);
            }
        }
    }
}

/// The heights of the centres of some rows.
pub(super) struct Rows(Range<usize>);

impl Iterator for Rows {
    type Item = f64;

    #[inline(always)]
    fn next(&mut self) -> Option<f64> {
        let row = self.0.start;
        self.0.start += 1;
        if row < self.0.end { Some(row as i32 as f64) } else { None }
    }
}

/// The whole numbers from `low` up to `high` that lie from `min` up to `max`, which are not negative.
#[inline(always)]
fn pixels(low: f64, high: f64, min: f64, max: f64) -> Range<usize> {
    if low < high && low < max && min < high && min < max {
        ceil(if low > min { low } else { min })..ceil(if high < max { high } else { max })
    } else {
        0..0
    }
}

/// For a number that is not negative. `f64::ceil` would be a call into the C library.
#[inline(always)]
fn ceil(number: f64) -> usize {
    let whole = number as i32;
    whole as usize + ((whole as f64) < number) as usize
}

/// Lays one pixel over another by its alpha.
#[inline(always)]
pub fn mix(over: u32, under: u32) -> u32 {
    let (alpha, rest) = (over >> 24, !over >> 24);
    let red = ((over >> 16 & 255) * alpha + (under >> 16 & 255) * rest) / 255;
    let green = ((over >> 8 & 255) * alpha + (under >> 8 & 255) * rest) / 255;
    let blue = ((over & 255) * alpha + (under & 255) * rest) / 255;
    OPAQUE | red << 16 | green << 8 | blue
}
