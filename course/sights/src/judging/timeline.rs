//! Steps through the sights of two records, until the first pair that differs.

use std::io;

use graphics::canvas::record::Doing;

use super::record::{Record, Sight};
use super::snapshot::Snapshot;
use super::stack::{Likeness, likeness};
use super::text::{are_alike, common_lines};
use crate::pair::Language::{self, Python, Rust};
use crate::pair::{LANGUAGES, Pair};
use crate::running::run::{Ending, Run};

/// An endless program is stopped by the clock, and a translation that calls `update` more often
/// has got less far by then. It may lag by one part in this many of the time.
const LAG: u64 = 5;
/// A single sight may be late by that share too, but by no more than this.
const SLACK_MILLISECONDS: u64 = 100;

/// One program at the sight that differs.
pub struct Moment<'a> {
    /// The last sight at which the two were alike.
    pub agreed: &'a Sight,
    pub snapshot: Snapshot<'a>,
}

pub enum Walked<'a> {
    /// The two are alike up to their ends.
    Alike,
    /// They are alike until one was closed in full swing, or until the Python broke off.
    AlikeUntilCut,
    Different(Pair<Moment<'a>>),
}

pub struct Timeline<'a> {
    /// These two look alike.
    agreed: Pair<Snapshot<'a>>,
    next: Pair<Snapshot<'a>>,
    /// The indices of each two sights that were found alike.
    pub agreements: Vec<Pair<usize>>,
    /// How many lines both programs print before they differ.
    common_lines: usize,
    original: &'a Run,
}

/// At the end every window closes, so it is no difference to have closed one just before.
pub fn close_alike(a: &Sight, b: &Sight) -> bool {
    a.closed == b.closed || a.is_end || b.is_end
}

impl<'a> Timeline<'a> {
    pub fn new(records: Pair<&'a Record<'a>>, original: &'a Run) -> Timeline<'a> {
        Timeline {
            agreed: records.map(|record| Snapshot::at(record, 0)),
            next: records.map(|record| Snapshot::at(record, 1)),
            agreements: Vec::new(),
            common_lines: common_lines(&records.python.printed, &records.rust.printed),
            original,
        }
    }

    /// Goes as far as the two are alike. `check_interrupt` is called at every sight.
    pub fn walk(&mut self, check_interrupt: impl Fn() -> io::Result<()>) -> io::Result<Walked<'a>> {
        while !self.agreed.both(|snapshot| snapshot.sight().is_end) {
            check_interrupt()?;
            self.pass_rusts_glimpses();
            if self.is_cut_off() || self.has_python_broken_off() {
                return Ok(Walked::AlikeUntilCut);
            }
            let Some(sides) = self.sides_that_go_on() else {
                return Ok(Walked::Different(self.moments()));
            };
            if sides.len() == 2 {
                self.agreements.push(self.next.map(|snapshot| snapshot.index));
            }
            for &side in sides {
                let index = self.next[side].index;
                self.agreed[side].advance_to(index);
                self.next[side].advance_to(index + 1);
            }
        }
        Ok(Walked::Alike)
    }

