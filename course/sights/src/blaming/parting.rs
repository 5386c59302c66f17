//! Finds the calls at which two marks parted, when one stands in the place of the other.

use graphics::canvas::record::{CallNumber, Note};
use graphics::canvas::{Item, Xy};

use super::drawing::{Drawing, History};
use super::finding::{Account, Evidence, Finding};
use super::mark::{Aspect, Mark, Role, is_near};
use super::turtles::{heading_in, position_in};
use crate::pair::{LANGUAGES, Pair};
use crate::report::describe::shows;

/// Each program's account of its own mark.
pub fn part<'a>(drawings: &Pair<Drawing<'a>>, marks: Pair<&Mark<'a>>) -> Finding {
    let aspect = marks.python.first_difference(marks.rust).unwrap_or(Aspect::Points);
    let calls = match marks.python.role {
        Role::Turtle => Some(turtle_calls(drawings, marks, aspect)),
        _ if marks.python.note.is_some() || !marks.python.is_same_kind(marks.rust) => None,
        _ => shape_calls(drawings, marks, aspect),
    };
    let earlier = earlier_calls(drawings, marks).filter(|_| aspect == Aspect::Points);
    let accounts = Pair::from_fn(|side| {
        let what = shows(&drawings[side], marks[side], Some(marks[side.other()]));
        let account = Account::new(what, calls.map_or(marks[side].call, |calls| calls[side]));
        Account { earlier: earlier.and_then(|earlier| earlier[side]), ..account }
    });
    let evidence = match (marks.python.words(), marks.rust.words()) {
        _ if drawings.rust.unshown(marks.python).is_some() => Evidence::Unshown,
        (Some(python), Some(rust)) if python != rust => {
            Evidence::Texts(Pair { python: python.into(), rust: rust.into() })
        }
        _ => Evidence::Measures(Pair::from_fn(|side| measures(&drawings[side], marks[side]))),
    };
    let summary = match aspect {
        Aspect::Content => "other words or another image",
        Aspect::Points => "a shape of another size or place",
        Aspect::Look => "another colour, width or font",
    };
    Finding::new(summary, accounts).with(evidence)
}

fn shape_calls<'a>(
    drawings: &Pair<Drawing<'a>>,
    marks: Pair<&Mark<'a>>,
    aspect: Aspect,
) -> Option<Pair<CallNumber>> {
    let histories = Pair::from_fn(|side| drawings[side].history(marks[side], aspect));
    let calls = parting(&histories, |a, b| a.differs_in(aspect, b))?;
    // A turtle's fill gets each of its corners from a move.
    let mut corners = marks.python.points().iter().zip(marks.rust.points());
    let corner = corners.position(|(a, b)| !is_near(*a, *b)).map(Note::Corner);
    Some(Pair::from_fn(|side| {
        let is_it = |note| Some(note) == corner;
        drawings[side].record.last_call(marks[side].edit, is_it).unwrap_or(calls[side])
    }))
}

fn turtle_calls<'a>(
    drawings: &Pair<Drawing<'a>>,
    turtles: Pair<&Mark<'a>>,
    aspect: Aspect,
) -> Pair<CallNumber> {
    let last = |is_wanted: fn(Note) -> bool| {
        Pair::from_fn(|side| {
            let last = |is_wanted| drawings[side].record.last_call(turtles[side].edit, is_wanted);
            last(is_wanted).or(last(|note| note == Note::Toggled)).unwrap_or(turtles[side].call)
        })
    };
    let Pair { python, rust } =
        Pair::from_fn(|side| drawings[side].record.pose(turtles[side].edit));
    if aspect == Aspect::Look {
        last(|note| note == Note::Colored)
    } else if python.0 != rust.0 {
        let positions =
            Pair::from_fn(|side| drawings[side].turtle_history(turtles[side], position_in));
        parting(&positions, Xy::ne).unwrap_or(last(|note| position_in(note).is_some()))
    } else if python.1 != rust.1 {
        let headings =
            Pair::from_fn(|side| drawings[side].turtle_history(turtles[side], heading_in));
        parting(&headings, f64::ne).unwrap_or(last(|note| heading_in(note).is_some()))
    } else {
        last(|note| note == Note::Shaped)
    }
}

/// The calls at which two histories part. One that just stops is named by its last call.
fn parting<T>(
    histories: &Pair<History<T>>,
    differ: impl Fn(&T, &T) -> bool,
) -> Option<Pair<CallNumber>> {
    let Pair { python, rust } = histories;
    let common = python.iter().zip(rust).take_while(|(a, b)| !differ(&a.0, &b.0)).count();
    let call = |history: &History<T>| Some(history.get(common).or(history.last())?.1);
    Some(Pair { python: call(python)?, rust: call(rust)? })
}

/// For two stretches of a turtle's line, the earlier moves or turns that made them differ.
fn earlier_calls(
    drawings: &Pair<Drawing>,
    marks: Pair<&Mark>,
) -> Option<Pair<Option<(&'static str, CallNumber)>>> {
    let notes = Pair { python: marks.python.note?, rust: marks.rust.note? };
    let before = |side| drawings[side].record.notes_before_point(notes[side]);
    if !is_near(marks.python.points()[0], marks.rust.points()[0]) {
        return Some(Pair::from_fn(|side| {
            let call = before(side).skip(1).find(|it| position_in(it.note).is_some())?.call;
            // Where every stretch is a little off, the first that shows follows one like itself.
            let line = |call| drawings[side].record.line(call);
            (line(call) != line(marks[side].call))
                .then_some(("It starts where this line left the turtle:", call))
        }));
    }
    // A turn is to blame only if both turtles went the way they headed, and those ways differ.
    let headings =
        Pair::from_fn(|side| before(side).find_map(|it| heading_in(it.note)).unwrap_or(0.0));
    let is_ahead = |side| {
        let gap =
            (direction(drawings[side].own_point(marks[side].extent())) - headings[side]).abs();
        (gap + 0.01) % 180.0 < 0.02
    };
    let is_turned = LANGUAGES.into_iter().all(is_ahead) && headings.python != headings.rust;
    is_turned.then(|| {
        Pair::from_fn(|side| {
            let mut since_last_move =
                before(side).skip(1).take_while(|it| position_in(it.note).is_none());
            let turn = since_last_move.find(|it| heading_in(it.note).is_some())?;
            (turn.call != marks[side].call)
                .then_some(("It goes the way that this line turned the turtle:", turn.call))
        })
    })
}

/// In degrees from the right, from 0 up to 360.
fn direction((x, y): Xy) -> f64 {
    y.atan2(x).to_degrees().rem_euclid(360.0)
}

/// The pairs of numbers from which a program is likely to have made a mark.
fn measures(drawing: &Drawing, mark: &Mark) -> Vec<Xy> {
    let mut measures = Vec::from_iter(mark.points().iter().map(|&point| drawing.own_point(point)));
    let (across, up) = drawing.own_point(mark.extent());
    match mark.item {
        _ if mark.role == Role::Turtle => {
            let (position, heading) = drawing.record.pose(mark.edit);
            measures = vec![position, (heading, 0.0)];
        }
        Item::Oval([a, b], _) => {
            measures.extend([(a.0.midpoint(b.0), a.1.midpoint(b.1)), (across / 2.0, up / 2.0)]);
        }
        Item::Line(..) if drawing.is_turtles() => {
            measures.push((across.hypot(up), direction((across, up))))
        }
        _ => {}
    }
    measures
}
