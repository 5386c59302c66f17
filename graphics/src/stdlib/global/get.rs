//! What `Global::get` gives: the value itself where Python could not change it in place, and
//! otherwise a copy that can only be read.
//!
//! No bound can say "any other type", so there are two methods named `get`. Where the one on
//! `Global` does not fit, rustc derefs to `Variable` and takes the one there.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

use super::read_only::ReadOnly;
use super::{Global, Variable};
use crate::stdlib::share::Share;

impl<T: Plain> Global<T> {
    /// Its value. Python: `name`.
    ///
    /// A number, a `bool`, a `char` or a `&str` comes as itself, and a turtle, a shape or a window
    /// as a second name for the same one. So does a tuple or an `Option` of those.
    ///
    /// ```
    /// # use graphics::*;
    /// static LABEL: Global<Text> = Global::new(|| Text::new(Point::new(50, 50), "Ready"));
    /// LABEL.get().set_text("Go");
    /// assert_eq!(LABEL.get().get_text(), "Go");
    /// ```
    ///
    /// Anything else, such as a list, a `String`, or a struct or an enum that derives `Clone`,
    /// comes as a copy that can only be read. Change it in [`with`](Global::with). For a value of
    /// your own, add `.clone()`, or put `*` before an enum.
    ///
    /// ```
    /// # use graphics::*;
    /// static ROLLS: Global<Vec<i32>> = Global::new(|| vec![6, 2]);
    /// assert_eq!(ROLLS.get()[0], 6);
    /// let mut sorted = ROLLS.get().clone();
    /// sorted.sort();
    /// assert_eq!(ROLLS.get(), [6, 2]);
    /// ```
    #[track_caller]
    pub fn get(&'static self) -> T::Given {
        self.lend(|value| T::copy(value)).into()
    }
}

impl<T> Variable<T> {
    /// The `get` of every other type.
    #[track_caller]
    pub fn get(&'static self) -> ReadOnly<T, true>
    where
        T: Share,
    {
        self.lend(|value| T::share(value)).into()
    }
}

/// A type that comes by value, or a collection of those, to any depth.
pub trait Plain: Sized + 'static {
    /// What `get` gives of it, and what a `for` gives of it as an element.
    type Given: From<Self>;

    /// An equal value, whose shapes and windows are the same ones.
    fn copy(&self) -> Self;
}

/// Lets `get` give each of these types by value.
#[macro_export]
#[doc(hidden)]
macro_rules! by_value {
    ($copy:path: $($type:ty),*) => {$(
        impl $crate::global::Plain for $type {
            type Given = Self;

            fn copy(&self) -> Self {
                $copy(self)
            }
        }
    )*};
}

by_value!(Clone::clone: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64);
by_value!(Clone::clone: bool, char, &'static str, fn(), fn(f64, f64), fn(crate::Point));

impl<T: Plain<Given = T>> Plain for Option<T> {
    type Given = Self;

    fn copy(&self) -> Self {
        self.as_ref().map(T::copy)
    }
}

macro_rules! tuples {
    ($(($($T:ident $index:tt),*))*) => {$(
        impl<$($T: Plain<Given = $T>),*> Plain for ($($T),*) {
            type Given = Self;

            fn copy(&self) -> Self {
                ($(self.$index.copy()),*)
            }
        }
    )*};
}

tuples!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4));

macro_rules! collections {
    ($([$($generics:tt)*] $type:ty, $copy:expr;)*) => {$(
        impl<$($generics)*> Plain for $type where Self: IntoIterator<Item: Plain> + 'static {
            type Given = ReadOnly<Self>;

            fn copy(&self) -> Self {
                $copy(self)
            }
        }
    )*};
}

collections! {
    [T: Plain, const N: usize] [T; N], |array: &Self| array.each_ref().map(T::copy);
    [T: Plain] Vec<T>, |list: &Self| list.iter().map(T::copy).collect();
    [T: Clone] VecDeque<T>, Self::clone;
    [T: Clone] HashSet<T>, Self::clone;
    [T: Clone] BTreeSet<T>, Self::clone;
    [K: Clone, V: Clone] HashMap<K, V>, Self::clone;
    [K: Clone, V: Clone] BTreeMap<K, V>, Self::clone;
}
