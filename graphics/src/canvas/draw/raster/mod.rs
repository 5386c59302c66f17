//! Turns items into pixels by the X server's rule: a pixel is painted if its centre lies inside
//! the shape, or on a left or top edge. Nothing but text is anti-aliased, so tilings have no seams.

mod oval;
mod polygon;
mod stroke;
pub mod surface;

use self::surface::Surface;

use crate::canvas::draw::bitmap::Bitmap;
use crate::canvas::draw::geometry::{Area, Xy, snap};
use crate::canvas::draw::item::{Cap, Item, Style, box_area, image_area, pen_width};

impl Surface<'_> {
    /// Paints `item` over what is there.
    pub fn paint(&mut self, item: &Item) {
        // With huge coordinates, rounding can stray outside the bounds, where no repaint would look.
        let (clip, bounds) = (self.clip(), item.bounds());
        if bounds.overlaps(&clip) {
            self.set_clip(bounds.intersection(&clip));
            self.paint_unbounded(item);
            self.set_clip(clip);
        }
    }

    fn paint_unbounded(&mut self, item: &Item) {
        match item {
            Item::Rectangle(corners, style) => self.paint_rectangle(box_area(*corners), style),
            Item::Oval(corners, style) => self.paint_oval(box_area(*corners), style),
            Item::Polygon(points, style) => self.paint_polygon(points, style),
            Item::Line(points, color, width, cap) => {
                self.stroke(&snapped(points), pen_width(*width), *cap, *color)
            }
            Item::Text(label) => label.paint(self),
            Item::Image(center, bitmap) => {
                let bitmap = bitmap.lock();
                let area = image_area(*center, bitmap.width, bitmap.height);
                self.blend(area, |x, y| bitmap.pixels[y * bitmap.width + x]);
            }
            Item::Group(parts) => parts.iter().for_each(|part| self.paint(part)),
        }
    }

    fn paint_rectangle(&mut self, area: Area, style: &Style) {
        if let Some(color) = style.fill {
            self.fill(area, color);
        }
        if let Some(color) = style.box_outline() {
            let width = pen_width(style.width);
            let (before, after) = ((width / 2.0).floor(), (width / 2.0).ceil());
            let Area { left, top, right, bottom } = area;
            let outer = Area {
                left: left - before,
                top: top - before,
                right: right + after,
                bottom: bottom + after,
            };
            self.fill(Area { bottom: top + after, ..outer }, color);
            self.fill(Area { top: bottom - before, ..outer }, color);
            self.fill(Area { right: left + after, ..outer }, color);
            self.fill(Area { left: right - before, ..outer }, color);
        }
    }

    fn paint_oval(&mut self, area: Area, style: &Style) {
        if let Some(color) = style.fill {
            self.fill_oval(area, color);
        }
        if let Some(color) = style.box_outline() {
            self.outline_oval(area, pen_width(style.width), color);
        }
    }

    fn paint_polygon(&mut self, points: &[Xy], style: &Style) {
        let mut points = snapped(points);
        let Some(&first) = points.first() else { return };
        points.push(first);
        if let Some(color) = style.fill {
            self.fill_polygon(&points, color);
        }
        let width = pen_width(style.width);
        match style.outline {
            // Tk marks a lone vertex with a dot one pixel wider than the outline.
            Some(color) if points.len() == 2 => {
                let before = (width / 2.0).floor();
                self.fill_oval(
                    Area::new((first.0 - before, first.1 - before), (width + 1.0, width + 1.0)),
                    color,
                );
            }
            Some(color) => self.stroke(&points, width, Cap::Round, color),
            None => {}
        }
    }
}

/// No points at all if one has overflowed, since its edges lead nowhere.
fn snapped(points: &[Xy]) -> Vec<Xy> {
    let mut snapped = Vec::with_capacity(points.len() + 1);
    for &point in points {
        if !(point.0.is_finite() && point.1.is_finite()) {
            return Vec::new();
        }
        snapped.push(snap(point));
    }
    snapped
}

impl Item {
    /// Whether a click at `position` is on the item or, as Tk allows, a pixel beside it.
    pub fn is_under(&self, position: Xy) -> bool {
        if let Item::Image(..) = self {
            return self.bounds().contains(position);
        }
        let mut probe = Bitmap::new(3, 3);
        Surface::new(&mut probe, snap((position.0 - 1.0, position.1 - 1.0))).paint(self);
        probe.pixels.iter().any(|&pixel| pixel != 0)
    }
}
