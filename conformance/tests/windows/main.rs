//! Drives programs in real windows, each on an X server of its own, with xdotool.
//!
//! They need Xvfb, openbox, xdotool, wmctrl and ImageMagick, so `cargo test` ignores them.
//! `.ci/run` runs them twice, the second time with `GRAPHICS_PUMP=inline`.

mod desk;
mod graphics_input;
mod labs;
mod turtle_input;
