//! Steps through the sights of two records, until the first pair that differs.

use std::collections::BTreeSet;

use crate::record::{Record, Sight};
use crate::screen::{Change, Likeness, Screen};

/// An endless program is stopped by the clock, and a translation that calls `update` more often
/// has got less far by then. It may lag by this share of the time.
const LAG: f64 = 0.2;

/// One program at the sight that differs.
pub struct Moment<'a> {
    /// The last sight at which the two were alike.
    pub agreed: &'a Sight<'a>,
    pub screen: Screen<'a>,
}

struct Timeline<'a> {
    /// These two look alike.
    agreed: [Screen<'a>; 2],
    next: [Screen<'a>; 2],
    /// The windows and slots that are not the same, to the letter, in both of `next`.
    unlike: BTreeSet<(usize, usize)>,
    /// How many bytes both programs print before they differ.
    common: usize,
}

pub fn first_difference<'a>(records: [&'a Record<'a>; 2]) -> Option<[Moment<'a>; 2]> {
    let mut timeline = Timeline {
        agreed: records.map(Screen::new),
        next: records.map(Screen::new),
        unlike: BTreeSet::new(),
        common: common_length(&records[0].printed, &records[1].printed),
    };
    (0..2).for_each(|side| timeline.look_ahead(side));
    while !timeline.agreed.iter().all(|screen| screen.sight.is_end()) && !timeline.is_cut_off() {
        let Some(sides) = timeline.sides_that_go_on() else { return Some(timeline.moments()) };
        for &side in sides {
            timeline.agreed[side].advance();
            timeline.look_ahead(side);
        }
    }
    None
}

pub fn common_length(a: &str, b: &str) -> usize {
    if a == b { a.len() } else { a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count() }
}

/// At the end every window closes, so it is no difference to have closed one just before.
pub fn close_alike(a: &Sight, b: &Sight) -> bool {
    a.closed == b.closed || a.is_end() || b.is_end()
}

impl<'a> Timeline<'a> {
    fn look_ahead(&mut self, side: usize) {
        for number in self.next[side].advance() {
            let edit = &self.next[side].record.edits[number];
            let (window, slot) = (edit.window, edit.slot);
            let is_alike = match (self.next[0].get(window, slot), self.next[1].get(window, slot)) {
                (Some(a), Some(b)) => a.z == b.z && a.looks_like(b),
                (a, b) => a.is_none() && b.is_none(),
            };
            if is_alike {
                self.unlike.remove(&(window, slot));
            } else {
                self.unlike.insert((window, slot));
            }
        }
    }

    /// Which sides can go on to their next sight, with the two still alike.
    fn sides_that_go_on(&self) -> Option<&'static [usize]> {
        const ALONE: [&[usize]; 2] = [&[0], &[1]];
        let Timeline { agreed, next, .. } = self;
        if self.unlike.is_empty() && self.read_alike(next[0].sight, next[1].sight) {
            return Some(&[0, 1]);
        }
        let changes = [0, 1].map(|side| next[side].changes_since(&agreed[side]));
        let together = self.likeness(&next[0], &next[1], &changes.concat());
        let repeats = |&side: &usize| {
            let (old, new) = (&agreed[side], &next[side]);
            !old.sight.is_end()
                && old.sight.printed == new.sight.printed
                && close_alike(old.sight, new.sight)
                && new.likeness(old, &changes[side]) == Likeness::Exact
        };
        // A sight in between that is only a pixel off is no difference. A slower motion is one.
        let fits_in = |&side: &usize| {
            self.is_earlier(side)
                && self.likeness(&next[side], &agreed[1 - side], &changes[side]) >= Likeness::Near
        };
        if together == Likeness::Exact {
            Some(&[0, 1])
        } else if let Some(side) = (0..2).find(repeats) {
            Some(ALONE[side])
        } else if together == Likeness::Near {
            Some(&[0, 1])
        } else {
            (0..2).find(fits_in).map(|side| ALONE[side])
        }
    }

    fn likeness(&self, a: &Screen<'a>, b: &Screen<'a>, changes: &[Change]) -> Likeness {
        if self.read_alike(a.sight, b.sight) { a.likeness(b, changes) } else { Likeness::Different }
    }

    /// Whether all but the pictures is the same.
    fn read_alike(&self, a: &Sight, b: &Sight) -> bool {
        a.printed == b.printed && a.printed <= self.common && close_alike(a, b)
    }

    /// Whether the next sight of `side` comes while the other side still shows the agreed one.
    fn is_earlier(&self, side: usize) -> bool {
        let [(own, own_wait), (other, other_wait)] = [side, 1 - side].map(|side| {
            let (old, new) = (self.agreed[side].sight, self.next[side].sight);
            (new, new.number - old.number)
        });
        if own_wait == 0 || other_wait == 0 {
            return own_wait > 0;
        }
        own.inputs < other.inputs
            || own.inputs == other.inputs
                && (own.milliseconds < other.milliseconds || other.is_end())
                && own_wait < other_wait
    }

    /// Whether the script has ended one program, and the other would only go on a little longer.
    fn is_cut_off(&self) -> bool {
        (0..2).any(|side| {
            let (own, other) = (self.next[side].sight, self.next[1 - side].sight);
            own.is_cut_off
                && !other.is_cut_off
                && !other.is_end()
                && other.milliseconds as f64 >= own.milliseconds as f64 * (1.0 - LAG)
        })
    }

    fn moments(&self) -> [Moment<'a>; 2] {
        [0, 1].map(|side| {
            let screens = if self.is_earlier(1 - side) { &self.agreed } else { &self.next };
            Moment { agreed: self.agreed[side].sight, screen: screens[side].clone() }
        })
    }
}
