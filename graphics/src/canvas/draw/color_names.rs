//! Tk 8.6's colour names, in lower case and without spaces.
//!
//! The compiler builds the hash table. In a debug build, a `HashMap` would take longer than all the
//! rest of a `set_fill`.

use super::color::Rgb;

const SLOTS: usize = 2048;

/// A name that finds its slot taken is in the next free one. Free slots have an empty name.
static TABLE: [(&str, u32); SLOTS] = read_table(include_str!("colors.txt"));

pub fn all() -> impl Iterator<Item = &'static str> {
    TABLE.iter().map(|&(name, _)| name).filter(|name| !name.is_empty())
}

#[inline]
pub fn look_up(name: &str) -> Option<Rgb> {
    let mut slot = first_slot(name);
    while let (known, color) = TABLE[slot]
        && !known.is_empty()
    {
        if *known == *name {
            return Some(Rgb(color));
        }
        slot = (slot + 1) % SLOTS;
    }
    None
}

/// These few bytes tell most names apart.
const fn first_slot(name: &str) -> usize {
    let bytes @ &[first, .., last_but_one, last] = name.as_bytes() else { return 0 };
    let middle = bytes[bytes.len() / 2];
    let key =
        (first as u64) << 24 | (middle as u64) << 16 | (last_but_one as u64) << 8 | last as u64;
    (((key + bytes.len() as u64) * 2_654_435_761) >> 28) as usize % SLOTS
}

/// Reads lines such as `red #ff0000`.
const fn read_table(mut text: &'static str) -> [(&'static str, u32); SLOTS] {
    let mut table = [("", 0); SLOTS];
    while !text.is_empty() {
        let (bytes, mut length) = (text.as_bytes(), 0);
        while bytes[length] != b' ' {
            length += 1;
        }
        let (name, rest) = text.split_at(length);
        let (digits, rest) = rest.split_at(" #".len()).1.split_at(6);
        let Ok(color) = u32::from_str_radix(digits, 16) else { panic!("a bad colour") };
        let mut slot = first_slot(name);
        while !table[slot].0.is_empty() {
            slot = (slot + 1) % SLOTS;
        }
        table[slot] = (name, color);
        text = rest.trim_ascii_start();
    }
    table
}
