//! Traits for the arguments that Python takes in several forms.

use std::rc::Rc;

use graphics::canvas::{Font, did_you_mean, whole};

use crate::Number;
use crate::error::{Result, error};

/// What [`Turtle::speed`](crate::Turtle::speed) takes, as in Python: a number or a name.
///
/// ```
/// # use turtle::*; testing::headless(); let t = Turtle::new();
/// t.speed(5);
/// t.speed("fastest");
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a speed",
    note = "write a number from 0 to 10, or a name such as \"fast\""
)]
pub trait Speed {
    #[doc(hidden)]
    fn level(&self) -> Result<i32>;
}

/// What [`Screen::tracer`](crate::Screen::tracer) takes, as in Python: a number or a `bool`.
///
/// ```
/// # use turtle::*; testing::headless(); let screen = Screen::new();
/// screen.tracer(false);
/// assert_eq!(screen.get_tracer(), 0);
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` is neither a number nor a `bool`")]
pub trait Count {
    #[doc(hidden)]
    fn count(self) -> Option<i32>;
}

macro_rules! numbers {
    ($($type:ty)*) => {$(
        impl Speed for $type {
            fn level(&self) -> Result<i32> {
                let speed = self.to_f64();
                Ok(if 0.5 < speed && speed < 10.5 { speed.round_ties_even() as i32 } else { 0 })
            }
        }

        impl Count for $type {
            fn count(self) -> Option<i32> {
                Some(self.to_f64() as i32)
            }
        }
    )*};
}

numbers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

impl Speed for str {
    fn level(&self) -> Result<i32> {
        let names = [("fastest", 0), ("fast", 10), ("normal", 6), ("slow", 3), ("slowest", 1)];
        match names.iter().find(|(name, _)| *name == self) {
            Some(&(_, level)) => Ok(level),
            None => error(format!(
                "there is no speed named {self}{}",
                did_you_mean(self, names.map(|(name, _)| name))
            )),
        }
    }
}

impl Count for bool {
    fn count(self) -> Option<i32> {
        Some(self.into())
    }
}

impl Count for Option<i32> {
    fn count(self) -> Option<i32> {
        self
    }
}

/// A font, as in Python: `(family, size, style)`, `(family, size)`, `"Arial 12 bold"`, or `None`.
///
/// Courier and Times are known; any other family is drawn like Arial. A style is any of `normal`,
/// `bold`, `italic`, `underline` and `overstrike`, with spaces between them.
///
/// ```
/// # use turtle::*; testing::headless(); let t = Turtle::new();
/// t.write_with("Hi", None, None, ("Courier", 16, "bold italic"));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a font",
    note = "write a tuple such as `(\"Arial\", 16, \"bold\")`"
)]
pub trait FontSpec {
    #[doc(hidden)]
    fn font(&self) -> Result<Font>;
}

impl<F: AsRef<str>, N: Number, S: AsRef<str>> FontSpec for (F, N, S) {
    fn font(&self) -> Result<Font> {
        Font::new(self.0.as_ref(), whole(self.1, "the font size")?, self.2.as_ref())
    }
}

impl<F: AsRef<str>, N: Number> FontSpec for (F, N) {
    fn font(&self) -> Result<Font> {
        (&self.0, self.1, "").font()
    }
}

impl FontSpec for str {
    fn font(&self) -> Result<Font> {
        let words: Vec<&str> = self.split_whitespace().collect();
        let size =
            words.iter().enumerate().find_map(|(index, word)| Some((index, word.parse().ok()?)));
        // Tk's named fonts, such as TkDefaultFont, are 9 points.
        let (end, size) = size.unwrap_or((words.len(), if self.starts_with("Tk") { 9 } else { 0 }));
        let style = words.get(end + 1..).unwrap_or_default().join(" ");
        Font::new(
            words[..end].join(" ").trim_matches(['{', '}']),
            size,
            style.trim_matches(['{', '}']),
        )
    }
}

impl FontSpec for Option<(&str, i32, &str)> {
    fn font(&self) -> Result<Font> {
        self.unwrap_or(("Arial", 8, "normal")).font()
    }
}

pub type KeyHandler = Rc<dyn Fn()>;
pub type ClickHandler = Rc<dyn Fn(f64, f64)>;

/// A function or closure with no arguments, or `None` to remove the one that was there, as in Python.
///
/// ```
/// # use turtle::*; testing::headless(); let screen = Screen::new();
/// screen.onkey(|| println!("up"), "Up");
/// screen.onkey(None, "Up");
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is neither a function with no arguments nor `None`",
    note = "pass the function without calling it, or a closure: `move || t.forward(10)`"
)]
pub trait OptionalKeyHandler {
    #[doc(hidden)]
    fn handler(self) -> Option<KeyHandler>;
}

impl<F: Fn() + 'static> OptionalKeyHandler for F {
    fn handler(self) -> Option<KeyHandler> {
        Some(Rc::new(self))
    }
}

impl OptionalKeyHandler for Option<fn()> {
    fn handler(self) -> Option<KeyHandler> {
        self?.handler()
    }
}

/// A function or closure of `x` and `y`, or `None` to remove those that were there, as in Python.
///
/// ```
/// # use turtle::*; testing::headless(); let screen = Screen::new();
/// screen.onclick_with(|x: f64, y: f64| println!("{x} {y}"), 3, None);
/// screen.onclick_with(None, 3, None);
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` is neither a function of two `f64` nor `None`")]
pub trait OptionalClickHandler {
    #[doc(hidden)]
    fn handler(self) -> Option<ClickHandler>;
}

impl<F: Fn(f64, f64) + 'static> OptionalClickHandler for F {
    fn handler(self) -> Option<ClickHandler> {
        Some(Rc::new(self))
    }
}

impl OptionalClickHandler for Option<fn(f64, f64)> {
    fn handler(self) -> Option<ClickHandler> {
        self?.handler()
    }
}
