//! Traits for the whole numbers, seeds and lists that `random` takes.

/// Any integer of up to 64 bits. Python refuses a float here too.
///
/// ```
/// # use graphics::*;
/// let names = ["Ada", "Alan"];
/// let index = random::randrange(names.len()); // a `usize`, like its argument
/// assert!(names[index].starts_with('A'));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a whole number",
    note = "convert a float with `as i32`, or use `random::uniform` to get a float"
)]
pub trait Integer: Copy {
    #[doc(hidden)]
    fn widen(self) -> i128;

    #[doc(hidden)]
    fn narrow(number: i128) -> Self;
}

/// What [`seed`](super::seed) takes: any number, or `None`. Python also takes text.
///
/// ```
/// # use graphics::*;
/// random::seed(2.5);
/// assert_eq!(random::randint(1, 1000), 429);
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` is neither a number nor `None`")]
pub trait Seed {
    #[doc(hidden)]
    fn key(self) -> Option<u128>;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {
            fn widen(self) -> i128 {
                self as i128
            }

            fn narrow(number: i128) -> $type {
                number as $type
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

macro_rules! whole_seeds {
    ($($type:ty)*) => {$(
        impl Seed for $type {
            fn key(self) -> Option<u128> {
                Some(self.abs_diff(0) as u128)
            }
        }
    )*};
}

whole_seeds!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Seed for f64 {
    /// Python's `hash` of it, read as unsigned: its exact value modulo 2^61 - 1, with its sign.
    fn key(self) -> Option<u128> {
        let (exponent, fraction) = (self.abs().to_bits() >> 52, self.to_bits() % (1 << 52));
        let digits = u128::from(fraction | exponent.min(1) << 52);
        let shift = (exponent.max(1) as i64 - 1075).rem_euclid(61);
        let size = if self.is_infinite() { 314_159 } else { (digits << shift) % ((1 << 61) - 1) };
        // No hash is -1.
        let hash = if self < 0.0 { -(size.max(2) as i64) } else { size as i64 };
        Some((hash as u64).into())
    }
}

impl Seed for Option<i64> {
    fn key(self) -> Option<u128> {
        self?.key()
    }
}

impl<S: Seed + Copy> Seed for &S {
    fn key(self) -> Option<u128> {
        (*self).key()
    }
}

/// What [`choice`](super::choice) and [`sample`](super::sample) take: a list, an array, or anything
/// that derefs to one, such as the value of a [`Global`](crate::Global).
///
/// ```
/// # use graphics::*;
/// assert_eq!(random::choice(&[7]), random::choice(&vec![7]));
/// ```
// A `&[T]` would not do: rustc derefs to an array, or turns an array into a slice, but never both.
// `Derefs` counts the steps. Without it Rust refuses the last impl, in case arrays ever deref.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a list")]
pub trait Sequence<T, Derefs> {
    #[doc(hidden)]
    fn elements(&self) -> &[T];
}

impl<T> Sequence<T, ()> for [T] {
    fn elements(&self) -> &[T] {
        self
    }
}

impl<T, const N: usize> Sequence<T, ()> for [T; N] {
    fn elements(&self) -> &[T] {
        self
    }
}

#[diagnostic::do_not_recommend]
impl<P: std::ops::Deref<Target: Sequence<T, D>> + ?Sized, T, D> Sequence<T, (D,)> for P {
    fn elements(&self) -> &[T] {
        (**self).elements()
    }
}
