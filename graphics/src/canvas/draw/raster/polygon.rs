//! Even-odd filling.

use super::surface::Surface;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::Xy;

/// A side of a polygon that is not horizontal.
#[derive(Clone, Copy)]
struct Edge {
    top: Xy,
    bottom: f64,
    /// How far right it goes for each row down.
    slope: f64,
}

impl Surface<'_> {
    /// Fills the polygon whose last point repeats its first.
    pub(super) fn fill_polygon(&mut self, points: &[Xy], color: Rgb) {
        let edges = &mut self.edges(points)[..];
        let Some(&Edge { top: (_, top), .. }) = edges.first() else { return };
        let crossings = &mut vec![0.0; edges.len()][..];
        // The edges from `ended` up to `begun` reach into the row.
        let (mut ended, mut begun) = (0, 0);
        for y in self.rows(top, f64::INFINITY) {
            while begun < edges.len() && edges[begun].top.1 <= y {
                begun += 1;
            }
            let (mut index, mut count) = (ended, 0);
            while index < begun {
                let Edge { top, bottom, slope } = edges[index];
                if y < bottom {
                    crossings[count] = top.0 + (y - top.1) * slope;
                    count += 1;
                } else {
                    edges[index] = edges[ended];
                    ended += 1;
                }
                index += 1;
            }
            if ended == edges.len() {
                break;
            }
            sort(crossings, count, |x| x);
            while count >= 2 {
                count -= 2;
                self.span(y, crossings[count], crossings[count + 1], color);
            }
        }
    }

    /// The edges that cross a row inside the clip, from the top down.
    fn edges(&self, points: &[Xy]) -> Vec<Edge> {
        let (mut edges, mut last) = (Vec::with_capacity(points.len()), points[0]);
        for &point in points {
            let (a, b) = if last.1 < point.1 { (last, point) } else { (point, last) };
            if a.1 < b.1 && a.1 < self.clip.bottom && self.clip.top < b.1 {
                edges.push(Edge { top: a, bottom: b.1, slope: (b.0 - a.0) / (b.1 - a.1) });
            }
            last = point;
        }
        let count = edges.len();
        sort(&mut edges, count, |edge| edge.top.1);
        edges
    }
}

/// Sorts the first `count` items. For a few, the library's sort is slow to start in a debug build.
fn sort<T: Copy>(items: &mut [T], count: usize, key: impl Fn(T) -> f64) {
    if count > 32 {
        return items[..count].sort_unstable_by(|&a, &b| key(a).total_cmp(&key(b)));
    }
    let mut sorted = 1;
    while sorted < count {
        let (item, mut place) = (items[sorted], sorted);
        while place > 0 && key(items[place - 1]) > key(item) {
            items[place] = items[place - 1];
            place -= 1;
        }
        items[place] = item;
        sorted += 1;
    }
}
