//! Writes runs of pixels into a bitmap, and nothing outside a clip area.

use std::ops::Range;

use super::depth::DepthTest;
use crate::canvas::draw::bitmap::{Bitmap, OPAQUE};
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy};
use crate::canvas::draw::item::Item;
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
    /// The only pixels that are painted. They are whole, and all inside the bitmap.
    pub clip: Area,
    depth: Option<DepthTest<'a>>,
}

impl<'a> Surface<'a> {
    /// `origin` is the canvas position of the bitmap's top left pixel.
    pub fn new(bitmap: &'a mut Bitmap, origin: Xy) -> Surface<'a> {
        let (clip, viewport) = (bitmap.area(), Viewport { origin, far: FAR });
        Surface { pixels: &mut bitmap.pixels, width: bitmap.width, viewport, clip, depth: None }
    }

    /// Paints only the pixels that pass `test`.
    pub fn with_depth(self, test: DepthTest<'a>) -> Surface<'a> {
        Surface { depth: Some(test), ..self }
    }

    /// Paints `item` at the height `z`. A depth test takes a translucent pixel for a solid one, so
    /// what lies beneath any comes out wrong. Returns an area that holds those pixels.
    pub fn paint_at(&mut self, z: u64, item: &Item) -> Option<Area> {
        if let Some(test) = &mut self.depth {
            test.z = z;
        }
        self.paint(item);
        self.depth.as_mut()?.wrong.take()
    }

    /// Lays a picture over an area of the canvas, by the alpha of each pixel. `row` gives the rows
    /// of the picture, and its black becomes `tint`.
    pub(super) fn blend<'p>(&mut self, area: Area, row: impl Fn(usize) -> &'p [u32], tint: Rgb) {
        let area = self.viewport.area(area);
        let (columns, rows) = self.locate(area);
        let skipped = (columns.start as f64 - area.left) as usize;
        for y in rows {
            let (row, start) = (row((y as f64 - area.top) as usize), y * self.width);
            for x in columns.clone() {
                let (index, over) = (start + x, row[skipped + x - columns.start]);
                let shows = match &mut self.depth {
                    Some(test) if over >> 24 > 0 => test.shows(index, over < OPAQUE),
                    _ => over >> 24 > 0,
                };
                if shows {
                    self.pixels[index] = mix(over | tint.0, self.pixels[index]);
                }
            }
        }
    }

    /// The rows inside the clip whose centres lie from `top` up to `bottom`.
    pub(super) fn rows(&self, top: f64, bottom: f64) -> impl Iterator<Item = f64> + use<> {
        between(top, bottom, self.clip.top, self.clip.bottom).map(|row| row as f64)
    }

    /// Paints the pixels of row `y`, one of [`Surface::rows`], with centres from `left` up to `right`.
    pub(super) fn span(&mut self, y: f64, left: f64, right: f64, color: Rgb) {
        let columns = between(left - NUDGE_X, right - NUDGE_X, self.clip.left, self.clip.right);
        self.run(y as usize, &columns, color);
    }

    /// Paints one pixel.
    pub(super) fn dot(&mut self, (x, y): Xy, color: Rgb) {
        if self.clip.contains((x, y)) {
            self.run(y as usize, &(x as usize..x as usize + 1), color);
        }
    }

    /// Paints the pixels with centres in `area`.
    pub(super) fn block(&mut self, area: Area, color: Rgb) {
        let (columns, rows) = self.locate(area);
        for y in rows {
            self.run(y, &columns, color);
        }
    }

    /// The columns and the rows of the pixels in `area`. If it has no columns, it has no rows.
    fn locate(&self, area: Area) -> (Range<usize>, Range<usize>) {
        let columns = between(area.left, area.right, self.clip.left, self.clip.right);
        let rows = between(area.top, area.bottom, self.clip.top, self.clip.bottom);
        if columns.start < columns.end { (columns, rows) } else { (0..0, 0..0) }
    }

    fn run(&mut self, y: usize, columns: &Range<usize>, color: Rgb) {
        let run = y * self.width + columns.start..y * self.width + columns.end;
        let Some(test) = &mut self.depth else { return self.pixels[run].fill(OPAQUE | color.0) };
        for index in run {
            if test.shows(index, false) {
                self.pixels[index] = OPAQUE | color.0;
            }
        }
    }
}

/// The whole numbers from `low` up to `high` that lie from `min` up to `max`, which are not negative.
fn between(low: f64, high: f64, min: f64, max: f64) -> Range<usize> {
    if low < high && low < max && min < high && min < max {
        low.max(min).ceil() as usize..high.min(max).ceil() as usize
    } else {
        0..0
    }
}

/// Lays one pixel over another by its alpha.
fn mix(over: u32, under: u32) -> u32 {
    if over >= OPAQUE {
        return over;
    }
    let (alpha, rest) = (over >> 24, !over >> 24);
    let red = ((over >> 16 & 255) * alpha + (under >> 16 & 255) * rest) / 255;
    let green = ((over >> 8 & 255) * alpha + (under >> 8 & 255) * rest) / 255;
    let blue = ((over & 255) * alpha + (under & 255) * rest) / 255;
    OPAQUE | red << 16 | green << 8 | blue
}
