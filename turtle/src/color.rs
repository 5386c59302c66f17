//! Colours as a program gives and gets them. Inside they are Tk's strings.

use std::fmt::{self, Display};

use graphics::canvas::{Rgb, repr};

use crate::Number;
use crate::error::{Result, error};

/// A colour as the turtle reports it. Python returns a string or a tuple.
///
/// ```
/// # use turtle::*; testing::headless(); let t = Turtle::new();
/// t.color_with("red", (0, 0, 1));
/// assert_eq!(t.get_pencolor(), "red");
/// assert_eq!(t.get_pencolor(), "RED".to_lowercase());
/// assert_eq!(t.get_fillcolor(), Color::Rgb(0.0, 0.0, 1.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub enum Color {
    /// A name, as it was given.
    Name(String),
    /// Red, green and blue, each from 0 to the screen's colour mode.
    Rgb(f64, f64, f64),
}

impl Color {
    /// How a colour string reads in a colour mode, which is 1 or 255.
    pub(crate) fn read(text: &str, mode: f64) -> Color {
        match Rgb::parse(text) {
            Ok(color) if text.starts_with('#') => {
                let [r, g, b] = color.channels().map(|amount| f64::from(amount) * mode / 255.0);
                Color::Rgb(r, g, b)
            }
            _ => Color::Name(text.to_string()),
        }
    }
}

macro_rules! equals_its_name {
    ($($text:ty),*) => {$(
        impl PartialEq<$text> for Color {
            fn eq(&self, text: &$text) -> bool {
                matches!(self, Color::Name(name) if name[..] == text[..])
            }
        }

        impl PartialEq<Color> for $text {
            fn eq(&self, color: &Color) -> bool {
                color == self
            }
        }
    )*};
}

equals_its_name!(&str, String, &String);

impl Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Color::Name(name) => f.pad(name),
            Color::Rgb(r, g, b) => f.pad(&format!("({}, {}, {})", repr(r), repr(g), repr(b))),
        }
    }
}

/// A colour: a name, `"#rrggbb"`, `""` for none, `(red, green, blue)`, or a [`Color`].
/// Python also takes three separate numbers.
///
/// ```
/// # use turtle::*; testing::headless(); let t = Turtle::new();
/// t.pencolor("light blue");
/// t.pencolor((1, 0.5, 0));
/// t.fillcolor(t.get_pencolor());
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a colour",
    note = "write a name such as \"red\", or three numbers in a tuple: `(1, 0.5, 0)`"
)]
pub trait ColorSpec {
    /// Tk's string for it in a colour mode.
    #[doc(hidden)]
    fn resolve(&self, mode: f64) -> Result<String>;
}

impl ColorSpec for str {
    fn resolve(&self, _: f64) -> Result<String> {
        match Rgb::parse_or_empty(self) {
            Ok(_) => Ok(self.to_string()),
            Err(_) => error(format!("bad color string: {self}{}", Rgb::hint(self))),
        }
    }
}

impl<R: Number, G: Number, B: Number> ColorSpec for (R, G, B) {
    fn resolve(&self, mode: f64) -> Result<String> {
        let amounts = [self.0.to_f64(), self.1.to_f64(), self.2.to_f64()];
        let amounts = if mode == 1.0 {
            amounts.map(|amount| (255.0 * amount).round_ties_even())
        } else {
            amounts
        };
        if amounts.iter().all(|amount| (0.0..=255.0).contains(amount) && amount.fract() == 0.0) {
            return Ok(Rgb::from_channels(amounts.map(|amount| amount as u8)).to_string());
        }
        let hint = match mode {
            1.0 => "each goes from 0 to 1, unless you call `colormode(255)` first",
            _ => "after `colormode(255)`, each is a whole number from 0 to 255",
        };
        error(format!(
            "bad color sequence: ({}, {}, {}) ({hint})",
            repr(self.0),
            repr(self.1),
            repr(self.2)
        ))
    }
}

impl<N: Number> ColorSpec for [N; 3] {
    fn resolve(&self, mode: f64) -> Result<String> {
        (self[0], self[1], self[2]).resolve(mode)
    }
}

impl ColorSpec for Color {
    fn resolve(&self, mode: f64) -> Result<String> {
        match self {
            Color::Name(name) => name.resolve(mode),
            Color::Rgb(r, g, b) => (r, g, b).resolve(mode),
        }
    }
}

/// A [`ColorSpec`], or `None` for Python's default.
///
/// ```
/// # use turtle::*; testing::headless(); let t = Turtle::new();
/// t.dot_with(20, "red");
/// t.dot_with(10, None);
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` is neither a colour nor `None`")]
pub trait OptionalColor {
    #[doc(hidden)]
    fn given(&self) -> Option<&dyn ColorSpec>;
}

impl<C: ColorSpec> OptionalColor for C {
    fn given(&self) -> Option<&dyn ColorSpec> {
        Some(self)
    }
}

impl OptionalColor for Option<Color> {
    fn given(&self) -> Option<&dyn ColorSpec> {
        self.as_ref().map(|color| color as &dyn ColorSpec)
    }
}

/// The paint for a string that [`ColorSpec::resolve`] made.
pub fn paint(text: &str) -> Option<Rgb> {
    Rgb::parse_or_empty(text).ok().flatten()
}
