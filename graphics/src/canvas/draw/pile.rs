//! Finds what need not be painted of a pile, such as a loop that never ends leaves behind.

use super::bitmap::Bitmap;
use super::geometry::Area;
use super::item::{Item, Style};
use super::raster::surface::Surface;

/// How many of the items above are remembered, in search of twins.
const REMEMBERED: usize = 4093;

/// Drops items that cannot show: those outside the `visible` area, under a twin, or under a full cover of others.
/// Both lists start with the lowest.
pub fn without_hidden<'a>(items: &[&'a Item], visible: Area) -> Vec<&'a Item> {
    let (mut kept, mut above) = (Vec::new(), vec![None; REMEMBERED]);
    let (mut cover, mut covered) =
        (Bitmap::new(visible.width() as usize, visible.height() as usize), 0);
    for &item in items.iter().rev() {
        let bounds = item.bounds();
        if !bounds.overlaps(&visible) {
            continue;
        }
        let other = &mut above[hash(&bounds) % REMEMBERED];
        if other.is_some_and(|other| are_twins(item, other)) {
            continue;
        }
        *other = Some(item);
        kept.push(item);
        // This painting is wasted unless the cover gets full, so it is given up early.
        let is_solid = !matches!(item, Item::Text(_) | Item::Image(..) | Item::Group(_));
        if is_solid && kept.len() < items.len() / 8 {
            Surface::new(&mut cover, (visible.left, visible.top)).paint(item);
            covered += cover.pixels[covered..].iter().take_while(|&&pixel| pixel != 0).count();
            if covered == cover.pixels.len() {
                break;
            }
        }
    }
    kept.reverse();
    kept
}

fn hash(area: &Area) -> usize {
    (area.left * 1009.0 + area.top * 101.0 + area.right * 11.0 + area.bottom) as isize as usize
}

/// Whether both paint the same pixels, in whatever colours, and let nothing shine through.
fn are_twins(a: &Item, b: &Item) -> bool {
    let alike = |a: &Style, b: &Style| {
        a.width == b.width
            && a.fill.is_some() == b.fill.is_some()
            && a.outline.is_some() == b.outline.is_some()
    };
    match (a, b) {
        (Item::Rectangle(a, a_style), Item::Rectangle(b, b_style))
        | (Item::Oval(a, a_style), Item::Oval(b, b_style)) => a == b && alike(a_style, b_style),
        (Item::Polygon(a, a_style), Item::Polygon(b, b_style)) => a == b && alike(a_style, b_style),
        (Item::Line(a, _, a_width, a_cap), Item::Line(b, _, b_width, b_cap)) => {
            a == b && (a_width, a_cap) == (b_width, b_cap)
        }
        _ => false,
    }
}
