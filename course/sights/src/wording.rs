//! Puts marks, inputs and moments into words.

use std::collections::BTreeSet;

use graphics::canvas::{Rgb, Xy};

use crate::drawing::{Drawing, Mark};
use crate::record::{Record, Sight};
use crate::shape::{font_style, is_near, numbers};

/// The most characters that are quoted of a text.
const LONGEST: usize = 200;

const COLORS: &str = "black white red green blue yellow orange purple pink brown gray cyan magenta \
    gold navy maroon lime teal violet tan beige salmon skyblue lightblue lightgreen lightgray \
    darkblue darkgreen darkred darkgray gray85";

const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

pub fn shows(drawing: &Drawing, mark: &Mark, other: Option<&Mark>) -> String {
    format!("shows {}", name(drawing, mark, other))
}

/// Such as "a red circle at (5, 5) with radius 2". It has what tells the mark from `other`.
pub fn name(drawing: &Drawing, mark: &Mark, other: Option<&Mark>) -> String {
    let (shape, at) = (&mark.shape, |point| position(own_point(drawing, point)));
    let styles = shape.styles();
    let ink =
        styles.iter().find(|word| word.starts_with('#')).map(|ink| color(ink)).unwrap_or_default();
    let what = match (shape.kind, &shape.points[..]) {
        _ if drawing.is_turtle(mark) => turtle(drawing, mark, &ink),
        ("Window", &[_, (width, height)]) => format!("{ink} window of {width} x {height} pixels"),
        ("Text", &[(x, y)]) => {
            // The turtle writes one pixel to its left.
            let x = x + f64::from(drawing.is_turtles());
            format!("{ink} text {} at {}", quote(&shape.text()), at((x, y)))
        }
        ("Image", &[center]) => format!("image of {} pixels at {}", styles.join(" x "), at(center)),
        ("Line", &[a, b]) if a == b => format!("{ink} dot at {}", at(a)),
        ("Line", &[a, b]) => format!("{ink} line from {} to {}", at(a), at(b)),
        ("Rectangle", &[a, _]) if is_near(shape.extent(), (1.0, 1.0)) => {
            format!("{ink} point at {}", at(a))
        }
        ("Rectangle", &[a, b]) => format!("{ink} rectangle from {} to {}", at(a), at(b)),
        ("Oval", &[a, b]) if ((b.0 - a.0).abs() - (b.1 - a.1).abs()).abs() < 1e-6 => {
            let center = (a.0.midpoint(b.0), a.1.midpoint(b.1));
            format!(
                "{ink} circle at {} with radius {}",
                at(center),
                number((b.0 - a.0).abs() / 2.0)
            )
        }
        ("Oval", &[a, b]) => format!("{ink} oval from {} to {}", at(a), at(b)),
        (_, corners) => {
            let others = other.map_or(&[][..], |other| &other.shape.points);
            let odd = corners.iter().zip(others).position(|(a, b)| !is_near(*a, *b)).unwrap_or(0);
            let corner = corners.get(odd).map(|&corner| format!(", one of them at {}", at(corner)));
            format!("{ink} polygon with {} corners{}", corners.len(), corner.unwrap_or_default())
        }
    };
    let what = what.trim_start();
    let article = if what.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" };
    let rounded = |width: &str| number(width.parse().unwrap_or_default());
    let style = match (shape.kind, &styles[..]) {
        _ if other.is_none_or(|other| other.shape.style == shape.style) => String::new(),
        ("Line", [_, width, _]) => format!(" (width {})", rounded(width)),
        ("Text", [_, anchor, family, size, marks @ ..]) => {
            let font = format!("{} {size} {}", family.to_lowercase(), font_style(marks));
            let align = ["Left", "Right"].into_iter().find(|side| anchor.ends_with(side));
            format!(" ({}, aligned {})", font.trim_end(), align.unwrap_or("center").to_lowercase())
        }
        (_, [fill, outline, width]) => {
            format!(" (fill {}, outline {}, width {})", color(fill), color(outline), rounded(width))
        }
        _ => String::new(),
    };
    format!("{article} {what}{style}")
}

fn turtle(drawing: &Drawing, mark: &Mark, ink: &str) -> String {
    let (x, y) = turtle_pair(drawing, mark, "turn").unwrap_or((1.0, 0.0));
    let heading = number((y.atan2(x).to_degrees() + 360.0) % 360.0);
    let place = position(turtle_pair(drawing, mark, "move").unwrap_or_default());
    format!("{ink} turtle at {place}, heading {heading}")
}

