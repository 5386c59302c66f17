//! Puts numbers, inputs and moments into words.

use std::collections::BTreeSet;

use graphics::canvas::record::{Doing, Input};
use graphics::testing::{Limit, Limits};

use crate::blaming::ending::kind;
use crate::judging::record::{Record, Sight};

/// The most characters that are quoted of a text.
const LONGEST: usize = 200;

const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// A program's text in quotes, with nothing in it that a terminal would obey.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", plain(text))
}

pub fn plain(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars().take(LONGEST) {
        match character.is_control() || character.is_whitespace() && character != ' ' {
            true => plain.extend(character.escape_default()),
            false => plain.push(character),
        }
    }
    plain + if text.chars().nth(LONGEST).is_some() { "..." } else { "" }
}

/// With at most two decimals.
pub fn number(value: f64) -> String {
    // Adding zero takes the sign off -0.
    let rounded = (value * 100.0).round() / 100.0 + 0.0;
    if rounded.abs() < 1e15 { format!("{rounded}") } else { format!("{value:e}") }
}

pub fn seconds(milliseconds: u64) -> String {
    let seconds = milliseconds as f64 / 1000.0;
    format!("{} s", if seconds < 1.0 { seconds.to_string() } else { number(seconds) })
}

pub fn count(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (1..=10, _) if number <= 10 => return ORDINALS[number - 1].to_string(),
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        _ => "rd",
    };
    format!("{number}{ending}")
}

/// What tells an input from others of its kind.
pub fn detail(input: &Input) -> String {
    match input {
        Input::Click(x, y) | Input::Drag(x, y) => format!("at {x} {y}"),
        Input::Key(name) => plain(name),
        Input::Answer(Some(text)) | Input::Line(text) => quote(text),
        Input::Answer(None) => "Cancel".to_string(),
        Input::Close => "the window".to_string(),
    }
}

/// Such as "after the second click (at 10 20), 3 s into the run".
pub fn when(record: &Record, sight: &Sight) -> String {
    let time = Some(sight.milliseconds).filter(|&time| time >= 10);
    let time = time.map(|time| format!("{} into the run", seconds(time)));
    let played =
        |count| record.inputs[..count].iter().map(|it| it.input).filter(|it| **it != Input::Close);
    let moment = match played(sight.inputs).next_back() {
        Some(last) => {
            let number = played(sight.inputs).filter(|input| kind(input) == kind(last)).count();
            format!("after the {} {} ({})", ordinal(number), kind(last), detail(last))
        }
        None if played(record.inputs.len()).next().is_some() => "before any input".to_string(),
        None if sight.is_end => return "at the end".to_string(),
        None => return time.unwrap_or("from the start".to_string()),
    };
    time.map_or(moment.clone(), |time| format!("{moment}, {time}"))
}

/// Such as "2 clicks and 5 keys (Down Up)".
pub fn played(record: &Record) -> String {
    let mut kinds = Vec::new();
    for name in ["click", "drag", "key", "answer", "typed line"] {
        let inputs = record.inputs.iter().filter(|taken| kind(taken.input) == name);
        let details = Vec::from_iter(inputs.map(|taken| detail(taken.input)));
        let different = Vec::from_iter(BTreeSet::from_iter(details.iter().map(String::as_str)));
        match name {
            _ if details.is_empty() => {}
            "key" => kinds.push(format!(
                "{} ({})",
                count(details.len(), name),
                plain(&different.join(" "))
            )),
            _ => kinds.push(count(details.len(), name)),
        }
    }
    match kinds.split_last() {
        None => "no input".to_string(),
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}

/// Completes "Python is".
pub fn doing(doing: Doing) -> &'static str {
    match doing {
        Doing::Waiting(wanted) | Doing::Timing(wanted) => match wanted {
            _ if wanted.answers => "waiting for an answer",
            _ if wanted.mouse => "waiting for a click",
            _ if wanted.keys => "waiting for a key",
            _ => "waiting, with its window open",
        },
        Doing::Reading => "waiting for a line on the terminal",
        Doing::Polling => "checking for input",
        Doing::Sleeping(_) => "sleeping",
        Doing::Updating => "updating",
        Doing::Drawing(_) => "still drawing",
        Doing::Nothing => "at its end",
    }
}

/// Says that a program has gone past a limit.
pub fn limit(exceeded: Limit) -> String {
    let Limits { time, bytes } = Limits::recorded();
    match exceeded {
        Limit::Time => format!("It was still running after {} seconds.", time.as_secs()),
        Limit::Output => format!("It printed or drew more than {} MiB.", bytes >> 20),
        _ => "It used too much memory.".to_string(),
    }
}
