//! An item as it is painted: how high, where, and at what cost.

use crate::canvas::draw::geometry::{Area, Xy};
use crate::canvas::draw::item::Item;
use crate::canvas::draw::raster::surface::Surface;

/// A copy of what stands in one slot of the scene.
#[derive(Default)]
pub struct Piece {
    pub slot: usize,
    pub z: u64,
    pub item: Option<Item>,
    /// The pixels of the bitmap that it may cover. It is empty if nothing of the piece shows.
    pub area: Area,
}

impl Piece {
    /// Roughly what it costs to paint, as a number of short runs of pixels.
    pub fn cost(&self) -> f64 {
        self.item.as_ref().map_or(0.0, |item| cost(item, &self.area))
    }
}

fn cost(item: &Item, area: &Area) -> f64 {
    let pixels = area.width() * area.height();
    // Each side costs one, and one more for each row that it crosses.
    let side = |ends: &[Xy]| 1.0 + (ends[1].1 - ends[0].1).abs().min(area.height());
    10.0 + match item {
        Item::Rectangle(..) | Item::Oval(..) => area.height() + pixels / 64.0,
        Item::Polygon(points, _) => points.windows(2).map(side).sum::<f64>() + pixels / 64.0,
        Item::Line(points, ..) => points.windows(2).map(side).sum(),
        Item::Text(_) | Item::Image(..) => pixels / 16.0,
        Item::Group(parts) => parts.iter().map(|part| cost(part, area)).sum(),
    }
}

/// Paints what lies in `area` of some pieces, the lowest first. Returns the areas that
/// [came out wrong](Surface::paint_at), and must be painted again from the background up.
pub fn paint_in_order(mut surface: Surface, area: &Area, mut pieces: Vec<&Piece>) -> Vec<Area> {
    pieces.sort_by_key(|piece| piece.z);
    let mut wrong = Vec::new();
    for piece in pieces {
        let Some(item) = &piece.item else { continue };
        surface.clip = piece.area.intersection(area);
        wrong.extend(surface.paint_at(piece.z, item));
    }
    wrong
}
