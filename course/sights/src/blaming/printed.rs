//! Finds the first line that two programs print differently.

use super::finding::{Account, Evidence, Finding};
use super::statement::rust_statement;
use crate::judging::text::{are_alike, common_lines};
use crate::judging::timeline::Moment;
use crate::pair::Pair;
use crate::report::wording::quote;
use crate::running::source::Sources;

/// Of a long line, so many bytes before the difference are quoted.
const LEAD: usize = 150;

/// One program's line in the place where the two differ.
struct Printed<'a> {
    /// It is `None` if the program has printed nothing more.
    text: Option<&'a str>,
    /// Where the line starts in the program's output.
    start: usize,
}

pub fn blame(moments: &Pair<Moment>, rust_sources: &Sources) -> Option<Finding> {
    let records = moments.map(|moment| moment.snapshot.record);
    let texts = moments.map(|it| &it.snapshot.record.printed[..it.snapshot.sight().printed.end]);
    if are_alike(texts.python, texts.rust) {
        return None;
    }
    let lines = first_unlike_lines(texts);
    let bytes = lines.map(|line| line.text.unwrap_or_default().bytes());
    let column = bytes.python.zip(bytes.rust).take_while(|(a, b)| a == b).count();
    // A side that has printed nothing more is named by the last thing that it did print.
    let offsets =
        Pair::from_fn(|side| (lines[side].start + column).min(texts[side].len().saturating_sub(1)));
    let mut accounts = Pair::from_fn(|side| {
        let call = records[side].print_call(offsets[side]);
        match lines[side].text {
            Some("") => Account::new("prints an empty line", call),
            Some(line) => {
                let part =
                    (column.saturating_sub(LEAD)..line.len()).find_map(|start| line.get(start..));
                Account::new(format!("prints {}", quote(part.unwrap_or(line))), call)
            }
            None if texts[side].is_empty() => {
                Account::new("has printed nothing", moments[side].snapshot.sight().call)
            }
            None => Account::with_lead("has printed nothing more", "Its last line came from", call),
        }
    });
    if !texts.rust.is_empty() && !rust_sources.is_python() {
        accounts.rust.line = rust_statement(records, rust_sources, offsets.rust);
    }
    let evidence = match (lines.python.text, lines.rust.text) {
        (Some(python), Some(rust)) => {
            Evidence::Texts(Pair { python: python.into(), rust: rust.into() })
        }
        _ => Evidence::Missing,
    };
    Some(Finding::new("prints something else", accounts).with(evidence))
}

fn first_unlike_lines(texts: Pair<&str>) -> Pair<Printed<'_>> {
    let lines = texts.map(|text| Vec::from_iter(text.split_terminator('\n')));
    let mut index = common_lines(texts.python, texts.rust);
    // Where one has printed nothing more, the other's empty lines are not worth quoting.
    while lines.both(|lines| lines.get(index).is_none_or(|line| line.is_empty()))
        && !lines.both(|lines| lines.len() <= index)
    {
        index += 1;
    }
    lines.map(|lines| Printed {
        text: lines.get(index).copied(),
        start: lines.iter().take(index).map(|line| line.len() + 1).sum(),
    })
}
