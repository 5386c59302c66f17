//! Takes items apart, and tells without painting them whether two look the same.

use std::mem::discriminant;

use graphics::canvas::{Font, Item, Rgb, Xy};

use super::edit::Edit;

/// An item's colours, the width of its line, and a text's font and alignment.
pub type Look = ([Option<u32>; 2], u64, Option<(Font, u8)>);

pub fn look(item: &Item) -> Look {
    let number = |color: Option<Rgb>| color.map(|color| color.0);
    match item {
        Item::Rectangle(_, style) | Item::Oval(_, style) | Item::Polygon(_, style) => {
            ([number(style.fill), number(style.outline)], style.width.to_bits(), None)
        }
        Item::Line(_, color, width, _) => ([Some(color.0), None], width.to_bits(), None),
        Item::Text(it) => ([Some(it.color.0), None], 0, Some((it.font, it.anchor as u8))),
        Item::Image(..) | Item::Group(_) => Look::default(),
    }
}

/// On the canvas.
pub fn points(item: &Item) -> &[Xy] {
    match item {
        Item::Rectangle(corners, _) | Item::Oval(corners, _) => corners,
        Item::Polygon(points, _) | Item::Line(points, ..) => points,
        Item::Text(label) => std::slice::from_ref(&label.at),
        Item::Image(center, _) => std::slice::from_ref(center),
        Item::Group(_) => &[],
    }
}

pub fn words(item: &Item) -> Option<&str> {
    if let Item::Text(label) = item { Some(&label.text) } else { None }
}

/// The pixel that a point is put on.
pub fn pixel((x, y): Xy) -> (i64, i64) {
    ((x + 0.5).floor() as i64, (y + 0.5).floor() as i64)
}

/// Whether two edits paint the same pixels for certain.
pub fn are_on_same_pixels(a: &Edit, b: &Edit) -> bool {
    a.digest() == b.digest() || differ_only_in_points(a, b, |a, b| pixel(a) == pixel(b))
}

/// Whether `b` is `a`, moved as a whole by at most one pixel.
pub fn is_nudged(a: &Edit, b: &Edit) -> bool {
    let mut first = None;
    a.digest() == b.digest()
        || a.name.1 != 0
            && differ_only_in_points(a, b, |a, b| {
                let (x, y) = (b.0 - a.0, b.1 - a.1);
                let nudge: Xy = *first.get_or_insert((x, y));
                x.abs().max(y.abs()) < 1.001 && (x - nudge.0).abs() + (y - nudge.1).abs() < 0.001
            })
}

fn differ_only_in_points(a: &Edit, b: &Edit, mut are_alike: impl FnMut(Xy, Xy) -> bool) -> bool {
    let pixels = |edit: &Edit| edit.image.as_ref().map(|image| image.digest);
    pixels(a) == pixels(b)
        && a.parts().len() == b.parts().len()
        && a.parts().iter().zip(b.parts()).all(|(a, b)| {
            let rest = |item| (discriminant(item), look(item), words(item), points(item).len());
            rest(a) == rest(b) && points(a).iter().zip(points(b)).all(|(a, b)| are_alike(*a, *b))
        })
}
