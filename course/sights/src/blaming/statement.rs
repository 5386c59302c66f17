//! Finds the Rust statement that printed a line. A `println!` does not go through the libraries,
//! so it is picked by its format string, and by the calls that came before and after it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use graphics::canvas::record::SourceLine;

use crate::judging::record::Record;
use crate::pair::Pair;
use crate::running::source::Sources;

/// So many earlier lines are followed, to learn which statement is whose translation.
const FOLLOWED: usize = 300;

/// Fewer characters than this, such as ": ", fit a line by chance.
const TELLING: usize = 3;

const PRINTERS: [&str; 5] = ["println!", "print!", "writeln!", "write!", "input("];

struct Statement {
    at: SourceLine,
    /// For each line of its format string, the text around the `{}`.
    lines: Vec<Vec<String>>,
}

/// How likely a statement is to have printed something. The first fields count the most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    /// How many characters its format string accounts for, if that is more than chance.
    telling_fit: usize,
    /// It has printed what the same line of the Python printed before.
    is_known: bool,
    /// It has not been taken for another line's translation.
    is_free: bool,
    /// It stands between the calls that came before and after.
    is_between: bool,
    fit: usize,
    is_after_the_last: bool,
    line: Reverse<u32>,
}

/// The statement that is most likely to have printed the byte `offset` of Rust's output.
pub fn rust_statement(
    records: Pair<&Record>,
    sources: &Sources,
    offset: usize,
) -> Option<SourceLine> {
    let Pair { python, rust } = records;
    let statements =
        Vec::from_iter(sources.0.iter().flat_map(|(name, text)| statements(name, text)));
    let mut pieces = vec![piece_at(rust, offset)];
    while let Some(end) = pieces[pieces.len() - 1].start.checked_sub(1)
        && pieces.len() < FOLLOWED
    {
        pieces.push(piece_at(rust, end));
    }
    let mut translations: HashMap<&SourceLine, &SourceLine> = HashMap::new();
    let (mut last_call, mut last) = (0, None);
    for piece in pieces.into_iter().rev() {
        let inside = offset.min(piece.end.saturating_sub(1)).max(piece.start);
        let (call, original) = (rust.print_call(inside), python.line(python.print_call(inside)));
        let next_visit = rust.visit_index(call).map_or(0, |index| index + 1);
        let (before, after) =
            (rust.line(call), rust.visits.get(next_visit).map(|visit| visit.line));
        let latest = if call == last_call { last } else { before };
        let rate = |statement: &Statement| {
            let (fit, at) = (statement.fit(rust.printed.get(piece.clone())?)?, &statement.at);
            let follows = |other: &SourceLine| other.file == at.file && other.line <= at.line;
            Some(Rating {
                telling_fit: if fit < TELLING { 0 } else { fit },
                is_known: original.and_then(|original| translations.get(original)) == Some(&at),
                is_free: !translations.values().any(|known| *known == at),
                is_between: before.is_none_or(follows) && after.is_none_or(|it| it.line >= at.line),
                fit,
                is_after_the_last: latest.is_none_or(follows),
                line: Reverse(at.line),
            })
        };
        let rated =
            statements.iter().filter_map(|statement| Some((rate(statement)?, &statement.at)));
        (last_call, last) = (call, rated.max_by(|a, b| a.0.cmp(&b.0)).map(|(_, at)| at));
        translations.extend(original.zip(last));
    }
    last.cloned()
}

/// The part of a line that was printed with no call in between, such as what follows a prompt.
fn piece_at(record: &Record, offset: usize) -> Range<usize> {
    let (before, after) = record.printed.as_bytes().split_at(offset.min(record.printed.len()));
    let start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let end = before.len() + after.iter().position(|&byte| byte == b'\n').unwrap_or(after.len());
    let (earlier, later) =
        record.prints.split_at(record.prints.partition_point(|it| it.0 <= offset));
    start.max(earlier.last().map_or(0, |it| it.0))..end.min(later.first().map_or(end, |it| it.0))
}

fn statements(file: &str, text: &str) -> Vec<Statement> {
    let (mut statements, mut start) = (Vec::new(), 0);
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let code = line.split("//").next().unwrap_or_default();
        for (at, printer) in PRINTERS.iter().flat_map(|printer| code.match_indices(printer)) {
            if code[..at].ends_with(|before: char| before.is_alphanumeric()) {
                continue;
            }
            let arguments = &text[start + at + printer.len()..];
            let lines = match arguments.find(['"', ')']).map(|end| arguments.split_at(end)) {
                Some((_, literal)) if literal.starts_with('"') => format_lines(&literal[1..]),
                Some(("(", _)) => format_lines("\""),
                _ => format_lines("{}\""),
            };
            statements.push(Statement {
                at: SourceLine { file: file.into(), line: index as u32 + 1 },
                lines,
            });
        }
        start += line.len();
    }
    statements
}

/// Reads a format string up to its closing quote.
fn format_lines(literal: &str) -> Vec<Vec<String>> {
    let (mut lines, mut pieces, mut piece) = (Vec::new(), Vec::new(), String::new());
    let mut characters = literal.chars().peekable();
    while let Some(character) = characters.next().filter(|&character| character != '"') {
        let escaped = characters.next_if(|&next| {
            character == '\\' || matches!((character, next), ('{', '{') | ('}', '}'))
        });
        match (character, escaped) {
            ('\n', _) | ('\\', Some('n')) => {
                pieces.push(std::mem::take(&mut piece));
                lines.push(std::mem::take(&mut pieces));
            }
            ('{', None) | ('\\', Some('u')) => {
                characters.find(|&character| character == '}');
                pieces.push(std::mem::take(&mut piece));
            }
            ('\\', Some('\n' | '\r')) => {
                while characters.next_if(|next| next.is_whitespace()).is_some() {}
            }
            ('\\', Some('t')) => piece.push('\t'),
            _ => piece.push(escaped.unwrap_or(character)),
        }
    }
    pieces.push(piece);
    lines.push(pieces);
    lines
}

impl Statement {
    /// How many characters of `line` its format string accounts for, if it can have printed it.
    fn fit(&self, line: &str) -> Option<usize> {
        let fit = |pieces: &Vec<String>| {
            if pieces == &[""] {
                return line.is_empty().then_some(TELLING);
            }
            let mut rest = line;
            for piece in pieces {
                rest = rest.split_once(piece.trim_end())?.1;
            }
            Some(pieces.iter().map(|piece| piece.len()).sum())
        };
        self.lines.iter().filter_map(fit).max()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_format_string_fits_the_lines_that_it_can_print() {
        let source = "// println!(\"no\");\neprintln!(\"no\");\nprintln!(\n  \"{{a}} {x:>3}!\\n\\\"b\\\"\");\nprintln!();";
        let [long, empty] = &statements("main.rs", source)[..] else { panic!("two statements") };
        assert_eq!((long.at.line, empty.at.line), (3, 5));
        assert_eq!(
            ["{a}   7!", "\"b\"", "{a} 7"].map(|line| long.fit(line)),
            [Some(5), Some(3), None]
        );
        assert_eq!(["", "x"].map(|line| empty.fit(line).is_some()), [true, false]);
    }
}
