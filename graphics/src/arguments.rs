//! Traits that let a call take what Python takes: any number, and `None` for a default.

use crate::error::{GraphicsError, Result};

/// Any integer or float, so that `100` and `100.0` both work, as in Python.
///
/// ```
/// # use graphics::*;
/// let count: usize = 3;
/// assert_eq!(Point::new(count, 2.5).get_x(), 3.0);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a number",
    label = "an integer or a float belongs here",
    note = "for a position or a turtle, use the method that ends in `_pos`, such as `goto_pos`",
    note = "text becomes a number with `.parse::<f64>().unwrap()`, and an `Option` with `.unwrap()`"
)]
pub trait Number: Copy {
    #[doc(hidden)]
    fn to_f64(self) -> f64;

    /// Whether Python would call it a `float`, which shows in messages and matters to `setup`.
    #[doc(hidden)]
    fn is_float(self) -> bool;
}

macro_rules! numbers {
    ($is_float:literal: $($type:ty)*) => {$(
        impl Number for $type {
            fn to_f64(self) -> f64 {
                self as f64
            }

            fn is_float(self) -> bool {
                $is_float
            }
        }
    )*};
}

numbers!(false: i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
numbers!(true: f32 f64);

impl<N: Number> Number for &N {
    fn to_f64(self) -> f64 {
        (*self).to_f64()
    }

    fn is_float(self) -> bool {
        (*self).is_float()
    }
}

/// A number, or `None` for Python's default. The `_with` methods take these.
///
/// ```
/// # use graphics::*; testing::headless();
/// let win = GraphWin::new_with("Wide", 640, None, None);
/// assert_eq!((win.get_width(), win.get_height()), (640, 200));
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` is neither a number nor `None`")]
pub trait OptionalNumber: Copy {
    #[doc(hidden)]
    fn given(self) -> Option<f64>;

    #[doc(hidden)]
    fn given_as_float(self) -> bool;
}

impl<N: Number> OptionalNumber for N {
    fn given(self) -> Option<f64> {
        Some(self.to_f64())
    }

    fn given_as_float(self) -> bool {
        self.is_float()
    }
}

impl OptionalNumber for Option<f64> {
    fn given(self) -> Option<f64> {
        self
    }

    fn given_as_float(self) -> bool {
        self.is_some()
    }
}

/// Text, or `None` for Python's default. The `_with` methods take these.
///
/// ```
/// # use graphics::*; testing::headless();
/// let win = GraphWin::new_with(None, 300, 100, None);
/// assert_eq!(win.to_string(), "GraphWin('Graphics Window', 300, 100)");
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is neither text nor `None`",
    note = "`.to_string()` turns most values into text"
)]
pub trait OptionalText {
    #[doc(hidden)]
    fn text(&self) -> Option<&str>;
}

impl<T: AsRef<str> + ?Sized> OptionalText for &T {
    fn text(&self) -> Option<&str> {
        Some((*self).as_ref())
    }
}

impl OptionalText for String {
    fn text(&self) -> Option<&str> {
        Some(self)
    }
}

impl OptionalText for Option<&str> {
    fn text(&self) -> Option<&str> {
        *self
    }
}

/// Refuses NaN and the infinities. `what` names the argument.
pub fn finite(number: impl Number, what: &str) -> Result<f64> {
    let number = number.to_f64();
    if number.is_finite() {
        return Ok(number);
    }
    let hint = "was something divided by zero?";
    Err(GraphicsError::new(format!("{what} is {number}, not a finite number ({hint})")))
}

/// Refuses a number with a fraction, where Python would want an `int`.
pub fn whole(number: impl Number, what: &str) -> Result<i64> {
    let number = finite(number, what)?;
    let whole = number as i64;
    if whole as f64 == number {
        return Ok(whole);
    }
    Err(GraphicsError::new(format!(
        "{what} must be a whole number that fits in 64 bits, not {number:?}"
    )))
}

/// Refuses a line width that Tk would refuse.
pub fn line_width(width: impl Number) -> Result<f64> {
    let width = finite(width, "the width")?;
    if width < 0.0 {
        return Err(GraphicsError::new(format!(
            "bad screen distance \"{width}\" (a width cannot be negative)"
        )));
    }
    Ok(width)
}

/// A number as Python's `repr` writes it: `3` for an integer, `3.0` for a float.
pub fn repr(number: impl Number) -> String {
    if !number.is_float() {
        return number.to_f64().to_string();
    }
    let text = format!("{:?}", number.to_f64());
    match text.split_once('e') {
        Some((digits, exponent)) => format!("{digits}e{:+03}", exponent.parse().unwrap_or(0)),
        None => text,
    }
}
