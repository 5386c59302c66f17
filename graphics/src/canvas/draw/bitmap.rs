//! A rectangle of pixels: an image, or the picture of a window.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::color::Rgb;
use super::geometry::Area;
use crate::error::{GraphicsError, Result};

/// The longest side of a window or an image. Xlib ends the process at 65536.
pub const MAX_SIDE: usize = 8192;

/// The alpha bits of a pixel that hides what is under it.
pub const OPAQUE: u32 = 0xff00_0000;

/// Rows of `0xaarrggbb` pixels, from the top.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bitmap {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// `width * height` of them.
    pub pixels: Vec<u32>,
}

impl Bitmap {
    /// A transparent bitmap. For a size that comes from outside, use [`Bitmap::checked`].
    pub fn new(width: usize, height: usize) -> Bitmap {
        Bitmap { width, height, pixels: vec![0; width * height] }
    }

    /// A bitmap of one colour.
    pub fn filled(width: usize, height: usize, color: Rgb) -> Bitmap {
        Bitmap { width, height, pixels: vec![OPAQUE | color.0; width * height] }
    }

    /// A transparent bitmap. One that is too large is refused before memory is reserved.
    pub fn checked(width: usize, height: usize) -> Result<Bitmap> {
        if width > MAX_SIDE || height > MAX_SIDE {
            let limit = format!("the limit is {MAX_SIDE} pixels a side");
            return Err(GraphicsError::new(format!(
                "an image of {width} x {height} is too large: {limit}"
            )));
        }
        Ok(Bitmap::new(width, height))
    }

    /// All of its pixels.
    pub(crate) fn area(&self) -> Area {
        Area::new((0.0, 0.0), (self.width as f64, self.height as f64))
    }

    /// Takes the pixels in `area` from a bitmap of the same size.
    pub(crate) fn copy_from(&mut self, other: &Bitmap, area: &Area) {
        for row in area.rows(self.width) {
            self.pixels[row.clone()].copy_from_slice(&other.pixels[row]);
        }
    }

    /// Gives the pixels in `area` one colour.
    pub(crate) fn fill(&mut self, area: &Area, color: Rgb) {
        area.rows(self.width).for_each(|row| self.pixels[row].fill(OPAQUE | color.0));
    }

    /// Takes all the pixels of a bitmap that is no larger, into the top left corner.
    pub(crate) fn paste(&mut self, other: &Bitmap) {
        for y in 0..other.height {
            self.pixels[y * self.width..][..other.width].copy_from_slice(other.row(y));
        }
    }

    /// The colour of a pixel, whatever its alpha.
    pub fn color(&self, x: usize, y: usize) -> Rgb {
        Rgb(self.pixels[y * self.width + x] & !OPAQUE)
    }

    /// One row of pixels.
    pub fn row(&self, y: usize) -> &[u32] {
        &self.pixels[y * self.width..][..self.width]
    }
}

/// The pixels of an image. A clone shares them, and yet no edit of one shows in the other.
///
/// They are shared in bands of a few rows, so that an edit has only one band to copy.
#[derive(Clone, Debug)]
pub struct SharedBitmap {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    bands: Arc<[Arc<[u32]>]>,
}

const BAND_ROWS: usize = 16;

impl SharedBitmap {
    /// Shares the pixels of `bitmap`.
    pub fn new(Bitmap { width, height, pixels }: Bitmap) -> SharedBitmap {
        let band = |top: usize| pixels[top * width..height.min(top + BAND_ROWS) * width].into();
        SharedBitmap { width, height, bands: (0..height).step_by(BAND_ROWS).map(band).collect() }
    }

    /// One row of pixels.
    pub fn row(&self, y: usize) -> &[u32] {
        &self.bands[y / BAND_ROWS][y % BAND_ROWS * self.width..][..self.width]
    }

    /// Colours a pixel.
    pub fn set(&mut self, x: usize, y: usize, color: Rgb) {
        let band = &mut Arc::make_mut(&mut self.bands)[y / BAND_ROWS];
        Arc::make_mut(band)[y % BAND_ROWS * self.width + x] = OPAQUE | color.0;
    }

    /// A copy of the pixels.
    pub fn to_bitmap(&self) -> Bitmap {
        Bitmap { width: self.width, height: self.height, pixels: self.bands.concat() }
    }

    /// How many bitmaps share all of these pixels, this one included.
    pub(super) fn sharers(&self) -> usize {
        Arc::strong_count(&self.bands)
    }
}

/// Only clones with no edit between them are equal, which takes no time to find out.
impl PartialEq for SharedBitmap {
    fn eq(&self, other: &SharedBitmap) -> bool {
        Arc::ptr_eq(&self.bands, &other.bands)
    }
}

/// Locks even after a panic, since a program that panics still has its picture saved.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
