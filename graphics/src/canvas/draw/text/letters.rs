//! The letters in use, each measured and rasterised once.

use std::sync::Mutex;

use super::char_map::CharMap;
use super::font::Font;
use super::glyph::Glyph;
use crate::canvas::draw::bitmap::lock;

/// The cache starts again when it has grown to this size.
const MAX_BYTES: usize = 16 << 20;

/// Roughly what the tables of a font take.
const TABLE_BYTES: usize = 64 << 10;

/// The letters of one font.
pub struct Letters {
    font: Font,
    pub ascent: f64,
    pub line_height: f64,
    advances: CharMap<f64>,
    glyphs: CharMap<Box<Glyph>>,
    bytes: usize,
}

impl Font {
    /// Lends the font's letters. Looking for them once for a whole text is what makes text cheap.
    pub(super) fn with_letters<T>(&self, action: impl FnOnce(&mut Letters) -> T) -> T {
        static CACHE: Mutex<Vec<Letters>> = Mutex::new(Vec::new());
        let mut cache = lock(&CACHE);
        if let Some(letters) = cache.iter_mut().find(|letters| letters.font == *self) {
            return action(letters);
        }
        if cache.iter().map(|letters| letters.bytes).sum::<usize>() > MAX_BYTES {
            cache.clear();
        }
        cache.insert(0, Letters::new(*self));
        action(&mut cache[0])
    }
}

impl Letters {
    fn new(font: Font) -> Letters {
        let (ascent, line_height) = (font.ascent_and_descent().0, font.line_height());
        let (advances, glyphs) = (CharMap::new(), CharMap::new());
        Letters { font, ascent, line_height, advances, glyphs, bytes: TABLE_BYTES }
    }

    /// The whole pixels from the start of a character to the start of the next.
    pub fn advance(&mut self, character: char) -> f64 {
        match self.advances.place(character) {
            Some(advance) => *advance,
            none if character.is_control() => *none.insert(0.0),
            none => *none.insert(self.font.fitted(character).advance),
        }
    }

    /// Where the next character starts, if `character` starts `x` pixels into its line.
    pub fn after(&mut self, x: f64, character: char) -> f64 {
        if character != '\t' {
            return x + self.advance(character);
        }
        let stop = (8.0 * self.advance('0')).max(1.0);
        ((x / stop).floor() + 1.0) * stop
    }

    pub fn width(&mut self, line: &str) -> f64 {
        let mut x = 0.0;
        for character in line.chars() {
            x = self.after(x, character);
        }
        x
    }

    pub fn glyph(&mut self, character: char) -> &Glyph {
        if self.bytes > MAX_BYTES {
            *self = Letters::new(self.font);
        }
        match self.glyphs.place(character) {
            Some(glyph) => glyph,
            none => {
                let glyph = Glyph::new(self.font.fitted(character));
                self.bytes += glyph.bytes();
                none.insert(Box::new(glyph))
            }
        }
    }
}
