//! Random choices. Like Python's `random` module, it keeps one generator for the whole program.

use std::cell::RefCell;
use std::env;
use std::process::exit;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// The colours of glazed tiles.
const PALETTE: [&str; 7] =
    ["#1d4e89", "#2a9d8f", "#7fc8c0", "#e9c46a", "#f4a261", "#d1603d", "#8c2f39"];

thread_local! {
    static GENERATOR: RefCell<StdRng> = RefCell::new(StdRng::seed_from_u64(rand::random()));
}

/// Makes the run repeatable, if `TESSELLATION_SEED` is set.
pub fn seed() {
    let text = env::var("TESSELLATION_SEED").unwrap_or_default();
    if let Ok(seed) = text.parse::<i128>() {
        GENERATOR.set(StdRng::seed_from_u64(seed as u64));
    } else if !text.is_empty() {
        println!("ERROR: TESSELLATION_SEED must be a whole number");
        exit(1);
    }
}

/// A whole number from `low` to `high`, both included.
pub fn random_between(low: f64, high: f64) -> f64 {
    GENERATOR.with_borrow_mut(|generator| generator.random_range(low as i64..=high as i64)) as f64
}

/// One of the palette's colours.
pub fn random_color() -> &'static str {
    PALETTE[random_between(0.0, PALETTE.len() as f64 - 1.0) as usize]
}
