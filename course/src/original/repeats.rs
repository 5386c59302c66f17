//! Refuses a Python program that shows something else when it is run again.

use anyhow::{Result, bail};
use regex_lite::Regex;
use sights::{Difference, Verdict};

use super::{Belongings, Original, Played};
use crate::parallel::{cores, in_parallel};

/// A program that has a set, or may have chance of its own, is replayed at least this often. A set
/// of two strings has the same order in every second run.
const TRIES: usize = 8;
const SIGNS: &str = r"set\(|[^\w\x22']\{[^:{}]*(,|for )[^:{}]*\}|Random\(|urandom|secrets|numpy";

const ORDER: &str = "The likely cause is the order of a set, or a `hash`, which changes from run \
                     to run. Use `sorted` on the set, or a list in its place.";
const CHANCE: &str = "It uses something that a play cannot fix, such as `os.urandom`, `id`, the \
                      path of its folder or the real clock. Use `random` and `time` in its place.";

pub fn check(original: &Original) -> Result<()> {
    let (python, signs) = (&original.python, Regex::new(SIGNS)?);
    let has_signs = python.sources().any(|source| signs.is_match(&source));
    let plays = Vec::from_iter(original.sound_plays());
    let tries = plays.len().max(if has_signs { TRIES } else { 0 });
    let replays = Vec::from_iter(plays.into_iter().cycle().zip(1..=tries));

    let checked = in_parallel(&replays, cores(), |&(played, hash_seed)| {
        let Some(difference) = replay(python, played, hash_seed)? else { return Ok(()) };
        let cause = if replay(python, played, 0)?.is_none() { ORDER } else { CHANCE };
        let name = python.program.display();
        bail!(
            "{name} does not repeat itself, so no work can be judged by it. {cause}\n\n{difference}"
        )
    });
    checked.map(drop)
}

/// `hash_seed` decides the order of sets. The first run had 0.
fn replay(python: &Belongings, played: &Played, hash_seed: usize) -> Result<Option<Difference>> {
    let setting = [("COURSE_HASH_SEED", &*hash_seed.to_string())];
    // Most programs make the very same calls again, which needs no judging.
    let (again, _) = python.host(&setting, |again, scratch| again.run(&played.play, scratch))?;
    if again.to_text() == played.run {
        return Ok(None);
    }
    let run = played.run()?;
    match python.host(&setting, |again, scratch| again.judge(&run, &played.play, scratch))?.0 {
        Verdict::Same(_) => Ok(None),
        Verdict::Different(difference) => Ok(Some(*difference)),
    }
}
