//! How a turtle draws and looks.

use graphics::canvas::{did_you_mean, finite, line_width};

use crate::error::{Result, error};
use crate::{ColorSpec, Speed};

pub const RESIZE_MODES: [&str; 3] = ["noresize", "auto", "user"];

/// Every setting of a turtle's pen. Python: the dictionary of `t.pen()`.
///
/// ```
/// # use turtle::*; testing::headless(); let t = Turtle::new();
/// // Python: t.pen(pensize=6, pencolor="brown")
/// t.pen(PenState { pensize: 6.0, pencolor: "brown".into(), ..t.get_pen() });
/// assert_eq!(t.get_pensize(), 6.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct PenState {
    /// Whether the turtle is visible.
    pub shown: bool,
    /// Whether moving draws.
    pub pendown: bool,
    /// A name or `#rrggbb`.
    pub pencolor: String,
    /// A name or `#rrggbb`.
    pub fillcolor: String,
    /// In pixels.
    pub pensize: f64,
    /// From 0 to 10.
    pub speed: i32,
    /// `"noresize"`, `"auto"` or `"user"`.
    pub resizemode: &'static str,
    /// Across the heading, and along it.
    pub stretchfactor: (f64, f64),
    /// The tangent of the angle by which the shape leans.
    pub shearfactor: f64,
    /// The width of the shape's outline.
    pub outline: f64,
    /// In radians, clockwise.
    pub tilt: f64,
}

impl Default for PenState {
    /// The pen of a new turtle.
    fn default() -> PenState {
        PenState {
            shown: true,
            pendown: true,
            pencolor: "black".into(),
            fillcolor: "black".into(),
            pensize: 1.0,
            speed: 3,
            resizemode: "noresize",
            stretchfactor: (1.0, 1.0),
            shearfactor: 0.0,
            outline: 1.0,
            tilt: 0.0,
        }
    }
}

impl AsRef<PenState> for PenState {
    fn as_ref(&self) -> &PenState {
        self
    }
}

impl PenState {
    /// Settings that a program wrote itself, if they are valid.
    pub(crate) fn checked(&self) -> Result<PenState> {
        for color in [&self.pencolor, &self.fillcolor] {
            color.resolve(1.0)?;
        }
        for number in
            [self.pensize, self.stretchfactor.0, self.stretchfactor.1, self.shearfactor, self.tilt]
        {
            finite(number, "a setting of the pen")?;
        }
        line_width(self.outline)?;
        if !RESIZE_MODES.contains(&self.resizemode) {
            let hint = did_you_mean(self.resizemode, RESIZE_MODES);
            return error(format!("there is no resizemode {}{hint}", self.resizemode));
        }
        Ok(PenState { speed: self.speed.level()?, ..self.clone() })
    }

    /// Whether a line drawn with this pen can go on with `other`.
    pub(crate) fn draws_like(&self, other: &PenState) -> bool {
        self.pendown == other.pendown
            && self.pensize == other.pensize
            && self.pencolor == other.pencolor
    }

    /// The matrix that stretches, then shears, then tilts the shape.
    pub(crate) fn transform(&self) -> [f64; 4] {
        let ((wide, long), (sin, cos)) = (self.stretchfactor, self.tilt.sin_cos());
        [
            wide * cos,
            long * (self.shearfactor * cos + sin),
            -wide * sin,
            long * (cos - self.shearfactor * sin),
        ]
    }

    /// Finds the stretch, shear and tilt whose [`transform`](PenState::transform) is the one given.
    pub(crate) fn set_transform(&mut self, [a, b, c, d]: [f64; 4]) {
        self.tilt = super::modulo((-c).atan2(a), std::f64::consts::TAU);
        let (sin, cos) = self.tilt.sin_cos();
        self.stretchfactor = (cos * a - sin * c, sin * b + cos * d);
        self.shearfactor = (cos * b - sin * d) / self.stretchfactor.1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_transform_survives_being_taken_apart() {
        let mut pen = PenState::default();
        pen.set_transform([4.0, -1.0, 0.5, 2.0]);
        for (found, given) in pen.transform().into_iter().zip([4.0, -1.0, 0.5, 2.0]) {
            assert!((found - given).abs() < 1e-12, "{found} is not {given}");
        }
    }
}
