//! Refuses a Python program that shows something else when it is run again.

use std::fs;

use anyhow::{Result, bail};
use regex_lite::Regex;
use sights::Verdict;

use super::{Original, Played};
use crate::parallel::{cores, in_parallel};

/// A program that has a set, or may have chance of its own, is replayed at least this often. A set
/// of two strings has the same order in every second run.
const TRIES: usize = 8;
const SIGNS: &str = r"set\(|[^\w\x22']\{[^:{}]*(,|for )[^:{}]*\}|Random\(|urandom|secrets|numpy";

pub fn check(original: &Original) -> Result<()> {
    let (python, signs) = (&original.python, Regex::new(SIGNS)?);
    let sources = python.files.values().filter(|file| crate::assignment::is_python(file));
    let has_signs =
        sources.flat_map(fs::read).any(|it| signs.is_match(&String::from_utf8_lossy(&it)));
    let plays = Vec::from_iter(original.sound_plays());
    let tries = plays.len().max(if has_signs { TRIES } else { 0 });
    let replays = Vec::from_iter(plays.into_iter().cycle().zip(1..=tries));

    let replay = |played: &Played, hash_seed: usize| -> Result<Verdict> {
        let (run, setting) = (played.run()?, ("COURSE_HASH_SEED", &*hash_seed.to_string()));
        Ok(python.host(&[setting], |again, scratch| again.judge(&run, &played.play, scratch))?.0)
    };
    let checked = in_parallel(&replays, cores(), |&(played, hash_seed)| {
        let Verdict::Different(difference) = replay(played, hash_seed)? else { return Ok(()) };
        let cause = match replay(played, 0)? {
            Verdict::Same(_) => {
                "The likely cause is the order of a set, or a `hash`, which changes from run to \
                 run. Use `sorted` on the set, or a list in its place."
            }
            Verdict::Different(_) => {
                "It uses something that a play cannot fix, such as `os.urandom`, `id`, the path of \
                 its folder or the real clock. Use `random` and `time` in its place."
            }
        };
        let name = python.program.display();
        bail!(
            "{name} does not repeat itself, so nothing can be the same as it. {cause}\n\n{difference}"
        )
    });
    checked.map(drop)
}
