//! Finds the marks by which two pictures differ, and the calls that made them so.
//!
//! A mark is a suspect if the other picture has no twin of it, and it can be seen at a pixel that
//! differs. The suspect that was made first is the one reported, since later ones often follow from it.

use std::collections::{HashMap, VecDeque};

use crate::drawing::{Drawing, Mark};
use crate::finding::{Account, Finding};
use crate::pair::pair;
use crate::picture::wrong_pixels;
use crate::shape::is_near;
use crate::timeline::Moment;
use crate::{hints, wording};

/// A mark with no twin, and how many marks with and then without one were made before it.
type Lone<'b, 'a> = (&'b Mark<'a>, (usize, usize));

struct Case<'b, 'a> {
    drawings: &'b [Drawing<'a>; 2],
    wrong: Vec<(usize, usize)>,
    /// Each side's marks that have a twin, with that twin.
    twins: [Vec<(&'b Mark<'a>, &'b Mark<'a>)>; 2],
    lone: [Vec<Lone<'b, 'a>>; 2],
}

/// What differs in this window, if anything does.
pub fn blame(moments: &[Moment; 2], window: usize) -> Option<Finding> {
    let drawings = match [0, 1].map(|side| Drawing::new(&moments[side], window)) {
        [Some(a), Some(b)] => [a, b],
        either => {
            return Some(Finding::of([0, 1].map(|side| window_of(&either[side], &moments[side]))));
        }
    };
    let [a, b] = [0, 1].map(|side| &drawings[side].picture);
    if (a.width, a.height) != (b.width, b.height) {
        let drawings = drawings.map(Some);
        return Some(Finding::of([0, 1].map(|side| window_of(&drawings[side], &moments[side]))));
    }
    let wrong = Vec::from_iter(wrong_pixels(a, b));
    (!wrong.is_empty()).then(|| Case::new(&drawings, wrong).solve())
}

fn window_of(drawing: &Option<Drawing>, moment: &Moment) -> Account {
    let is_window = |mark: &&Mark| mark.shape.kind == "Window";
    match drawing
        .as_ref()
        .and_then(|drawing| Some((drawing, drawing.marks.iter().find(is_window)?)))
    {
        Some((drawing, mark)) => Account::new(wording::shows(drawing, mark, None), mark.call),
        None => Account::new("has no such window", moment.screen.sight.call),
    }
}

