//! Reads input scripts. docs/grading.md describes the format.

use std::collections::VecDeque;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::canvas::backend::event::Event;
use crate::canvas::backend::key::Key;
use crate::canvas::draw::geometry::Xy;
use crate::canvas::files::check_picture_name;
use crate::error::{GraphicsError, Result};
use crate::suggest::did_you_mean;

const MAX_BYTES: usize = 1 << 20;
const MAX_WAIT_MS: f64 = 3_600_000.0;

/// How each line is written.
const FORMS: [(&str, &str); 12] = [
    ("click", " X Y [BUTTON]"),
    ("drag", " X1 Y1 X2 Y2"),
    ("key", " NAME"),
    ("press", " NAME"),
    ("release", " NAME"),
    ("type", " TEXT"),
    ("answer", " TEXT"),
    ("cancel", ""),
    ("wait", " MS"),
    ("save", " PATH"),
    ("close", ""),
    ("seed", " N"),
];

pub enum Action {
    /// Events that are handed over together.
    Input(Vec<Event>),
    Wait(Duration),
    Save(PathBuf),
    Close,
    Seed(i64),
}

/// One thing that a script does.
pub struct Cue {
    pub line: usize,
    pub verb: &'static str,
    pub action: Action,
}

/// What is left of a script.
#[derive(Default)]
pub struct Script {
    pub(super) name: String,
    pub(super) cues: VecDeque<Cue>,
    pub(super) has_wait: bool,
    /// What its `seed` line says.
    pub seed: Option<i64>,
}

impl Script {
    /// Reads a script, or says which line of it is wrong.
    pub fn read(path: &Path) -> Result<Script> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        let read = File::open(path)
            .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|cause| {
            GraphicsError::new(format!("{name}: cannot read the script: {cause}"))
        })?;
        Script::parse(&name, &bytes)
    }

    /// `name` stands for the script in messages.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Script> {
        if bytes.len() > MAX_BYTES {
            return Err(GraphicsError::new(format!(
                "{name}: the script is too large: the limit is 1 MiB"
            )));
        }
        let (mut cues, mut seed) = (VecDeque::new(), None);
        // A byte order mark chooses UTF-16, which Windows PowerShell's `>` writes.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
            let at_fault = |problem| GraphicsError::new(format!("{name}:{}: {problem}", index + 1));
            let Some((verb, actions)) = parse_line(line).map_err(at_fault)? else { continue };
            for action in actions {
                match action {
                    Action::Seed(number) => seed = Some(number),
                    _ => cues.push_back(Cue { line: index + 1, verb, action }),
                }
            }
        }
        let has_wait = cues.iter().any(|cue: &Cue| cue.verb == "wait");
        Ok(Script { name: name.to_string(), cues, has_wait, seed })
    }
}

type Parsed<T> = std::result::Result<T, String>;

fn parse_line(line: &str) -> Parsed<Option<(&'static str, Vec<Action>)>> {
    let line = line.trim_start_matches('\u{feff}').trim();
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    }
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let Some((verb, form)) = FORMS.into_iter().find(|(verb, _)| first.eq_ignore_ascii_case(verb))
    else {
        return Err(format!(
            "unknown event {}{}",
            quote(first),
            did_you_mean(first, FORMS.map(|(verb, _)| verb))
        ));
    };
    let actions = parse_arguments(verb, rest.trim_start())
        .map_err(|problem| format!("{problem}; write `{verb}{form}`"))?;
    Ok(Some((verb, actions)))
}

