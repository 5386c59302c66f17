//! Python's `turtle` module, for Rust. The same calls give the same values, picture and pace.
//!
//! ```
//! use turtle::*;
//! # testing::headless();
//!
//! let t = Turtle::new();
//! t.color_with("red", "yellow");
//! t.begin_fill();
//! for _ in 0..5 {
//!     t.forward(200);
//!     t.right(144);
//! }
//! t.end_fill();
//! done();
//! ```
//!
//! Every method of [`Turtle`] and [`Screen`] is also a function, which uses a default turtle:
//! `turtle::forward(100)`.
//!
//! # From Python
//!
//! | Python | Rust | Rule |
//! |---|---|---|
//! | `t.circle(50)` | `t.circle(50)` | The everyday call keeps its name. |
//! | `t.circle(50, steps=6)` | `t.circle_with(50, None, 6)` | `_with` takes every argument; `None` is the default. |
//! | `t.pensize()` | `t.get_pensize()` | `get_` reads a setting. |
//! | `t.goto(pos)` | `t.goto_pos(pos)` | `_pos` takes a position as one value. |
//! | `t.color(1, 0.5, 0)` | `t.color((1, 0.5, 0))` | Red, green and blue go in a tuple. |
//! | `global score` | `SCORE.set(SCORE.get() + 1)` | What handlers share is a [`Global`]. |
//! | `lambda: t.forward(10)` | `move \|\| t.forward(10)` | A `move` closure shares a turtle. |
//!
//! [`random`], [`colorsys`], [`sleep`] and [`input`] are Python's.
//! A mistake ends the program with Python's message and the number of your line.
//!
//! # Without a window
//!
//! `GRAPHICS_SAVE=out.png` saves the last picture. `GRAPHICS_SCRIPT=file` opens no window and takes
//! clicks, keys and answers from the file. [`testing`] does the same inside a `#[test]`.

mod animation;
mod arguments;
mod color;
mod dialog;
mod error;
mod events;
mod functions;
mod position;
mod read_only;
mod screen;
mod shape;
mod state;
mod turtle;
mod vec2d;

pub use arguments::{Count, FontSpec, OptionalClickHandler, OptionalKeyHandler, Speed};
pub use color::{Color, ColorSpec, OptionalColor};
pub use functions::*;
pub use graphics::{
    Global, GraphicsError as TurtleGraphicsError, Number, OptionalNumber, OptionalText, colorsys,
    input, random, sleep, testing, time, try_input,
};
pub use position::{Position, ToPosition};
pub use screen::Screen;
pub use shape::{Shape, ShapeSpec};
pub use state::{PenState, Stamp};
pub use turtle::{Pen, Turtle};
pub use vec2d::Vec2D;