/// A turtle's position, for the part `move`, or its direction, for `turn`.
pub fn turtle_pair(drawing: &Drawing, mark: &Mark, part: &str) -> Option<Xy> {
    let &[x, y] = numbers(drawing.last_note(mark.edit, part)?.value).first_chunk()?;
    Some((x, y))
}

/// A position on the canvas as the program would write it, unless it has set coordinates of its own.
pub fn own_point(drawing: &Drawing, (x, y): Xy) -> Xy {
    (x, if drawing.is_turtles() { -y } else { y })
}

fn position((x, y): Xy) -> String {
    format!("({}, {})", number(x), number(y))
}

fn number(value: f64) -> String {
    // Adding zero takes the sign off -0.
    let rounded = (value * 100.0).round() / 100.0 + 0.0;
    if rounded.abs() < 1e15 { format!("{rounded}") } else { format!("{value:e}") }
}

fn color(hex: &str) -> String {
    let name =
        COLORS.split(' ').find(|name| Rgb::parse(name).is_ok_and(|rgb| rgb.to_string() == hex));
    name.unwrap_or(if hex.is_empty() { "none" } else { hex }).to_string()
}

/// A program's text in quotes, with nothing in it that a terminal would obey.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", plain(text))
}

pub fn plain(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars().take(LONGEST) {
        match character.is_control() {
            true => plain.extend(character.escape_default()),
            false => plain.push(character),
        }
    }
    plain + if text.chars().nth(LONGEST).is_some() { "..." } else { "" }
}

/// Such as "after the second click, at (10, 20)".
pub fn when(record: &Record, sight: &Sight) -> String {
    let time = match sight.milliseconds {
        ..10 => String::new(),
        time => format!(", {} into the run", seconds(time)),
    };
    let played = Vec::from_iter(record.inputs[..sight.inputs].iter().map(|input| split(input)));
    let Some(&(kind, detail)) = played.iter().rfind(|(kind, _)| *kind != "close") else {
        let has_input = record.inputs.iter().any(|input| *input != "close");
        return match (has_input, sight.is_end()) {
            (true, _) => format!(" before any input{time}"),
            (_, true) => " at the end".to_string(),
            _ if time.is_empty() => " from the start".to_string(),
            _ => time[1..].to_string(),
        };
    };
    let count = played.iter().filter(|input| input.0 == kind).count();
    let detail = match numbers(detail)[..] {
        [x, y] if matches!(kind, "click" | "drag") => format!("at {x} {y}"),
        _ => plain(detail),
    };
    format!(" after the {} {kind} ({detail}){time}", ordinal(count))
}

/// Such as "2 clicks and 5 keys (Down, Up)".
pub fn played(record: &Record) -> String {
    let inputs = Vec::from_iter(record.inputs.iter().map(|input| split(input)));
    let mut kinds = Vec::new();
    for kind in ["click", "drag", "key", "answer", "line"] {
        let details =
            Vec::from_iter(inputs.iter().filter(|input| input.0 == kind).map(|input| input.1));
        let names = Vec::from_iter(BTreeSet::from_iter(&details).into_iter().copied()).join(" ");
        match kind {
            _ if details.is_empty() => {}
            "key" => kinds.push(format!("{} ({})", count(details.len(), kind), plain(&names))),
            "line" => kinds.push(format!("{} of input", count(details.len(), kind))),
            _ => kinds.push(count(details.len(), kind)),
        }
    }
    match kinds.split_last() {
        None => "no input".to_string(),
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}

/// Completes "Python was".
pub fn doing(record: &Record, sight: &Sight) -> String {
    let doing = match sight.doing {
        "wait" | "timer" | "read" => "waiting",
        "poll" => "checking for input",
        "sleep" => "sleeping",
        "update" => "updating",
        "draw" => "still drawing",
        _ => return "at its end".to_string(),
    };
    record.place(sight.call).map_or(doing.to_string(), |place| format!("{doing} ({place})"))
}

pub fn seconds(milliseconds: u64) -> String {
    format!("{} s", number(milliseconds as f64 / 1000.0))
}

pub fn count(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

fn split(input: &str) -> (&str, &str) {
    input.split_once(' ').unwrap_or((input, ""))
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
