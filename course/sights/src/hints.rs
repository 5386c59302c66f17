//! Guesses at the usual slips of a translation, from how Python's numbers and Rust's differ.

use graphics::canvas::Xy;

use crate::drawing::{Drawing, Mark};
use crate::shape::is_near;
use crate::wording::{own_point, turtle_pair};

const DIVISION: &str = "This may be integer division. `7 / 2` is 3.5 in Python and 3 in Rust, \
    so write `7.0 / 2.0`, or `n as f64 / 2.0`.";
const FLOOR: &str = "Python's `//` is integer division that rounds down, also for a negative \
    number. In Rust, write `a.div_euclid(b)` for integers and `(a / b).floor()` for floats.";
const REMAINDER: &str = "`%` of a negative number is negative in Rust, and not in Python. \
    Write `a.rem_euclid(b)`.";
const POINT_ZERO: &str = "Python writes a whole float as 5.0, and Rust's `{}` as 5. Write `{:?}`.";
const INTEGER: &str =
    "Python has an integer here, and Rust a float. Use an integer, or write `{}`.";
const SWAPPED: &str = "x and y seem to be swapped.";
pub const RANGE: &str = "A range may be off by one. `range(a, b)` is `a..b`, which leaves out b, \
    and `a..=b` takes it in.";
const TRUTH: &str = "Python writes True and False, and Rust writes true and false.";
const QUOTES: &str =
    "Python puts the strings of a list in single quotes, and `{:?}` in double ones.";
pub const UPDATE: &str = "Rust has drawn this, but not shown it. Is an `update` missing?";

/// What a translation may use that a script has no hold on, and what to use instead.
const UNSCRIPTED: [(&str, &str); 3] = [
    ("thread::sleep", "Use the library's `sleep`: a comparison does not see `thread::sleep`."),
    ("Instant::now", "Use the library's `time()`: `Instant` does not follow the script's clock."),
    ("rand::", "Use the library's `random`: the crate rand does not give Python's numbers."),
];

/// Drops the hints that the Rust `files` rule out, and adds those that they or their `quoted` lines
/// call for.
pub fn in_view_of(
    files: &[(String, String)],
    quoted: &str,
    mut hints: Vec<&'static str>,
) -> Vec<&'static str> {
    let uses = |word: &str| files.iter().any(|(_, text)| text.contains(word));
    hints.retain(|&hint| hint != REMAINDER || files.is_empty() || uses("%"));
    // What is added to a remainder hides its sign, and so the numbers cannot tell.
    if hints.is_empty() && quoted.contains(" % ") {
        hints.push(REMAINDER);
    }
    hints.extend(UNSCRIPTED.iter().filter(|(word, _)| uses(word)).map(|(_, hint)| hint));
    hints
}

/// For Python's mark and Rust's.
pub fn for_marks(drawings: &[Drawing; 2], marks: [&Mark; 2]) -> Vec<&'static str> {
    let [a, b] = marks.map(|mark| &mark.shape);
    if a.words != b.words {
        return for_texts(&a.text(), &b.text());
    }
    let [a, b] = [0, 1].map(|side| measures(&drawings[side], marks[side]));
    let Some((&a, &b)) = a.iter().zip(&b).find(|(a, b)| !is_equal(a.0, b.0) || !is_equal(a.1, b.1))
    else {
        return Vec::new();
    };
    if !is_near(a, b) && is_near(a, (b.1, b.0)) {
        return vec![SWAPPED];
    }
    // An error of rounding grows with each step that a loop adds it to.
    let hint = |(python, rust): Xy| match for_numbers(python, rust) {
        Some(DIVISION | FLOOR) if (python - rust).abs() > 3.0 + python.abs() / 4.0 => None,
        hint => hint,
    };
    Vec::from_iter(hint((a.0, b.0)).or(hint((a.1, b.1))))
}

