//! The report on two runs that differ.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;

use graphics::canvas::record::SourceLine;
use graphics::canvas::{Bitmap, Rgb, write_image};

use super::callers::MOST_CALLERS;
use super::page::Illustration;
use crate::blaming::finding::Account;
use crate::judging::record::Record;
use crate::pair::{Language, Pair};
use crate::running::run::Run;

/// The first thing that two programs show differently. It displays as a report, in which the first
/// `FILE:LINE` of each language is the line that drew, moved, printed or crashed.
pub struct Difference {
    /// The sentence that says when it happens.
    pub(crate) when: String,
    /// What each program shows, with its lines.
    pub(crate) sides: Pair<String>,
    /// Paragraphs on the cause, on what to write next, and the hints.
    pub(crate) remarks: Vec<String>,
    pub(crate) summary: String,
    pub(crate) credit: f64,
    pub(crate) illustration: Illustration,
}

impl Difference {
    /// What is wrong, in a few words.
    pub fn summary(&self) -> String {
        self.summary.clone()
    }

    /// The share of the Python's shapes and printed lines that were shown alike. It is below 1.
    pub fn credit(&self) -> f64 {
        self.credit
    }

    /// Writes `python.png` and `rust.png`. Without a window, the picture is one white pixel.
    pub fn save_pictures(&self, dir: &Path) -> io::Result<()> {
        for (side, name) in [(Language::Python, "python.png"), (Language::Rust, "rust.png")] {
            let scene = self.illustration.scenes[side].as_ref();
            let picture = scene.map_or(Bitmap::filled(1, 1, Rgb::WHITE), |scene| scene.picture());
            write_image(&picture, &dir.join(name)).map_err(io::Error::other)?;
        }
        Ok(())
    }
}

/// The line that an account blames, and then the lines that called it, as far as the record has them.
pub fn blamed_lines(account: &Account, record: &Record) -> Vec<SourceLine> {
    match (&account.line, record.visit(account.call)) {
        (Some(line), _) => vec![line.clone()],
        (None, Some(visit)) => {
            let mut lines = Vec::from_iter([visit.line].into_iter().chain(visit.callers).cloned());
            lines.dedup();
            lines.into_iter().take(1 + MOST_CALLERS).collect()
        }
        (None, None) => Vec::new(),
    }
}

/// One program's account, with `lines` quoted below it.
pub fn paragraph(
    name: &str,
    account: &Account,
    lines: &[SourceLine],
    run: &Run,
    record: &Record,
) -> String {
    let mut text = format!("{name} {}", account.what);
    text.extend(account.lead.filter(|_| !lines.is_empty()).map(|lead| format!(". {lead}")));
    for (index, line) in lines.iter().enumerate() {
        text +=
            &format!("\n    {}{}", if index == 0 { "" } else { "called from " }, run.quote(line));
    }
    if let Some((words, call)) = account.earlier
        && let Some(line) = record.line(call)
    {
        text += &format!("\n  {words}\n    {}", run.quote(line));
    }
    text
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n\n{}\n{}", self.when, self.sides.python, self.sides.rust)?;
        self.remarks.iter().try_for_each(|remark| write!(f, "\n\n{remark}"))
    }
}
