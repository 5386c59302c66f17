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
        for y in area.top as usize..area.bottom as usize {
            let run = y * self.width + area.left as usize..y * self.width + area.right as usize;
            self.pixels[run.clone()].copy_from_slice(&other.pixels[run]);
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

/// A bitmap that a program edits while the window thread shows it. A copy for each side would
/// make every `set_pixel` cost a whole image.
#[derive(Clone, Debug)]
pub struct SharedBitmap(Arc<Mutex<Bitmap>>);

impl SharedBitmap {
    /// Shares `bitmap`.
    pub fn new(bitmap: Bitmap) -> SharedBitmap {
        SharedBitmap(Arc::new(Mutex::new(bitmap)))
    }

    /// Access to the pixels.
    pub fn lock(&self) -> MutexGuard<'_, Bitmap> {
        lock(&self.0)
    }
}

/// Locks even after a panic, since a program that panics still has its picture saved.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
