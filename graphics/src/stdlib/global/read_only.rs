//! The copy that `Global::get` gives of whatever it does not give by value. It can be read like
//! the value itself, but a change, which would never reach the global, does not compile.

use std::fmt::{self, Debug, Display, Formatter};
use std::iter::Map;
use std::ops::{Add, Deref};

use super::Plain;
use crate::OptionalText;

/// A value that can only be read. If it is `DEEP`, so can all that a `for` takes from it, to any
/// depth. Otherwise it is [`Plain`], and each element comes as `get` would give it.
pub type ReadOnly<T, const DEEP: bool = false> = to_change_it_use::with<T, DEEP>;

// rustc has no place for a hint of ours when it refuses the change, but it does print the type.
// So the type's name is the hint: `to_change_it_use::with<Vec<i32>>`. Without the `Box`, rustc
// would advise a student to use the private field.
mod to_change_it_use {
    #[expect(non_camel_case_types, reason = "it is spelled like the method")]
    pub struct with<T, const DEEP: bool = false>(pub(super) Box<T>);
}

impl<T, const DEEP: bool> From<T> for ReadOnly<T, DEEP> {
    fn from(value: T) -> Self {
        Self(Box::new(value))
    }
}

// There is no `DerefMut`. Nor is there `Clone`, so `.clone()` gives a `T` that may be changed.
impl<T, const DEEP: bool> Deref for ReadOnly<T, DEEP> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Gives a trait to a type by calling the trait's method on what the type derefs to.
#[macro_export]
#[doc(hidden)]
macro_rules! through_deref {
    ($([$($generics:tt)*] $trait:path, $outer:ty: $method:ident($($name:ident: $type:ty)?) -> $output:ty;)*) => {$(
        impl<$($generics)*> $trait for $outer {
            fn $method(&self, $($name: $type)?) -> $output {
                (**self).$method($($name)?)
            }
        }
    )*};
}

through_deref! {
    [T: Display, const DEEP: bool] Display, ReadOnly<T, DEEP>: fmt(f: &mut Formatter) -> fmt::Result;
    [T: Debug, const DEEP: bool] Debug, ReadOnly<T, DEEP>: fmt(f: &mut Formatter) -> fmt::Result;
    [T: OptionalText, const DEEP: bool] OptionalText, ReadOnly<T, DEEP>: text() -> Option<&str>;
    [T: AsRef<U>, U: ?Sized, const DEEP: bool] AsRef<U>, ReadOnly<T, DEEP>: as_ref() -> &U;
    // `Clone` keeps out a `ReadOnly` on the right, which `compares!` deals with.
    [T: PartialEq<U>, U: Clone, const DEEP: bool] PartialEq<U>, ReadOnly<T, DEEP>: eq(other: &U) -> bool;
}

/// Lets the copy stand on the right of `==` too. Rust allows no such impl for every type at once.
macro_rules! compares {
    ($([$($generics:tt)*] $left:ty, $right:ty;)*) => {$(
        impl<const DEEP: bool, $($generics)*> PartialEq<ReadOnly<$right, DEEP>> for $left {
            fn eq(&self, other: &ReadOnly<$right, DEEP>) -> bool {
                *self == *other.0
            }
        }
    )*};
}

compares! {
    [] &str, String;
    [] String, String;
    [T: PartialEq] Vec<T>, Vec<T>;
    [T: PartialEq, const N: usize] [T; N], [T; N];
    [T: PartialEq<U>, U: Clone, const LEFT: bool] ReadOnly<T, LEFT>, U;
}

impl<T: IntoIterator<Item: Plain>> IntoIterator for ReadOnly<T> {
    type Item = <T::Item as Plain>::Given;
    type IntoIter = Map<T::IntoIter, fn(T::Item) -> Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        T::into_iter(*self.0).map(From::from)
    }
}

impl<T: IntoIterator> IntoIterator for ReadOnly<T, true> {
    type Item = ReadOnly<T::Item, true>;
    type IntoIter = Map<T::IntoIter, fn(T::Item) -> Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        T::into_iter(*self.0).map(From::from)
    }
}

impl<'a, T, const DEEP: bool> IntoIterator for &'a ReadOnly<T, DEEP>
where
    &'a T: IntoIterator,
{
    type Item = <&'a T as IntoIterator>::Item;
    type IntoIter = <&'a T as IntoIterator>::IntoIter;

    fn into_iter(self) -> Self::IntoIter {
        <&T>::into_iter(self)
    }
}

impl Add<&str> for ReadOnly<String, true> {
    type Output = String;

    fn add(self, more: &str) -> String {
        *self.0 + more
    }
}
