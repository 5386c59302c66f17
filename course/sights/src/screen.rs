//! The windows at one sight, and whether they look like those of another.

use std::ops::Range;

use graphics::canvas::{Bitmap, Xy};

use crate::picture::{Area, paint, wrong_pixels};
use crate::record::{Edit, Record, Sight, WINDOW};

/// More areas than this are painted as one.
const MAX_AREAS: usize = 24;

/// From the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Different,
    /// Every pixel has its colour within one pixel in the other.
    Near,
    Exact,
}

/// A window's number, and the part of it that has changed.
pub type Change = (usize, Area);

#[derive(Clone)]
pub struct Screen<'a> {
    pub record: &'a Record<'a>,
    pub sight: &'a Sight<'a>,
    index: usize,
    /// For each slot of each window, the number of the edit that it shows.
    windows: Vec<Vec<Option<usize>>>,
}

impl<'a> Screen<'a> {
    pub fn new(record: &'a Record<'a>) -> Screen<'a> {
        Screen { record, sight: &record.sights[0], index: 0, windows: Vec::new() }
    }

    pub fn at_the_end(record: &'a Record<'a>) -> Screen<'a> {
        let mut screen = Screen::new(record);
        while !screen.sight.is_end() {
            screen.advance();
        }
        screen
    }

    /// Goes on to the next sight, if there is one. Returns the numbers of the edits that it shows.
    pub fn advance(&mut self) -> Range<usize> {
        let first = self.sight.shown;
        self.index += usize::from(!self.sight.is_end());
        self.sight = &self.record.sights[self.index];
        for number in first..self.sight.shown {
            let Edit { window, slot, .. } = self.record.edits[number];
            if self.windows.len() <= window {
                self.windows.resize(window + 1, Vec::new());
            }
            let slots = &mut self.windows[window];
            if slots.len() <= slot {
                slots.resize(slot + 1, None);
            }
            slots[slot] = Some(number);
        }
        first..self.sight.shown
    }

    /// The numbers of its windows.
    pub fn windows(&self) -> Range<usize> {
        1..self.windows.len()
    }

    /// What a slot shows, if anything.
    pub fn get(&self, window: usize, slot: usize) -> Option<&'a Edit<'a>> {
        let number = (*self.windows.get(window)?.get(slot)?)?;
        Some(&self.record.edits[number]).filter(|edit| !edit.is_empty())
    }

    /// The numbers of the edits that a window shows, in no order.
    pub fn shown(&self, window: usize) -> impl Iterator<Item = usize> {
        self.windows.get(window).into_iter().flatten().flatten().copied()
    }

    /// The canvas position of a window's top left corner, and the window's pixels.
    pub fn view(&self, window: usize) -> Option<(Xy, Area)> {
        match self.get(window, WINDOW)?.shapes().first()?.points[..] {
            [origin, size] => Some((origin, Area::sized(size))),
            _ => None,
        }
    }

    pub fn picture(&self, window: usize) -> Option<Bitmap> {
        let (origin, all) = self.view(window)?;
        Some(Stack::new(self, window, origin, all).paint(all))
    }

    /// Where it may look different from `earlier`, an earlier screen of the same record.
    pub fn changes_since(&self, earlier: &Screen<'a>) -> Vec<Change> {
        let mut changes = Vec::new();
        for window in self.windows() {
            let Some((origin, all)) = self.view(window) else { continue };
            for number in earlier.sight.shown..self.sight.shown {
                let edit = &self.record.edits[number];
                if edit.window != window || self.windows[window][edit.slot] != Some(number) {
                    continue;
                }
                let old =
                    earlier.get(window, edit.slot).map_or(Area::EMPTY, |old| old.painting().1);
                let new = edit.painting().1;
                let areas =
                    if old.overlaps(new) { [old.union(new), Area::EMPTY] } else { [old, new] };
                let areas = areas.into_iter().filter(|area| !area.is_empty());
                changes.extend(areas.map(|area| (window, area.counted_from(origin).within(all))));
            }
        }
        changes
    }

    /// How its pictures compare with those of `other`, given that only `changes` can differ.
    pub fn likeness(&self, other: &Screen<'a>, changes: &[Change]) -> Likeness {
        let mut worst = Likeness::Exact;
        for window in 1..self.windows.len().max(other.windows.len()) {
            let (Some((origin, all)), Some((other_origin, other_all))) =
                (self.view(window), other.view(window))
            else {
                return Likeness::Different;
            };
            if all != other_all {
                return Likeness::Different;
            }
            let here = changes.iter().filter(|change| change.0 == window);
            let mut areas = Vec::from_iter(here.map(|change| change.1));
            let union = areas.iter().copied().fold(Area::EMPTY, Area::union);
            if areas.len() > MAX_AREAS {
                areas = vec![union];
            }
            let a = Stack::new(self, window, origin, union.grown(1));
            let b = Stack::new(other, window, other_origin, union.grown(1));
            for area in areas {
                worst = worst.min(a.part(area).likeness(&b.part(area), area, all));
                if worst == Likeness::Different {
                    return worst;
                }
            }
        }
        worst
    }
}

/// What a part of a window shows, from the lowest to the highest, each with its pixels' area.
struct Stack<'a> {
    origin: Xy,
    edits: Vec<(&'a Edit<'a>, Area)>,
}

impl<'a> Stack<'a> {
    fn new(screen: &Screen<'a>, window: usize, origin: Xy, area: Area) -> Stack<'a> {
        let mut edits = Vec::new();
        for number in screen.shown(window) {
            let edit = &screen.record.edits[number];
            let reach = edit.painting().1.counted_from(origin);
            if !edit.is_empty() && reach.overlaps(area) {
                edits.push((edit, reach));
            }
        }
        edits.sort_by_key(|(edit, _)| edit.z);
        Stack { origin, edits }
    }

    fn part(&self, area: Area) -> Stack<'a> {
        let edits = self.edits.iter().filter(|(_, reach)| reach.overlaps(area.grown(1)));
        Stack { origin: self.origin, edits: edits.copied().collect() }
    }

    fn paint(&self, area: Area) -> Bitmap {
        paint(self.edits.iter().flat_map(|(edit, _)| &edit.painting().0), self.origin, area)
    }

    /// Paints only where the two stacks hold different things.
    fn likeness(&self, other: &Stack, area: Area, window: Area) -> Likeness {
        let (a, b) = (&self.edits, &other.edits);
        let alike = |(a, b): &(&(&Edit, Area), &(&Edit, Area))| a.0.looks_like(b.0);
        let below = a.iter().zip(b).take_while(alike).count();
        let (a, b) = (&a[below..], &b[below..]);
        let above = a.iter().rev().zip(b.iter().rev()).take_while(alike).count();
        let rest = a[..a.len() - above].iter().chain(&b[..b.len() - above]);
        let area = rest.map(|(_, reach)| *reach).fold(Area::EMPTY, Area::union).within(area);
        if area.is_empty() {
            return Likeness::Exact;
        }
        // The pixels on its edge need their neighbours.
        let painted = area.grown(1).within(window);
        let (a, b) = (self.paint(painted), other.paint(painted));
        let is_inside = |(x, y): (usize, usize)| {
            (area.left..area.right).contains(&(painted.left + x as i64))
                && (area.top..area.bottom).contains(&(painted.top + y as i64))
        };
        if a == b {
            Likeness::Exact
        } else if wrong_pixels(&a, &b).any(is_inside) {
            Likeness::Different
        } else {
            Likeness::Near
        }
    }
}
