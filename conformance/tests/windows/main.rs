//! Drives programs in real windows, each on an X server of its own, with xdotool.
//!
//! They need Xvfb, openbox and other tools, so `cargo test` ignores them. `.ci/real-windows` runs
//! them with each value of `GRAPHICS_PUMP`, and `.ci/wine` on the programs built for Windows.

mod accidents;
mod desk;
mod graphics_input;
mod labs;
mod monitors;
mod screen;
mod turtle_input;
mod x11;
