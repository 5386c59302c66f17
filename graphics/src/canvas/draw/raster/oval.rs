//! Ellipses, filled and outlined.

use super::surface::{NUDGE_Y, Surface};
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy};

impl Surface<'_> {
    pub(super) fn fill_oval(&mut self, area: Area, color: Rgb) {
        let (center, radii) = ellipse(area);
        for y in self.rows(area.top, area.bottom) {
            let half = half_chord(radii, y - center.1 + NUDGE_Y);
            self.span(y, center.0 - half, center.0 + half, color);
        }
    }

    /// Paints what a round pen of `width` covers on its way round the ellipse.
    pub(super) fn outline_oval(&mut self, area: Area, width: f64, color: Rgb) {
        let (center, radii) = ellipse(area);
        let reach = width / 2.0;
        for y in self.rows(area.top - reach, area.bottom + reach) {
            let (inner, outer) = ring(radii, reach, y - center.1 + NUDGE_Y);
            self.span(y, center.0 - outer, center.0 - inner, color);
            self.span(y, center.0 + inner, center.0 + outer, color);
        }
    }
}

/// The centre and the two radii.
fn ellipse(area: Area) -> (Xy, Xy) {
    let radii = (area.width() / 2.0, area.height() / 2.0);
    ((area.left + radii.0, area.top + radii.1), radii)
}

/// Half the width of an ellipse at `dy` from its centre; 0 beyond it.
fn half_chord((a, b): Xy, dy: f64) -> f64 {
    if -b < dy && dy < b { a / b * ((b - dy) * (b + dy)).sqrt() } else { 0.0 }
}

/// How far from the centre the outline begins and ends, `dy` below it.
fn ring(radii: Xy, reach: f64, dy: f64) -> (f64, f64) {
    if radii.0 == radii.1 {
        let (inner, outer) = (radii.0 - reach, radii.0 + reach);
        return (half_chord((inner, inner), dy), half_chord((outer, outer), dy));
    }
    // The edge of an ellipse's outline is no ellipse. So try the pen at each height from which it
    // touches this row, and find how far out and in it gets.
    let (low, high) = ((dy - reach).max(-radii.1), (dy + reach).min(radii.1));
    let pen = |height: f64| half_chord((reach, reach), height - dy);
    let outer = maximum(low, high, |height| half_chord(radii, height) + pen(height));
    if dy.abs() + reach >= radii.1 {
        return (0.0, outer);
    }
    let inner = -maximum(low, high, |height| pen(height) - half_chord(radii, height));
    (inner.max(0.0), outer)
}

/// The greatest value of a function with one peak, by golden-section search.
fn maximum(mut far: f64, mut near: f64, f: impl Fn(f64) -> f64) -> f64 {
    const GOLDEN: f64 = 0.381_966_011_250_105;
    let mut best = far + (near - far) * (1.0 - GOLDEN);
    let mut peak = f(best);
    for _ in 0..24 {
        let probe = best + (far - best) * GOLDEN;
        let value = f(probe);
        if value > peak {
            (near, best, peak) = (best, probe, value);
        } else {
            (far, near) = (near, probe);
        }
    }
    peak
}
