//! Even-odd filling.

use super::surface::Surface;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::Xy;

/// A side of a polygon that is not horizontal.
struct Edge {
    top: Xy,
    bottom: f64,
    /// How far right it goes for each row down.
    slope: f64,
}

impl Surface<'_> {
    /// Fills the polygon whose last point repeats its first.
    pub(super) fn fill_polygon(&mut self, points: &[Xy], color: Rgb) {
        let mut waiting = Vec::new();
        for side in points.windows(2) {
            let (a, b) =
                if side[0].1 < side[1].1 { (side[0], side[1]) } else { (side[1], side[0]) };
            if a.1 < b.1 {
                waiting.push(Edge { top: a, bottom: b.1, slope: (b.0 - a.0) / (b.1 - a.1) });
            }
        }
        waiting.sort_unstable_by(|a, b| b.top.1.total_cmp(&a.top.1));
        let Some(top) = waiting.last().map(|edge| edge.top.1) else { return };

        let (mut crossed, mut crossings) = (Vec::new(), Vec::new());
        for y in self.rows(top, f64::INFINITY) {
            while let Some(edge) = waiting.pop_if(|edge| edge.top.1 <= y) {
                crossed.push(edge);
            }
            crossed.retain(|edge| y < edge.bottom);
            if crossed.is_empty() && waiting.is_empty() {
                break;
            }
            crossings.clear();
            crossings.extend(crossed.iter().map(|edge| edge.top.0 + (y - edge.top.1) * edge.slope));
            crossings.sort_unstable_by(f64::total_cmp);
            for inside in crossings.chunks_exact(2) {
                self.span(y, inside[0], inside[1], color);
            }
        }
    }
}
