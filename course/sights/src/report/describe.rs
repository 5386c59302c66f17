//! Describes a mark in the words that a student would use.

use graphics::canvas::{Anchor, Family, Font, Item, Rgb, Xy};

use super::wording::{number, quote};
use crate::blaming::drawing::Drawing;
use crate::blaming::mark::{Aspect, Mark, Role, is_near};
use crate::judging::items::words;

/// The colours that are named even if the program does not name them.
const COLORS: [&str; 12] = [
    "black", "white", "red", "green", "blue", "yellow", "orange", "purple", "brown", "gray",
    "cyan", "gray85",
];

pub fn shows(drawing: &Drawing, mark: &Mark, other: Option<&Mark>) -> String {
    format!("shows {}", name(drawing, mark, other))
}

/// Such as "a red circle at (5, 5) with radius 2". It has what tells the mark from `other`.
pub fn name(drawing: &Drawing, mark: &Mark, other: Option<&Mark>) -> String {
    let ink = match &mark.item {
        _ if matches!(mark.role, Role::EntryBox | Role::Dialog) => None,
        Item::Rectangle(_, style) | Item::Oval(_, style) | Item::Polygon(_, style) => {
            style.fill.or(style.outline)
        }
        Item::Line(_, color, ..) => Some(*color),
        Item::Text(label) => Some(label.color),
        Item::Image(..) | Item::Group(_) => None,
    };
    let thing = thing(drawing, mark, other);
    let what = ink.map_or(thing.clone(), |ink| format!("{} {thing}", color(drawing, Some(ink))));
    let article = if what.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" };
    let has_other_look = other.is_some_and(|other| mark.differs_in(Aspect::Look, other));
    match look(drawing, mark).filter(|_| has_other_look) {
        Some(look) => format!("{article} {what} ({look})"),
        None => format!("{article} {what}"),
    }
}

fn thing(drawing: &Drawing, mark: &Mark, other: Option<&Mark>) -> String {
    let at = |point| position(drawing.own_point(point));
    let whole = Item::Group(mark.edit.painting().0.clone()).bounds();
    let middle = at((whole.left.midpoint(whole.right), whole.top.midpoint(whole.bottom)));
    let words =
        quote(mark.words().or(mark.edit.parts().iter().find_map(words)).unwrap_or_default());
    // An item's bounds have a margin on every side.
    let size = format!("about {} x {} pixels", whole.width() - 7.0, whole.height() - 7.0);
    match (mark.role, &mark.item) {
        (Role::Window, _) => {
            format!("window of {} x {} pixels", drawing.view.width, drawing.view.height)
        }
        (Role::Turtle, _) => {
            let pose = drawing.record.pose(mark.edit);
            let is_other_shape = other.is_some_and(|other| !is_near(span(other), span(mark)));
            let size = if is_other_shape { format!(", of {size}") } else { String::new() };
            format!("turtle at {}, heading {}{size}", position(pose.0), number(pose.1))
        }
        (Role::Stamp, _) => format!("stamp around {middle}, of {size}"),
        (Role::EntryBox, _) => format!("entry box at {middle} that holds {words}, of {size}"),
        (Role::Dialog, _) => format!("dialog with the words {words}"),
        // The turtle writes one pixel to its left.
        (_, Item::Text(label)) => format!(
            "text {words} at {}",
            at((label.at.0 + f64::from(drawing.is_turtles()), label.at.1))
        ),
        (_, &Item::Image(center, _)) => {
            let (width, height) = mark.edit.image.as_ref().map_or((0, 0), |image| image.size());
            format!("image of {width} x {height} pixels at {}", at(center))
        }
        (_, Item::Line(ends, ..)) if ends[0] == ends[1] => format!("dot at {}", at(ends[0])),
        (_, Item::Line(ends, ..)) => format!("line from {} to {}", at(ends[0]), at(ends[1])),
        (_, &Item::Rectangle([a, _], _)) if is_near(mark.extent(), (1.0, 1.0)) => {
            format!("point at {}", at(a))
        }
        (_, &Item::Rectangle([a, b], _)) => format!("rectangle from {} to {}", at(a), at(b)),
        (_, &Item::Oval([a, b], _)) if ((b.0 - a.0).abs() - (b.1 - a.1).abs()).abs() < 1e-4 => {
            let center = (a.0.midpoint(b.0), a.1.midpoint(b.1));
            format!("circle at {} with radius {}", at(center), number((b.0 - a.0).abs() / 2.0))
        }
        (_, &Item::Oval([a, b], _)) => format!("oval from {} to {}", at(a), at(b)),
        (role, _) => {
            let (corners, others) = (mark.points(), other.map_or(&[][..], Mark::points));
            let odd = corners.iter().zip(others).position(|(a, b)| !is_near(*a, *b)).unwrap_or(0);
            let corner = corners.get(odd).map(|&corner| format!(", one of them at {}", at(corner)));
            let kind = if role == Role::Fill { "fill" } else { "polygon" };
            format!("{kind} with {} corners{}", corners.len(), corner.unwrap_or_default())
        }
    }
}

/// The length of the longest line between two of a mark's points, and how many points it has.
fn span(mark: &Mark) -> Xy {
    let points = mark.points();
    let lengths =
        points.iter().flat_map(|a| points.iter().map(move |b| (a.0 - b.0).hypot(a.1 - b.1)));
    (lengths.fold(0.0, f64::max), points.len() as f64)
}

fn look(drawing: &Drawing, mark: &Mark) -> Option<String> {
    match &mark.item {
        _ if matches!(mark.role, Role::Window | Role::Fill) => None,
        Item::Rectangle(_, style) | Item::Oval(_, style) | Item::Polygon(_, style) => {
            let (fill, outline) = (color(drawing, style.fill), color(drawing, style.outline));
            Some(format!("fill {fill}, outline {outline}, width {}", number(style.width)))
        }
        Item::Line(_, _, width, _) => Some(format!("width {}", number(*width))),
        Item::Text(label) => {
            let align = match label.anchor {
                Anchor::Center | Anchor::Bottom => "center",
                Anchor::TopLeft | Anchor::BottomLeft => "left",
                Anchor::BottomRight => "right",
            };
            Some(format!("{}, aligned {align}", font(label.font)))
        }
        Item::Image(..) | Item::Group(_) => None,
    }
}

fn font(Font { family, size, bold, italic, underline, overstrike }: Font) -> String {
    let family = match family {
        Family::Sans => "helvetica",
        Family::Serif => "times",
        Family::Mono => "courier",
    };
    let styles = [
        (bold, " bold"),
        (italic, " italic"),
        (underline, " underline"),
        (overstrike, " overstrike"),
    ];
    let styles = String::from_iter(styles.into_iter().filter(|style| style.0).map(|style| style.1));
    format!("{family} {size}{styles}")
}

/// As the program itself spells it, if it does.
fn color(drawing: &Drawing, color: Option<Rgb>) -> String {
    let Some(color) = color else { return "none".to_string() };
    let strings =
        drawing.sources.code().flat_map(|code| code.split(['"', '\'']).skip(1).step_by(2));
    let mut names = strings.chain(COLORS).filter(|name| !name.is_empty() && name.len() < 25);
    let name = names.find(|name| Rgb::parse(name).is_ok_and(|named| named == color));
    name.map_or(color.to_string(), str::to_lowercase)
}

fn position((x, y): Xy) -> String {
    format!("({}, {})", number(x), number(y))
}
