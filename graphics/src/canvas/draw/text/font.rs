//! Which font a description means, and how much room its letters take.

use std::sync::OnceLock;

use ab_glyph::{Font as _, FontRef};

use super::widths::{self, Widths};
use crate::error::{GraphicsError, Result};
use crate::suggest::did_you_mean;

/// The largest font size, in points or pixels.
const MAX_SIZE: i64 = 2000;

/// Font metrics are in these parts of the font size, in DejaVu as in Tk's fonts.
pub(super) const UNITS: f64 = 2048.0;

/// The three kinds of letters that every family name falls back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// Helvetica, Arial, and any name that is not known.
    Sans,
    /// Times.
    Serif,
    /// Courier.
    Mono,
}

/// A font as Tk describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    /// The kind of letters.
    pub family: Family,
    /// In points, or in pixels if negative.
    pub size: i32,
    pub(in crate::canvas) bold: bool,
    pub(in crate::canvas) italic: bool,
    pub(super) underline: bool,
    pub(super) overstrike: bool,
}

impl Family {
    /// The family that Tk finds for a name.
    pub fn named(name: &str) -> Family {
        match name.to_lowercase().as_str() {
            "courier" | "courier new" | "liberation mono" => Family::Mono,
            "times" | "times roman" | "times new roman" | "liberation serif" => Family::Serif,
            _ => Family::Sans,
        }
    }
}

impl Font {
    /// Upright Helvetica.
    pub const fn sans(size: i32) -> Font {
        Font {
            family: Family::Sans,
            size,
            bold: false,
            italic: false,
            underline: false,
            overstrike: false,
        }
    }

    /// Reads Python's `(family, size, style)`. Size 0 means 12 points.
    pub fn new(family: &str, size: i64, style: &str) -> Result<Font> {
        if !(-MAX_SIZE..=MAX_SIZE).contains(&size) {
            return Err(GraphicsError::new(format!(
                "font size {size} is too large: the limit is {MAX_SIZE}"
            )));
        }
        Font {
            family: Family::named(family),
            ..Font::sans(if size == 0 { 12 } else { size as i32 })
        }
        .styled(style)
    }

    /// The same family and size in a style such as `"bold italic"`.
    pub fn styled(self, style: &str) -> Result<Font> {
        let mut font = Font { family: self.family, ..Font::sans(self.size) };
        for word in style.split_whitespace() {
            match word {
                "normal" | "bold" => font.bold = word == "bold",
                "roman" | "italic" => font.italic = word == "italic",
                "underline" => font.underline = true,
                "overstrike" => font.overstrike = true,
                _ => {
                    let hint = did_you_mean(
                        word,
                        ["normal", "bold", "roman", "italic", "underline", "overstrike"],
                    );
                    return Err(GraphicsError::new(format!("unknown font style \"{word}\"{hint}")));
                }
            }
        }
        Ok(font)
    }

    /// The size in pixels, at 96 dots per inch.
    pub fn pixels(&self) -> f64 {
        if self.size < 0 { -f64::from(self.size) } else { f64::from(self.size) * 4.0 / 3.0 }
    }

    /// From the top of a line to its baseline, and from there to its bottom.
    pub(super) fn ascent_and_descent(&self) -> (f64, f64) {
        let (ascent, descent) = match self.family {
            Family::Sans => (1854.0, 434.0),
            Family::Serif => (1825.0, 443.0),
            Family::Mono => (1705.0, 615.0),
        };
        ((ascent * self.pixels() / UNITS).ceil(), (descent * self.pixels() / UNITS).ceil())
    }

    /// The height of a line.
    pub fn line_height(&self) -> f64 {
        let (ascent, descent) = self.ascent_and_descent();
        ascent + descent
    }

    /// The whole pixels from the start of a character to the start of the next.
    pub fn advance(&self, character: char) -> f64 {
        // Hinting fits the proportional fonts to a whole number of pixels first.
        let size = if self.family == Family::Mono { self.pixels() } else { self.pixels().round() };
        (self.advance_in_units(character) * size / UNITS).round()
    }

    pub(super) fn advance_in_units(&self, character: char) -> f64 {
        let (widths, squeeze): (&Widths, f64) = match (self.family, self.bold, self.italic) {
            (Family::Mono, ..) => (&[1229; 95], 1.0),
            (Family::Sans, false, _) => (&widths::SANS, 0.89),
            (Family::Sans, true, _) => (&widths::SANS_BOLD, 0.85),
            (Family::Serif, false, false) => (&widths::SERIF, 0.79),
            (Family::Serif, false, true) => (&widths::SERIF_ITALIC, 0.79),
            (Family::Serif, true, false) => (&widths::SERIF_BOLD, 0.76),
            (Family::Serif, true, true) => (&widths::SERIF_BOLD_ITALIC, 0.76),
        };
        if let ' '..='~' = character {
            return f64::from(widths[character as usize - 32]);
        }
        let face = self.face_for(character);
        match f64::from(face.h_advance_unscaled(face.glyph_id(character))) {
            natural if self.family == Family::Mono && natural > 0.0 => f64::from(widths[0]),
            natural => natural * squeeze,
        }
    }

    /// The DejaVu face that draws a character. The plain sans has the most symbols.
    pub(super) fn face_for(&self, character: char) -> &'static FontRef<'static> {
        let own =
            face(self.family as usize * 4 + usize::from(self.bold) + usize::from(self.italic) * 2);
        if own.glyph_id(character).0 == 0 { face(0) } else { own }
    }
}

fn face(index: usize) -> &'static FontRef<'static> {
    use dejavu::{sans, sans_mono, serif};
    static FACES: [OnceLock<FontRef>; 12] = [const { OnceLock::new() }; 12];
    let files = [
        [sans::regular, sans::bold, sans::oblique, sans::bold_oblique],
        [serif::regular, serif::bold, serif::italic, serif::bold_italic],
        [sans_mono::regular, sans_mono::bold, sans_mono::oblique, sans_mono::bold_oblique],
    ];
    FACES[index].get_or_init(|| {
        FontRef::try_from_slice(files[index / 4][index % 4]()).expect("DejaVu is a valid font")
    })
}
