//! Decides whether a translation shows what its original showed.

use std::io;
use std::path::Path;

use graphics::canvas::record::{CallNumber, Doing, Fact};

use crate::blaming::ending::{crash, missed_input, other_ending, other_file_so_far};
use crate::blaming::pasted::pasted_image;
use crate::explain::{Inquiry, explain};
use crate::judging::record::{Glimpses, Record, Rules};
use crate::judging::snapshot::Snapshot;
use crate::judging::timeline::{Moment, Timeline, Walked};
use crate::pair::Pair;
use crate::report::agreement::Agreement;
use crate::report::difference::Difference;
use crate::running::play::{Play, Subject};
use crate::running::run::{Ending, Run};

/// A program with a `HashMap` is run up to this many more times, to see whether its order matters.
const MOST_RERUNS: usize = 20;
/// The reruns stop when they have written so much, so that a long game is played only twice.
const RERUN_BYTES: usize = 500_000;

/// How two runs compare.
pub enum Verdict {
    /// A person would see no difference.
    Same(Agreement),
    /// A person would see this one first.
    Different(Box<Difference>),
}

impl Subject<'_> {
    /// Plays the program, and compares it with the run of its `original` in the same play.
    /// If the original crashed, only what came before that is compared.
    pub fn judge(&self, original: &Run, play: &Play, scratch: &Path) -> io::Result<Verdict> {
        let run_again = |traced| self.run_tracing(play, scratch, traced);
        let first = run_again(None)?;
        let other = self.other_run(&first, || run_again(None))?;
        let compare =
            |rust| self.compare(Pair { python: original, rust }, other.is_some(), &run_again);
        match (compare(&first)?, &other) {
            (Verdict::Same(_), Some(other)) => compare(other),
            (verdict, _) => Ok(verdict),
        }
    }

    /// A run that is unlike the `first`, if the order of a map or a set makes one so.
    fn other_run(
        &self,
        first: &Run,
        run_again: impl Fn() -> io::Result<Run>,
    ) -> io::Result<Option<Run>> {
        let may_have_map = first.sources.has_map() || first.sources.0.is_empty();
        if may_have_map && !matches!(first.ending, Ending::Stopped(_)) {
            for _ in 0..(RERUN_BYTES / first.text.len().max(1)).clamp(1, MOST_RERUNS) {
                let again = run_again()?;
                if again.text != first.text || again.written.0 != first.written.0 {
                    return Ok(Some(again));
                }
            }
        }
        Ok(None)
    }

    fn compare(
        &self,
        runs: Pair<&Run>,
        is_unsteady: bool,
        run_again: &dyn Fn(Option<CallNumber>) -> io::Result<Run>,
    ) -> io::Result<Verdict> {
        let records = read_both(runs);
        let records = records.map(|record| record);
        let mut timeline = Timeline::new(records, runs.python);
        let outcome = timeline.walk(|| self.check_interrupt())?;
        let has_crashed = matches!(runs.python.ending, Ending::Crashed(_));
        let missed = missed_input(records).filter(|_| !has_crashed);
        let (moments, finding) = match outcome {
            // What is shown after an input follows from not having waited for it.
            Walked::Different(moments) => {
                let is_earlier =
                    |(index, _): &(usize, _)| *index < moments.python.snapshot.sight().inputs;
                let missed = missed.filter(is_earlier);
                (moments, missed)
            }
            _ => {
                let ending = || match outcome {
                    Walked::Alike => other_ending(runs, records),
                    _ => other_file_so_far(runs, records),
                };
                let ending = crash(runs, records).or_else(ending);
                let pasted = timeline.agreements.last().and_then(|&it| pasted_image(records, it));
                let is_pasted = pasted.is_some();
                let after_all_input = |finding| (usize::MAX, finding);
                let finding =
                    pasted.map(after_all_input).or(missed).or(ending.map(after_all_input));
                if finding.is_none() {
                    return Ok(Verdict::Same(Agreement::new(runs, records)));
                }
                let moments = records.map(|record| Moment {
                    // What only an image shows earns no credit.
                    agreed: if is_pasted { &record.sights[0] } else { record.end() },
                    snapshot: Snapshot::at(record, record.sights.len()),
                });
                (moments, finding)
            }
        };
        let inquiry =
            Inquiry { runs, moments, agreements: &timeline.agreements, is_unsteady, run_again };
        Ok(Verdict::Different(Box::new(explain(&inquiry, finding)?)))
    }
}

fn read_both<'a>(runs: Pair<&'a Run>) -> Pair<Record<'a>> {
    let reads = |fact: &Fact| matches!(fact, Fact::Sight(Doing::Reading, _));
    let ignores_reading = runs.rust.has_read_input && !runs.rust.facts().any(reads);
    let read = |run, glimpses| Record::read(run, Rules { ignores_reading, glimpses });
    let python = read(runs.python, Glimpses::None);
    match python.closing().map(|closing| closing.doing) {
        Some(Doing::Drawing(_)) => Pair {
            python: read(runs.python, Glimpses::Regular),
            rust: read(runs.rust, Glimpses::All),
        },
        _ => Pair { python, rust: read(runs.rust, Glimpses::None) },
    }
}
