//! Shows each of the program's pixels as a square of the monitor's.

use std::env;

use super::platform::{Corner, Size};
use crate::canvas::draw::bitmap::{Bitmap, MAX_SIDE};
use crate::canvas::draw::geometry::{Area, Xy};
use crate::error::{GraphicsError, Result};

const LARGEST: usize = 4;

/// The side of that square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale(pub usize);

impl Scale {
    /// What `GRAPHICS_SCALE` asks for.
    pub fn from_environment() -> Result<Option<Scale>> {
        let Some(text) = env::var_os("GRAPHICS_SCALE").filter(|text| !text.is_empty()) else {
            return Ok(None);
        };
        let text = text.to_string_lossy();
        match text.trim().parse() {
            Ok(factor @ 1..=LARGEST) => Ok(Some(Scale(factor))),
            _ => Err(GraphicsError::new(format!(
                "GRAPHICS_SCALE must be a whole number from 1 to {LARGEST}, not {text:?}"
            ))),
        }
    }

    /// Rounds 150% down, since twice the size would not fit on such a laptop, and 175% up.
    pub fn for_dpi(dpi: f64) -> Scale {
        Scale(((dpi / 96.0 + 0.25) as usize).clamp(1, LARGEST))
    }

    /// The size on the monitor. What lies beyond `MAX_SIDE` is off any monitor, and is left out.
    pub fn enlarge_size(self, (width, height): Size) -> Size {
        let enlarge = |side: usize| side.min(MAX_SIDE / self.0) * self.0;
        (enlarge(width), enlarge(height))
    }

    pub fn enlarge_corner(self, (x, y): Corner) -> Corner {
        (x * self.0 as isize, y * self.0 as isize)
    }

    /// The size in the program's pixels.
    pub fn reduce_size(self, (width, height): Size) -> Size {
        let reduce = |side: usize| (side / self.0).clamp(1, MAX_SIDE);
        (reduce(width), reduce(height))
    }

    /// The program's pixel at a position in the window.
    pub fn pixel_at(self, (x, y): Xy) -> Xy {
        ((x / self.0 as f64).floor(), (y / self.0 as f64).floor())
    }

    /// Brings `large` up to date with `small`, of which only `changed` is new.
    // In a debug build `while` is ten times as fast as an iterator, which shows in the frame rate.
    pub fn enlarge(self, small: &Bitmap, changed: Area, large: &mut Bitmap) {
        let (factor, (width, height)) = (self.0, self.enlarge_size((small.width, small.height)));
        if (large.width, large.height) != (width, height) {
            *large = Bitmap::new(width, height);
        }
        let left = (changed.left as usize * factor).min(width);
        let right = (changed.right as usize * factor).min(width);
        let pixels = &mut large.pixels[..];
        for y in changed.top as usize..(changed.bottom as usize).min(height / factor) {
            let (row, start) = (small.row(y), y * factor * width);
            let mut x = left;
            while x < right {
                pixels[start + x] = row[x / factor];
                x += 1;
            }
            for copy in 1..factor {
                pixels.copy_within(start + left..start + right, start + copy * width + left);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_factor_follows_the_density() {
        let densities = [0.0, 96.0, 120.0, 144.0, 168.0, 192.0, 288.0, 384.0, 1e9, f64::NAN];
        assert_eq!(densities.map(|dpi| Scale::for_dpi(dpi).0), [1, 1, 1, 1, 2, 2, 3, 4, 4, 1]);
    }

    #[test]
    fn every_part_of_a_square_is_its_pixel() {
        let pixels = [-1.0, 0.0, 2.9, 3.0].map(|x| Scale(3).pixel_at((x, 7.0)));
        assert_eq!(pixels, [(-1.0, 2.0), (0.0, 2.0), (0.0, 2.0), (1.0, 2.0)]);
    }

    #[test]
    fn only_what_changed_is_enlarged() {
        let (small, mut large) =
            (Bitmap { width: 3, height: 2, pixels: vec![1, 2, 3, 4, 5, 6] }, Bitmap::default());
        Scale(2).enlarge(&small, Area::new((1.0, 1.0), (2.0, 1.0)), &mut large);
        let rows: Vec<_> = large.pixels.chunks(6).collect();
        assert_eq!(rows, [[0; 6], [0; 6], [0, 0, 5, 5, 6, 6], [0, 0, 5, 5, 6, 6]]);
    }

    #[test]
    fn the_widest_window_is_cut_off() {
        let small = Bitmap { width: MAX_SIDE, height: 1, pixels: (0..MAX_SIDE as u32).collect() };
        let mut large = Bitmap::default();
        Scale(3).enlarge(&small, Area::new((0.0, 0.0), (MAX_SIDE as f64, 1.0)), &mut large);
        assert_eq!((large.width, large.height, large.pixels.last()), (8190, 3, Some(&2729)));
    }
}
