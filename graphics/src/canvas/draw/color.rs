//! Tk's colours: its names, and `#rgb` to `#rrrrggggbbbb`.

use std::fmt::{self, Display};

use super::color_names;
use crate::error::{GraphicsError, Result};
use crate::suggest::did_you_mean;

/// What each byte is worth as a hexadecimal digit, or 16 if it is none.
static HEX_VALUES: [u8; 256] = {
    let (mut values, mut byte) = ([16; 256], 0);
    while byte < 256 {
        if let Some(value) = (byte as u8 as char).to_digit(16) {
            values[byte] = value as u8;
        }
        byte += 1;
    }
    values
};

/// A colour, as `0xrrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    /// The default ink.
    pub const BLACK: Rgb = Rgb(0x000000);
    /// The turtle's paper.
    pub const WHITE: Rgb = Rgb(0xffffff);
    /// The background of every Tk widget, a GraphWin included.
    pub const WIDGET: Rgb = Rgb(0xd9d9d9);

    /// The colour with these amounts of red, green and blue.
    pub fn from_channels([r, g, b]: [u8; 3]) -> Rgb {
        Rgb((r as u32) << 16 | (g as u32) << 8 | b as u32)
    }

    /// The amounts of red, green and blue.
    pub fn channels(self) -> [u8; 3] {
        [(self.0 >> 16) as u8, (self.0 >> 8) as u8, self.0 as u8]
    }

    /// Reads a name, in any case and with any spaces inside it, or a `#` form.
    #[inline]
    pub fn parse(text: &str) -> Result<Rgb> {
        let exact = match text.as_bytes() {
            [b'#', digits @ ..] => Rgb::from_hex(digits),
            _ => color_names::look_up(text),
        };
        if let Some(color) = exact { Ok(color) } else { Rgb::parse_loosely(text) }
    }

    #[cold]
    fn parse_loosely(text: &str) -> Result<Rgb> {
        match color_names::look_up(&text.replace(' ', "").to_ascii_lowercase()) {
            Some(color) if text.trim() == text => Ok(color),
            _ => {
                Err(GraphicsError::new(format!("unknown color name \"{text}\"{}", Rgb::hint(text))))
            }
        }
    }

    /// Like [`Rgb::parse`], but `""` is the colour that draws nothing.
    #[inline(always)]
    pub fn parse_or_empty(text: &str) -> Result<Option<Rgb>> {
        if text.is_empty() { Ok(None) } else { Rgb::parse(text).map(Some) }
    }

    /// Advice, in brackets, for someone who wrote `text` and meant a colour.
    pub fn hint(text: &str) -> String {
        if text.starts_with('#') {
            return " (red, green and blue each go from 0 to 255, as in \"#ff8000\")".to_string();
        }
        did_you_mean(&text.replace(' ', ""), color_names::all())
    }

    #[inline(never)]
    fn from_hex(mut digits: &[u8]) -> Option<Rgb> {
        let count @ (3 | 6 | 9 | 12) = digits.len() else { return None };
        let (mut all, bits) = (0u64, count / 3 * 4);
        while let &[digit, ref rest @ ..] = digits {
            let value @ 0..16 = HEX_VALUES[digit as usize] else { return None };
            (all, digits) = (all << 4 | value as u64, rest);
        }
        if count == 6 {
            return Some(Rgb(all as u32));
        }
        let channel = |place: usize| {
            let value = all >> (place * bits) & ((1 << bits) - 1);
            (if bits == 4 { value * 17 } else { value >> (bits - 8) }) as u8
        };
        Some(Rgb::from_channels([channel(2), channel(1), channel(0)]))
    }
}

impl Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
