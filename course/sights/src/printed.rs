//! Finds the first line that two programs print differently, and the statements that printed it.
//!
//! Python's prints go through the libraries, and so are calls. Rust's do not, so the statement is
//! picked by its format string, and by the calls that came before and after it.

use std::collections::HashMap;
use std::ops::Range;

use crate::finding::{Account, Finding};
use crate::hints;
use crate::record::{Call, Place, Record};
use crate::timeline::{Moment, common_length};
use crate::wording::quote;

/// So many earlier lines are followed, to learn which statement is whose translation.
const FOLLOWED: usize = 300;

/// Fewer characters than this, such as ": ", fit a line by chance.
const TELLING: usize = 3;

const PRINTERS: [&str; 5] = ["println!", "print!", "writeln!", "write!", "input("];

pub struct Printed<'a> {
    pub finding: Finding,
    /// Rust's, if its source can be found.
    pub statement: Option<Place<'a>>,
    /// A side that has printed the line.
    side: usize,
}

struct Statement<'a> {
    place: Place<'a>,
    /// For each line of its format string, the text around the `{}`.
    lines: Vec<Vec<String>>,
}

/// `files` are the names and texts of the Rust program's.
pub fn blame<'a>(moments: &[Moment<'a>; 2], files: &'a [(String, String)]) -> Option<Printed<'a>> {
    let records = moments.each_ref().map(|moment| moment.screen.record);
    let texts = [0, 1].map(|side| &records[side].printed[..moments[side].screen.sight.printed]);
    if texts[0] == texts[1] {
        return None;
    }
    let mut offset = common_length(texts[0], texts[1]);
    if texts.iter().any(|text| text.len() == offset) {
        let longer = if texts[0].len() > offset { texts[0] } else { texts[1] };
        offset += longer[offset..].len() - longer[offset..].trim_start_matches('\n').len();
    }
    let lines = texts.map(|text| line_at(text, offset));
    // A side that has printed nothing more is named by the last thing that it did print.
    let offsets = texts.map(|text| offset.min(text.len().saturating_sub(1)));
    let accounts = [0, 1].map(|side| {
        let call = call_at(records[side], offsets[side]).filter(|_| !texts[side].is_empty());
        let what = match lines[side] {
            Some("") => "prints an empty line".to_string(),
            Some(line) => format!("prints {}", quote(around(line, offset, texts[side]))),
            None if texts[side].is_empty() => "has printed nothing".to_string(),
            None => "has printed nothing more. Its last line came from".to_string(),
        };
        Account::new(what, call.unwrap_or(moments[side].screen.sight.call))
    });
    let statements = Vec::from_iter(files.iter().flat_map(|(name, text)| statements(name, text)));
    let rust = rust_statement(records, &statements, offsets[1]).filter(|_| !texts[1].is_empty());
    let place = |side: usize, offset| records[side].place(call_at(records[side], offset)?);
    let start = texts[0].as_bytes()[..offsets[0]].iter().rposition(|&byte| byte == b'\n');
    // Whether the side that has the line is repeating the statement that printed the one before.
    let goes_round = match lines {
        [_, None] | [Some(_), Some(_)] => {
            start.is_some_and(|start| place(0, start) == place(0, offsets[0]))
        }
        [None, _] => {
            rust == rust_statement(records, &statements, offsets[0]) && !texts[0].is_empty()
        }
    };
    let letters = |line: &str| line.replace(|character: char| !character.is_alphabetic(), "");
    let hints = match lines {
        [Some(python), Some(rust)] if !goes_round || letters(python) == letters(rust) => {
            hints::for_texts(python, rust)
        }
        _ => Vec::from_iter(goes_round.then_some(hints::RANGE)),
    };
    let side = usize::from(lines[0].is_none());
    Some(Printed { finding: Finding { accounts, hints }, statement: rust, side })
}

