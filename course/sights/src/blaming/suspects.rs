//! Finds the marks by which two pictures differ.
//!
//! A mark is a *suspect* if the other picture has no twin of it, and it can be seen at a pixel that
//! differs. The suspect that was made first is the one reported, since later ones often follow from it.

use std::collections::{HashMap, VecDeque};

use graphics::canvas::record::Note;

use super::drawing::Drawing;
use super::finding::{Account, Evidence, Finding};
use super::mark::{Aspect, Mark, Role, is_near};
use super::parting::part;
use crate::judging::picture::Pixel;
use crate::judging::stack::all_wrong_pixels;
use crate::judging::timeline::Moment;
use crate::pair::{LANGUAGES, Language, Pair};
use crate::report::describe::{name, shows};
use crate::running::source::Sources;

/// A mark with no twin.
#[derive(Clone, Copy)]
struct Lone<'b, 'a> {
    mark: &'b Mark<'a>,
    /// How many marks with a twin were made before it, and how many without one after those.
    rank: (usize, usize),
}

/// A mark, and the one that looks like it in the other picture.
struct Twins<'b, 'a> {
    own: &'b Mark<'a>,
    other: &'b Mark<'a>,
}

struct Case<'b, 'a> {
    drawings: &'b Pair<Drawing<'a>>,
    wrong: &'b [Pixel],
    twins: Pair<Vec<Twins<'b, 'a>>>,
    lone: Pair<Vec<Lone<'b, 'a>>>,
}

/// What differs in a window, and at which pixels, if anything does.
pub fn blame<'a>(
    moments: &Pair<Moment<'a>>,
    sources: Pair<&'a Sources>,
    window: usize,
) -> Option<(Finding, Vec<Pixel>)> {
    let drawings = Pair::from_fn(|side| Drawing::new(&moments[side], sources[side], window));
    let sizes = drawings.map(|it| it.as_ref().map(|it| (it.view.width, it.view.height)));
    if sizes.python != sizes.rust {
        let accounts = Pair::from_fn(|side| window_of(&drawings[side], &moments[side]));
        return Some((Finding::new("another window", accounts), Vec::new()));
    }
    let drawings = Pair { python: drawings.python?, rust: drawings.rust? };
    let wrong = all_wrong_pixels(moments.map(|moment| &moment.snapshot), window);
    (!wrong.is_empty()).then(|| (Case::new(&drawings, &wrong).solve(), wrong))
}

fn window_of(drawing: &Option<Drawing>, moment: &Moment) -> Account {
    let window = drawing.iter().flat_map(|it| &it.marks).find(|mark| mark.role == Role::Window);
    match drawing.as_ref().zip(window) {
        Some((drawing, mark)) => Account::new(shows(drawing, mark, None), mark.call),
        None => Account::new("has no such window", moment.snapshot.sight().call),
    }
}

impl<'b, 'a> Case<'b, 'a> {
    fn new(drawings: &'b Pair<Drawing<'a>>, wrong: &'b [Pixel]) -> Case<'b, 'a> {
        let mut case = Case { drawings, wrong, twins: Pair::default(), lone: Pair::default() };
        let keyed =
            drawings.map(|it| Vec::from_iter(it.marks.iter().map(|mark| (mark.signature(), mark))));
        for side in LANGUAGES {
            let mut others: HashMap<_, VecDeque<_>> = HashMap::new();
            for &(key, mark) in &keyed[side.other()] {
                others.entry(key).or_default().push_back(mark);
            }
            let mut rank = (0, 0);
            for &(key, mark) in &keyed[side] {
                if let Some(other) = others.get_mut(&key).and_then(VecDeque::pop_front) {
                    case.twins[side].push(Twins { own: mark, other });
                    rank = (rank.0 + 1, 0);
                } else {
                    case.lone[side].push(Lone { mark, rank });
                    rank.1 += 1;
                }
            }
        }
        case
    }

    fn is_seen(&self, side: Language, mark: &Mark) -> bool {
        self.drawings[side].shows_at(mark, self.wrong)
    }

    fn solve(&self) -> Finding {
        // What a turtle has drawn says more than where it stands.
        let Some((side, lone)) = self.first_suspect(false).or_else(|| self.first_suspect(true))
        else {
            return self.stacked_otherwise();
        };
        let counterpart = self.counterpart(side, lone);
        self.undrawn(side, lone.mark, counterpart).unwrap_or_else(|| match counterpart {
            Some(other) => part(self.drawings, Pair::with(side, lone.mark, other)),
            None if lone.mark.role == Role::Turtle => self.missing_turtle(side, lone.mark),
            None => self.missing(side, lone.mark),
        })
    }

    fn first_suspect(&self, is_turtle: bool) -> Option<(Language, Lone<'b, 'a>)> {
        let first_of = |side| {
            let mut all =
                self.lone[side].iter().filter(|it| (it.mark.role == Role::Turtle) == is_turtle);
            Some((side, *all.find(|lone| self.is_seen(side, lone.mark))?))
        };
        LANGUAGES.into_iter().filter_map(first_of).min_by_key(|(_, lone)| lone.rank)
    }

