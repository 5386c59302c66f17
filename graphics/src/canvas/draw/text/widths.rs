//! The room that Tk gives the characters of Helvetica and Times, in 2048ths of the font size.
//!
//! `conformance/oracle/measure_widths.py` writes the table. A row has the widths in Helvetica plain,
//! bold, italic and bold italic, the same four in Times, and in brackets the characters that have them.

use std::collections::HashMap;

use once_cell::sync::Lazy;

static TABLE: Lazy<HashMap<char, [u16; 8]>> = Lazy::new(|| {
    let mut table = HashMap::new();
    for row in include_str!("widths.txt").lines() {
        let (numbers, characters) = row[..row.len() - 1].split_once('[').expect("brackets");
        let mut numbers = numbers.split_whitespace().map(str::parse);
        let widths = [(); 8].map(|()| numbers.next().and_then(Result::ok).expect("a width"));
        table.extend(characters.chars().map(|character| (character, widths)));
    }
    table
});

/// The width of a character in one of the first eight faces, if Tk's fonts have it.
pub fn measured(character: char, face: usize) -> Option<f64> {
    Some(f64::from(*TABLE.get(&character)?.get(face)?))
}
