//! Text with no system fonts: DejaVu's letters, fitted into the room that Tk's fonts take.

pub mod font;
mod glyph;
pub mod label;
mod widths;
