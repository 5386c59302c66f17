//! Python's `random` module. The same seed gives the same numbers as in Python.
//!
//! ```
//! # use graphics::*;
//! random::seed(42);
//! assert_eq!(random::randint(1, 6), 6);
//! assert_eq!(*random::choice(&["red", "green", "blue"]), "red");
//! ```
//!
//! The setting `GRAPHICS_SEED=N` acts as `seed(N)` at the start of the program. Each thread has a
//! generator of its own, so tests do not affect each other.

mod arguments;
mod generator;

use std::collections::HashSet;
use std::fmt::Arguments;
use std::panic::Location;

pub use arguments::{Integer, Seed, Sequence};
use generator::{GENERATOR, Generator, graders_seed, unforeseeable_seed};

use super::share::Share;
use crate::Number;
use crate::canvas::record;
use crate::error::{GraphicsError, OrFail, Result};

/// Makes the numbers that follow the same in every run. `None` makes them unforeseeable again,
/// unless `GRAPHICS_SEED` is set. Python: `random.seed(a)`.
///
/// ```
/// # use graphics::*;
/// random::seed(7);
/// let first = random::random();
/// random::seed(7);
/// assert_eq!(random::random(), first);
/// ```
#[track_caller]
pub fn seed(a: impl Seed) {
    match a.key() {
        Some(key) => {
            tell("seed", format_args!("{key}"));
            GENERATOR.set(Generator::new(key));
        }
        None if graders_seed().is_some() => {}
        None => GENERATOR.set(Generator::new(unforeseeable_seed())),
    }
}

/// A float from 0 up to 1, but never 1. Python: `random.random()`.
///
/// ```
/// # use graphics::*;
/// random::seed(42);
/// assert_eq!(random::random(), 0.6394267984578837);
/// ```
#[track_caller]
#[must_use]
pub fn random() -> f64 {
    tell("random", format_args!(""));
    GENERATOR.with_borrow_mut(Generator::fraction)
}

/// A float between `a` and `b`. Python: `random.uniform(a, b)`.
///
/// ```
/// # use graphics::*;
/// assert!(random::uniform(-2, 2).abs() <= 2.0);
/// ```
#[track_caller]
#[must_use]
pub fn uniform(a: impl Number, b: impl Number) -> f64 {
    let (a, b) = (a.to_f64(), b.to_f64());
    tell("uniform", format_args!("{a}, {b}"));
    a + (b - a) * GENERATOR.with_borrow_mut(Generator::fraction)
}

/// A float from the bell curve with mean `mu` and standard deviation `sigma`.
/// Python: `random.gauss(mu, sigma)`.
///
/// ```
/// # use graphics::*;
/// random::seed(42);
/// assert_eq!(format!("{:.2}", random::gauss(170, 10)), "168.56");
/// ```
#[track_caller]
#[must_use]
pub fn gauss(mu: impl Number, sigma: impl Number) -> f64 {
    tell("gauss", format_args!("{}, {}", mu.to_f64(), sigma.to_f64()));
    mu.to_f64() + GENERATOR.with_borrow_mut(Generator::normal) * sigma.to_f64()
}

/// A whole number from `a` to `b`, both included. Python: `random.randint(a, b)`.
///
/// ```
/// # use graphics::*;
/// assert!((1..=6).contains(&random::randint(1, 6)));
/// ```
#[track_caller]
#[must_use]
pub fn randint<T: Integer>(a: T, b: T) -> T {
    let (a, b) = (a.widen(), b.widen());
    tell("randint", format_args!("{a}, {b}"));
    let number = pick(a, b + 1, 1);
    number.ok_or_else(|| GraphicsError::new(format!("empty range in randint({a}, {b})"))).or_fail()
}

/// A whole number from 0 up to `stop`, but never `stop`. Python: `random.randrange(stop)`.
///
/// ```
/// # use graphics::*;
/// assert!((0..360).contains(&random::randrange(360)));
/// ```
#[track_caller]
#[must_use]
pub fn randrange<T: Integer>(stop: T /* for a start or a step, use randrange_with */) -> T {
    randrange_with(stop, None, None)
}

/// One of `start`, `start + step` and so on, before `stop` is reached.
/// Python: `random.randrange(start, stop, step)`.
///
/// ```
/// # use graphics::*;
/// assert!([-20, 0, 20].contains(&random::randrange_with(-20, 40, 20)));
/// assert!([1, 2].contains(&random::randrange_with(1, 3, None)));
/// ```
#[track_caller]
#[must_use]
pub fn randrange_with<T: Integer>(
    start: T,
    stop: impl Into<Option<T>>,
    step: impl Into<Option<T>>,
) -> T {
    let (start, stop, step) =
        (start.widen(), stop.into().map(T::widen), step.into().map_or(1, T::widen));
    match stop {
        None => tell("randrange", format_args!("{start}")),
        Some(stop) if step == 1 => tell("randrange", format_args!("{start}, {stop}")),
        Some(stop) => tell("randrange", format_args!("{start}, {stop}, {step}")),
    }
    in_range(start, stop, step).or_fail()
}

