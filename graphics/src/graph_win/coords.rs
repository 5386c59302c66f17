//! A window's own coordinates.

use crate::canvas::Xy;
use crate::error::{GraphicsError, Result};

/// Maps the corners given to `set_coords` onto the centres of the corner pixels.
#[derive(Clone, Copy)]
pub struct Coords {
    top_left: Xy,
    /// World units per pixel.
    step: Xy,
}

impl Coords {
    pub fn new((width, height): (usize, usize), lower_left: Xy, upper_right: Xy) -> Result<Coords> {
        let across = (upper_right.0 - lower_left.0) / (width - 1) as f64;
        let down = (upper_right.1 - lower_left.1) / (height - 1) as f64;
        if !across.is_normal() || !down.is_normal() {
            return Err(GraphicsError::new(format!(
                "division by zero: the coordinates from {lower_left:?} to {upper_right:?} need a finite width and \
                 height other than 0, in a window of at least 2 x 2 pixels (the order is x1, y1, x2, y2)"
            )));
        }
        Ok(Coords { top_left: (lower_left.0, upper_right.1), step: (across, down) })
    }

    /// Python rounds by adding a half and dropping the fraction, which differs left of and above the window.
    pub fn to_screen(self, (x, y): Xy) -> Xy {
        let (across, down) =
            ((x - self.top_left.0) / self.step.0, (self.top_left.1 - y) / self.step.1);
        // Adding zero turns -0 into 0.
        ((across + 0.5).trunc() + 0.0, (down + 0.5).trunc() + 0.0)
    }

    pub fn to_world(self, (x, y): Xy) -> Xy {
        (x * self.step.0 + self.top_left.0, self.top_left.1 - y * self.step.1)
    }

    /// A move in pixels, which is not rounded.
    pub fn to_shift(self, (dx, dy): Xy) -> Xy {
        (dx / self.step.0, -dy / self.step.1)
    }
}
