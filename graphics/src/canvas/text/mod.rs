//! Text with no system fonts: DejaVu's letters, fitted into the room that Tk's fonts take.

mod font;
mod glyph;
mod label;
mod widths;

pub use font::{Family, Font};
pub(super) use label::Run;
pub use label::{Anchor, Label};