impl Printed<'_> {
    /// Whether the line was printed before the call of another finding.
    pub fn precedes(&self, other: &Finding) -> bool {
        self.finding.accounts[self.side].call <= other.accounts[self.side].call
    }
}

fn span_at(text: &str, offset: usize) -> Range<usize> {
    let (before, after) = text.as_bytes().split_at(offset);
    let start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    start..offset + after.iter().position(|&byte| byte == b'\n').unwrap_or(after.len())
}

/// The part of a line that was printed with no call in between, such as what follows a prompt.
fn piece_at(record: &Record, offset: usize) -> Range<usize> {
    let mut piece = span_at(&record.printed, offset);
    for &(start, _) in &record.prints {
        if piece.contains(&start) {
            *(if start <= offset { &mut piece.start } else { &mut piece.end }) = start;
        }
    }
    piece
}

fn line_at(text: &str, offset: usize) -> Option<&str> {
    (offset <= text.len() && !text.is_empty()).then(|| &text[span_at(text, offset)])
}

/// Of a long line, the part that starts a little before the byte `offset` of `text`.
fn around<'a>(line: &'a str, offset: usize, text: &str) -> &'a str {
    let start = (offset - span_at(text, offset).start).saturating_sub(150);
    (start..line.len()).find_map(|start| line.get(start..)).unwrap_or(line)
}

/// The last call before the byte `offset` was printed.
fn call_at(record: &Record, offset: usize) -> Option<Call> {
    Some(record.prints.iter().rfind(|print| print.0 <= offset)?.1)
}

/// The statement that is most likely to have printed the byte `offset` of Rust's output.
fn rust_statement<'a>(
    [python, rust]: [&Record<'a>; 2],
    statements: &[Statement<'a>],
    offset: usize,
) -> Option<Place<'a>> {
    let mut spans = vec![piece_at(rust, offset.min(rust.printed.len()))];
    while let Some(end) =
        spans[spans.len() - 1].start.checked_sub(1).filter(|_| spans.len() < FOLLOWED)
    {
        spans.push(piece_at(rust, end));
    }
    let mut translations: HashMap<Place, Place> = HashMap::new();
    let (mut last_call, mut last) = (0, None);
    for span in spans.into_iter().rev() {
        let middle = offset.min(span.end.saturating_sub(1)).max(span.start);
        let call = call_at(rust, middle)?;
        let original = call_at(python, middle).and_then(|call| python.place(call));
        let (before, after) = (rust.place(call), rust.place(call + 1));
        let from = if call == last_call { last } else { before };
        let rate = |statement: &Statement<'a>| {
            let (fit, place) = (statement.fit(rust.printed.get(span.clone())?)?, statement.place);
            let follows = |other: Place| other.file == place.file && other.line <= place.line;
            let is_between =
                before.is_none_or(follows) && after.is_none_or(|after| after.line >= place.line);
            let is_known =
                original.and_then(|original| translations.get(&original)) == Some(&place);
            let is_free = !translations.values().any(|known| *known == place);
            let telling = if fit < TELLING { 0 } else { fit };
            Some((
                telling,
                is_known,
                is_free,
                is_between,
                fit,
                from.is_none_or(follows),
                usize::MAX - place.line,
            ))
        };
        let best =
            statements.iter().filter_map(|statement| Some((rate(statement)?, statement.place)));
        (last_call, last) = (call, best.max_by_key(|best| best.0).map(|best| best.1));
        translations.extend(original.zip(last));
    }
    last
}

fn statements<'a>(file: &'a str, text: &str) -> Vec<Statement<'a>> {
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
            statements.push(Statement { place: Place { file, line: index + 1 }, lines });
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

impl Statement<'_> {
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
        assert_eq!((long.place.line, empty.place.line), (3, 5));
        assert_eq!(
            ["{a}   7!", "\"b\"", "{a} 7"].map(|line| long.fit(line)),
            [Some(5), Some(3), None]
        );
        assert_eq!(["", "x"].map(|line| empty.fit(line).is_some()), [true, false]);
    }
}
