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
        let mut below = self.edges(points);
        let Some(highest) = below.last() else { return };
        let (mut active, mut crossings) = (Vec::new(), Vec::new());
        for y in self.rows(highest.top.1, f64::INFINITY) {
            while let Some(edge) = below.pop_if(|edge| edge.top.1 <= y) {
                active.push(edge);
            }
            active.retain(|edge| y < edge.bottom);
            if active.is_empty() && below.is_empty() {
                break;
            }
            crossings.clear();
            for Edge { top, slope, .. } in &active {
                crossings.push(top.0 + (y - top.1) * slope);
            }
            crossings.sort_unstable_by(f64::total_cmp);
            for &[left, right] in crossings.as_chunks().0 {
                self.span(y, left, right, color);
            }
        }
    }

    /// The edges that cross a row inside the clip, from the bottom up.
    fn edges(&self, points: &[Xy]) -> Vec<Edge> {
        let (mut edges, mut last) = (Vec::with_capacity(points.len()), points[0]);
        for &point in points {
            let (a, b) = if last.1 < point.1 { (last, point) } else { (point, last) };
            if a.1 < b.1 && a.1 < self.clip.bottom && self.clip.top < b.1 {
                edges.push(Edge { top: a, bottom: b.1, slope: (b.0 - a.0) / (b.1 - a.1) });
            }
            last = point;
        }
        edges.sort_unstable_by(|a, b| b.top.1.total_cmp(&a.top.1));
        edges
    }
}
