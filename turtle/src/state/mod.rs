//! All that the screen and its turtles remember. Nothing here opens a window, waits,
//! animates or calls the program.

mod bindings;
mod cursor;
mod history;
mod navigator;
mod pen;
mod screen_state;
mod trail;
mod turtle_state;
mod turtles;

pub use bindings::{Binding, Bindings, Gesture};
pub use history::{History, Undoable};
pub use navigator::{Mode, modulo};
pub use pen::{PenState, RESIZE_MODES};
pub use screen_state::{ScreenState, Settings};
pub use trail::Stamp;
pub use turtle_state::TurtleState;
pub use turtles::Turtles;