impl<'b, 'a> Case<'b, 'a> {
    fn new(drawings: &'b [Drawing<'a>; 2], wrong: Vec<(usize, usize)>) -> Case<'b, 'a> {
        let mut case =
            Case { drawings, wrong, twins: Default::default(), lone: Default::default() };
        let keys = [0, 1]
            .map(|side| Vec::from_iter(drawings[side].marks.iter().map(|mark| mark.shape.key())));
        for side in 0..2 {
            let mut others: HashMap<_, VecDeque<_>> = HashMap::new();
            for (mark, key) in drawings[1 - side].marks.iter().zip(&keys[1 - side]) {
                others.entry(key).or_default().push_back(mark);
            }
            let mut rank = (0, 0);
            for (mark, key) in drawings[side].marks.iter().zip(&keys[side]) {
                if let Some(twin) = others.get_mut(key).and_then(VecDeque::pop_front) {
                    case.twins[side].push((mark, twin));
                    rank = (rank.0 + 1, 0);
                } else {
                    case.lone[side].push((mark, rank));
                    rank.1 += 1;
                }
            }
        }
        case
    }

    fn shows(&self, side: usize, mark: &Mark) -> bool {
        self.drawings[side].shows_at(mark, &self.wrong)
    }

    fn solve(&self) -> Finding {
        let first = |side: usize| {
            Some((side, *self.lone[side].iter().find(|lone| self.shows(side, lone.0))?))
        };
        let Some((side, lone)) = (0..2).filter_map(first).min_by_key(|(_, lone)| lone.1) else {
            return self.stacked_otherwise();
        };
        let counterpart = self.counterpart(side, lone);
        if let Some(finding) = self.undrawn(side, lone.0, counterpart) {
            return finding;
        }
        match counterpart {
            Some(other) if side == 0 => pair(self.drawings, [lone.0, other]),
            Some(other) => pair(self.drawings, [other, lone.0]),
            None => self.missing(side, lone.0),
        }
    }

    /// The mark that the other side made in place of this one.
    fn counterpart(&self, side: usize, (mark, rank): Lone) -> Option<&'b Mark<'a>> {
        let is_turtle = self.drawings[side].is_turtle(mark);
        let starts_alike = |other: &Mark| {
            mark.shape
                .points
                .first()
                .zip(other.shape.points.first())
                .is_some_and(|(a, b)| is_near(*a, *b))
        };
        let mut others = self.lone[1 - side].clone();
        others.retain(|&(other, other_rank)| {
            self.drawings[1 - side].is_turtle(other) == is_turtle
                && (other.shape.kind == mark.shape.kind || other_rank == rank)
        });
        others.sort_by_cached_key(|&(other, other_rank)| {
            let (a, b) = (&mark.shape, &other.shape);
            let alike = [
                starts_alike(other),
                is_near(a.extent(), b.extent()),
                a.style == b.style,
                a.words == b.words,
            ];
            let unlike = alike.iter().filter(|alike| !**alike).count();
            (
                a.kind != b.kind,
                other_rank != rank && unlike > 1,
                unlike,
                rank.0.abs_diff(other_rank.0),
                rank.1.abs_diff(other_rank.1),
            )
        });
        let fits = |&(other, other_rank): &Lone| {
            other_rank == rank
                || other.edit.slot == mark.edit.slot
                || starts_alike(other)
                || self.shows(1 - side, other)
        };
        Some(others.into_iter().find(fits)?.0)
    }

    /// If the other side has undrawn the mark, says so, and what this side undrew instead.
    fn undrawn(&self, side: usize, mark: &Mark, counterpart: Option<&Mark>) -> Option<Finding> {
        let (own, other) = (&self.drawings[side], &self.drawings[1 - side]);
        let call = *other.removed().get(&mark.shape.key()).filter(|_| !own.is_turtle(mark))?;
        let removed = own.removed();
        let instead = self.lone[1 - side]
            .iter()
            .find_map(|(lone, _)| Some((*lone, *removed.get(&lone.shape.key())?)));
        // A game that draws everything afresh for each frame has only put the mark somewhere else.
        if instead.is_none() && counterpart.is_some() && mark.call > own.agreed.call {
            return None;
        }
        let name = wording::name(own, mark, None);
        let account = match instead {
            Some((lone, call)) => {
                Account::new(format!("has undrawn {}", wording::name(other, lone, None)), call)
            }
            None => Account::new(format!("still shows {name}"), own.first_call(mark)),
        };
        Some(Finding::of(ordered(side, account, Account::new(format!("has undrawn {name}"), call))))
    }

    /// For a mark that the other side has nothing like, its line is the nearest thing to one.
    fn missing(&self, side: usize, mark: &Mark<'a>) -> Finding {
        let (own, other) = (&self.drawings[side], &self.drawings[1 - side]);
        let shows = wording::shows(own, mark, None);
        if own.is_turtle(mark) {
            let shown = own.last_note(mark.edit, "show").map_or(mark.call, |note| note.call);
            let hidden = other.last_of_all("show").unwrap_or(other.sight.call);
            return Finding::of(ordered(
                side,
                Account::new(shows, shown),
                Account::new("shows no turtle there", hidden),
            ));
        }
        let call = own.first_call(mark);
        let place = own.record.place(call);
        let nearness =
            |(own, _): &&(&Mark, &Mark)| (own.call > mark.call, own.call.abs_diff(mark.call));
        let twins = self.twins[side].iter().rev();
        let sibling = twins
            .clone()
            .filter(|(twin, _)| own.record.place(own.first_call(twin)) == place)
            .min_by_key(nearness);
        let neighbour = || {
            twins
                .filter(|(twin, _)| !own.is_turtle(twin) && twin.shape.kind != "Window")
                .min_by_key(nearness)
        };
        let unshown = other.unshown(mark);
        let late = unshown.or_else(|| other.coming(mark));
        let account = match (late, sibling) {
            (Some(call), _) => Account::new("does not show that yet. It comes from", call),
            (_, Some((_, twin))) => Account::new(
                "does not show that. The others like it come from",
                other.first_call(twin),
            ),
            _ => {
                let call = neighbour().map_or(other.sight.call, |(_, twin)| other.first_call(twin));
                Account::new("does not show that. The nearest line is", call)
            }
        };
        let from_there = |(lone, _): &&Lone| own.record.place(own.first_call(lone)) == place;
        let mut hints = Vec::from_iter(unshown.filter(|_| side == 0).map(|_| hints::UPDATE));
        // The stretches of one circle are not the turns of a loop.
        if late.is_none()
            && sibling.is_some_and(|(twin, _)| !own.is_turtles() || twin.call != mark.call)
            && self.lone[side].iter().filter(from_there).count() <= self.twins[side].len()
        {
            hints.push(hints::RANGE);
        }
        Finding { accounts: ordered(side, Account::new(shows, call), account), hints }
    }

    /// Both have the same marks, so another one is on top.
    fn stacked_otherwise(&self) -> Finding {
        Finding::of(self.drawings.each_ref().map(|drawing| {
            let seen = drawing.marks.iter().filter(|mark| drawing.shows_at(mark, &self.wrong[..1]));
            match seen.max_by_key(|mark| mark.edit.z) {
                Some(top) => {
                    let what = format!("{} on top", wording::shows(drawing, top, None));
                    Account::new(what, drawing.first_call(top))
                }
                None => Account::new("shows another picture", drawing.sight.call),
            }
        }))
    }
}

/// Python's account and then Rust's, where `own` is that of `side`.
fn ordered(side: usize, own: Account, other: Account) -> [Account; 2] {
    if side == 0 { [own, other] } else { [other, own] }
}
