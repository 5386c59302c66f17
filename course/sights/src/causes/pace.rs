//! Finds a `sleep` or a timer of the wrong length. It changes no picture by itself, but it makes a
//! key come at another moment of a game, or the game get further before it is closed.

use crate::blaming::finding::{Account, Finding};
use crate::judging::record::Record;
use crate::pair::{LANGUAGES, Pair};
use crate::report::wording::seconds;

/// An `update` more or less changes the length of a frame by up to this much.
const SLACK_MILLISECONDS: u64 = 2;

/// The first picture that both programs show, but with sleeps or timers that differ by more than a tenth.
/// `agreements` are the indices of the sights that were found alike.
pub fn other_pace(records: Pair<&Record>, agreements: &[Pair<usize>]) -> Option<Finding> {
    agreements.windows(2).find_map(|both| {
        let sights = Pair::from_fn(|side| &records[side].sights[both[0][side]..=both[1][side]]);
        let (from, to) = (sights.map(|all| &all[0]), sights.map(|all| &all[all.len() - 1]));
        // The time until the next click is the script's, and not the program's.
        if LANGUAGES
            .into_iter()
            .any(|side| from[side].inputs != to[side].inputs || to[side].is_cut_off)
        {
            return None;
        }
        let shown = sights.map(|all| &all[..all.len() - 1]);
        let is_timed = shown.both(|all| all.iter().any(|sight| sight.has_timer));
        let lengths = Pair::from_fn(|side| match is_timed {
            true => to[side].milliseconds.saturating_sub(from[side].milliseconds),
            false => shown[side].iter().map(|sight| sight.slept_milliseconds).sum(),
        });
        let accounts = Pair::from_fn(|side| {
            let (length, call) = (seconds(lengths[side]), from[side].call);
            match shown[side].iter().find_map(|sight| sight.sleep) {
                _ if is_timed => {
                    Account::new(format!("waits {length} for the next timer of `ontimer`"), call)
                }
                Some(call) => Account::new(format!("sleeps for {length}"), call),
                None => Account::with_lead("does not sleep there", "Its last call was", call),
            }
        });
        let is_other =
            lengths.python.abs_diff(lengths.rust) > SLACK_MILLISECONDS + lengths.python / 10;
        is_other.then(|| Finding::new("a sleep or a timer of another length", accounts))
    })
}
