//! The letters in use, each measured and rasterised once.

use std::collections::HashMap;
use std::sync::Mutex;

use super::font::Font;
use super::glyph::Glyph;
use crate::canvas::draw::bitmap::lock;

/// The cache starts again when it has grown to this size.
const MAX_BYTES: usize = 64 << 20;

/// What a font counts for besides its glyphs, so that the cache never holds too many to search.
const FONT_BYTES: usize = MAX_BYTES / 256;

/// The letters of one font.
pub struct Letters {
    font: Font,
    pub ascent: f64,
    pub line_height: f64,
    advances: HashMap<char, f64>,
    glyphs: HashMap<char, Glyph>,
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
        Letters {
            font,
            ascent: font.ascent_and_descent().0,
            line_height: font.line_height(),
            advances: HashMap::new(),
            glyphs: HashMap::new(),
            bytes: FONT_BYTES,
        }
    }

    /// The whole pixels from the start of a character to the start of the next.
    pub fn advance(&mut self, character: char) -> f64 {
        *self.advances.entry(character).or_insert_with(|| {
            if character.is_control() { 0.0 } else { self.font.fitted(character).advance }
        })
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
        line.chars().fold(0.0, |x, character| self.after(x, character))
    }

    pub fn glyph(&mut self, character: char) -> &Glyph {
        if self.bytes > MAX_BYTES {
            *self = Letters::new(self.font);
        }
        self.glyphs.entry(character).or_insert_with(|| {
            let glyph = Glyph::new(self.font.fitted(character));
            self.bytes += size_of_val(&glyph.ink.pixels[..]);
            glyph
        })
    }
}
