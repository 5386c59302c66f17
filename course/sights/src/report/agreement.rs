//! The report on two runs that look the same. It says what was not compared, too.

use std::fmt::{self, Display};

use graphics::canvas::record::Doing;

use super::wording::{count, played, quote, seconds};
use crate::judging::record::Record;
use crate::pair::Pair;
use crate::running::run::{Ending, Run};

/// What was played to two programs that look the same. It displays as a report.
pub struct Agreement {
    /// Such as "2 clicks over 3 s, and 7 sights".
    pub played: String,
    /// Sentences on what was cut short, and on differences that do not count.
    pub notes: Vec<String>,
}

impl Agreement {
    pub(crate) fn new(runs: Pair<&Run>, records: Pair<&Record>) -> Agreement {
        let Pair { python, rust } = records;
        let times = records.map(|record| record.end().milliseconds);
        let (python_time, rust_time) = (seconds(times.python), seconds(times.rust));
        let mut notes = Vec::new();
        let cut_short = match python.closing() {
            Some(closing) => python.end().is_cut_off.then_some(closing.milliseconds),
            None => (runs.python.ending == Ending::Closed).then_some(times.python),
        };
        if let Some(time) = cut_short {
            let doing = match python.closing().map(|closing| closing.doing) {
                Some(Doing::Drawing(_)) => "drawing",
                _ if runs.python.ran_out_of_input() => "asking for input",
                _ => "running",
            };
            notes.push(format!("The Python was still {doing} when it was stopped, after {}. What it would do later was not compared.", seconds(time)));
        } else if times.python.abs_diff(times.rust) > 500 + times.python / 4 {
            notes.push(format!("The Python takes {python_time}, and the translation {rust_time}."));
        }
        if python.title != rust.title {
            let Pair { python, rust } = records.map(|record| quote(record.title));
            notes.push(format!(
                "The window's title is {python} in the Python, and {rust} in the translation."
            ));
        }
        if played(python) != played(rust) {
            notes.push(format!("The translation took {}.", played(rust)));
        }
        let sights = count(python.sights.len() - 1, "sight");
        Agreement {
            played: format!("{} over {python_time}, and compared {sights}", played(python)),
            notes,
        }
    }
}

impl Display for Agreement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "The same. Played {}.", self.played)?;
        self.notes.iter().try_for_each(|note| write!(f, "\nNote: {note}"))
    }
}
