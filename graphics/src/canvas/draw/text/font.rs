//! Which font a description means, and how much room its letters take.

use super::outline::to_cubic;
use crate::canvas::draw::geometry::Xy;
use crate::error::{GraphicsError, Result};
use crate::suggest::did_you_mean;

/// The largest font size, in points or pixels.
const MAX_SIZE: i64 = 2000;

/// Font metrics are in these parts of the font size, in DejaVu as in Tk's fonts.
pub(super) const UNITS: f64 = 2048.0;

/// X measures a screen in whole millimetres, so Tk's 96 dots per inch fall a little short. At some
/// sizes that takes a pixel off the height of a line.
const MEASURED_DPI: f64 = 95.976;

/// The three kinds of letters that every family name falls back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// Helvetica, Arial, and any name that is not known.
    Sans,
    /// Times, Georgia and others with serifs.
    Serif,
    /// Courier, Consolas and others whose letters are all as wide.
    Mono,
}

/// A font as Tk describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    /// The kind of letters.
    pub family: Family,
    /// In points, or in pixels if negative.
    pub size: i32,
    /// Whether it is bold.
    pub bold: bool,
    /// Whether it leans.
    pub italic: bool,
    /// Whether it has a line below it.
    pub underline: bool,
    /// Whether it has a line through it.
    pub overstrike: bool,
}

/// Parts of the names of families on Windows, macOS and Linux. The first row that fits decides.
const NAMES: [(Family, &str); 5] = [
    (Family::Serif, "american typewriter, monotype"),
    (
        Family::Mono,
        "mono, courier, consol, monaco, menlo, cascadia, typewriter, fixedsys, terminal, terminus, \
         fira code, source code, ocr, letter gothic",
    ),
    (Family::Sans, "sans, gothic"),
    (
        Family::Serif,
        "serif, times, roman, georgia, cambria, constantia, garamond, palatino, antiqua, bookman, \
         century, baskerville, bodoni, caslon, didot, hoefler, cochin, charter, new york, athelas, \
         iowan, rockwell, perpetua, goudy, calisto, centaur, bell mt, californian, high tower, \
         elephant, sitka, sylfaen, lucida bright, lucida fax, slab, clarendon",
    ),
    (Family::Serif, "simsun, songti, mingliu, mincho, batang, myungjo"),
];

impl Family {
    /// The family whose letters are most like those of the named one.
    pub fn named(name: &str) -> Family {
        let name = name.to_lowercase();
        let fits = |parts: &str| parts.split(", ").any(|part| name.contains(part));
        NAMES.iter().find(|row| fits(row.1)).map_or(Family::Sans, |row| row.0)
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
        let size = if size == 0 { 12 } else { size as i32 };
        Font { family: Family::named(family), ..Font::sans(size) }.styled(style)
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
                    let known = ["normal", "bold", "roman", "italic", "underline", "overstrike"];
                    let hint = did_you_mean(word, known);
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
        let shortfall = if self.size < 0 { 1.0 } else { MEASURED_DPI / 96.0 };
        // FreeType counts in 64ths of a pixel.
        let size = (self.pixels() * shortfall * 64.0).floor();
        let scaled = |units: f64| ((units * size / UNITS).round() / 64.0).ceil();
        (scaled(ascent), scaled(descent))
    }

    /// The height of a line.
    pub fn line_height(&self) -> f64 {
        let (ascent, descent) = self.ascent_and_descent();
        ascent + descent
    }

    /// The whole pixels from the start of a character to the start of the next.
    pub fn advance(&self, character: char) -> f64 {
        self.letter(character).advance
    }

    /// A letter's outline as cubic curves, relative to its start on the baseline.
    pub(in crate::canvas) fn outline(&self, character: char) -> Vec<[Xy; 4]> {
        let curves = self.fitted(character).curves.into_iter();
        curves.map(|curve| to_cubic(&curve).map(|at| (at.x.into(), at.y.into()))).collect()
    }
}
