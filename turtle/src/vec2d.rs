//! Positions and directions.

use std::fmt::{self, Display};
use std::ops::{Add, AddAssign, Index, Mul, Neg, Sub, SubAssign};

use crate::Number;

/// A position, or a step from one to another. Python: `Vec2D`.
///
/// Vectors can be added, subtracted, negated and scaled. The product of two is their inner product.
///
/// ```
/// # use turtle::*; testing::headless(); let t = Turtle::new();
/// t.goto(3, 4);
/// let Vec2D(x, y) = t.pos(); // Python: x, y = t.pos()
/// assert_eq!((x, y), (3.0, 4.0));
/// assert_eq!(t.pos() * 2 - Vec2D::new(1, 1), (5, 7));
/// assert_eq!(t.pos().to_string(), "(3.00,4.00)");
///
/// let mut place = Vec2D::from((10, 20));
/// place += t.pos();
/// place -= Vec2D::new(1, 0);
/// assert_eq!(place, (12, 24));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Vec2D(pub f64, pub f64);

impl Vec2D {
    /// The vector (`x`, `y`). Python: `Vec2D(x, y)`.
    ///
    /// ```
    /// # use turtle::*;
    /// assert_eq!(Vec2D::new(1, 2.5)[1], 2.5);
    /// ```
    pub fn new(x: impl Number, y: impl Number) -> Vec2D {
        Vec2D(x.to_f64(), y.to_f64())
    }

    /// Its length. Python: `abs(vector)`.
    ///
    /// ```
    /// # use turtle::*;
    /// assert_eq!(Vec2D::new(3, 4).abs(), 5.0);
    /// ```
    pub fn abs(self) -> f64 {
        self.0.hypot(self.1)
    }

    /// It, turned anticlockwise by `angle` degrees. Python: `vector.rotate(angle)`.
    ///
    /// ```
    /// # use turtle::*;
    /// assert_eq!(Vec2D::new(1, 0).rotate(90).to_string(), "(0.00,1.00)");
    /// ```
    pub fn rotate(self, angle: impl Number) -> Vec2D {
        let (sin, cos) = angle.to_f64().to_radians().sin_cos();
        Vec2D(self.0 * cos - self.1 * sin, self.1 * cos + self.0 * sin)
    }
}

impl Add for Vec2D {
    type Output = Vec2D;

    fn add(self, other: Vec2D) -> Vec2D {
        Vec2D(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Vec2D {
    type Output = Vec2D;

    fn sub(self, other: Vec2D) -> Vec2D {
        Vec2D(self.0 - other.0, self.1 - other.1)
    }
}

impl AddAssign for Vec2D {
    fn add_assign(&mut self, other: Vec2D) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2D {
    fn sub_assign(&mut self, other: Vec2D) {
        *self = *self - other;
    }
}

impl Neg for Vec2D {
    type Output = Vec2D;

    fn neg(self) -> Vec2D {
        Vec2D(-self.0, -self.1)
    }
}

impl Mul for Vec2D {
    type Output = f64;

    fn mul(self, other: Vec2D) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }
}

impl<N: Number> Mul<N> for Vec2D {
    type Output = Vec2D;

    fn mul(self, factor: N) -> Vec2D {
        Vec2D(self.0 * factor.to_f64(), self.1 * factor.to_f64())
    }
}

impl Mul<Vec2D> for f64 {
    type Output = Vec2D;

    fn mul(self, vector: Vec2D) -> Vec2D {
        vector * self
    }
}

impl Mul<Vec2D> for i32 {
    type Output = Vec2D;

    fn mul(self, vector: Vec2D) -> Vec2D {
        vector * self
    }
}

impl Index<usize> for Vec2D {
    type Output = f64;

    #[track_caller]
    fn index(&self, index: usize) -> &f64 {
        [&self.0, &self.1][index]
    }
}

impl<X: Number, Y: Number> PartialEq<(X, Y)> for Vec2D {
    fn eq(&self, &(x, y): &(X, Y)) -> bool {
        *self == Vec2D::new(x, y)
    }
}

impl<X: Number, Y: Number> From<(X, Y)> for Vec2D {
    fn from((x, y): (X, Y)) -> Vec2D {
        Vec2D::new(x, y)
    }
}

impl From<Vec2D> for (f64, f64) {
    fn from(Vec2D(x, y): Vec2D) -> (f64, f64) {
        (x, y)
    }
}

impl Display for Vec2D {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("({:.2},{:.2})", self.0, self.1))
    }
}
