//! What Tk is to Python: a display list, its rasteriser, text, colours, windows and events.
//!
//! It is public only so that the turtle crate can use it, and may change in any release.
//!
//! Each folder imports only from those after it in this order, and by the path of the file:
//! `widgets`, `runtime`, `backend`, `files`, `draw`. The names below are for the code outside.

mod backend;
pub(crate) mod draw;
pub(crate) mod files;
mod runtime;
mod widgets;

#[cfg(test)]
mod tests;

pub use backend::event::{Event, Interest};
pub use backend::interface::{Change, Effort, Question};
pub use backend::key::Key;
pub use draw::bitmap::{Bitmap, MAX_SIDE, OPAQUE, SharedBitmap};
pub use draw::color::Rgb;
pub use draw::geometry::Xy;
pub use draw::item::{Cap, Item, Style};
pub use draw::scene::{ItemId, Scene, View};
pub use draw::text::font::{Family, Font};
pub use draw::text::label::{Anchor, Label};
pub use files::read_image;
pub use runtime::canvas::{Canvas, window_size};
pub use runtime::event_loop::{
    deliver, keep_pace, look_for_close, pause_between_steps, show_and_deliver, show_edits, sleep,
};
pub(crate) use runtime::event_loop::{end_if_abandoned, read_line};
pub use runtime::hold::{Hold, callbacks_are_held, hold_callbacks};
pub use runtime::limits::{check_stack, stop_full};
pub(crate) use runtime::state::{Arrival, begin_test, burst, extend_test, test_scenes};
pub use runtime::state::{end_thread, monitor, now};
pub use widgets::field::{Field, bevel};

pub use crate::arguments::{finite, line_width, repr, whole};
pub use crate::error::{Result, Stopped, stop_closed};
pub use crate::suggest::did_you_mean;
