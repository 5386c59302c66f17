//! Chooses the few trials that together reach the most.

use std::collections::BTreeMap;

use crate::python::invent::trial::{Fate, Goal, Trial};
use crate::python::messages::At;

const MOST_PLAYS: usize = 8;
/// This many are kept even if they reach nothing more, since they still show other things.
const LEAST_PLAYS: usize = 3;
/// A student's test replays this much in about a second. Only a line that needs it may cost more.
const EFFORT_IN_ALL: u64 = 100_000;
/// What a further play must add. That is less than another key is worth.
const LEAST_GAIN: f64 = 10.0;

/// The last one may go wrong, so that the user gets to see why some line or every line is unchecked.
pub fn choose(trials: &[Trial]) -> Vec<&Trial> {
    let (mut kept, mut best) = (Vec::<&Trial>::new(), BTreeMap::<&Goal, f64>::new());
    let mut left = Vec::from_iter(trials.iter().filter(|trial| trial.can_be_kept()));
    while kept.len() < MOST_PLAYS {
        let spent: u64 = kept.iter().map(|trial| trial.effort).sum();
        let gain = |trial: &Trial| -> f64 {
            let gains =
                trial.goals.iter().map(|(goal, it)| it.worth - best.get(goal).unwrap_or(&0.0));
            gains.filter(|&gain| gain > 0.0).sum()
        };
        let is_needed = |trial: &Trial| {
            let mut goals = trial.goals.iter().map(|(goal, _)| goal);
            goals.any(|goal| matches!(goal, Goal::Mark(..)) && !best.contains_key(goal))
        };
        let is_welcome = |trial: &Trial| {
            (trial.oddities() == 0 && spent + trial.effort <= EFFORT_IN_ALL)
                && (kept.len() < LEAST_PLAYS || gain(trial) >= LEAST_GAIN)
        };
        left.retain(|trial| is_needed(trial) || is_welcome(trial));
        let value = |trial: &Trial| (1.0 + gain(trial)) / (EFFORT_IN_ALL + trial.effort) as f64;
        let order = |a: &&Trial, b: &&Trial| {
            b.oddities().cmp(&a.oddities()).then(value(a).total_cmp(&value(b)))
        };
        let Some(next) = left.iter().copied().max_by(order) else { break };
        for (goal, reach) in &next.goals {
            best.entry(goal).and_modify(|it| *it = it.max(reach.worth)).or_insert(reach.worth);
        }
        let play = next.play();
        left.retain(|trial| trial.play() != play);
        kept.push(next);
    }
    let is_unchecked = |line: &At| kept.iter().all(|trial| trial.never_ran.contains(line));
    let tells_more = |trial: &&Trial| match kept.first() {
        Some(first) => {
            trial.fate == Fate::Crashed
                && first.never_ran.difference(&trial.never_ran).any(is_unchecked)
        }
        None => true,
    };
    kept.extend(trials.iter().filter(tells_more).min_by_key(|trial| trial.fate));
    kept
}
