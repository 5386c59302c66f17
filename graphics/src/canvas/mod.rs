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

pub use backend::desktop::driver::Desktop;
pub use backend::event::{Event, Interest};
pub use backend::interface::{
    Activity, Backend, Change, Occasion, Opening, Question, Situation, WindowId,
};
pub use backend::key::Key;
pub use backend::script::player::Player;
pub use backend::script::reader::Script;
pub use draw::bitmap::{Bitmap, MAX_SIDE, OPAQUE, SharedBitmap};
pub use draw::color::Rgb;
pub use draw::geometry::{Area, Xy};
pub use draw::item::{Cap, Item, Style};
pub use draw::scene::{ItemId, Scene, View, WIDGET};
pub use draw::text::font::{Family, Font};
pub use draw::text::label::{Anchor, Label};
pub use files::png::encode as encode_png;
pub use files::{read_image, write_image};
pub use runtime::callbacks::{
    Hold, callback_depth, callback_may_start, hold_callbacks, run_callback, two_callbacks_run,
};
pub use runtime::canvas::{Canvas, Listener, window_size};
pub use runtime::closing::Awareness;
pub(crate) use runtime::closing::end_if_abandoned;
pub(crate) use runtime::event_loop::{catch_up, read_line, sleep, update};
pub use runtime::event_loop::{
    count_turtles, deliver, deliver_now_and_then, pause_between_steps, serve, show_edits,
};
pub use runtime::limits::{check_memory, check_stack};
pub use runtime::record;
pub(crate) use runtime::state::{begin_test, extend_test, test_scenes};
pub use runtime::state::{burst, end_thread, monitor, now, use_backend};
pub use widgets::field::{Field, bevel};

pub use crate::arguments::{finite, line_width, repr, whole};
pub use crate::error::{Result, Stopped};
pub use crate::suggest::did_you_mean;
