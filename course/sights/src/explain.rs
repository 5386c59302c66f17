//! Makes the report on two runs that differ, from what `blaming` and `causes` find.

use std::collections::HashSet;
use std::{io, mem};

use graphics::canvas::record::{CallNumber, SourceLine};

use crate::blaming::finding::{Account, Evidence, Finding};
use crate::blaming::{ending, printed, suspects};
use crate::causes::hints::Clues;
use crate::causes::progress::{Reached, credit, right_so_far};
use crate::causes::{pace, random};
use crate::judging::picture::Pixel;
use crate::judging::record::{Record, Sight};
use crate::judging::timeline::{Moment, close_alike};
use crate::pair::{Language, Pair};
use crate::report::callers::rust_callers;
use crate::report::difference::{Difference, blamed_lines, paragraph};
use crate::report::page::Illustration;
use crate::report::wording::{count, plain, when};
use crate::running::run::{Ending, Run};

/// Two runs, at the sights where they differ.
pub struct Inquiry<'a> {
    pub runs: Pair<&'a Run>,
    pub moments: Pair<Moment<'a>>,
    /// The indices of the sights that were found alike before.
    pub agreements: &'a [Pair<usize>],
    /// The translation does something else when it is run again.
    pub is_unsteady: bool,
    /// Runs the translation again, with a backtrace of a call.
    pub run_again: &'a dyn Fn(Option<CallNumber>) -> io::Result<Run>,
}

/// `known` is a difference that is in no picture, and how many inputs the Python had taken by then.
pub fn explain(inquiry: &Inquiry, known: Option<(usize, Finding)>) -> io::Result<Difference> {
    let (runs, moments, records) = (inquiry.runs, &inquiry.moments, inquiry.records());
    let (window, drawn, wrong) = inquiry.first_unlike_window();
    let (inputs, known) = known.unzip();
    let is_seen = known.is_none();
    let mut finding = known.unwrap_or_else(|| inquiry.first_thing_seen(drawn));
    let is_stopped = inquiry.add_crash(&mut finding);

    let progress =
        right_so_far(moments).filter(|_| !is_stopped && inquiry.has_nothing_wrong(&finding));
    let (mut remarks, mut involved) = (Vec::new(), Pair::<Vec<SourceLine>>::default());
    if progress.is_none()
        && is_seen
        && let Some((heading, other)) = inquiry.find_cause(&mut finding, is_stopped)
    {
        involved = Pair::from_fn(|side| blamed_lines(&other.accounts[side], records[side]));
        let Pair { python, rust } = inquiry.paragraphs(&other, &involved);
        remarks.push(format!("{heading}\n{python}\n{rust}"));
    }
    remarks.extend(inquiry.last_words());

    let mut lines = Pair::from_fn(|side| blamed_lines(&finding.accounts[side], records[side]));
    inquiry.add_rusts_callers(&finding.accounts.rust, &mut lines.rust)?;
    let (sights, is_unsteady) = (inquiry.sights(), inquiry.is_unsteady);
    let clues = Clues {
        finding: &finding,
        runs,
        records,
        sights,
        lines: lines.map(|it| &it[..]),
        is_unsteady,
    };
    let hints = if runs.rust.sources.is_python() { Vec::new() } else { clues.hints() };
    let (credit, mut summary) = (credit(moments), finding.summary.to_string());
    if let Some(progress) = progress.filter(|_| hints.is_empty())
        && let Some(next) = next_line(records.python, &progress, finding.accounts.python.call)
    {
        let percent = (credit * 100.0).floor();
        summary = format!("right so far, with {percent}% done");
        remarks.push(format!(
            "The translation is right so far, and shows {percent}% of what the Python shows. \
             Next, translate the Python as far as this line:\n    {}",
            runs.python.quote(&next)
        ));
        involved.python.push(next);
    }
    remarks.extend(hints.iter().map(|hint| format!("Hint: {hint}")));

    let marked = Pair::from_fn(|side| [&lines[side][..], &involved[side]].concat());
    Ok(Difference {
        when: format!("The programs differ {}.", inquiry.when(inputs, is_stopped)),
        sides: inquiry.paragraphs(&finding, &lines),
        remarks,
        summary,
        credit,
        illustration: Illustration::new(inquiry.names(), runs, moments, (window, &wrong), &marked),
    })
}

