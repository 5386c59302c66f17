//! Says what the plays leave unchecked.

use std::collections::BTreeSet;
use std::path::Path;

use super::{Original, Played};
use crate::python::{Handlers, PythonLine};

/// The most lines of Python that are quoted, and the most warnings about one script.
const LISTED: usize = 20;

const NO_MAIN_LOOP: &str = "The Python ends without waiting for its keys, clicks or timers. To have \
    them played, add `done()` as its last line.";

impl Original {
    /// The plays that were left out, the lines of scripts that were of no use, and the Python that
    /// never ran.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        for Played { play, flaw, warnings, .. } in &self.plays {
            let name = &play.name;
            let left_out =
                flaw.iter().map(|it| format!("The play {name} is left out: {}", it.problem));
            let warnings = warnings.iter().take(LISTED);
            remarks
                .extend(left_out.chain(warnings.map(|it| format!("The play {name}, line {it}"))));
        }
        remarks.extend(self.unreached(&Vec::from_iter(self.sound_plays())));
        remarks
    }

    /// The lines of Python that none of these plays reached, and how to add a play.
    pub fn unreached(&self, plays: &[&Played]) -> Vec<String> {
        let reached = |played: &Played, line: &PythonLine| {
            let file = Path::new(&line.file);
            let was_loaded = file == self.python.program || played.files.contains(file);
            was_loaded && !played.never_ran.contains(line)
        };
        let lines = BTreeSet::from_iter(plays.iter().flat_map(|it| &it.never_ran)).into_iter();
        let mut lines =
            Vec::from_iter(lines.filter(|line| !plays.iter().any(|it| reached(it, line))));
        // A module may have many functions that this program has no use for.
        lines.sort_by_key(|line| Path::new(&line.file) != self.python.program);
        if lines.is_empty() {
            return vec!["Every line of the Python ran.".into()];
        }
        let mut remarks = vec![
            "These lines of the Python never ran, so their translation is not checked:".into(),
        ];
        let (quoted, rest) = lines.split_at(lines.len().min(LISTED));
        remarks.extend(quoted.iter().map(|line| format!("    {}", self.python.quote(line))));
        remarks.extend(rest.chunk_by(|a, b| a.file == b.file).map(|lines| {
            let numbers = Vec::from_iter(lines.iter().map(|it| it.line.to_string()));
            format!("    and {}:{}", lines[0].file, numbers.join(", "))
        }));
        let program = &self.python.program;
        if plays.iter().all(|it| it.handlers == Handlers::Bound) {
            remarks.push(NO_MAIN_LOOP.into());
        }
        remarks.push(format!(
            "To add a play that reaches them, run `course record {} NAME`, or write {}.",
            program.display(),
            program.with_extension("NAME.script").display()
        ));
        remarks
    }
}
