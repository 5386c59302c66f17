//! Turns items into pixels by the X server's rule: a pixel is painted if its centre lies inside
//! the shape, or on a left or top edge. Nothing but text is anti-aliased, so tilings have no seams.

pub mod depth;
mod oval;
mod polygon;
mod stroke;
pub mod surface;

use self::surface::Surface;

use crate::canvas::draw::bitmap::Bitmap;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy, snap};
use crate::canvas::draw::item::{Cap, Item, Style};
use crate::canvas::draw::text::label::Label;

impl Surface<'_> {
    /// Paints `item` over what is there.
    pub fn paint(&mut self, item: &Item) {
        let viewport = self.viewport;
        match item {
            Item::Rectangle(corners, style) => {
                self.paint_rectangle(viewport.between(corners), style)
            }
            Item::Oval(corners, style) => self.paint_oval(viewport.between(corners), style),
            Item::Polygon(points, style) => self.paint_polygon(&viewport.ring(points), style),
            Item::Line(points, color, width, cap) => {
                self.stroke(&viewport.path(points), viewport.pen(*width), *cap, *color)
            }
            Item::Text(label) => self.paint_label(label),
            Item::Image(_, bitmap) => self.blend(item.bounds(), |y| bitmap.row(y), Rgb::BLACK),
            Item::Group(parts) => parts.iter().for_each(|part| self.paint(part)),
        }
    }

    fn paint_label(&mut self, label: &Label) {
        let (x, y) = self.viewport.origin;
        let view = self.clip.relative_to((-x, -y));
        label.for_each_glyph(view, |area, ink| self.blend(area, |y| ink.row(y), label.color));
        if label.font.underline || label.font.overstrike {
            for run in label.runs(view) {
                label.bars(&run).for_each(|bar| self.block(self.viewport.area(bar), label.color));
            }
        }
    }

    fn paint_rectangle(&mut self, area: Area, style: &Style) {
        let width = self.viewport.pen(style.width);
        let outside = (width / 2.0).floor();
        let inside = width - outside;
        let (outer, inner) = (area.grown(outside, inside), area.grown(-inside, -outside));
        match (style.fill, style.for_box().outline) {
            (None, None) => {}
            (Some(fill), None) => self.block(area, fill),
            (Some(fill), Some(outline)) => {
                self.block(outer, outline);
                self.block(inner, fill);
            }
            (None, Some(outline)) => {
                self.block(Area { bottom: inner.top, ..outer }, outline);
                self.block(Area { top: inner.bottom, ..outer }, outline);
                self.block(Area { right: inner.left, ..outer }, outline);
                self.block(Area { left: inner.right, ..outer }, outline);
            }
        }
    }

    fn paint_oval(&mut self, area: Area, style: &Style) {
        if let Some(color) = style.fill {
            self.fill_oval(area, color);
        }
        if let Some(color) = style.for_box().outline {
            self.outline_oval(area, self.viewport.pen(style.width), color);
        }
    }

    fn paint_polygon(&mut self, points: &[Xy], style: &Style) {
        let Some(&first) = points.first() else { return };
        if let Some(color) = style.fill {
            self.fill_polygon(points, color);
        }
        let width = self.viewport.pen(style.width);
        match style.outline {
            // Tk marks a lone vertex with a dot one pixel wider than the outline.
            Some(color) if points.len() == 2 => {
                let before = (width / 2.0).floor();
                self.fill_oval(Area::new(first, (1.0, 1.0)).grown(before, width - before), color);
            }
            Some(color) => self.stroke(points, width, Cap::Round, color),
            None => {}
        }
    }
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
