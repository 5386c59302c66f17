//! The one estimate of the memory that a drawing takes, by which an endless one is stopped.

use super::item::Item;
use super::text::label::Label;

/// A place in the scene, with the shape that owns it and its copies for a window and a film.
pub const PLACE_BYTES: usize = 750;

/// How often the parts of an item can be in memory: twice in its shape, in the scene, for a
/// window, for a film, and once more while the picture is saved.
const COPIES: usize = 6;

/// An image that is shared more often than this is stamped or cloned, and has been counted already.
const MOST_SHARERS: usize = 16;

/// What an item takes besides its place.
pub fn extra_bytes(item: &Item) -> usize {
    match item {
        Item::Rectangle(..) | Item::Oval(..) => 0,
        Item::Polygon(points, _) | Item::Line(points, ..) => COPIES * size_of_val(&points[..]),
        Item::Text(label) => COPIES * (size_of::<Label>() + label.text.len()),
        Item::Image(_, bitmap) if bitmap.sharers() > MOST_SHARERS => 0,
        // A window goes on showing the pixels as they were, while they are edited.
        Item::Image(_, bitmap) => 2 * bitmap.width * bitmap.height * size_of::<u32>(),
        Item::Group(parts) => {
            COPIES * size_of_val(&parts[..]) + parts.iter().map(extra_bytes).sum::<usize>()
        }
    }
}
