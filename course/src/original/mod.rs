//! The Python program that other work is judged by: its plays, and what it showed in each.
//! docs/plays.md has the rules.

mod belongings;
pub mod given;
mod kept;
mod remarks;
mod repeats;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use serde::{Deserialize, Serialize};
use sights::{Ending, Play, Run};

pub use self::belongings::Belongings;
use self::given::{Options, is_hidden};
use crate::parallel::{cores, in_parallel};
use crate::python::{self, Conclusion, Handlers, MadeUp, PythonLine};

pub struct Original {
    pub python: Belongings,
    /// The files that it imports or plainly names.
    pub named: Vec<PathBuf>,
    /// The user's own come before the made-up ones, and all that are hidden come last.
    pub plays: Vec<Played>,
}

/// What the Python did in one play.
#[derive(Deserialize, Serialize)]
pub struct Played {
    #[serde(with = "kept::PlayFields")]
    pub play: Play,
    pub is_made_up: bool,
    /// A [`Run`], as text.
    pub run: String,
    pub flaw: Option<Flaw>,
    /// The files that it asked for.
    pub files: BTreeSet<PathBuf>,
    never_ran: BTreeSet<PythonLine>,
    handlers: Handlers,
    /// About lines of the script that were of no use. Each starts with the line's number.
    warnings: Vec<String>,
}

/// Why nothing can be the same as the Python in some play.
#[derive(Deserialize, Serialize)]
pub struct Flaw {
    pub problem: String,
    /// What came before an error of the program's own can still be compared.
    pub is_crash: bool,
}

impl Original {
    /// Plays the program, unless that was done before. Fails if nothing can be compared with it.
    pub fn play(program: &Path, options: &Options, wants_held_back: bool) -> Result<Original> {
        let mut python = Belongings::of(program)?;
        let given = options.plays(&python)?;
        let seed = options.script.is_none().then(|| options.seed());
        let place = kept::place(&python, (&given, seed, wants_held_back))?;
        if let Some(original) = kept::load(&place, &python) {
            return Ok(original);
        }
        let named = python.survey()?;
        let mut plays = Vec::from_iter(given.iter().map(|play| (play.clone(), false)));
        if let Some(seed) = seed {
            let made_up = make_up(&python, given, seed, wants_held_back)?;
            plays.extend(made_up.into_iter().map(|play| (play, true)));
        }
        plays.sort_by_key(|(play, _)| is_hidden(play));
        let plays = loop {
            let played = in_parallel(&plays, cores(), |it| Played::new(&python, &it.0, it.1))?;
            // A file that had to be fetched during a run would count as one that the run wrote.
            if !python.add(played.iter().flat_map(|it| &it.files)) {
                break played;
            }
        };
        let original = Original { python, named, plays };
        if original.plays.iter().all(|it| !it.can_be_judged()) {
            bail!(original.first_problem().unwrap_or_default());
        }
        repeats::check(&original)?;
        // A cause other than the program's own error, such as a missing package, may be gone next time.
        if original.plays.iter().all(Played::can_be_judged) {
            kept::store(&place, &original).ok();
        }
        Ok(original)
    }

    /// The plays in which the Python ends well.
    pub fn sound_plays(&self) -> impl Iterator<Item = &Played> {
        self.plays.iter().filter(|it| it.flaw.is_none())
    }

    pub fn first_problem(&self) -> Option<String> {
        self.plays.iter().find_map(|it| Some(it.flaw.as_ref()?.problem.clone()))
    }
}

impl Played {
    fn new(python: &Belongings, play: &Play, is_made_up: bool) -> Result<Played> {
        let (run, outcome) = python.host(&[], |subject, scratch| subject.run(play, scratch))?;
        let name = python.program.display();
        let (flaw, outcome) = match (&run.ending, outcome) {
            (Ending::Stopped(limit), _) => {
                let last = run.last_line().map(|line| format!(" Its last call was at\n    {line}"));
                let limit = sights::exceeded_in_words(*limit);
                let problem = format!("{name} does not end. {limit}{}", last.unwrap_or_default());
                (Some(Flaw { problem, is_crash: false }), Default::default())
            }
            (_, Some(outcome)) => {
                let is_crash = matches!(outcome.ending, Conclusion::Error { .. });
                (python.problem(&outcome.ending).map(|problem| Flaw { problem, is_crash }), outcome)
            }
            (_, None) => bail!("couldn't run {name}: {}", run.errors),
        };
        let warnings = run.errors.lines().filter_map(|line| line.split_once("script.txt:"));
        Ok(Played {
            play: play.clone(),
            is_made_up,
            run: run.to_text(),
            flaw,
            files: outcome.files.into_iter().collect(),
            never_ran: outcome.never_ran.into_iter().collect(),
            handlers: outcome.handlers,
            warnings: warnings.filter(|_| !is_made_up).map(|(_, it)| it.into()).collect(),
        })
    }

    pub fn can_be_judged(&self) -> bool {
        self.flaw.as_ref().is_none_or(|flaw| flaw.is_crash)
    }

    pub fn run(&self) -> Result<Run> {
        Ok(Run::from_text(&self.run)?)
    }
}

fn make_up(
    python: &Belongings,
    mut given: Vec<Play>,
    seed: i64,
    wants_held_back: bool,
) -> Result<Vec<Play>> {
    // The search varies the plays that it is given, and that would give a hidden one away.
    given.retain(|play| !is_hidden(play));
    let style = ProgressStyle::with_template("Making up plays {wide_bar} {percent}%")?;
    let bar = ProgressBar::no_length().with_style(style);
    let copy = |top: &Path| Ok(python.copy_into(top)?.join(&python.program));
    let tick = |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    };
    let MadeUp { shared, held_back } =
        python::make_up_plays(&copy, &given, seed, wants_held_back, &tick)?;
    let is_alone = given.is_empty() && shared.len() == 1;
    let named = |plays: Vec<Play>, prefix: &'static str| {
        plays.into_iter().zip(1..).map(move |(play, number)| Play {
            name: match is_alone && prefix.is_empty() {
                true => given::MAIN.into(),
                false => format!("{prefix}made_up_{number}"),
            },
            script: format!("seed {}\n{}", play.seed, play.script),
            ..play
        })
    };
    Ok(named(shared, "").chain(named(held_back, "hidden_")).collect())
}
