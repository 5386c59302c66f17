//! What is drawn, and how it becomes pixels. Nothing here knows of a window or a clock.

pub mod bitmap;
pub mod color;
mod color_names;
pub mod frame;
pub mod geometry;
pub mod item;
mod pile;
pub mod points;
pub mod raster;
pub mod scene;
pub mod text;
pub mod viewport;