/// The line of the Python to translate next. If that is in a function which the translation has
/// already, it is the line that calls the function.
fn next_line(python: &Record, progress: &Reached, blamed: CallNumber) -> Option<SourceLine> {
    let visit = python.visit(progress.next.unwrap_or(blamed))?;
    let done = python.visits.iter().take_while(|visit| visit.first_call <= progress.last);
    let done: HashSet<_> =
        done.flat_map(|visit| visit.callers.iter().chain([visit.line])).collect();
    let mut lines = [visit.line].into_iter().chain(visit.callers);
    Some(lines.find(|line| !done.contains(line)).unwrap_or(visit.line).clone())
}

impl<'a> Inquiry<'a> {
    fn records(&self) -> Pair<&'a Record<'a>> {
        self.moments.map(|moment| moment.snapshot.record)
    }

    fn sights(&self) -> Pair<&'a Sight> {
        self.moments.map(|moment| moment.snapshot.sight())
    }

    fn names(&self) -> Pair<&'static str> {
        match self.runs.rust.sources.is_python() {
            true => Pair { python: "The first Python", rust: "The second Python" },
            false => Pair { python: "Python", rust: "Rust" },
        }
    }

    /// The first window that differs, what differs in it, and at which pixels. Or else the last window.
    fn first_unlike_window(&self) -> (usize, Option<Finding>, Vec<Pixel>) {
        let last = self
            .moments
            .python
            .snapshot
            .last_window()
            .max(self.moments.rust.snapshot.last_window());
        let sources = self.runs.map(|run| &run.sources);
        let found = (1..=last)
            .find_map(|window| Some((window, suspects::blame(&self.moments, sources, window)?)));
        found.map_or((last, None, Vec::new()), |(window, (finding, wrong))| {
            (window, Some(finding), wrong)
        })
    }

    /// What is `drawn` differently or what is printed differently, whichever the Python made first.
    fn first_thing_seen(&self, drawn: Option<Finding>) -> Finding {
        let printed = printed::blame(&self.moments, &self.runs.rust.sources);
        let first = [printed, drawn].into_iter().flatten().min_by_key(|it| it.accounts.python.call);
        let sights = self.sights();
        first.unwrap_or_else(|| match close_alike(sights.python, sights.rust) {
            true => Finding::new(
                "waits another number of times",
                sights.map(|sight| {
                    Account::new(
                        format!("shows this after {}", count(sight.inputs, "input")),
                        sight.call,
                    )
                }),
            ),
            false => Finding::new(
                "closes other windows",
                sights.map(|sight| {
                    Account::new(
                        format!("has closed {}", count(sight.closed, "window")),
                        sight.call,
                    )
                }),
            ),
        })
    }

    /// If Rust has stopped by now, that is its part in the difference. Says whether it has.
    fn add_crash(&self, finding: &mut Finding) -> bool {
        let sights = self.sights();
        let Some(crash) = ending::crash(self.runs, self.records()).filter(|_| sights.rust.is_end)
        else {
            return false;
        };
        // A flood has no line of its own but the one that prints it.
        if crash.accounts.rust.line.is_none() && sights.rust.printed.end > sights.python.printed.end
        {
            finding.accounts.rust.what += &format!(", and later {}", crash.accounts.rust.what);
        } else {
            (finding.accounts.rust, finding.evidence) = (crash.accounts.rust, Evidence::None);
        }
        finding.summary = crash.summary;
        true
    }

    /// Whether the translation only lacks something, by the way that it ends.
    fn has_nothing_wrong(&self, finding: &Finding) -> bool {
        matches!(self.runs.rust.ending, Ending::Exited(0) | Ending::Closed)
            && !matches!(finding.evidence, Evidence::Texts(_) | Evidence::Unshown)
            && (self.records().rust.closing().is_none()
                || !self.sights().both(|sight| sight.is_end))
    }

    /// Looks for what `finding` follows from, and returns a second finding, with its heading.
    /// A wrong sleep takes the first place, since nothing is wrong with the line that drew.
    fn find_cause(&self, finding: &mut Finding, is_stopped: bool) -> Option<(String, Finding)> {
        if let Some(pace) = self.wrong_pace().filter(|_| !is_stopped) {
            return Some(("So the two get out of step:".into(), mem::replace(finding, pace)));
        }
        let cause = random::out_of_step(self.records(), finding)?;
        (finding.summary, finding.evidence) = ("random numbers out of step", Evidence::None);
        Some((format!("The random numbers are out of step by then. {}", cause.summary), cause))
    }

    /// What the translation said as it ended with an error code, such as the error of its `main`.
    fn last_words(&self) -> Option<String> {
        let Ending::Exited(code @ 1..) = self.runs.rust.ending else { return None };
        let words = self.runs.rust.errors.lines().last().filter(|_| self.sights().rust.is_end)?;
        Some(format!(
            "The translation has ended with the exit code {code}, and said: {}",
            plain(words)
        ))
    }

    /// A wrong sleep matters only if the two have taken their input at different sights, or one
    /// has been closed.
    fn wrong_pace(&self) -> Option<Finding> {
        let records = self.records();
        let is_out_of_step = |indices: Pair<usize>| {
            let sights = Pair::from_fn(|side| {
                records[side].sights.get(indices[side]).unwrap_or(records[side].end())
            });
            sights.python.inputs != sights.rust.inputs || !sights.both(|sight| !sight.is_cut_off)
        };
        let next = self.agreements.last()?.map(|index| index + 1);
        let matters = self.agreements.iter().copied().chain([next]).any(is_out_of_step);
        pace::other_pace(records, self.agreements).filter(|_| matters)
    }

    fn add_rusts_callers(&self, account: &Account, lines: &mut Vec<SourceLine>) -> io::Result<()> {
        let rust = self.runs.rust;
        let can_be_traced = match &rust.ending {
            Ending::Stopped(_) => false,
            Ending::Crashed(crash) if crash.line == account.line => true,
            _ => account.line.is_none(),
        };
        if let [line] = &lines[..]
            && can_be_traced
            && rust.sources.count("fn ") > 1
            && !rust.sources.is_python()
        {
            let callers = rust_callers(&(self.run_again)(Some(account.call))?, line);
            lines.extend(callers);
        }
        Ok(())
    }

    /// What each program does, with its `lines`. The two never say the same.
    fn paragraphs(&self, finding: &Finding, lines: &Pair<Vec<SourceLine>>) -> Pair<String> {
        let mut accounts = finding.accounts.clone();
        if accounts.python.what == accounts.rust.what {
            accounts.rust.what = match accounts.rust.what.split_once(' ') {
                Some(("shows", _)) => "shows one that is much like it, but has other pixels".into(),
                _ => "does so too, but at another point".into(),
            };
        }
        Pair::from_fn(|side| {
            paragraph(
                self.names()[side],
                &accounts[side],
                &lines[side],
                self.runs[side],
                self.records()[side],
            )
        })
    }

    /// The moment is the Python's, unless only Rust has moved on. `inputs` may set an earlier one.
    fn when(&self, inputs: Option<usize>, is_stopped: bool) -> String {
        let (records, sights) = (self.records(), self.sights());
        if let Some(taken) = inputs.and_then(|inputs| records.python.inputs.get(inputs)) {
            let (inputs, milliseconds) = (inputs.unwrap_or_default(), taken.milliseconds);
            let is_end = inputs + 1 == records.python.inputs.len();
            return when(
                records.python,
                &Sight { inputs, milliseconds, is_end, ..Sight::default() },
            );
        }
        let has_moved_on = |side: Language| sights[side].number > self.moments[side].agreed.number;
        let is_rusts =
            is_stopped || has_moved_on(Language::Rust) && !has_moved_on(Language::Python);
        let side = if is_rusts { Language::Rust } else { Language::Python };
        when(records[side], sights[side])
    }
}
