//! What an object is, apart from any window: plain data, and the canvas item that shows it.

use std::borrow::Cow;
use std::fmt::{self, Display};

use crate::arguments::repr;
use crate::canvas::{Anchor, Cap, Field, Font, Item, Label, Rgb, SharedBitmap, Style, Xy};
use crate::error::{GraphicsError, Result};

/// An image `grows` along a side whose length was not given, to hold the pixels that are set.
#[derive(Clone)]
pub enum Kind {
    Point,
    Line { arrows: [bool; 2] },
    Rectangle,
    Oval,
    Circle { radius: f64, written_as_float: bool },
    Polygon,
    Text { text: String, font: Font },
    Entry(Box<Field>),
    Image { bitmap: SharedBitmap, grows: [bool; 2] },
}

#[derive(Clone)]
pub struct Figure {
    pub kind: Kind,
    /// Corners, ends, vertices or the one anchor, in the window's coordinates.
    pub points: Vec<Xy>,
    /// Lines and text have a single colour, the outline.
    pub style: Style,
    /// The colours as the program spelled them.
    fill_name: Cow<'static, str>,
    outline_name: Cow<'static, str>,
}

pub fn unsupported(what: &str) -> GraphicsError {
    GraphicsError::new(format!("Object doesn't support operation ({what})"))
}

pub fn bad_option(value: impl Display, allowed: &str) -> GraphicsError {
    GraphicsError::new(format!("Illegal option value: {value} (it must be {allowed})"))
}

impl Figure {
    pub fn new(kind: Kind, points: Vec<Xy>) -> Figure {
        let style = Style { fill: None, outline: Some(Rgb::BLACK), width: 1.0 };
        let fill_name = if let Kind::Entry(_) = kind { "gray" } else { "" }.into();
        Figure { kind, points, style, fill_name, outline_name: "black".into() }
    }

    pub fn fill(&self) -> Result<&str> {
        match self.kind {
            Kind::Point | Kind::Line { .. } | Kind::Text { .. } => self.outline(),
            Kind::Image { .. } => Err(unsupported("an Image has no fill")),
            _ => Ok(&self.fill_name),
        }
    }

    pub fn set_fill(&mut self, color: &str) -> Result<()> {
        self.fill()?;
        match &mut self.kind {
            Kind::Point | Kind::Line { .. } | Kind::Text { .. } => return self.set_outline(color),
            Kind::Entry(field) => field.fill = Rgb::parse(color)?,
            _ => self.style.fill = Rgb::parse_or_empty(color)?,
        }
        color.clone_into(self.fill_name.to_mut());
        Ok(())
    }

    pub fn outline(&self) -> Result<&str> {
        if let Kind::Entry(_) | Kind::Image { .. } = self.kind {
            return Err(unsupported("an Entry or an Image has no outline"));
        }
        Ok(&self.outline_name)
    }

    pub fn set_outline(&mut self, color: &str) -> Result<()> {
        self.outline()?;
        self.style.outline = Rgb::parse_or_empty(color)?;
        color.clone_into(self.outline_name.to_mut());
        Ok(())
    }

    pub fn check_has_width(&self) -> Result<()> {
        if let Kind::Point | Kind::Text { .. } | Kind::Entry(_) | Kind::Image { .. } = self.kind {
            return Err(unsupported("only lines and outlines have a width"));
        }
        Ok(())
    }

    /// The item for this figure with its points at `pixels`.
    pub fn item(&self, pixels: &[Xy]) -> Option<Item> {
        let style = self.style;
        Some(match (&self.kind, pixels) {
            (Kind::Point, &[(x, y)]) => Item::Rectangle([(x, y), (x + 1.0, y + 1.0)], style),
            (Kind::Rectangle, &[a, b]) => Item::Rectangle([a, b], style),
            (Kind::Oval | Kind::Circle { .. }, &[a, b]) => Item::Oval([a, b], style),
            (Kind::Line { arrows: [false, false] }, _) => {
                Item::Line(pixels.to_vec(), style.outline?, style.width, Cap::Flat)
            }
            (Kind::Line { arrows }, &[a, b]) => {
                Item::arrow([a, b], *arrows, style.outline?, style.width)
            }
            (Kind::Text { text, font }, &[at]) => {
                Item::Text(Box::new(Label::new(text, at, Anchor::Center, *font, style.outline?)))
            }
            (Kind::Entry(field), &[center]) => field.item(center),
            (Kind::Image { bitmap, .. }, &[center]) => Item::Image(center, bitmap.clone()),
            _ => Item::Polygon(pixels.to_vec(), style),
        })
    }

    /// Halfway between the two corners.
    pub fn center(&self) -> Xy {
        let (a, b) = (self.points[0], self.points[1]);
        ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0)
    }
}

/// As Python prints the object.
impl Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let point = |&(x, y): &Xy| format!("Point({}, {})", repr(x), repr(y));
        let points = self.points.iter().map(point).collect::<Vec<_>>().join(", ");
        match &self.kind {
            Kind::Point => write!(f, "{points}"),
            Kind::Line { .. } => write!(f, "Line({points})"),
            Kind::Rectangle => write!(f, "Rectangle({points})"),
            Kind::Oval => write!(f, "Oval({points})"),
            Kind::Circle { radius, written_as_float: true } => {
                write!(f, "Circle({}, {})", point(&self.center()), repr(radius))
            }
            Kind::Circle { radius, .. } => write!(f, "Circle({}, {radius})", point(&self.center())),
            Kind::Polygon => {
                write!(f, "Polygon({points}{})", if self.points.len() == 1 { "," } else { "" })
            }
            Kind::Text { text, .. } => write!(f, "Text({points}, '{text}')"),
            Kind::Entry(field) => write!(f, "Entry({points}, {})", field.columns),
            Kind::Image { bitmap, .. } => {
                write!(f, "Image({points}, {}, {})", bitmap.width, bitmap.height)
            }
        }
    }
}
