//! What Python's `b = a` gives, for the calls that hand out a value and also keep it.

use crate::{
    Circle, Entry, GraphWin, GraphicsObject, Image, Line, Oval, Point, Polygon, Rectangle, Text,
};

/// A shape or a window, which gets a second name, or anything that can be cloned.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be copied (if it is in a global, use `with` instead of `get`)"
)]
pub trait Share {
    fn share(&self) -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: Clone> Share for T {
    fn share(&self) -> T {
        self.clone()
    }
}

/// What a global can hand out as it is: a shape, a window, or anything that is `Copy`.
pub trait ByValue {}

impl<T: Copy> ByValue for T {}

macro_rules! handles {
    ($($type:ident)*) => {$(
        impl ByValue for $type {}

        impl Share for $type {
            fn share(&self) -> $type {
                $type::share(self)
            }
        }
    )*};
}

handles!(Circle Entry GraphWin GraphicsObject Image Line Oval Point Polygon Rectangle Text);
