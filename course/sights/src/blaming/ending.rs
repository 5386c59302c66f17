//! The differences that are in no picture: in what a program waits for, in how it ends, and in
//! the files that it leaves.

use std::collections::{BTreeSet, HashMap};

use graphics::canvas::record::{Doing, Input};

use super::finding::{Account, Evidence, Finding};
use crate::judging::record::{Record, Taken};
use crate::judging::text::{are_alike, common_lines};
use crate::pair::Pair;
use crate::report::wording::{doing, limit, plain, quote};
use crate::running::run::{Ending, Run};

/// A program that sleeps or updates is not missed if its translation ends this much sooner.
const UNNOTICED_MILLISECONDS: u64 = 250;

/// The first input that the Python waited for and Rust did not, with its index among Python's.
pub fn missed_input(records: Pair<&Record>) -> Option<(usize, Finding)> {
    let Pair { python, rust } = records;
    let mut rusts_inputs: HashMap<&Input, usize> = HashMap::new();
    for taken in &rust.inputs {
        *rusts_inputs.entry(taken.input).or_default() += 1;
    }
    let mut is_missed = |input| {
        let left = rusts_inputs.entry(input).or_default();
        std::mem::replace(left, left.saturating_sub(1)) == 0
    };
    // A key that does nothing need not be handled, but the Python stayed open until its last input.
    let lingers = |taken: &Taken| {
        matches!(taken.doing, Doing::Waiting(_) | Doing::Timing(_) | Doing::Reading)
            || taken.milliseconds > rust.end().milliseconds + UNNOTICED_MILLISECONDS
    };
    let (index, missed) = python.inputs.iter().enumerate().find(|&(index, taken)| {
        is_missed(taken.input)
            && (taken.was_asked_for() || index + 1 == python.inputs.len() && lingers(taken))
    })?;
    let is_in_its_place = |it: &&Taken| *it.input == Input::Close || it.was_asked_for();
    let instead = match rust.inputs.iter().skip(index).find(is_in_its_place) {
        Some(taken) if doing(taken.doing) != doing(missed.doing) => {
            Account::new(format!("is {}", doing(taken.doing)), taken.call)
        }
        Some(taken) => {
            Account::new(format!("does not take that {}", kind(missed.input)), taken.call)
        }
        None => Account::with_lead("has ended", "Its last call was", rust.end().call),
    };
    let waits = Account::new(format!("is {}", doing(missed.doing)), missed.call);
    Some((
        index,
        Finding::new("does not wait as the Python does", Pair { python: waits, rust: instead }),
    ))
}

pub fn kind(input: &Input) -> &'static str {
    match input {
        Input::Click(..) => "click",
        Input::Drag(..) => "drag",
        Input::Key(_) => "key",
        Input::Answer(_) => "answer",
        Input::Line(_) => "typed line",
        Input::Close => "close",
    }
}

/// The difference, if the Rust has crashed or gone past a limit, and the Python has not.
pub fn crash(runs: Pair<&Run>, records: Pair<&Record>) -> Option<Finding> {
    let (summary, line, message) = match &runs.rust.ending {
        Ending::Crashed(crash) => ("crashes", crash.line.clone(), plain(&crash.message)),
        Ending::Stopped(exceeded) => ("does not end", None, limit(*exceeded)),
        _ => return None,
    };
    let stops =
        Account { line, ..Account::new(format!("stops: {message}"), records.rust.end().call) };
    let goes_on = Account::new("does not stop there", records.python.end().call);
    (!runs.python.broke_off()).then(|| Finding::new(summary, Pair { python: goes_on, rust: stops }))
}

/// For programs that look alike up to their ends.
pub fn other_ending(runs: Pair<&Run>, records: Pair<&Record>) -> Option<Finding> {
    other_last_wait(records)
        .or_else(|| other_exit_code(runs, records))
        .or_else(|| other_file(runs, records, are_alike))
}

/// For games that were closed in full swing. Either may have got further with a file.
pub fn other_file_so_far(runs: Pair<&Run>, records: Pair<&Record>) -> Option<Finding> {
    let closed_at = Pair { python: records.python.closing()?, rust: records.rust.closing()? };
    let gap = closed_at.python.milliseconds.abs_diff(closed_at.rust.milliseconds);
    let begin_alike =
        |a: &str, b: &str| common_lines(a, b) >= a.lines().count().min(b.lines().count());
    other_file(runs, records, begin_alike).filter(|_| gap < UNNOTICED_MILLISECONDS)
}

fn other_last_wait(records: Pair<&Record>) -> Option<Finding> {
    let (python, rust) = (records.python.inputs.last()?, records.rust.closing()?);
    let wanted = |taken: &Taken| match taken.doing {
        Doing::Waiting(wanted) | Doing::Timing(wanted) => Some((wanted.mouse, wanted.keys)),
        _ => None,
    };
    let what = match (python.input, wanted(python)?, wanted(rust)?) {
        // The script was over before it could show that the two want different things.
        (Input::Close, (true, false), (false, _)) | (Input::Close, (false, true), (_, false)) => {
            format!("is {}", doing(python.doing))
        }
        (Input::Close, ..) => return None,
        // A handler has ended the Python's main loop.
        (input, (false, false), _) => format!("ends at that {}", kind(input)),
        _ => return None,
    };
    let accounts = Pair {
        python: Account::new(what, records.python.end().call),
        rust: Account::new(format!("is {}", doing(rust.doing)), rust.call),
    };
    Some(Finding::new("does not wait as the Python does", accounts))
}

fn other_exit_code(runs: Pair<&Run>, records: Pair<&Record>) -> Option<Finding> {
    let (&Ending::Exited(python), &Ending::Exited(rust)) = (&runs.python.ending, &runs.rust.ending)
    else {
        return None;
    };
    let codes = Pair { python, rust };
    let accounts = Pair::from_fn(|side| {
        Account::new(format!("ends with the exit code {}", codes[side]), records[side].end().call)
    });
    (python != rust).then(|| Finding::new("another exit code", accounts))
}

fn other_file(
    runs: Pair<&Run>,
    records: Pair<&Record>,
    are_alike: fn(&str, &str) -> bool,
) -> Option<Finding> {
    let names = runs.python.written.0.iter().chain(&runs.rust.written.0).map(|(name, _)| name);
    BTreeSet::from_iter(names).into_iter().find_map(|name| {
        let files = runs.map(|run| {
            run.written.0.iter().find(|file| file.0 == *name).map(|file| file.1.as_deref())
        });
        let texts = files.map(|file| file.flatten().unwrap_or_default());
        let is_alike = files.python.map(|it| it.is_some()) == files.rust.map(|it| it.is_some())
            && are_alike(texts.python, texts.rust);
        if is_alike {
            return None;
        }
        let index = common_lines(texts.python, texts.rust);
        let lines = texts.map(|text| text.split('\n').nth(index));
        let accounts = Pair::from_fn(|side| {
            let what = match (files[side], lines[side]) {
                (None, _) => format!("does not write the file {name}"),
                (Some(None), _) => format!("deletes the file {name}"),
                (_, Some(line)) => {
                    format!("writes {} as line {} of {name}", quote(line), index + 1)
                }
                (_, None) => format!("ends {name} after line {index}, with no new line"),
            };
            let line = runs[side].sources.line_with(name.rsplit('/').next().unwrap_or(name));
            Account { line, ..Account::new(what, records[side].end().call) }
        });
        let evidence = Evidence::Texts(lines.map(|line| line.unwrap_or_default().to_string()));
        Some(Finding::new("another file", accounts).with(evidence))
    })
}
