//! Tk's colours: its names, and `#rgb` to `#rrrrggggbbbb`.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use crate::error::{GraphicsError, Result};
use crate::suggest::did_you_mean;

/// A colour, as `0xrrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

/// Tk 8.6's names, in lower case and without spaces.
fn names() -> impl Iterator<Item = (&'static str, Rgb)> {
    let rows = include_str!("colors.txt").lines().filter_map(|row| row.split_once(' '));
    rows.filter_map(|(name, hex)| Some((name, Rgb::from_hex(hex)?)))
}

/// In a debug build, a `HashMap` would take longer than all the rest of a `set_fill`.
fn look_up(name: &str) -> Option<Rgb> {
    const BUCKETS: usize = 1021;
    static TABLE: LazyLock<[Vec<(&str, Rgb)>; BUCKETS]> = LazyLock::new(|| {
        let mut table = [const { Vec::new() }; BUCKETS];
        names().for_each(|entry| table[bucket(entry.0)].push(entry));
        table
    });
    fn bucket(name: &str) -> usize {
        let (mut hash, mut bytes) = (0, name.as_bytes());
        while let [byte, rest @ ..] = bytes {
            (hash, bytes) = ((hash * 31 + *byte as usize) % BUCKETS, rest);
        }
        hash
    }
    let mut entries = TABLE[bucket(name)].as_slice();
    while let [(known, color), rest @ ..] = entries {
        if *known == name {
            return Some(*color);
        }
        entries = rest;
    }
    None
}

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
        let is_hex = matches!(text.as_bytes(), [b'#', ..]);
        if let Some(color) = if is_hex { Rgb::from_hex(text) } else { look_up(text) } {
            return Ok(color);
        }
        let name = text.replace(' ', "").to_ascii_lowercase();
        match look_up(&name) {
            Some(color) if text.trim() == text => Ok(color),
            _ => {
                Err(GraphicsError::new(format!("unknown color name \"{text}\"{}", Rgb::hint(text))))
            }
        }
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
        did_you_mean(&text.replace(' ', ""), names().map(|(name, _)| name))
    }

    fn from_hex(text: &str) -> Option<Rgb> {
        let [b'#', first, ..] = text.as_bytes() else { return None };
        let digits = text.len() - 1;
        if !matches!(digits, 3 | 6 | 9 | 12) || *first == b'+' {
            return None;
        }
        let all = u64::from_str_radix(&text[1..], 16).ok()?;
        let bits = digits / 3 * 4;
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
