//! Finds a `sleep` or a timer of the wrong length. It changes no picture by itself, but it makes a
//! key come at another moment of a game, or the game get further before it is closed.

use graphics::canvas::record::Doing;

use crate::blaming::finding::{Account, Finding};
use crate::judging::record::{Record, Sight};
use crate::pair::{LANGUAGES, Pair};
use crate::report::wording::seconds;

/// An `update` more or less changes the length of a frame by up to this much.
const SLACK_MILLISECONDS: u64 = 2;

/// The first picture that both programs show, but for times that differ by more than a tenth.
/// `agreements` are the indices of the sights that were found alike.
pub fn other_pace(records: Pair<&Record>, agreements: &[Pair<usize>]) -> Option<Finding> {
    agreements.windows(2).find_map(|both| {
        let sights = Pair::from_fn(|side| &records[side].sights[both[0][side]..=both[1][side]]);
        let ends: Pair<(&Sight, &Sight)> = sights.map(|all| (&all[0], &all[all.len() - 1]));
        // The time until the next click is the script's, and not the program's.
        if !ends.both(|(from, to)| from.inputs == to.inputs && !to.is_cut_off) {
            return None;
        }
        let lengths = ends.map(|(from, to)| to.milliseconds.saturating_sub(from.milliseconds));
        let sleeps = sights.map(|all| all[..all.len() - 1].iter().find_map(|sight| sight.sleep));
        let is_timed =
            |side| sleeps[side].is_some() || matches!(ends[side].0.doing, Doing::Timing(_));
        let gap = lengths.python.abs_diff(lengths.rust);
        if gap <= SLACK_MILLISECONDS + lengths.python / 10 || !LANGUAGES.into_iter().any(is_timed) {
            return None;
        }
        let accounts = Pair::from_fn(|side| {
            let (length, call) = (seconds(lengths[side]), ends[side].0.call);
            match sleeps[side] {
                Some(call) => {
                    Account::new(format!("sleeps, and shows one picture for {length}"), call)
                }
                None if is_timed(side) => Account::new(
                    format!("waits {length} for its timer, which `ontimer` has set"),
                    call,
                ),
                None => Account::new(
                    format!("does not sleep, and shows that picture for {length}"),
                    call,
                ),
            }
        });
        Some(Finding::new("a sleep or a timer of another length", accounts))
    })
}