    /// Which sides can go on to their next sight, with the two still alike.
    fn sides_that_go_on(&self) -> Option<&'static [Language]> {
        let alone = |side| -> &[Language] { if side == Python { &[Python] } else { &[Rust] } };
        let together = self.likeness(self.next.map(|snapshot| snapshot));
        // Where the two are near, a look at the items is enough to tell which side repeats itself.
        let repeats = |&side: &Language| self.repeats(side, together == Likeness::Different);
        if together == Likeness::Exact {
            Some(&LANGUAGES)
        } else if let Some(side) = LANGUAGES.into_iter().find(repeats) {
            Some(alone(side))
        } else if together == Likeness::Near {
            Some(&LANGUAGES)
        } else {
            LANGUAGES.into_iter().find(|&side| self.fits_in(side)).map(alone)
        }
    }

    /// Whether the next sight of `side` looks exactly like its last.
    fn repeats(&self, side: Language, may_paint: bool) -> bool {
        let (old, new) = (&self.agreed[side], &self.next[side]);
        let changes = |window| new.changes(window, old.sight());
        !old.sight().is_end
            && old.sight().printed == new.sight().printed
            && close_alike(old.sight(), new.sight())
            && (old.fingerprint == new.fingerprint
                || likeness(Pair::with(side, new, old), changes, may_paint) == Likeness::Exact)
    }

    /// A sight in between that is only a pixel off is no difference. A slower motion is one.
    fn fits_in(&self, side: Language) -> bool {
        let snapshots = Pair::with(side, &self.next[side], &self.agreed[side.other()]);
        self.is_earlier(side) && self.likeness(snapshots) >= Likeness::Near
    }

    /// How two snapshots compare, which are the agreed ones or later ones.
    fn likeness(&self, snapshots: Pair<&Snapshot<'a>>) -> Likeness {
        let changes = |window| {
            LANGUAGES
                .map(|side| snapshots[side].changes(window, self.agreed[side].sight()))
                .concat()
        };
        if !self.read_alike(snapshots) {
            Likeness::Different
        } else if snapshots.python.fingerprint == snapshots.rust.fingerprint {
            Likeness::Exact
        } else {
            likeness(snapshots, changes, true)
        }
    }

    /// Whether all but the pictures is the same.
    fn read_alike(&self, snapshots: Pair<&Snapshot<'a>>) -> bool {
        let Pair { python, rust } = snapshots.map(|snapshot| snapshot.sight());
        let last_line = snapshots.map(|it| &it.record.printed[it.sight().printed.clone()]);
        // What one program shows after the second click, the other may not show after the third.
        let has_asked = snapshots.both(|snapshot| {
            let inputs = &snapshot.record.inputs[..snapshot.sight().inputs];
            !snapshot.sight().is_end && inputs.last().is_some_and(|taken| taken.was_asked_for())
        });
        python.printed_lines == rust.printed_lines
            && python.printed_lines <= self.common_lines
            && are_alike(last_line.python, last_line.rust)
            && close_alike(python, rust)
            && (!has_asked || python.inputs == rust.inputs)
    }

    /// Rust's record has several frames for each of Python's glimpses. This goes on to one that
    /// matches, or else to the one that should have.
    fn pass_rusts_glimpses(&mut self) {
        let frames = |sight: &Sight| {
            if let Doing::Drawing(frames) = sight.doing { Some(frames as i64) } else { None }
        };
        let (python, first) = (self.next.python.sight(), self.next.rust.index);
        let sights = &self.next.rust.record.sights;
        let is_near =
            |sight: &&Sight| frames(sight).is_some() && sight.glimpses <= python.glimpses + 1;
        let mut indices = Vec::from_iter(
            (first..).zip(sights[first..].iter().take_while(is_near)).map(|it| it.0),
        );
        let Some(wanted) = frames(python) else {
            return self.next.rust.advance_to(first + indices.len());
        };
        // Rust is most likely to be as many frames ahead as it was at the last glimpse.
        let last = self.agreed.map(|snapshot| frames(snapshot.sight()));
        let ahead = last.rust.zip(last.python).map_or(0, |(rust, python)| rust - python);
        indices.sort_by_key(|&index| frames(&sights[index]).map(|it| it.abs_diff(wanted + ahead)));
        let matches = |&&index: &&usize| {
            let mut rust = self.next.rust.clone();
            rust.advance_to(index);
            self.likeness(Pair { python: &self.next.python, rust: &rust }) >= Likeness::Near
        };
        if let Some(&index) = indices.iter().find(matches).or(indices.first()) {
            self.next.rust.advance_to(index);
        }
    }

    /// Whether the next sight of `side` comes while the other side still shows the agreed one.
    fn is_earlier(&self, side: Language) -> bool {
        let (own, other) = (self.next[side].sight(), self.next[side.other()].sight());
        let sights_until =
            |side: Language| self.next[side].sight().number - self.agreed[side].sight().number;
        let (own_wait, other_wait) = (sights_until(side), sights_until(side.other()));
        if own_wait == 0 || other_wait == 0 {
            return own_wait > 0;
        }
        // One that is cut off may have drawn all along, with no sight.
        if other.is_cut_off {
            return false;
        }
        own.inputs < other.inputs
            || own.inputs == other.inputs
                && (own.milliseconds < other.milliseconds || other.is_end)
                && own_wait < other_wait
                && !matches!(other.doing, Doing::Drawing(_))
    }

    /// Whether a program has been closed in full swing, so that there is no more to compare.
    fn is_cut_off(&self) -> bool {
        if self.agreements.is_empty() {
            return false;
        }
        if !self.next.both(|snapshot| snapshot.sight().is_cut_off) {
            return LANGUAGES.into_iter().any(|side| self.was_closed_before_its_next_sight(side));
        }
        // What a program does after the close counts, if it is the same game that was closed.
        let closed_at = self.next.map(|snapshot| Some(snapshot.record.closing()?.milliseconds));
        closed_at.python != closed_at.rust || !matches!(self.original.ending, Ending::Exited(_))
    }

    /// Whether `side` would have shown the other's next sight too, if it had not been closed.
    fn was_closed_before_its_next_sight(&self, side: Language) -> bool {
        let (own, other) = (self.next[side].sight(), self.next[side.other()].sight());
        let Some(closing) = self.next[side].record.closing() else { return false };
        if !own.is_cut_off || other.is_end {
            return false;
        }
        if let Doing::Drawing(_) = closing.doing {
            return other.glimpses >= own.glimpses;
        }
        let Some(indices) = self.agreements.last() else { return false };
        let last = Pair::from_fn(|side| &self.next[side].record.sights[indices[side]]);
        let pause = other.milliseconds.saturating_sub(last[side.other()].milliseconds);
        // An input comes at the same time for both.
        let follows_input = other.inputs > last[side.other()].inputs;
        let slack = if follows_input { 0 } else { (pause / LAG).min(SLACK_MILLISECONDS) };
        let (due, closed) = (last[side].milliseconds + pause + slack, closing.milliseconds);
        due >= closed && other.milliseconds >= closed - closed / LAG
    }

    /// What the Python shows as it breaks off is no sight, but what it has printed must be right.
    fn has_python_broken_off(&self) -> bool {
        let sight = self.next.python.sight();
        self.original.broke_off() && sight.is_end && sight.printed_lines <= self.common_lines
    }

    fn moments(&self) -> Pair<Moment<'a>> {
        Pair::from_fn(|side| {
            // Before its first sight, a program has nothing that could still be on show.
            let stands_still = self.is_earlier(side.other()) && self.agreed[side].index > 0;
            let snapshots = if stands_still { &self.agreed } else { &self.next };
            Moment { agreed: self.agreed[side].sight(), snapshot: snapshots[side].clone() }
        })
    }
}
