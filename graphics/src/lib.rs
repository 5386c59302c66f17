//! John Zelle's graphics.py, for Rust. The same calls give the same values and the same picture.
//!
//! ```
//! use graphics::*;
//! # testing::headless(); testing::send("click 10 10");
//!
//! let win = GraphWin::new("Target", 300, 300);
//! for (radius, color) in [(120, "white"), (80, "blue"), (40, "red")] {
//!     let ring = Circle::new(Point::new(150, 150), radius);
//!     ring.set_fill(color);
//!     ring.draw(&win);
//! }
//! win.get_mouse(); // wait for a click
//! win.close();
//! ```
//!
//! # From Python
//!
//! - Names are Python's in snake_case: `setCoords` is `set_coords`. `move` is `move_by`.
//! - A class is called with `::new`, and a window is passed as `&win`.
//! - A method ending in `_with` takes all of Python's optional arguments, `None` meaning the default.
//! - Integers and floats can be mixed freely.
//! - [`random`], [`colorsys`], [`sleep`] and [`input`] are Python's, and [`Global`] stands for `global`.
//! - A mistake ends the program with Python's message and the number of your line. Where a correct
//!   program can fail, a `try_` method returns the error instead.
//!
//! # Without a window
//!
//! `GRAPHICS_SAVE=out.png` saves each window's last picture. `GRAPHICS_SCRIPT=file` opens no window
//! and takes clicks and keys from the file. [`testing`] does the same inside a `#[test]`.

mod arguments;
#[doc(hidden)]
pub mod canvas;
mod error;
mod functions;
mod graph_win;
mod shapes;
mod stdlib;
mod suggest;
pub mod testing;

pub use arguments::{Number, OptionalNumber, OptionalText};
pub use error::GraphicsError;
pub use functions::{color_rgb, update, update_with};
pub use graph_win::GraphWin;
pub use shapes::{
    Circle, Entry, GraphicsObject, Image, Line, Oval, Point, Polygon, Rectangle, Text,
};
#[doc(hidden)]
pub use stdlib::global;
pub use stdlib::global::Global;
pub use stdlib::input::{input, try_input};
pub use stdlib::time::{sleep, time};
pub use stdlib::{colorsys, random};
