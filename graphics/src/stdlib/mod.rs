//! What a beginner's program uses of Python besides the drawing.

pub mod input;
pub mod time;
