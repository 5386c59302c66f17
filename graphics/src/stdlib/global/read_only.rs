//! The copy that `Global::get` gives of a list, a text, a map or a struct. It can be read like the
//! value itself, but a change, which would never reach the global, does not compile.

use std::fmt::{self, Debug, Display, Formatter};
use std::ops::{Add, Deref};

use crate::OptionalText;

/// A value that can only be read. If it is `DEEP`, so can the elements that a `for` takes from it.
pub type ReadOnly<T, const DEEP: bool = false> = to_change_it_use::with<T, DEEP>;

// rustc has no place for a hint of ours when it refuses the change, but it does print the type.
// So the type's name is the hint: `to_change_it_use::with<Vec<i32>>`.
mod to_change_it_use {
    #[expect(non_camel_case_types, reason = "it is spelled like the method")]
    pub struct with<T, const DEEP: bool = false>(pub(super) T);
}

impl<T, const DEEP: bool> From<T> for ReadOnly<T, DEEP> {
    fn from(value: T) -> Self {
        Self(value)
    }
}

// There is no `DerefMut`. Nor is there `Clone`, so `.clone()` gives a `T` that may be changed.
impl<T, const DEEP: bool> Deref for ReadOnly<T, DEEP> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Gives a `ReadOnly<T>` each of these traits that `T` has.
#[macro_export]
#[doc(hidden)]
macro_rules! read_only_has {
    ($($trait:ident $(<$U:ident>)?: $method:ident($($name:ident: $type:ty)?) -> $output:ty;)*) => {$(
        impl<T: $trait$(<$U>)?, const DEEP: bool, $($U: ?Sized)?> $trait$(<$U>)? for ReadOnly<T, DEEP> {
            fn $method(&self, $($name: $type)?) -> $output {
                T::$method(self, $($name)?)
            }
        }
    )*};
}

read_only_has! {
    Display: fmt(f: &mut Formatter) -> fmt::Result;
    Debug: fmt(f: &mut Formatter) -> fmt::Result;
    AsRef<U>: as_ref() -> &U;
    PartialEq<U>: eq(other: &U) -> bool;
    OptionalText: text() -> Option<&str>;
}

/// Lets the copy stand on the right of `==` too.
macro_rules! compares {
    ($([$($generics:tt)*] $left:ty, $right:ty;)*) => {$(
        impl<const DEEP: bool, $($generics)*> PartialEq<ReadOnly<$right, DEEP>> for $left {
            fn eq(&self, other: &ReadOnly<$right, DEEP>) -> bool {
                *self == other.0
            }
        }
    )*};
}

compares! {
    [] &str, String;
    [] String, String;
    [T: PartialEq] Vec<T>, Vec<T>;
    [T: PartialEq, const N: usize] [T; N], [T; N];
}

impl<T: IntoIterator> IntoIterator for ReadOnly<T> {
    type Item = T::Item;
    type IntoIter = T::IntoIter;

    fn into_iter(self) -> T::IntoIter {
        self.0.into_iter()
    }
}

impl<T: IntoIterator> IntoIterator for ReadOnly<T, true> {
    type Item = ReadOnly<T::Item>;
    type IntoIter = std::iter::Map<T::IntoIter, fn(T::Item) -> Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter().map(ReadOnly::from)
    }
}

impl<'a, T, const DEEP: bool> IntoIterator for &'a ReadOnly<T, DEEP>
where
    &'a T: IntoIterator,
{
    type Item = <&'a T as IntoIterator>::Item;
    type IntoIter = <&'a T as IntoIterator>::IntoIter;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl Add<&str> for ReadOnly<String> {
    type Output = String;

    fn add(self, more: &str) -> String {
        self.0 + more
    }
}
