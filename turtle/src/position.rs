//! The many forms of a position.

use std::ops::Deref;

use crate::{Number, Turtle, Vec2D};

/// A position as one value: a [`Vec2D`], a tuple `(x, y)`, or a turtle, as in Python. The `_pos`
/// methods take these, and also anything that derefs to one, such as your subclass of `Turtle`.
///
/// ```
/// # use turtle::*; testing::headless(); let t = Turtle::new();
/// t.goto_pos((30, 40));
/// assert_eq!(t.distance_pos(Turtle::new()), 50.0);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a position",
    note = "write `(x, y)`, a `Vec2D` or a turtle"
)]
pub trait Position: ToPosition<Self::Derefs> {
    #[doc(hidden)]
    type Derefs;
}

/// A [`Position`], or anything that derefs to one, as an object of a subclass of `Turtle` would be
/// in Python. The compiler fills in `Derefs`.
///
/// ```
/// # use turtle::*; testing::headless(); let t = Turtle::new();
/// let food = std::rc::Rc::new(Turtle::new());
/// food.goto(30, 40);
/// assert_eq!(t.distance_pos(&food), 50.0);
/// ```
// `Derefs` counts the steps to the position. Without it Rust refuses the impl for `Deref` beside
// the one for tuples, in case tuples ever deref.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a position",
    note = "write `(x, y)`, a `Vec2D` or a turtle"
)]
pub trait ToPosition<Derefs> {
    #[doc(hidden)]
    fn to_vec2d(&self) -> Vec2D;
}

impl ToPosition<()> for Vec2D {
    fn to_vec2d(&self) -> Vec2D {
        *self
    }
}

impl<X: Number, Y: Number> ToPosition<()> for (X, Y) {
    fn to_vec2d(&self) -> Vec2D {
        Vec2D::new(self.0, self.1)
    }
}

impl<N: Number> ToPosition<()> for [N; 2] {
    fn to_vec2d(&self) -> Vec2D {
        Vec2D::new(self[0], self[1])
    }
}

impl ToPosition<()> for Turtle {
    fn to_vec2d(&self) -> Vec2D {
        self.pos()
    }
}

#[diagnostic::do_not_recommend]
impl<P: Deref<Target: ToPosition<D>>, D> ToPosition<(D,)> for P {
    fn to_vec2d(&self) -> Vec2D {
        (**self).to_vec2d()
    }
}

impl Position for Vec2D {
    type Derefs = ();
}

impl<X: Number, Y: Number> Position for (X, Y) {
    type Derefs = ();
}

impl<N: Number> Position for [N; 2] {
    type Derefs = ();
}

impl Position for Turtle {
    type Derefs = ();
}

impl<P: Position> Position for &P {
    type Derefs = (P::Derefs,);
}

impl<P: Position, const DEEP: bool> Position for graphics::global::ReadOnly<P, DEEP> {
    type Derefs = (P::Derefs,);
}
