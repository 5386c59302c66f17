//! What is drawn, and how it becomes pixels. Nothing here knows of a window or a clock.

pub mod bitmap;
pub mod color;
pub mod frame;
pub mod geometry;
pub mod item;
mod memory;
mod pile;
pub mod raster;
pub mod scene;
pub mod text;
pub mod viewport;