    /// The mark that the other side made in place of this one.
    fn counterpart(&self, side: Language, Lone { mark, rank }: Lone) -> Option<&'b Mark<'a>> {
        let starts_alike = |other: &Mark| {
            mark.points().first().zip(other.points().first()).is_some_and(|(a, b)| is_near(*a, *b))
        };
        let mut others = self.lone[side.other()].clone();
        others.retain(|other| {
            let is_special = |mark: &Mark| matches!(mark.role, Role::Turtle | Role::Window);
            (other.mark.role == mark.role || !is_special(mark) && !is_special(other.mark))
                && (other.mark.is_same_kind(mark) || other.rank == rank)
        });
        others.sort_by_cached_key(|other| {
            let is_alike = [
                starts_alike(other.mark),
                is_near(mark.extent(), other.mark.extent()),
                !mark.differs_in(Aspect::Look, other.mark),
                !mark.differs_in(Aspect::Content, other.mark),
            ];
            let differences = is_alike.iter().filter(|is_alike| !**is_alike).count();
            let is_unlikely = other.rank != rank && differences > 1;
            let distance = (rank.0.abs_diff(other.rank.0), rank.1.abs_diff(other.rank.1));
            (!mark.is_same_kind(other.mark), is_unlikely, differences, distance)
        });
        let fits = |other: &Lone| {
            other.rank == rank
                || other.mark.edit.name == mark.edit.name
                || starts_alike(other.mark)
                || self.is_seen(side.other(), other.mark)
        };
        Some(others.into_iter().find(fits)?.mark)
    }

    /// If the other side has undrawn the mark, says so, and what this side undrew instead.
    fn undrawn(
        &self,
        side: Language,
        mark: &Mark<'a>,
        counterpart: Option<&Mark>,
    ) -> Option<Finding> {
        let (own, other) = (&self.drawings[side], &self.drawings[side.other()]);
        let call = *other.removed().get(&mark.signature()).filter(|_| mark.role != Role::Turtle)?;
        let removed = own.removed();
        let mut others = self.lone[side.other()].iter();
        let instead =
            others.find_map(|lone| Some((lone.mark, *removed.get(&lone.mark.signature())?)));
        // A game that draws everything afresh for each frame has only put the mark somewhere else.
        if instead.is_none() && counterpart.is_some() && mark.call > own.agreed.call {
            return None;
        }
        let it = name(own, mark, None);
        let account = match instead {
            Some((instead, call)) => {
                Account::new(format!("has undrawn {}", name(other, instead, None)), call)
            }
            None => Account::new(format!("still shows {it}"), own.first_call(mark)),
        };
        let accounts = Pair::with(side, account, Account::new(format!("has undrawn {it}"), call));
        Some(Finding::new("undraws other shapes", accounts))
    }

    fn missing_turtle(&self, side: Language, turtle: &Mark) -> Finding {
        let (own, other) = (&self.drawings[side], &self.drawings[side.other()]);
        let shown = own.record.last_call(turtle.edit, |note| note == Note::Toggled);
        let hidden =
            other.record.notes[..other.sight.notes].iter().rfind(|it| it.note == Note::Toggled);
        let accounts = Pair::with(
            side,
            Account::new(shows(own, turtle, None), shown.unwrap_or(turtle.call)),
            Account::new("shows no turtle there", hidden.map_or(other.sight.call, |it| it.call)),
        );
        Finding::new("a turtle too many or too few", accounts)
    }

    /// For a mark that the other side has nothing like, its line is the nearest thing to one.
    fn missing(&self, side: Language, mark: &Mark<'a>) -> Finding {
        let (own, other) = (&self.drawings[side], &self.drawings[side.other()]);
        let line_of = |mark| own.record.line(own.first_call(mark));
        let nearest = |is_wanted: &dyn Fn(&'b Mark<'a>) -> bool| {
            let twins = self.twins[side].iter().rev().filter(|twins| is_wanted(twins.own));
            let distance = |it: &&Twins| (it.own.call > mark.call, it.own.call.abs_diff(mark.call));
            Some(other.first_call(twins.min_by_key(distance)?.other))
        };
        let unshown = other.unshown(mark);
        let account = if let Some(call) = unshown.or_else(|| other.coming(mark)) {
            Account::with_lead("does not show that yet", "It comes from", call)
        } else if let Some(call) =
            nearest(&|twin| twin.role == mark.role && line_of(twin) == line_of(mark))
        {
            Account::with_lead("does not show that", "The others like it come from", call)
        } else {
            let call = nearest(&|twin| !matches!(twin.role, Role::Turtle | Role::Window));
            Account::with_lead(
                "does not show that",
                "The nearest line is",
                call.unwrap_or(other.sight.call),
            )
        };
        let accounts =
            Pair::with(side, Account::new(shows(own, mark, None), own.first_call(mark)), account);
        match (side, unshown) {
            (Language::Python, Some(_)) => {
                Finding::new("a shape is not shown", accounts).with(Evidence::Unshown)
            }
            (Language::Python, None) => {
                Finding::new("a shape is missing", accounts).with(Evidence::Missing)
            }
            (Language::Rust, _) => {
                Finding::new("a shape too many", accounts).with(Evidence::Missing)
            }
        }
    }

    /// Both have the same marks, so another one is on top.
    fn stacked_otherwise(&self) -> Finding {
        let accounts = self.drawings.map(|drawing| {
            let seen = drawing.marks.iter().filter(|mark| drawing.shows_at(mark, &self.wrong[..1]));
            match seen.max_by_key(|mark| mark.edit.z) {
                Some(top) => {
                    Account::new(shows(drawing, top, None) + " on top", drawing.first_call(top))
                }
                None => Account::new("shows another picture", drawing.sight.call),
            }
        });
        Finding::new("another shape on top", accounts)
    }
}
