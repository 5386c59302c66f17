//! The items that a canvas holds, and Tk's rules for their geometry.

use super::bitmap::SharedBitmap;
use super::color::Rgb;
use super::geometry::{Area, Xy};
use super::text::label::Label;

/// How a closed shape is painted. `None` paints nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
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

    /// As a rectangle or an oval has it, whose border width 0 hides. Tk still draws other lines.
    pub(crate) fn for_box(&self) -> Style {
        Style { outline: if self.width > 0.0 { self.outline } else { None }, ..*self }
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
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// Between two opposite corners.
    Rectangle([Xy; 2], Style),
    /// Inside the rectangle with these corners.
    Oval([Xy; 2], Style),
    /// Filled by the even-odd rule.
    Polygon(Vec<Xy>, Style),
    /// Points, colour, width and ends. Joins are round.
    Line(Vec<Xy>, Rgb, f64, Cap),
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
        parts.push(Item::Line(shaft.into(), color, width, Cap::Flat));
        Item::Group(parts)
    }

    /// Multiplies every position. Widths, letters and images keep their size.
    pub fn scale(&mut self, factors: Xy) {
        let points = match self {
            Item::Rectangle(corners, _) | Item::Oval(corners, _) => &mut corners[..],
            Item::Polygon(points, _) | Item::Line(points, ..) => points,
            Item::Text(label) => std::slice::from_mut(&mut label.at),
            Item::Image(center, _) => std::slice::from_mut(center),
            Item::Group(parts) => return parts.iter_mut().for_each(|part| part.scale(factors)),
        };
        for point in points {
            *point = (point.0 * factors.0, point.1 * factors.1);
        }
    }

    /// An area that holds every pixel the item paints.
    pub fn bounds(&self) -> Area {
        match self {
            Item::Rectangle(corners, style) | Item::Oval(corners, style) => {
                Area::around(corners, style.width / 2.0)
            }
            Item::Polygon(points, style) => Area::around(points, style.width / 2.0),
            Item::Line(points, _, width, _) => Area::around(points, width / 2.0),
            Item::Text(label) => label.bounds(),
            Item::Image(center, bitmap) => {
                Area::centered(*center, (bitmap.width as f64, bitmap.height as f64))
            }
            Item::Group(parts) => {
                parts.iter().fold(Area::default(), |all, part| all.union(&part.bounds()))
            }
        }
    }
}

/// The outline of an arrowhead at `tip`, and the point inside it where the shaft stops.
fn arrowhead(tip: Xy, tail: Xy, width: f64) -> (Vec<Xy>, Xy) {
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
    (outline, at(to_barbs * share + to_notch * (1.0 - share) / 2.0, 0.0))
}
