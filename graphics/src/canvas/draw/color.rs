//! Tk's colours: its names, and `#rgb` to `#rrrrggggbbbb`.

use std::fmt::{self, Display};

use once_cell::sync::Lazy;

use crate::error::{GraphicsError, Result};
use crate::suggest::did_you_mean;

/// Tk 8.6's colours, with their names in lower case and without spaces, by their first letters.
/// In a debug build, a `HashMap` would take nearly as long as all the rest of a `set_fill`.
static NAMED: Lazy<[Vec<(&str, Rgb)>; 256]> = Lazy::new(|| {
    let mut named = [const { Vec::new() }; 256];
    for (name, digits) in include_str!("colors.txt").lines().flat_map(|line| line.split_once(" #"))
    {
        named[name.as_bytes()[0] as usize].extend(Rgb::from_hex(digits).map(|color| (name, color)));
    }
    named
});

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
    pub fn parse(text: &str) -> Result<Rgb> {
        let found = match text.as_bytes() {
            [b'#', ..] => Rgb::from_hex(&text[1..]),
            [b' ', ..] | [.., b' '] => None,
            _ => {
                Rgb::named(text).or_else(|| Rgb::named(&text.replace(' ', "").to_ascii_lowercase()))
            }
        };
        let unknown = || format!("unknown color name \"{text}\"{}", Rgb::hint(text));
        found.ok_or_else(|| GraphicsError::new(unknown()))
    }

    /// Like [`Rgb::parse`], but `""` is the colour that draws nothing.
    pub fn parse_or_empty(text: &str) -> Result<Option<Rgb>> {
        if text.is_empty() { Ok(None) } else { Rgb::parse(text).map(Some) }
    }

    /// Advice, in brackets, for someone who wrote `text` and meant a colour.
    pub fn hint(text: &str) -> String {
        if text.starts_with('#') {
            return " (red, green and blue each go from 0 to 255, as in \"#ff8000\")".to_string();
        }
        did_you_mean(&text.replace(' ', ""), NAMED.iter().flatten().map(|&(name, _)| name))
    }

    fn named(name: &str) -> Option<Rgb> {
        let alike = &NAMED[*name.as_bytes().first()? as usize];
        Some(alike.iter().find(|known| *known.0 == *name)?.1)
    }

    fn from_hex(digits: &str) -> Option<Rgb> {
        // `from_str_radix` would let a sign pass.
        if !matches!(digits.len(), 3 | 6 | 9 | 12) || digits.as_bytes()[0] == b'+' {
            return None;
        }
        let (all, bits) = (u64::from_str_radix(digits, 16).ok()?, digits.len() / 3 * 4);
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
