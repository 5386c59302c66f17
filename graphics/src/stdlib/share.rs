//! What Python's `b = a` gives, for the calls that hand out a value and also keep it.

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

macro_rules! handles {
    ($($type:ident)*) => {$(
        crate::by_value!(Share::share: crate::$type);

        impl Share for crate::$type {
            fn share(&self) -> Self {
                Self::share(self)
            }
        }
    )*};
}

handles!(Circle Entry GraphWin GraphicsObject Image Line Oval Point Polygon Rectangle Text);
