//! Lines of any width: a band along each segment and a disc on each joint.

use super::surface::{NUDGE_Y, Surface};
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy};
use crate::canvas::draw::item::Cap;

impl Surface<'_> {
    pub(super) fn stroke(&mut self, points: &[Xy], width: f64, cap: Cap, color: Rgb) {
        let is_round = matches!(cap, Cap::Round);
        for (index, &point) in points.iter().enumerate() {
            if index > 0 {
                let last = points[index - 1];
                let (dx, dy) = (point.0 - last.0, point.1 - last.1);
                // Most steps of a fine curve leave no pixel between their two dots.
                if !(is_round && width == 1.0 && dx * dx + dy * dy <= 1.0) {
                    self.band(last, point, width / 2.0, color);
                }
            }
            if is_round || (index > 0 && index + 1 < points.len()) {
                self.disc(point, width, color);
            }
        }
    }

    fn disc(&mut self, (x, y): Xy, width: f64, color: Rgb) {
        if width == 1.0 {
            self.dot((x, y), color);
        } else {
            self.fill_oval(Area::new((x - width / 2.0, y - width / 2.0), (width, width)), color);
        }
    }

    /// Paints what lies between `a` and `b` and within `reach` of the line through them.
    fn band(&mut self, a: Xy, b: Xy, reach: f64, color: Rgb) {
        let (left, right) = (a.0.min(b.0), a.0.max(b.0));
        let (top, bottom) = (a.1.min(b.1), a.1.max(b.1));
        let around = Area { left, top, right, bottom }.grown(reach, reach);
        if !around.overlaps(&self.clip) {
            return;
        }
        if top == bottom {
            return self.block(Area { left, right, ..around }, color);
        }
        if left == right {
            return self.block(Area { top, bottom, ..around }, color);
        }

        let (dx, dy) = (b.0 - a.0, b.1 - a.1);
        let (slope, half_run) = (dx / dy, reach * (dx.hypot(dy) / dy).abs());
        let (left_end, right_end) = if a.0 < b.0 { (a, b) } else { (b, a) };
        for y in self.rows(around.top, around.bottom) {
            let sample = y + NUDGE_Y;
            let middle = a.0 + (sample - a.1) * slope;
            let from = left_end.0 - (sample - left_end.1) / slope;
            let to = right_end.0 - (sample - right_end.1) / slope;
            self.span(y, from.max(middle - half_run), to.min(middle + half_run), color);
        }
    }
}