/// Lends one element of a list. Python: `random.choice(seq)`.
///
/// ```
/// # use graphics::*;
/// let colors = ["red", "green", "blue"];
/// Circle::new(Point::new(50, 50), 20).set_fill(random::choice(&colors));
/// let direction: i32 = *random::choice(&[-1, 1]); // `*` copies what was lent
/// assert_eq!(direction.abs(), 1);
/// ```
#[track_caller]
#[must_use]
pub fn choice<T, D>(seq: &(impl Sequence<T, D> + ?Sized)) -> &T {
    let seq = seq.elements();
    tell("choice", format_args!("{} items", seq.len()));
    let element = (!seq.is_empty()).then(|| &seq[index_below(seq.len())]);
    element.ok_or_else(|| GraphicsError::new("Cannot choose from an empty sequence")).or_fail()
}

/// Puts a list in a random order. Python: `random.shuffle(x)`.
///
/// ```
/// # use graphics::*;
/// random::seed(42);
/// let mut cards = vec![1, 2, 3, 4, 5];
/// random::shuffle(&mut cards);
/// assert_eq!(cards, [4, 2, 3, 5, 1]);
/// ```
#[track_caller]
pub fn shuffle<T>(x: &mut [T]) {
    tell("shuffle", format_args!("{} items", x.len()));
    for last in (1..x.len()).rev() {
        x.swap(last, index_below(last + 1));
    }
}

/// `k` elements of a list, none of them taken twice. Python: `random.sample(population, k)`.
///
/// ```
/// # use graphics::*;
/// random::seed(42);
/// let balls = Vec::from_iter(1..50); // Python: range(1, 50)
/// assert_eq!(random::sample(&balls, 3), [41, 8, 2]);
/// ```
#[track_caller]
#[must_use]
pub fn sample<T: Share, D>(population: &(impl Sequence<T, D> + ?Sized), k: impl Integer) -> Vec<T> {
    let population = population.elements();
    tell("sample", format_args!("{} items, {}", population.len(), k.widen()));
    let count = usize::try_from(k.widen()).ok().filter(|&count| count <= population.len());
    let count = count
        .ok_or_else(|| GraphicsError::new("Sample larger than population or is negative"))
        .or_fail();
    distinct(count, population.len()).into_iter().map(|index| population[index].share()).collect()
}

/// One of the numbers of Python's `range(start, stop, step)`, if it has any. `step` is not 0.
fn pick<T: Integer>(start: i128, stop: i128, step: i128) -> Option<T> {
    let distance = u128::try_from((stop - start) * step.signum()).ok().filter(|&it| it > 0)?;
    let steps = GENERATOR
        .with_borrow_mut(|generator| generator.below(distance.div_ceil(step.unsigned_abs())));
    Some(T::narrow(start + step * steps as i128))
}

fn in_range<T: Integer>(start: i128, stop: Option<i128>, step: i128) -> Result<T> {
    match (stop, step) {
        (None, 1) => pick(0, start, 1).ok_or_else(|| "empty range for randrange()".to_string()),
        (None, _) => Err("Missing a non-None stop argument".to_string()),
        (Some(_), 0) => Err("zero step for randrange()".to_string()),
        (Some(stop), _) => pick(start, stop, step).ok_or_else(|| match step {
            1 => format!("empty range in randrange({start}, {stop})"),
            _ => format!("empty range in randrange({start}, {stop}, {step})"),
        }),
    }
    .map_err(GraphicsError::new)
}

/// `count` different numbers below `limit`.
fn distinct(count: usize, limit: usize) -> Vec<usize> {
    // There are two ways, which give different numbers. Python changes over at this size.
    let power_of_four = |least: usize| 4_usize.pow((least - 1).ilog(4) + 1);
    if limit <= 21 + if count > 5 { power_of_four(3 * count) } else { 0 } {
        let mut left = Vec::from_iter(0..limit);
        (0..count).map(|_| left.swap_remove(index_below(left.len()))).collect()
    } else {
        let mut seen = HashSet::new();
        let draws = std::iter::repeat_with(|| index_below(limit));
        draws.filter(|&number| seen.insert(number)).take(count).collect()
    }
}

fn index_below(limit: usize) -> usize {
    GENERATOR.with_borrow_mut(|generator| generator.below(limit as u128)) as usize
}

/// Tells a comparison of the call, so that it can say where two programs' numbers part.
#[track_caller]
fn tell(name: &str, arguments: Arguments) {
    record::call_from(Location::caller());
    record::random(name, arguments);
}
