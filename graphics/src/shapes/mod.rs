//! The shapes that can be drawn in a GraphWin.

/// Declares a kind of shape: a handle that derefs to [`GraphicsObject`], with the three methods
/// that must return the kind itself. `$example` makes one for the docs.
macro_rules! shape {
    ($(#[$doc:meta])* $name:ident, $example:literal) => {
        $(#[$doc])*
        #[derive(PartialEq, Eq)]
        pub struct $name(pub(super) GraphicsObject);

        impl $name {
            /// Draws it in `win`, on top of what is there, and returns another name for it.
            /// Python: `shape.draw(win)`.
            ///
            /// ```
            /// # use graphics::*; testing::headless();
            /// # let win = GraphWin::default();
            #[doc = concat!("let shape = ", $example, ".draw(&win);")]
            /// shape.undraw();
            /// ```
            #[track_caller]
            pub fn draw(&self, win: &$crate::GraphWin) -> $name {
                $name(self.0.draw(win))
            }

            /// A twin that is not drawn yet. Python: `shape.clone()`.
            ///
            /// ```
            /// # use graphics::*;
            #[doc = concat!("let shape = ", $example, ";")]
            /// let twin = shape.clone();
            /// twin.move_by(5, 0);
            /// assert_ne!(twin.to_string(), shape.to_string());
            /// ```
            #[expect(clippy::should_implement_trait, reason = "rustc would advise `clone` where Python shares")]
            #[must_use]
            pub fn clone(&self) -> $name {
                $name(self.0.clone())
            }

            /// A second name for the same object. Python: `other = shape`.
            ///
            /// ```
            /// # use graphics::*;
            #[doc = concat!("let shape = ", $example, ";")]
            /// let other = shape.share();
            /// other.move_by(5, 0);
            /// assert_eq!(other.to_string(), shape.to_string());
            /// ```
            pub fn share(&self) -> $name {
                $name(self.0.share())
            }
        }

        impl std::ops::Deref for $name {
            type Target = GraphicsObject;

            fn deref(&self) -> &GraphicsObject {
                &self.0
            }
        }

        impl From<$name> for GraphicsObject {
            fn from(shape: $name) -> GraphicsObject {
                shape.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.0, f)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.0, f)
            }
        }
    };
}

mod entry;
mod figure;
mod image;
mod object;
mod outlines;
mod point;
mod text;

pub use entry::Entry;
pub(crate) use entry::Form;
pub use image::Image;
pub use object::GraphicsObject;
pub use outlines::{Circle, Line, Oval, Polygon, Rectangle};
pub use point::Point;
pub use text::Text;
