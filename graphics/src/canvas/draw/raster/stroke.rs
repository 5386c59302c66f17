//! Lines of any width: a band along each segment and a disc on each joint.

use super::surface::{NUDGE_Y, Surface};
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy};
use crate::canvas::draw::item::Cap;

impl Surface<'_> {
    pub(super) fn stroke(&mut self, points: &[Xy], width: f64, cap: Cap, color: Rgb) {
        for (index, &point) in points.iter().enumerate() {
            if index > 0 {
                self.band(points[index - 1], point, width / 2.0, color);
            }
            if matches!(cap, Cap::Round) || (index > 0 && index + 1 < points.len()) {
                self.disc(point, width, color);
            }
        }
    }

    fn disc(&mut self, (x, y): Xy, width: f64, color: Rgb) {
        let area = Area::new((x - width / 2.0, y - width / 2.0), (width, width));
        if width == 1.0 { self.block(area, color) } else { self.fill_oval(area, color) }
    }

    /// Paints what lies between `a` and `b` and within `reach` of the line through them.
    fn band(&mut self, a: Xy, b: Xy, reach: f64, color: Rgb) {
        let (left, right) = if a.0 < b.0 { (a.0, b.0) } else { (b.0, a.0) };
        let (top, bottom) = if a.1 < b.1 { (a.1, b.1) } else { (b.1, a.1) };
        if top == bottom {
            return self
                .block(Area { left, top: top - reach, right, bottom: bottom + reach }, color);
        }
        if left == right {
            return self
                .block(Area { left: left - reach, top, right: right + reach, bottom }, color);
        }
        let clip = self.clip;
        if right + reach < clip.left || clip.right < left - reach {
            return;
        }

        let (dx, dy) = (b.0 - a.0, b.1 - a.1);
        let (slope, half_run) = (dx / dy, reach * (dx.hypot(dy) / dy).abs());
        let (left_end, right_end) = if a.0 < b.0 { (a, b) } else { (b, a) };
        for y in self.rows(top - reach, bottom + reach) {
            let sample = y + NUDGE_Y;
            let middle = a.0 + (sample - a.1) * slope;
            let from = left_end.0 - (sample - left_end.1) / slope;
            let to = right_end.0 - (sample - right_end.1) / slope;
            self.span(y, from.max(middle - half_run), to.min(middle + half_run), color);
        }
    }
}
