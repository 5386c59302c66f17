//! The stream of random bits, and how Python spends them. Equal numbers need both.

use std::cell::RefCell;
use std::env;
use std::f64::consts::TAU;

use rand::TryRng;
use rand::rngs::SysRng;
use rand_mt::Mt;

use crate::canvas::Script;
use crate::error::stop;

thread_local!(pub static GENERATOR: RefCell<Generator> =
    RefCell::new(Generator::new(graders_seed().unwrap_or_else(unforeseeable_seed))));

pub struct Generator {
    bits: Mt,
    /// Normal numbers are made in pairs.
    spare_normal: Option<f64>,
}

impl Generator {
    /// The key is the seed's 32-bit words, from the lowest to the highest that is in use.
    pub fn new(seed: u128) -> Generator {
        let words = bit_length(seed).div_ceil(32).max(1);
        let key = (0..words).map(|word| (seed >> (32 * word)) as u32);
        Generator { bits: Mt::new_with_key(key), spare_normal: None }
    }

    /// A number of `count` bits, filled from the lowest word. A part of a word is its top.
    fn take(&mut self, count: u32) -> u128 {
        let mut number = 0;
        for filled in (0..count).step_by(32) {
            let unwanted = (filled + 32).saturating_sub(count);
            number |= u128::from(self.bits.next_u32() >> unwanted) << filled;
        }
        number
    }

    /// From 0 up to `limit`, which is above 0 and is left out.
    pub fn below(&mut self, limit: u128) -> u128 {
        loop {
            let number = self.take(bit_length(limit));
            if number < limit {
                return number;
            }
        }
    }

    /// From 0 up to 1, with all 53 bits of a float.
    pub fn fraction(&mut self) -> f64 {
        (self.take(27) << 26 | self.take(26)) as f64 / (1_u64 << 53) as f64
    }

    /// Normally distributed around 0, by the Box-Muller transform.
    pub fn normal(&mut self) -> f64 {
        self.spare_normal.take().unwrap_or_else(|| {
            let angle = self.fraction() * TAU;
            let radius = (-2.0 * (1.0 - self.fraction()).ln()).sqrt();
            self.spare_normal = Some(angle.sin() * radius);
            angle.cos() * radius
        })
    }
}

fn bit_length(number: u128) -> u32 {
    u128::BITS - number.leading_zeros()
}

/// The seed that `GRAPHICS_SEED` or else the script sets. Its sign does not count, as in Python.
pub fn graders_seed() -> Option<u128> {
    let text =
        env::var_os("GRAPHICS_SEED").unwrap_or_default().to_string_lossy().trim().to_string();
    let of_script = || Script::read(env::var_os("GRAPHICS_SCRIPT")?.as_ref()).ok()?.seed;
    match text.parse::<i128>() {
        Ok(seed) => Some(seed.unsigned_abs()),
        Err(_) if text.is_empty() => of_script().map(|seed| seed.unsigned_abs().into()),
        Err(_) => stop(format!(
            "GRAPHICS_SEED must be a whole number of at most 38 digits, not {text:?}."
        )),
    }
}

pub fn unforeseeable_seed() -> u128 {
    SysRng.try_next_u64().expect("the system's source of random numbers").into()
}
