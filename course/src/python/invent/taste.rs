//! The habits of the made-up player, which are other ones in each trial.
//!
//! A player who used every key would soon press the one that quits, and one with no habits would
//! never press Left ten times in a row.

use std::collections::BTreeMap;

use fastrand::Rng;

#[derive(Default)]
pub struct Taste {
    pub dice: Rng,
    /// It types what the program may well refuse.
    pub is_wild: bool,
    /// Its usual wait.
    pub ms: u32,
    /// In how many moves of ten it does nothing, repeats its last key, or prefers keys to clicks.
    pub idles: u8,
    pub repeats: u8,
    pub prefers_keys: u8,
    shuns: u8,
    liked: BTreeMap<String, bool>,
}

impl Taste {
    pub fn new(seed: u64, is_plain: bool) -> Taste {
        let mut dice = Rng::with_seed(seed);
        let mut one_of = |choices: [u8; 4]| choices[if is_plain { 0 } else { dice.usize(..4) }];
        Taste {
            is_wild: one_of([0, 0, 0, 1]) == 1,
            ms: 10 * u32::from(one_of([30, 5, 15, 50])),
            idles: one_of([0, 0, 4, 9]),
            repeats: one_of([0, 0, 6, 9]),
            prefers_keys: one_of([7, 10, 5, 2]),
            shuns: one_of([0, 2, 3, 5]),
            liked: BTreeMap::new(),
            dice,
        }
    }

    /// True in so many cases of ten.
    pub fn chance(&mut self, tenths: u8) -> bool {
        self.dice.u8(..10) < tenths
    }

    /// The answer for one thing stays the same throughout the trial.
    pub fn likes(&mut self, thing: &str) -> bool {
        let is_liked = !self.chance(self.shuns);
        *self.liked.entry(thing.into()).or_insert(is_liked)
    }
}
