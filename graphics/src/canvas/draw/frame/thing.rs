//! An item as it is painted: how high, where, and at what cost.

use crate::canvas::draw::geometry::{Area, Xy};
use crate::canvas::draw::item::Item;
use crate::canvas::draw::raster::surface::Surface;

/// What stands in one slot of the scene.
#[derive(Default)]
pub struct Thing {
    pub z: u64,
    pub item: Option<Item>,
    /// The pixels of the bitmap that it may cover. Empty if nothing of it shows.
    pub area: Area,
}

impl Thing {
    /// Roughly what it costs to paint the part inside `area`, as a number of short runs of pixels.
    /// `origin` is the canvas position of the bitmap.
    pub fn effort(&self, area: &Area, origin: Xy) -> f64 {
        let Some(item) = &self.item else { return 0.0 };
        effort(item, &self.area.intersection(area).relative_to((-origin.0, -origin.1)))
    }
}

fn effort(item: &Item, area: &Area) -> f64 {
    let pixels = area.width() * area.height();
    10.0 + match item {
        Item::Rectangle(..) | Item::Oval(..) => area.height() + pixels / 64.0,
        Item::Polygon(points, _) => rows_crossed(points, area) + pixels / 64.0,
        Item::Line(points, ..) => rows_crossed(points, area),
        Item::Dots(points, _) => points.len() as f64 * 10.0,
        Item::Text(_) | Item::Image(..) => pixels / 16.0,
        Item::Group(parts) => parts.iter().map(|part| effort(part, area)).sum(),
    }
}

/// Counts one more for each point.
fn rows_crossed(points: &[Xy], area: &Area) -> f64 {
    let (mut rows, mut last) = (0.0, None);
    for &(_, y) in points {
        let y = y.max(area.top).min(area.bottom);
        rows += 1.0 + (y - last.unwrap_or(y)).abs();
        last = Some(y);
    }
    rows
}

/// Paints what lies in `area` of some things, the lowest first. Returns the areas that a surface
/// with depths could not get right.
pub fn paint_in_order(surface: &mut Surface, area: &Area, mut things: Vec<&Thing>) -> Vec<Area> {
    things.sort_by(|a, b| u64::cmp(&a.z, &b.z));
    let mut doubts = Vec::new();
    for thing in things {
        let Some(item) = &thing.item else { continue };
        surface.confine(thing.area.intersection(area));
        if let Some(doubt) = surface.paint_at(thing.z, item) {
            doubts.push(doubt);
        }
    }
    doubts
}
