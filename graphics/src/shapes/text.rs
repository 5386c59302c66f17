//! Text, and the settings that it shares with Entry.

use std::fmt::Display;

use super::figure::{Figure, Kind, bad_option};
use super::point::anchored;
use super::{Entry, GraphicsObject, Point};
use crate::Number;
use crate::arguments::whole;
use crate::canvas::{Family, Font, Rgb};
use crate::error::{OrFail, Result};

shape! {
    /// Words, centred on a point. `\n` starts a new line. Python: `Text`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// let title = Text::new(Point::new(100, 20), "Game over");
    /// title.set_size(24);
    /// title.draw(&win);
    /// ```
    Text, "Text::new(Point::new(50, 50), \"Hi\")"
}

anchored!(Text, "Text::new(Point::new(50, 50), \"Hi\")");

impl Text {
    /// Anything that can be printed, centred on `anchor`. Python: `Text(anchor, text)`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(Text::new(Point::new(0, 0), 42).get_text(), "42");
    /// ```
    #[must_use = "it is not shown until you draw it"]
    pub fn new(anchor: impl AsRef<Point>, text: impl Display) -> Text {
        let kind = Kind::Text { text: text.to_string(), font: Font::sans(12) };
        Text(GraphicsObject::new(kind, vec![anchor.as_ref().xy()]))
    }
}

/// The parts of a Text or an Entry that are kept differently.
impl Figure {
    fn font(&mut self) -> &mut Font {
        match &mut self.kind {
            Kind::Text { font, .. } => font,
            Kind::Entry(field) => &mut field.font,
            _ => unreachable!("only Text and Entry have a font"),
        }
    }

    fn text(&self) -> String {
        match &self.kind {
            Kind::Text { text, .. } => text.clone(),
            Kind::Entry(field) => field.text(),
            _ => unreachable!("only Text and Entry have text"),
        }
    }

    fn set_text(&mut self, new: String) {
        match &mut self.kind {
            Kind::Text { text, .. } => *text = new,
            Kind::Entry(field) => field.set_text(&new),
            _ => unreachable!("only Text and Entry have text"),
        }
    }

    fn set_text_color(&mut self, color: &str) -> Result<()> {
        match &mut self.kind {
            Kind::Entry(field) => Rgb::parse(color).map(|color| field.ink = color),
            _ => self.set_outline(color),
        }
    }

    fn set_face(&mut self, face: &str) -> Result<()> {
        if !["helvetica", "arial", "courier", "times roman"].contains(&face) {
            return Err(bad_option(face, "helvetica, arial, courier or times roman"));
        }
        self.font().family = Family::named(face);
        Ok(())
    }

    fn set_size(&mut self, size: f64) -> Result<()> {
        if !(5.0..=36.0).contains(&size) {
            return Err(bad_option(size, "from 5 to 36"));
        }
        self.font().size = whole(size, "the size")? as i32;
        Ok(())
    }

    fn set_style(&mut self, style: &str) -> Result<()> {
        if !["normal", "bold", "italic", "bold italic"].contains(&style) {
            return Err(bad_option(style, "normal, bold, italic or bold italic"));
        }
        *self.font() = self.font().styled(style)?;
        Ok(())
    }
}

macro_rules! lettered {
    ($name:ident, $example:literal) => {
        impl $name {
            /// Replaces its text. Python: `shape.setText(text)`.
            ///
            /// ```
            /// # use graphics::*;
            #[doc = concat!("let shape = ", $example, ";")]
            /// shape.set_text(format!("Score: {}", 7));
            /// assert_eq!(shape.get_text(), "Score: 7");
            /// ```
            #[doc(alias = "setText")]
            #[track_caller]
            pub fn set_text(&self, text: impl Display) {
                let text = text.to_string();
                self.edit(|figure| figure.set_text(text));
            }

            /// Its text. Python: `shape.getText()`.
            ///
            /// ```
            /// # use graphics::*;
            #[doc = concat!("let shape = ", $example, ";")]
            /// shape.set_text(2.5);
            /// let number: f64 = shape.get_text().parse().unwrap();
            /// assert_eq!(number, 2.5);
            /// ```
            #[doc(alias = "getText")]
            pub fn get_text(&self) -> String {
                self.figure().text()
            }

            /// Chooses `"helvetica"`, `"arial"`, `"courier"` or `"times roman"`.
            /// Python: `shape.setFace(face)`.
            ///
            /// ```
            /// # use graphics::*;
            #[doc = concat!($example, ".set_face(\"courier\");")]
            /// ```
            #[doc(alias = "setFace")]
            #[track_caller]
            pub fn set_face(&self, face: impl AsRef<str>) {
                self.edit(|figure| figure.set_face(face.as_ref())).or_fail();
            }

            /// Sets the size, from 5 to 36 points. Python: `shape.setSize(size)`.
            ///
            /// ```
            /// # use graphics::*;
            #[doc = concat!($example, ".set_size(18);")]
            /// ```
            #[doc(alias = "setSize")]
            #[track_caller]
            pub fn set_size(&self, size: impl Number) {
                self.edit(|figure| figure.set_size(size.to_f64())).or_fail();
            }

            /// Chooses `"normal"`, `"bold"`, `"italic"` or `"bold italic"`.
            /// Python: `shape.setStyle(style)`.
            ///
            /// ```
            /// # use graphics::*;
            #[doc = concat!($example, ".set_style(\"bold\");")]
            /// ```
            #[doc(alias = "setStyle")]
            #[track_caller]
            pub fn set_style(&self, style: impl AsRef<str>) {
                self.edit(|figure| figure.set_style(style.as_ref())).or_fail();
            }

            /// Colours the letters. Python: `shape.setTextColor(color)`.
            ///
            /// ```
            /// # use graphics::*;
            #[doc = concat!($example, ".set_text_color(\"navy\");")]
            /// ```
            #[doc(alias = "setTextColor")]
            #[track_caller]
            pub fn set_text_color(&self, color: impl AsRef<str>) {
                self.try_set_text_color(color).or_fail();
            }

            /// For a colour that the user typed. Python: `shape.setTextColor(color)` inside `try`.
            ///
            /// ```
            /// # use graphics::*;
            #[doc = concat!("assert!(", $example, ".try_set_text_color(\"nvay\").is_err());")]
            /// ```
            #[track_caller]
            pub fn try_set_text_color(&self, color: impl AsRef<str>) -> Result<()> {
                self.edit(|figure| figure.set_text_color(color.as_ref()))
            }
        }
    };
}

lettered!(Text, "Text::new(Point::new(50, 50), \"Hi\")");
lettered!(Entry, "Entry::new(Point::new(50, 50), 10)");
