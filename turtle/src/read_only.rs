//! Lets a turtle take a reference, or what `Global::get` gives, wherever it takes the value itself.

use graphics::canvas::Font;
use graphics::global::ReadOnly;

use crate::error::Result;
use crate::{ColorSpec, FontSpec, Screen, Shape, ShapeSpec, Speed, Stamp, Turtle, Vec2D};

graphics::by_value!(Clone::clone: Screen, Stamp, Turtle, Vec2D);

graphics::through_deref! {
    [T: ColorSpec, const DEEP: bool] ColorSpec, ReadOnly<T, DEEP>: resolve(mode: f64) -> Result<String>;
    [T: ColorSpec + ?Sized] ColorSpec, &T: resolve(mode: f64) -> Result<String>;
    [] ColorSpec, String: resolve(mode: f64) -> Result<String>;

    [T: FontSpec, const DEEP: bool] FontSpec, ReadOnly<T, DEEP>: font() -> Result<Font>;
    [T: FontSpec + ?Sized] FontSpec, &T: font() -> Result<Font>;
    [] FontSpec, String: font() -> Result<Font>;

    [T: ShapeSpec, const DEEP: bool] ShapeSpec, ReadOnly<T, DEEP>: shape() -> Result<Option<Shape>>;
    [T: ShapeSpec + ?Sized] ShapeSpec, &T: shape() -> Result<Option<Shape>>;
    [] ShapeSpec, String: shape() -> Result<Option<Shape>>;

    [T: Speed, const DEEP: bool] Speed, ReadOnly<T, DEEP>: level() -> Result<i32>;
    [T: Speed + ?Sized] Speed, &T: level() -> Result<i32>;
    [] Speed, String: level() -> Result<i32>;
}
