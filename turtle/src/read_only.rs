//! Lets a turtle take what `Global::get` gives wherever it takes the value itself.

use graphics::read_only::ReadOnly;

use crate::error::Result;
use crate::{ColorSpec, Shape, ShapeSpec, Speed};

graphics::read_only_has! {
    ColorSpec: resolve(mode: f64) -> Result<String>;
    ShapeSpec: shape() -> Result<Option<Shape>>;
    Speed: level() -> Result<i32>;
}
