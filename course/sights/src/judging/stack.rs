//! Compares the pictures of two snapshots. It paints only where they hold different items.

use graphics::canvas::{Area, Bitmap, Item, View};

use super::edit::Edit;
use super::ink::wrongly_inked;
use super::items::{are_on_same_pixels, is_nudged};
use super::picture::{Pixel, is_in, paint, union, whole, wrong_pixels};
use super::snapshot::Snapshot;
use crate::pair::Pair;

/// More areas than this are painted as one.
const MAX_AREAS: usize = 24;

/// From the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Different,
    /// Some things are off by a pixel.
    Near,
    Exact,
}

/// How two snapshots compare, given that they can differ only in the `changes` of each window.
/// Unless it `may_paint`, they count as different where their items do not tell.
pub fn likeness(
    snapshots: Pair<&Snapshot>,
    changes: impl Fn(usize) -> Vec<Area>,
    may_paint: bool,
) -> Likeness {
    let size =
        |snapshot: &Snapshot, window| snapshot.view(window).map(|view| (view.width, view.height));
    let mut worst = Likeness::Exact;
    for window in 1..=snapshots.python.last_window().max(snapshots.rust.last_window()) {
        if size(snapshots.python, window) != size(snapshots.rust, window) {
            return Likeness::Different;
        }
        let areas = joined(changes(window));
        let all = union(areas.iter().copied());
        let Some(stacks) = Stack::of_both(snapshots, window, all) else { continue };
        for area in areas {
            let stacks = stacks.map(|stack| stack.part(area));
            let Pair { python, rust } = unlike_edits(&stacks);
            let is_nudge = |(a, b): (&Reach, &Reach)| is_nudged(a.0, b.0);
            worst = worst.min(if python.is_empty() && rust.is_empty() {
                Likeness::Exact
            } else if python.len() == rust.len() && python.iter().zip(rust).all(is_nudge) {
                Likeness::Near
            } else if may_paint {
                Patch::new(stacks, area).map_or(Likeness::Exact, |patch| patch.likeness())
            } else {
                Likeness::Different
            });
            if worst == Likeness::Different {
                return worst;
            }
        }
    }
    worst
}

/// Items that both stacks have at the bottom or at the top make no difference by themselves.
fn unlike_edits<'b, 'a>(stacks: &'b Pair<Stack<'a>>) -> Pair<&'b [Reach<'a>]> {
    let (a, b) = (&stacks.python.edits, &stacks.rust.edits);
    let is_same = |(a, b): &(&Reach, &Reach)| are_on_same_pixels(a.0, b.0);
    let below = a.iter().zip(b).take_while(is_same).count();
    let above = a[below..].iter().rev().zip(b[below..].iter().rev()).take_while(is_same).count();
    stacks.map(|stack| &stack.edits[below..stack.edits.len() - above])
}

/// All the pixels by which a window differs, by row. It must have one size on both snapshots.
pub fn all_wrong_pixels(snapshots: Pair<&Snapshot>, window: usize) -> Vec<Pixel> {
    let all = snapshots.python.view(window).map(whole).unwrap_or_default();
    let patch = Stack::of_both(snapshots, window, all).and_then(|stacks| Patch::new(stacks, all));
    let Some(patch) = patch else { return Vec::new() };
    let mut pixels = Vec::from_iter(patch.in_window(patch.miscolored().chain(patch.misinked())));
    pixels.sort_by_key(|&(x, y)| (y, x));
    pixels
}

/// Areas that cover `areas`, with less painted twice.
fn joined(mut areas: Vec<Area>) -> Vec<Area> {
    let mut joined: Vec<Area> = Vec::new();
    areas.retain(|area| !area.is_empty());
    for area in areas {
        let is_full = joined.len() >= MAX_AREAS;
        match joined.iter_mut().find(|other| is_full || other.overlaps(&area)) {
            Some(other) => *other = other.union(&area),
            None => joined.push(area),
        }
    }
    joined
}

/// An edit, and the pixels of the window that it reaches.
type Reach<'a> = (&'a Edit<'a>, Area);

/// What a part of a window holds, from the lowest to the highest.
pub struct Stack<'a> {
    pub view: View,
    edits: Vec<Reach<'a>>,
}

impl<'a> Stack<'a> {
    fn of_both(
        snapshots: Pair<&Snapshot<'a>>,
        window: usize,
        area: Area,
    ) -> Option<Pair<Stack<'a>>> {
        let stack = |snapshot: &Snapshot<'a>| {
            let view = snapshot.view(window).filter(|_| !area.is_empty())?;
            let reach = |edit: &Edit| edit.painting().1.relative_to(view.origin);
            let edits = snapshot.edits(window).map(|edit| (edit, reach(edit))).collect();
            Some(Stack { view, edits }.part(area))
        };
        Some(Pair { python: stack(snapshots.python)?, rust: stack(snapshots.rust)? })
    }

    fn part(&self, area: Area) -> Stack<'a> {
        let area = area.grown(1.0, 1.0);
        let edits = self.edits.iter().filter(|(_, reach)| reach.overlaps(&area));
        Stack { view: self.view, edits: edits.copied().collect() }
    }

    pub fn items(&self) -> impl Iterator<Item = &'a Item> {
        self.edits.iter().flat_map(|(edit, _)| &edit.painting().0)
    }
}

/// A part of a window that two snapshots paint differently.
pub struct Patch<'a> {
    pub stacks: Pair<Stack<'a>>,
    /// The pixels that are judged. The pictures have one more on each side, for their neighbours.
    judged: Area,
    pub painted: Area,
    pub pictures: Pair<Bitmap>,
}

impl<'a> Patch<'a> {
    /// It is `None` if the pixels in `area` are the same.
    fn new(stacks: Pair<Stack<'a>>, area: Area) -> Option<Patch<'a>> {
        let Pair { python, rust } = unlike_edits(&stacks);
        let between = python.iter().chain(rust);
        let judged = union(between.map(|(_, reach)| *reach)).intersection(&area);
        if judged.is_empty() {
            return None;
        }
        let painted = judged.grown(1.0, 1.0).intersection(&whole(stacks.python.view));
        let stacks = stacks.map(|stack| stack.part(judged));
        let pictures = stacks.map(|stack| paint(stack.items(), stack.view.origin, painted));
        (pictures.python != pictures.rust).then_some(Patch { stacks, judged, painted, pictures })
    }

    fn likeness(&self) -> Likeness {
        let is_wrong = self.in_window(self.miscolored()).next().is_some()
            || self.in_window(self.misinked()).next().is_some();
        if is_wrong { Likeness::Different } else { Likeness::Near }
    }

    fn miscolored(&self) -> impl Iterator<Item = Pixel> {
        wrong_pixels(&self.pictures.python, &self.pictures.rust)
    }

    fn misinked(&self) -> impl Iterator<Item = Pixel> {
        wrongly_inked(self).into_iter()
    }

    /// Those of its pictures' `pixels` that are judged, counted from the window's corner.
    fn in_window(&self, pixels: impl Iterator<Item = Pixel>) -> impl Iterator<Item = Pixel> {
        let (left, top) = (self.painted.left as usize, self.painted.top as usize);
        pixels.map(move |(x, y)| (left + x, top + y)).filter(|&pixel| is_in(self.judged, pixel))
    }
}
