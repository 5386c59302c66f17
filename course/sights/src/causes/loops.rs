//! Reads the `for` loops around two lines, to see whether a range is off by one.

use graphics::canvas::record::SourceLine;

use crate::pair::Pair;
use crate::running::source::Sources;

/// One end of a range: some name or expression, and a number that is added to it.
type Bound = (String, i64);

/// Whether the loops around the two lines, at the same depth, have ranges that differ by one turn.
pub fn has_range_off_by_one(sources: Pair<&Sources>, lines: Pair<&SourceLine>) -> bool {
    let python = loops_around(sources.python, lines.python).into_iter().map(python_range);
    let rust = loops_around(sources.rust, lines.rust).into_iter().map(rust_range);
    python.zip(rust).any(|ranges| match ranges {
        (Some([a, b]), Some([c, d])) => {
            (a.0, b.0) == (c.0, d.0) && (a.1 - c.1).abs() + (b.1 - d.1).abs() == 1
        }
        _ => false,
    })
}

/// The `for` lines above a line that are indented less and less, from the nearest.
fn loops_around<'a>(sources: &'a Sources, line: &SourceLine) -> Vec<&'a str> {
    let above = Vec::from_iter(sources.text(&line.file).lines().take(line.line as usize));
    let (mut loops, mut indent) = (Vec::new(), usize::MAX);
    for line in above.into_iter().rev().filter(|line| !line.trim().is_empty()) {
        let code = line.trim_start();
        if line.len() - code.len() < indent {
            indent = line.len() - code.len();
            loops.extend(code.starts_with("for ").then_some(code));
        }
    }
    loops
}

/// The first number of a loop, and the one after its last.
fn python_range(code: &str) -> Option<[Bound; 2]> {
    let arguments = code.split_once(" in range(")?.1.split_once("):")?.0;
    match arguments.split(',').collect::<Vec<_>>()[..] {
        [end] => Some([bound("0"), bound(end)]),
        [start, end] => Some([bound(start), bound(end)]),
        _ => None,
    }
}

fn rust_range(code: &str) -> Option<[Bound; 2]> {
    let (start, end) = code.split_once(" in ")?.1.split_once('{')?.0.split_once("..")?;
    let (name, number) = bound(end.trim_start_matches('='));
    Some([bound(start), (name, number + i64::from(end.starts_with('=')))])
}

/// Spells `len(xs) - 1` and `xs.len() - 1` alike, and `rowCount` and `ROW_COUNT`.
fn bound(code: &str) -> Bound {
    let code = code.replace(' ', "");
    let (name, number) = code.split_at(code.rfind(['+', '-']).unwrap_or(0));
    let (name, number) = number.parse().map_or((code.as_str(), 0), |number| (name, number));
    let name = name.to_lowercase().replace("len(", "").replace(".get()", "");
    (name.replace(['(', ')', '.', '_'], ""), number)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_off(python: &str, rust: &str) -> bool {
        let python =
            Sources(vec![("a".into(), format!("for i in {python}:\n    if x:\n        go()"))]);
        let rust = Sources(vec![("a".into(), format!("for i in {rust} {{\n\n    go();"))]);
        let line = SourceLine { file: "a".into(), line: 3 };
        has_range_off_by_one(
            Pair { python: &python, rust: &rust },
            Pair { python: &line, rust: &line },
        )
    }

    #[test]
    fn only_a_range_with_one_turn_more_or_less_is_off() {
        for (python, rust) in [
            ("range(1, 6)", "1..5"),
            ("range(4)", "0..=4"),
            ("range(4)", "1..4"),
            ("range(1, n + 1)", "1..n"),
            ("range(len(rowSums) - 1)", "0..row_sums.len()"),
        ] {
            assert!(is_off(python, rust), "{rust}");
        }
        for (python, rust) in [
            ("range(1, 6)", "1..=5"),
            ("range(4)", "1..=4"),
            ("range(1, 6)", "(1..=5).rev()"),
            ("range(n)", "0..m + 1"),
            ("range(0, 10, 2)", "0..9"),
            ("range(4)", "0..6"),
            ("names", "0..3"),
        ] {
            assert!(!is_off(python, rust), "{rust}");
        }
    }
}
