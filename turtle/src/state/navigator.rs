//! Where a turtle is, where it heads, and how it counts angles.

use crate::Vec2D;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Standard,
    /// Headings start at north and grow clockwise.
    Logo,
    World,
}

#[derive(Clone)]
pub struct Navigator {
    pub position: Vec2D,
    /// Of length 1. Python turns this vector instead of keeping an angle, and pixels depend on its rounding.
    pub direction: Vec2D,
    /// A whole turn, in the program's unit of angle.
    pub full_circle: f64,
    logo: bool,
}

/// Python's `%`, whose result has the sign of `divisor`.
pub fn modulo(number: f64, divisor: f64) -> f64 {
    let rest = number % divisor;
    if rest != 0.0 && (rest < 0.0) != (divisor < 0.0) { rest + divisor } else { rest + 0.0 }
}

impl Navigator {
    /// At the origin, with heading 0.
    pub fn new(mode: Mode, full_circle: f64) -> Navigator {
        let logo = mode == Mode::Logo;
        Navigator {
            position: Vec2D(0.0, 0.0),
            direction: if logo { Vec2D(0.0, 1.0) } else { Vec2D(1.0, 0.0) },
            full_circle,
            logo,
        }
    }

    pub fn degrees_per_unit(&self) -> f64 {
        360.0 / self.full_circle
    }

    /// 1 if headings grow anticlockwise, and -1 if not.
    pub fn sense(&self) -> f64 {
        if self.logo { -1.0 } else { 1.0 }
    }

    pub fn ahead(&self, distance: f64) -> Vec2D {
        self.position + self.direction * distance
    }

    /// Turns left, as [`Vec2D::rotate`] would.
    pub fn rotate(&mut self, degrees: f64) {
        self.direction = self.direction.rotate(degrees);
    }

    pub fn heading(&self) -> f64 {
        self.heading_of(self.direction)
    }

    /// Ten decimals, so that four right angles make exactly 0.
    pub fn heading_of(&self, Vec2D(x, y): Vec2D) -> f64 {
        let from_east = modulo((y.atan2(x).to_degrees() * 1e10).round() / 1e10, 360.0)
            / self.degrees_per_unit();
        modulo(
            if self.logo { self.full_circle / 4.0 - from_east } else { from_east },
            self.full_circle,
        )
    }

    /// The shortest turn to the left that gives `heading`.
    pub fn turn_to(&self, heading: f64) -> f64 {
        let half = self.full_circle / 2.0;
        modulo((heading - self.heading()) * self.sense() + half, self.full_circle) - half
    }

    /// How many sides Python gives an arc: 12 to 60 for a whole circle, more for a larger one.
    pub fn sides_of_arc(&self, radius: f64, extent: f64) -> f64 {
        ((11.0 + radius.abs() / 6.0).min(59.0) * (extent.abs() / self.full_circle)).trunc() + 1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_follow_the_mode_and_the_unit() {
        let north_west = Vec2D(-1.0, 1.0);
        assert_eq!(Navigator::new(Mode::Standard, 360.0).heading_of(north_west), 135.0);
        assert_eq!(Navigator::new(Mode::Logo, 360.0).heading_of(north_west), 315.0);
        assert_eq!(Navigator::new(Mode::World, 400.0).heading_of(north_west), 150.0);
    }

    #[test]
    fn a_new_heading_is_reached_the_short_way() {
        assert_eq!(Navigator::new(Mode::Standard, 360.0).turn_to(270.0), -90.0);
        assert_eq!(Navigator::new(Mode::Logo, 360.0).turn_to(270.0), 90.0);
    }
}
