//! Tells a shape that is off by a pixel from one that has another width or colour.
//!
//! Every pixel of a line of width 3 has its colour within one pixel of a line of width 1, and so
//! has the inside of a tiny shape near its outline. So this asks what kind of *ink* each pixel is.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use graphics::canvas::{Area, Bitmap, Item, Rgb, Style};

use super::picture::{Pixel, around, paint, unequal_pixels};
use super::stack::{Patch, Stack};
use crate::pair::{LANGUAGES, Pair};

/// The colour and the width of a line or an outline. A fill has no width.
type Ink = (Option<u32>, Option<u64>);

/// A shape's kind, and the inks of its fill and of its line.
type Inks = (Discriminant<Item>, [Ink; 2]);

/// The pixels of a patch whose ink the other picture does not have within one pixel.
pub fn wrongly_inked(patch: &Patch) -> Vec<Pixel> {
    let items = patch.stacks.map(|stack| Vec::from_iter(stack.items()));
    let suspects = Pair::from_fn(|side| without_twin(&items[side], &items[side.other()]));
    if suspects.both(|suspects| !suspects.contains(&true)) {
        return Vec::new();
    }
    let maps = patch.stacks.map(|stack| ink_map(stack, patch.painted));
    let ink_at = |side, (x, y)| {
        let number = maps[side].color(x, y).0 as usize;
        let (kind, inks) = inks(items[side].get(number / 2)?);
        Some((number / 2, kind, inks[number % 2]))
    };
    let is_wrong = |side, pixel| {
        let Some((_, kind, ink)) = ink_at(side, pixel).filter(|found| suspects[side][found.0])
        else {
            return false;
        };
        let mut others = around(&maps[side], pixel).filter_map(|near| ink_at(side.other(), near));
        !others.any(|(_, other_kind, other)| passes_for(ink, other, kind == other_kind))
    };
    let unequal = unequal_pixels(&patch.pictures.python, &patch.pictures.rust);
    unequal.filter(|&pixel| LANGUAGES.into_iter().any(|side| is_wrong(side, pixel))).collect()
}

/// A dot may be a filled circle in the other program, so inks need to match only among shapes of
/// one kind. Where widths are further apart than two pixels, the colours tell.
fn passes_for(ink: Ink, other: Ink, is_same_kind: bool) -> bool {
    let widths_pass = match (ink.1, other.1) {
        (Some(width), Some(other)) => !matches!(width.abs_diff(other), 1 | 2),
        (width, other) => width == other || !is_same_kind,
    };
    ink.0 == other.0 && widths_pass
}

/// For each item, whether `others` lack one with the same inks at about the same place.
fn without_twin(items: &[&Item], others: &[&Item]) -> Vec<bool> {
    let key = |item: &Item, (x, y): (i32, i32)| {
        let Area { left, top, right, bottom } = item.bounds().relative_to((x.into(), y.into()));
        (inks(item), [left, top, right, bottom].map(|side| side as i64))
    };
    let others: HashSet<_> = others.iter().map(|it| key(it, (0, 0))).collect();
    let shifts = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let is_lone = |item: &&Item| !shifts.iter().any(|&shift| others.contains(&key(item, shift)));
    items.iter().map(is_lone).collect()
}

/// Text and images have no ink, for they have many colours.
fn inks(item: &Item) -> Inks {
    let line = |color: Option<Rgb>, width: f64| {
        (color.map(|it| it.0), Some(width.round().max(1.0) as u64))
    };
    let inks = match item {
        Item::Rectangle(_, style) | Item::Oval(_, style) | Item::Polygon(_, style) => {
            [(style.fill.map(|fill| fill.0), None), line(style.outline, style.width)]
        }
        Item::Line(_, color, width, _) => [(None, None), line(Some(*color), *width)],
        _ => [(None, None); 2],
    };
    (discriminant(item), inks)
}

/// A picture in which the fill of item number N has the colour 2N, and its line the colour 2N + 1.
fn ink_map(stack: &Stack, area: Area) -> Bitmap {
    let mut items = Vec::from_iter(stack.items().cloned());
    for (number, item) in (0..).zip(&mut items) {
        let (fill, line) = (Rgb(2 * number), Rgb(2 * number + 1));
        match item {
            Item::Rectangle(_, style) | Item::Oval(_, style) | Item::Polygon(_, style) => {
                let (fill, outline) = (style.fill.and(Some(fill)), style.outline.and(Some(line)));
                *style = Style { fill, outline, ..*style };
            }
            Item::Line(_, color, ..) => *color = line,
            // What lies under a text or an image may show through it.
            _ => *item = Item::Group(Vec::new()),
        }
    }
    paint(&items, stack.view.origin, area)
}
