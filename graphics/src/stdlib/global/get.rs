//! Chooses what `Global::get` gives: the value itself, or a copy that can only be read.
//!
//! Rust lets no two methods of one name fit the same type, and an array is both a list and `Copy`.
//! So there is a chain of types, each of which derefs to the next. rustc goes along it, and takes
//! the first `get` that fits.

use super::read_only::ReadOnly;
use super::{Global, Variable};
use crate::stdlib::share::{ByValue, Share};

/// What comes next in the chain.
pub struct Else<Next>(pub(super) Next);

pub type Second<T> = Else<Third<T>>;
type Third<T> = Else<Fourth<T>>;
type Fourth<T> = Else<Variable<T>>;

macro_rules! chain {
    ($($link:ident => $next:ty),*) => {$(
        #[doc(hidden)]
        impl<T> std::ops::Deref for $link<T> {
            type Target = $next;

            fn deref(&self) -> &$next {
                &self.0
            }
        }
    )*};
}

chain!(Global => Second<T>, Else => T);

macro_rules! get {
    ($([$($generics:tt)*] $link:ident<$type:ty> => $output:ty;)*) => {$(
        #[doc(hidden)]
        impl<$($generics)*> $link<$type> {
            #[track_caller]
            pub fn get(&'static self) -> $output where $type: Share {
                self.lend(|value| Share::share(value)).into()
            }
        }
    )*};
}

get! {
    // Exceptions to the rules below. Rows are `Copy`, but a loop must not change them. Texts and
    // tuples are not, but Python cannot change them either, and a pattern needs the real thing.
    [T, const M: usize, const N: usize] Global<[[T; M]; N]> => ReadOnly<[[T; M]; N], true>;
    [T, const M: usize] Global<Vec<[T; M]>> => ReadOnly<Vec<[T; M]>, true>;
    [const N: usize] Global<[String; N]> => ReadOnly<[String; N]>;
    [] Global<Vec<String>> => ReadOnly<Vec<String>>;
    [A, B] Global<Vec<(A, B)>> => ReadOnly<Vec<(A, B)>>;
    [A, B, C] Global<Vec<(A, B, C)>> => ReadOnly<Vec<(A, B, C)>>;
    [] Global<Option<String>> => Option<String>;
    // Lists of numbers and the like.
    [T: Copy, const N: usize] Second<[T; N]> => ReadOnly<[T; N]>;
    [T: Copy] Second<Vec<T>> => ReadOnly<Vec<T>>;
    // Lists of lists or of structs.
    [T, const N: usize] Third<[T; N]> => ReadOnly<[T; N], true>;
    [T] Third<Vec<T>> => ReadOnly<Vec<T>, true>;
    // Numbers, enums, turtles, shapes and windows.
    [T: ByValue] Fourth<T> => T;
    // Texts, maps and structs.
    [T] Variable<T> => ReadOnly<T>;
}