fn parse_arguments(verb: &str, rest: &str) -> Parsed<Vec<Action>> {
    let tap = |key: Key| Action::Input(vec![Event::KeyDown(key.clone()), Event::KeyUp(key)]);
    let key = |name| Key::named(name).map_err(|error| error.to_string());
    let rest = without_comment(verb, rest);
    if let Some(word) = rest.split_whitespace().find(|word| word.contains('\u{fffd}')) {
        return Err(format!("{} is not UTF-8; save the script as UTF-8", quote(word)));
    }
    match verb {
        "answer" => return Ok(vec![Action::Input(vec![Event::Answer(Some(rest.to_string()))])]),
        "type" | "save" if rest.is_empty() => return Err(format!("`{verb}` stands alone")),
        "type" => return Ok(rest.chars().map(Key::typing).map(tap).collect()),
        _ => {}
    }
    if verb == "save" {
        check_picture_name(rest.as_ref()).map_err(|error| error.to_string())?;
        return Ok(vec![Action::Save(rest.into())]);
    }

    // Commas may stand between the numbers of a position.
    let has_commas = matches!(verb, "click" | "drag");
    let is_gap = |character: char| character.is_whitespace() || (has_commas && character == ',');
    let words: Vec<&str> = rest.split(is_gap).filter(|word| !word.is_empty()).collect();
    if verb == "click" && is_decimal_comma(rest) {
        return Err(format!("{} is ambiguous, for a fraction takes a point", quote(rest)));
    }
    let action = match (verb, &words[..]) {
        ("click", [x, y, button @ ..]) if button.len() <= 1 => {
            let (position, button) =
                (position(x, y)?, parse_button(button.first().unwrap_or(&"1"))?);
            Action::Input(vec![Event::Press(position, button), Event::Release(position, button)])
        }
        ("drag", [x1, y1, x2, y2]) => {
            let (from, to) = (position(x1, y1)?, position(x2, y2)?);
            Action::Input(vec![Event::Press(from, 1), Event::Drag(to), Event::Release(to, 1)])
        }
        ("key", [name]) => tap(key(name)?),
        ("press", [name]) => Action::Input(vec![Event::KeyDown(key(name)?)]),
        ("release", [name]) => Action::Input(vec![Event::KeyUp(key(name)?)]),
        ("wait", [time]) => match number(time)? {
            ms @ 0.0..=MAX_WAIT_MS => Action::Wait(Duration::from_secs_f64(ms / 1000.0)),
            _ => {
                return Err(format!("{} is not from 0 to {MAX_WAIT_MS} milliseconds", quote(time)));
            }
        },
        ("cancel", []) => Action::Input(vec![Event::Answer(None)]),
        ("close", []) => Action::Close,
        ("seed", [seed]) => Action::Seed(
            seed.parse().map_err(|_| format!("{} is not a whole number", quote(seed)))?,
        ),
        _ => {
            let most = FORMS
                .iter()
                .filter(|form| form.0 == verb)
                .flat_map(|form| form.1.split_whitespace())
                .count();
            return Err(match words.get(most) {
                Some(extra) => format!("{} is one word too many", quote(extra)),
                None => format!(
                    "something is missing after {}",
                    quote(format!("{verb} {rest}").trim_end())
                ),
            });
        }
    };
    Ok(vec![action])
}

/// Text runs to the end of the line, `#` and all.
fn without_comment<'a>(verb: &str, rest: &'a str) -> &'a str {
    let starts_comment = |&at: &usize| match rest[..at].chars().next_back() {
        _ if matches!(verb, "answer" | "type") => false,
        Some(before) => before.is_whitespace(),
        None => !matches!(verb, "key" | "press" | "release"),
    };
    let comment = rest.match_indices('#').map(|(at, _)| at).find(starts_comment);
    rest[..comment.unwrap_or(rest.len())].trim_end()
}

/// Whether the y of a click, as in `10 20,3`, would be cut into a y and a button.
fn is_decimal_comma(position: &str) -> bool {
    let words: Vec<&str> = position.split_whitespace().collect();
    matches!(words[..], [x, y] if !x.contains(',') && y.trim_matches(',').contains(','))
}

fn parse_button(word: &str) -> Parsed<u8> {
    match word.to_lowercase().as_str() {
        "1" | "left" => Ok(1),
        "2" | "middle" => Ok(2),
        "3" | "right" => Ok(3),
        _ => Err(format!("{} is not button 1, 2 or 3", quote(word))),
    }
}

fn position(x: &str, y: &str) -> Parsed<Xy> {
    Ok((number(x)?.floor(), number(y)?.floor()))
}

fn number(word: &str) -> Parsed<f64> {
    word.parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
        .ok_or_else(|| format!("{} is not a number", quote(word)))
}

/// A word fit for a message, even if the file was no script at all.
fn quote(word: &str) -> String {
    let shown: String = word
        .chars()
        .take(60)
        .map(|character| if character.is_control() { '?' } else { character })
        .collect();
    format!("`{shown}`")
}
