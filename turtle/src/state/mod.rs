//! All that the screen and its turtles remember. Nothing here waits, animates or calls the program.

mod bindings;
mod body;
mod cursor;
mod history;
mod navigator;
mod paper;
mod pen;
pub mod stage;
mod trail;

pub use bindings::{Binding, Call, Gesture};
pub use body::Body;
pub use history::{History, Step};
pub use navigator::{Mode, modulo};
pub use paper::Paper;
pub use pen::{PenState, RESIZE_MODES};
pub use trail::Stamp;
