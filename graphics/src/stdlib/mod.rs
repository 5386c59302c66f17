//! What a beginner's program uses of Python besides the drawing.

pub mod colorsys;
pub mod global;
pub mod input;
pub mod random;
mod share;
pub mod time;
