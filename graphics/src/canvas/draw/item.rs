//! The things a canvas holds, and Tk's rules for their geometry.

use super::bitmap::SharedBitmap;
use super::color::Rgb;
use super::geometry::{Area, Xy};
use super::points::Points;
use super::text::label::Label;

/// How a closed shape is painted. `None` paints nothing.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The inside.
    pub fill: Option<Rgb>,
    /// The border.
    pub outline: Option<Rgb>,
    /// Of the border, in pixels.
    pub width: f64,
}

impl Style {
    /// A fill with no border.
    pub fn filled(color: Option<Rgb>) -> Style {
        Style { fill: color, outline: None, width: 1.0 }
    }

    /// The border of a rectangle or an oval, which width 0 hides. Tk still draws other lines.
    pub(crate) fn box_outline(&self) -> Option<Rgb> {
        if self.width > 0.0 { self.outline } else { None }
    }
}

/// The ends of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cap {
    /// graphics.py's lines.
    Flat,
    /// The turtle's.
    Round,
}

/// One entry of the display list. Positions keep their fractions until they are painted.
#[derive(Clone, Debug)]
pub enum Item {
    /// Between two opposite corners.
    Rectangle([Xy; 2], Style),
    /// Inside the rectangle with these corners.
    Oval([Xy; 2], Style),
    /// Filled by the even-odd rule.
    Polygon(Points, Style),
    /// Points, colour, width and ends. Joins are round.
    Line(Points, Rgb, f64, Cap),
    /// Plotted pixels and their colours, the first lowest.
    Dots(Vec<Xy>, Vec<Rgb>),
    /// One or more lines of text.
    Text(Box<Label>),
    /// Centred on a position.
    Image(Xy, SharedBitmap),
    /// Several items that stack as one, the first lowest.
    Group(Vec<Item>),
}

impl Item {
    /// A plain block of colour.
    pub fn block(corner: Xy, (width, height): Xy, color: Rgb) -> Item {
        Item::Rectangle([corner, (corner.0 + width, corner.1 + height)], Style::filled(Some(color)))
    }

    /// One plotted pixel.
    #[inline(always)]
    pub(crate) fn dot(at: Xy, color: Rgb) -> Item {
        Item::block(at, (1.0, 1.0), color)
    }

    /// A straight line with Tk's arrowheads at the `[first, last]` ends asked for.
    pub fn arrow(ends: [Xy; 2], heads: [bool; 2], color: Rgb, width: f64) -> Item {
        let mut shaft = ends;
        let mut parts = Vec::new();
        for end in (0..2).filter(|&end| heads[end]) {
            // Tk aims the second head from where the first ends, which turns it round on a short line.
            let (head, neck) = arrowhead(ends[end], shaft[1 - end], width);
            shaft[end] = neck;
            parts.push(Item::Polygon(head, Style::filled(Some(color))));
        }
        parts.push(Item::Line(Points::Two(shaft), color, width, Cap::Flat));
        Item::Group(parts)
    }

    /// Multiplies every position. Widths, letters and images keep their size.
    pub fn scale(&mut self, factors: Xy) {
        let points = match self {
            Item::Rectangle(corners, _) | Item::Oval(corners, _) => &mut corners[..],
            Item::Polygon(points, _) | Item::Line(points, ..) => points,
            Item::Dots(points, _) => points,
            Item::Text(label) => std::slice::from_mut(&mut label.at),
            Item::Image(center, _) => std::slice::from_mut(center),
            Item::Group(parts) => return parts.iter_mut().for_each(|part| part.scale(factors)),
        };
        for point in points {
            *point = (point.0 * factors.0, point.1 * factors.1);
        }
    }

    /// An area that holds every pixel the item paints.
    pub(crate) fn bounds(&self) -> Area {
        match self {
            Item::Rectangle(corners, style) | Item::Oval(corners, style) => {
                Area::around(corners, style.width / 2.0)
            }
            Item::Polygon(points, style) => Area::around(points, style.width / 2.0),
            Item::Line(points, _, width, _) => Area::around(points, width / 2.0),
            Item::Dots(points, _) => Area::around(points, 1.0),
            Item::Text(label) => label.bounds(),
            Item::Image(center, bitmap) => {
                let bitmap = bitmap.lock();
                image_area(*center, bitmap.width, bitmap.height)
            }
            Item::Group(parts) => {
                parts.iter().fold(Area::EMPTY, |all, part| all.union(&part.bounds()))
            }
        }
    }
}

/// The items that [`Item::Dots`] stands for.
pub(crate) fn dots(points: &[Xy], colors: &[Rgb]) -> impl Iterator<Item = Item> {
    points.iter().zip(colors).map(|(&at, &color)| Item::dot(at, color))
}

/// The whole number of pixels that Tk draws for a width.
pub(crate) fn pen_width(width: f64) -> f64 {
    (width + 0.5).floor().max(1.0)
}

/// Where an image centred on `center` lies.
pub(crate) fn image_area(center: Xy, width: usize, height: usize) -> Area {
    let corner = (center.0.round() - (width / 2) as f64, center.1.round() - (height / 2) as f64);
    Area::new(corner, (width as f64, height as f64))
}

/// The pixels inside a rectangle. Tk makes it at least one wide and one high.
pub(crate) fn box_area([a, b]: [Xy; 2], snap: impl Fn(Xy) -> Xy) -> Area {
    let (low, high) = ((a.0.min(b.0), a.1.min(b.1)), (a.0.max(b.0), a.1.max(b.1)));
    let ((mut left, mut top), (mut right, mut bottom)) = (snap(low), snap(high));
    if left == right {
        left = only_pixel(low.0, high.0, left);
        right = left + 1.0;
    }
    if top == bottom {
        top = only_pixel(low.1, high.1, top);
        bottom = top + 1.0;
    }
    Area { left, top, right, bottom }
}

/// Which pixel beside `edge` stands for a range whose ends both round to it.
fn only_pixel(low: f64, high: f64, edge: f64) -> f64 {
    let after = if low.trunc() == high.trunc() { low >= 1.0 } else { high - edge > edge - low };
    if after { edge } else { edge - 1.0 }
}

/// The outline of an arrowhead at `tip`, and the point inside it where the shaft stops.
fn arrowhead(tip: Xy, tail: Xy, width: f64) -> (Points, Xy) {
    // Tk's default shape: 8 pixels to the notch, 10 to the barbs, which stand 3 clear of the shaft.
    let (to_notch, to_barbs, spread) = (8.001, 10.001, 3.001 + width / 2.0);
    let (dx, dy) = (tail.0 / 2.0 - tip.0 / 2.0, tail.1 / 2.0 - tip.1 / 2.0);
    let length = dx.hypot(dy);
    let (dx, dy) = if length == 0.0 { (0.0, 0.0) } else { (dx / length, dy / length) };
    let at = |back: f64, side: f64| (tip.0 + back * dx - side * dy, tip.1 + back * dy + side * dx);

    let share = width / 2.0 / spread;
    let to_shaft = to_barbs * share + to_notch * (1.0 - share);
    let outline = vec![
        tip,
        at(to_barbs, spread),
        at(to_shaft, width / 2.0),
        at(to_shaft, -width / 2.0),
        at(to_barbs, -spread),
    ];
    (outline.into(), at(to_barbs * share + to_notch * (1.0 - share) / 2.0, 0.0))
}
