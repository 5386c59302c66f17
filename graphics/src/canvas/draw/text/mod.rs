//! Text: DejaVu's letters, fitted into the room that Tk's fonts take. The computer's own fonts
//! supply only the characters that DejaVu lacks.

mod faces;
pub mod font;
mod glyph;
pub mod label;
mod outline;
mod system_fonts;
mod widths;

#[cfg(test)]
mod tests;
