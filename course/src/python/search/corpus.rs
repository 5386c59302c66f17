//! The trials so far, and which of them to vary next.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::vary::vary;
use crate::python::invent::trial::{Goal, Reach, Recipe, Trial, has_flipped};
use crate::python::messages::At;

/// The search ends after this many trials with nothing new, or sooner if every line has run.
const PATIENCE: u32 = 48;
const PATIENCE_WITH_EVERY_LINE: u32 = 8;

#[derive(Default)]
pub struct Corpus {
    pub trials: Vec<Trial>,
    leads: BTreeMap<Goal, Lead>,
    /// The lines that no sound trial has reached.
    never_ran: Option<BTreeSet<At>>,
    fruitless: u32,
}

/// The trial that has done best by a goal.
struct Lead {
    trial: usize,
    reach: Reach,
    /// How many sound trials have reached the goal.
    sound: u32,
    /// How often the trial has been varied for the goal's sake.
    tries: u32,
}

impl Corpus {
    /// `varied_for` is the goal that [`next`](Corpus::next) gave with its recipe.
    pub fn add(&mut self, trial: Trial, varied_for: Option<Goal>) {
        let (index, is_sound) = (self.trials.len(), trial.can_be_kept());
        self.fruitless += 1;
        for &(ref goal, reach) in &trial.goals {
            let new = Lead { trial: index, reach, sound: 0, tries: 0 };
            let lead = self.leads.entry(goal.clone()).or_insert(new);
            let is_first = lead.trial == index || (is_sound && lead.sound == 0);
            let is_nearer = reach.worth > lead.reach.worth && matches!(goal, Goal::Result(..));
            if (is_first && matches!(goal, Goal::Mark(..) | Goal::Result(..)))
                || (is_nearer && varied_for.as_ref() == Some(goal))
            {
                self.fruitless = 0;
            }
            if is_first || is_nearer {
                *lead = Lead { trial: index, reach, sound: lead.sound, tries: lead.tries / 2 };
            }
            lead.sound += u32::from(is_sound);
        }
        if is_sound {
            let never_ran = self.never_ran.get_or_insert_with(|| trial.never_ran.clone());
            never_ran.retain(|line| trial.never_ran.contains(line));
        }
        self.trials.push(trial);
    }

    pub fn can_vary(&self) -> bool {
        self.trials.iter().any(|trial| trial.heeds_input || trial.is_random)
    }

    pub fn is_promising(&self) -> bool {
        let has_run_all = self.never_ran.as_ref().is_some_and(BTreeSet::is_empty);
        self.can_vary()
            && match (self.trials.iter().any(|trial| trial.heeds_input), has_run_all) {
                (true, false) => self.fruitless < PATIENCE,
                (false, true) => self.trials.len() == 1,
                _ => self.fruitless < PATIENCE_WITH_EVERY_LINE,
            }
    }

    /// The `fresh` recipe itself, or one that varies a trial for the sake of a goal.
    pub fn next(&mut self, mut fresh: Recipe, dice: &mut Rng) -> (Recipe, Option<Goal>) {
        if !self.trials.iter().any(|trial| trial.is_random) {
            fresh.seed = self.trials[0].seed;
        }
        let is_early = self.trials.len() < 5;
        let throws = self.leads.iter().map(|(goal, lead)| {
            (goal, self.appeal(goal, lead) * dice.f64() / f64::from(2 + lead.tries))
        });
        let goal = throws.filter(|throw| throw.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1));
        let goal = goal.map(|(goal, _)| goal.clone()).filter(|_| !is_early && dice.u8(..6) > 0);
        let Some(lead) = goal.as_ref().and_then(|goal| self.leads.get_mut(goal)) else {
            return (fresh, None);
        };
        lead.tries += 1;
        let parent = &self.trials[lead.trial];
        if !parent.heeds_input {
            return (fresh, None);
        }
        let pursued = if let Some(Goal::Result(_, number, _)) = goal { Some(number) } else { None };
        let plan = vary(&parent.moves, lead.reach, dice).into();
        (Recipe { seed: parent.seed, plan, pursued, typed: [].into(), ..fresh }, goal)
    }

    /// Best is a comparison that has yet to go the other way, just before a line that never ran or
    /// known to be within reach.
    fn appeal(&self, goal: &Goal, lead: &Lead) -> f64 {
        let is_gate =
            |at: At| self.never_ran.iter().flatten().any(|it| (at..(at.0, at.1 + 3)).contains(it));
        let has = |goal| self.leads.contains_key(&goal);
        match *goal {
            Goal::Result(at, number, result) if has(Goal::Result(at, number, !result)) => 0.0,
            Goal::Result(at, number, _) if is_gate(at) || has_flipped(number) => 8.0,
            Goal::Result(..) => 2.0,
            Goal::Mark(at, _) if is_gate(at) => 2.0,
            Goal::Mark(..) => 1.0 / f64::from(1 + lead.sound),
            _ => 0.0,
        }
    }
}