/// The pairs of numbers from which a program is likely to have made a mark.
fn measures(drawing: &Drawing, mark: &Mark) -> Vec<Xy> {
    let angle = |(x, y): Xy| (y.atan2(x).to_degrees() + 360.0) % 360.0;
    if drawing.is_turtle(mark) {
        let [place, direction] = ["move", "turn"].map(|part| turtle_pair(drawing, mark, part));
        return vec![place.unwrap_or_default(), (angle(direction.unwrap_or((1.0, 0.0))), 0.0)];
    }
    let points = Vec::from_iter(mark.shape.points.iter().map(|&point| own_point(drawing, point)));
    match (mark.shape.kind, &points[..]) {
        ("Oval", &[a, b]) => vec![(a.0.midpoint(b.0), a.1.midpoint(b.1)), (b.0 - a.0, b.1 - a.1)],
        // Either `goto` has made it, or `forward`.
        ("Line", &[a, b]) if drawing.is_turtles() && !(is_whole(b.0) || is_whole(b.1)) => {
            let way = (b.0 - a.0, b.1 - a.1);
            vec![(way.0.hypot(way.1), angle(way)), a]
        }
        _ => points,
    }
}

/// For what Python wrote and what Rust wrote.
pub fn for_texts(python: &str, rust: &str) -> Vec<&'static str> {
    if python != rust && python.replace("True", "true").replace("False", "false") == rust {
        return vec![TRUTH];
    }
    if python != rust && python.replace('\'', "\"") == rust {
        return vec![QUOTES];
    }
    let (a, b) = (numbers_in(python), numbers_in(rust));
    let first = a.iter().zip(&b).position(|(a, b)| a.0 != b.0);
    let hint = match first.map(|first| (&a[first..], &b[first..])) {
        None => (a.len().abs_diff(b.len()) == 1 && a.len().min(b.len()) > 1).then_some(RANGE),
        Some(([a, ..], [b, ..])) if a.1 == b.1 && a.0.ends_with(".0") => Some(POINT_ZERO),
        Some(([a, ..], [b, ..])) if a.1 == b.1 => b.0.ends_with(".0").then_some(INTEGER),
        Some(([a, c, ..], [b, d, ..])) if (a.1, c.1) == (d.1, b.1) => Some(SWAPPED),
        Some(([a, ..], [b, ..])) => match for_numbers(a.1, b.1) {
            Some(DIVISION | FLOOR) if (a.1 - b.1).abs() > 1.0 && a.1 * b.1 != 0.0 => None,
            None if (a.1 - b.1).abs() == 1.0 => Some(if a.1 < 0.0 { FLOOR } else { RANGE }),
            hint => hint,
        },
        Some(_) => None,
    };
    Vec::from_iter(hint)
}

/// For the message of a panic.
pub fn for_panic(message: &str) -> Option<&'static str> {
    let [(_, length), (_, index)] = numbers_in(message.strip_prefix("index out of bounds")?)[..]
    else {
        return None;
    };
    if index > 1e18 { Some(REMAINDER) } else { (index == length).then_some(RANGE) }
}

fn for_numbers(python: f64, rust: f64) -> Option<&'static str> {
    match (is_whole(python), is_whole(rust)) {
        _ if is_equal(python, rust) => None,
        _ if rust < 0.0 && python >= 0.0 && is_whole(python - rust) && python != -rust => {
            Some(REMAINDER)
        }
        (false, true) => Some(DIVISION),
        (true, false) => Some(FLOOR),
        _ => None,
    }
}

/// Each as it is written, and its value.
fn numbers_in(text: &str) -> Vec<(&str, f64)> {
    let words = text.split(|character: char| !matches!(character, '0'..='9' | '.' | '-'));
    words
        .map(|word| word.trim_end_matches('.'))
        .filter_map(|word| Some((word, word.parse().ok()?)))
        .collect()
}

fn is_equal(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-6
}

fn is_whole(number: f64) -> bool {
    is_equal(number, number.round())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_suggest_their_slips() {
        for (python, rust, hint) in [
            ("Area: 25.0.", "Area: 25.", POINT_ZERO),
            ("3 of 7", "3.0 of 7", INTEGER),
            ("mean 3.5", "mean 3", DIVISION),
            ("-4", "-3", FLOOR),
            ("day 5", "day -2", REMAINDER),
            ("at (3, 8)", "at (8, 3)", SWAPPED),
            ("[1, 2, 3]", "[1, 2, 3, 4]", RANGE),
            ("won: True", "won: true", TRUTH),
            ("['a']", "[\"a\"]", QUOTES),
        ] {
            assert_eq!(for_texts(python, rust), [hint], "{python}");
        }
        assert!(for_texts("Score: 10", "score: 10").is_empty());
        assert!(for_texts("Score: 10", "Score: 25").is_empty());
    }
}
