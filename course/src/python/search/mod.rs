//! Makes up the plays of a program: tries many, varies those that got somewhere, and keeps a few.
//!
//! Nothing here depends on the time or on the number of cores, so every machine keeps the same plays.
//! docs/made-up-plays.md is the manual.

mod choice;
mod corpus;
mod vary;

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::{fs, io};

use anyhow::Result;
use fastrand::Rng;
use sights::Play;
use tempfile::TempDir;

use super::invent::trial::{Fate, Recipe, TRIAL_SETTING, Trial};
use crate::limits::{self, Allowance};
use crate::parallel::in_parallel;
use corpus::Corpus;

/// The effort of one search, which is counted in calls.
const BUDGET: u64 = 700_000;
/// What it costs to start Python.
const START: u64 = 4_500;
/// The most that the first trial may cost, and the least that a later one is allowed.
const FIRST_TRIAL: u64 = 1_200_000;
const LATER_TRIAL: u64 = 150_000;
/// This many trials run at once.
const BATCH: usize = 4;
/// The seeds of the held-back plays lie this far beyond those of the shared ones.
const SEEDS: i64 = 1000;
/// Only a Python that hangs outside the program's own lines gets this far.
const TRIAL: Allowance = Allowance { seconds: 60, gibibytes: limits::PROGRAM_GIBIBYTES };

type Copier<'a> = &'a (dyn Fn(&Path) -> io::Result<PathBuf> + Sync);

pub struct MadeUp {
    pub shared: Vec<Play>,
    /// For grading only.
    pub held_back: Vec<Play>,
}

/// `copy` fills an empty folder with what the program uses, and returns the path of the program in it.
/// `given` are the user's own plays, but for the hidden ones. `tick` is told how much of how much is done.
///
/// The plays have no names. The Python may crash in the last shared one, if no other gets as far.
pub fn make_up_plays(
    copy: Copier,
    given: &[Play],
    seed: i64,
    wants_held_back: bool,
    tick: &(dyn Fn(u64, u64) + Sync),
) -> Result<MadeUp> {
    let total = BUDGET * (1 + u64::from(wants_held_back));
    let corpus = search(copy, seed, given, &|spent| tick(spent, total))?;
    let mut shared = choice::choose(&corpus.trials);
    let adds_something = corpus.can_vary() && shared[0].can_be_kept();
    if !given.is_empty() && !adds_something {
        shared.clear();
    }
    let shared = Vec::from_iter(shared.into_iter().map(Trial::play));

    let mut held_back = Vec::new();
    if wants_held_back && corpus.can_vary() {
        let seed = seed.wrapping_add(SEEDS);
        let corpus = search(copy, seed, given, &|spent| tick(BUDGET + spent, total))?;
        let chosen = choice::choose(&corpus.trials).into_iter();
        held_back.extend(chosen.filter(|trial| trial.can_be_kept()).map(Trial::play));
    }
    Ok(MadeUp { shared, held_back })
}

fn search(copy: Copier, seed: i64, given: &[Play], tick: &dyn Fn(u64)) -> Result<Corpus> {
    let mut dice = Rng::with_seed(seed as u64);
    let mut plain = Recipe { seed, most_effort: FIRST_TRIAL, ..Recipe::default() };
    let typed = |index: usize| {
        given.get(index).iter().flat_map(|play| play.input.lines()).map(String::from).collect()
    };
    let try_first = |plain: &Recipe| {
        let first = Recipe { dice: seed as u64, is_first: true, typed: typed(0), ..plain.clone() };
        try_out(copy, &first, None)
    };
    let mut first = try_first(&plain)?;
    if first.fate == Fate::Stopped && first.moves.len() > 1 {
        plain.is_cut_short = true;
        first = try_first(&plain)?;
    }
    let python = Some(PathBuf::from(&first.python)).filter(|python| python.is_file());
    let usual = if first.can_be_kept() { first.effort } else { 0 };
    plain.most_effort = LATER_TRIAL.max(2 * usual);

    let (mut corpus, mut spent) = (Corpus::default(), usual);
    corpus.add(first, None);
    while corpus.is_promising() && spent + BATCH as u64 * usual < BUDGET {
        tick(spent);
        let batch = [(); BATCH].map(|()| {
            let seed = seed.wrapping_add(dice.i64(1..SEEDS));
            let typed = typed(dice.usize(..=given.len()));
            corpus.next(Recipe { seed, typed, dice: dice.u64(..), ..plain.clone() }, &mut dice)
        });
        let trials =
            in_parallel(&batch, BATCH, |(recipe, _)| try_out(copy, recipe, python.as_deref()))?;
        for (trial, (_, goal)) in trials.into_iter().zip(batch) {
            spent += START + trial.effort;
            corpus.add(trial, goal);
        }
    }
    Ok(corpus)
}

fn try_out(copy: Copier, recipe: &Recipe, python: Option<&Path>) -> Result<Trial> {
    let scratch = TempDir::new()?;
    let (folder, file) = (scratch.path().join("work"), scratch.path().join("trial"));
    fs::create_dir(&folder)?;
    fs::write(&file, serde_json::to_vec(recipe)?)?;
    let mut host = super::host_command(&copy(&folder)?)?;
    host.env(TRIAL_SETTING, &file).env("GRAPHICS_SEED", recipe.seed.to_string());
    host.env_remove("GRAPHICS_SAVE").env_remove("GRAPHICS_RECORD");
    host.envs(python.map(|python| ("PYTHON", python))).stdout(Stdio::null()).stderr(Stdio::null());
    // A host that was killed has left the recipe there.
    let _ = limits::run(host, TRIAL)?;
    let lost = Trial { seed: recipe.seed, effort: BUDGET, ..Trial::default() };
    Ok(serde_json::from_slice(&fs::read(file)?).unwrap_or(lost))
}
