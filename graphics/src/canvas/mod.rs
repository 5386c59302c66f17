//! What Tk is to Python: a display list, its rasteriser, text, colours, windows and events.
//!
//! It is public only so that the turtle crate can use it, and may change in any release.

mod album;
mod bitmap;
mod color;
mod event;
mod event_loop;
mod field;
pub(crate) mod files;
mod frame;
mod geometry;
mod handle;
mod item;
mod key;
mod raster;
mod runtime;
mod scene;
mod suggest;
mod text;
mod window;

#[cfg(test)]
mod tests;

pub use bitmap::{Bitmap, MAX_SIDE, OPAQUE, SharedBitmap};
pub use color::Rgb;
pub use event::{Event, Interest};
pub use event_loop::{ask, delay, flush, glance, pause, update};
pub(crate) use event_loop::{end_if_abandoned, read_line};
pub use field::{Field, bevel};
pub use files::read_image;
pub use geometry::Xy;
pub use handle::{Canvas, window_size};
pub use item::{Cap, Item, Style};
pub use key::Key;
pub(crate) use runtime::{begin_test, extend_test, test_pictures};
pub use runtime::{has_only_terminal, is_headless, now, script_is_timed};
pub use scene::{ItemId, Scene, View};
pub use suggest::did_you_mean;
pub use text::{Anchor, Family, Font, Label};
pub use window::{Change, Wait};

pub use crate::arguments::{finite, line_width, repr, whole};
pub use crate::error::{Result, Stopped, stop_closed};
