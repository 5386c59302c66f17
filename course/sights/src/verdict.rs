//! Decides whether two runs look the same, and reports on those that do.

use std::fmt::{self, Display, Write};

use crate::difference::Difference;
use crate::play::Run;
use crate::record::Record;
use crate::screen::Screen;
use crate::source::Source;
use crate::timeline::{Moment, first_difference};
use crate::wording;

/// How two runs compare.
pub enum Verdict {
    /// A person would see no difference.
    Same(Agreement),
    /// A person would see this one first.
    Different(Box<Difference>),
}

/// What was played to two programs that look the same. It displays as a report.
pub struct Agreement {
    report: String,
}

/// Compares a run of a Python program with a run of its translation, on the same input.
pub fn compare(python: &Run, rust: &Run) -> Verdict {
    let sources = [Source(&python.roots), Source(&rust.roots)];
    let rust = Record::read(&rust.record, true);
    // A translation may read the terminal through std, which leaves no sight.
    let python = Record::read(&python.record, rust.reads_terminal);
    let records = [&python, &rust];
    let ends_otherwise = match (python.failure, rust.failure) {
        (Some(_), _) => rust.end().inputs > python.end().inputs,
        (None, failure) => failure.is_some(),
    };
    let at_the_end = |record| Moment { screen: Screen::at_the_end(record), agreed: record.end() };
    match first_difference(records).or_else(|| ends_otherwise.then(|| records.map(at_the_end))) {
        Some(moments) => Verdict::Different(Box::new(Difference::new(&moments, &sources))),
        None => Verdict::Same(Agreement::new(records, &sources[0])),
    }
}

impl Agreement {
    fn new([python, rust]: [&Record; 2], source: &Source) -> Agreement {
        let times = [python, rust].map(|record| record.end().milliseconds);
        let [python_time, rust_time] = times.map(wording::seconds);
        let (played, sights) =
            (wording::played(python), wording::count(python.sights.len() - 1, "sight"));
        let mut report =
            format!("The same. Played {played} over {python_time}, and compared {sights}.");
        if let Some((place, message)) = python.failure {
            _ = write!(
                report,
                "\nThe Python stops with an error, and Rust stops there too: {}",
                wording::plain(message)
            );
            report.extend(place.map(|place| format!("\n    {}", source.quote(place))));
        }
        if python.sights.iter().any(|sight| sight.doing == "draw") {
            report += "\nNote: the Python was still drawing then, and the rest was not compared.";
        }
        // A person would notice these, but they are no part of a sight.
        if times[0].abs_diff(times[1]) > 500 + times[0] / 4 {
            _ = write!(report, "\nNote: the Python takes {python_time}, and Rust {rust_time}.");
        }
        if python.title != rust.title {
            let [python, rust] = [python.title, rust.title].map(wording::plain);
            _ = write!(
                report,
                "\nNote: the window's title is {python} in Python, and {rust} in Rust."
            );
        }
        if played != wording::played(rust) {
            _ = write!(report, "\nNote: Rust took {}.", wording::played(rust));
        }
        Agreement { report }
    }
}

impl Display for Agreement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.report)
    }
}
