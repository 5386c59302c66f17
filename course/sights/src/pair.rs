//! Finds the calls that made two marks differ, when one stands in the place of the other.

use crate::drawing::{Drawing, History, Mark};
use crate::finding::{Account, Finding};
use crate::record::Call;
use crate::shape::{Aspect, is_near};
use crate::{hints, wording};

/// Each program's account of its own mark.
pub fn pair<'a>(drawings: &[Drawing<'a>; 2], marks: [&Mark<'a>; 2]) -> Finding {
    let [a, b] = marks.map(|mark| &mark.shape);
    let aspect = a.differences(b).first().copied().unwrap_or(Aspect::Points);
    let mut calls = marks.map(|mark| mark.call);
    let mut cause = None;
    if drawings[0].is_turtle(marks[0]) {
        calls = turtle_calls(drawings, marks, aspect);
    } else if a.kind == "Line" && drawings[0].is_turtles() {
        let (u, v) = (a.extent(), b.extent());
        let turned = (u.0 * v.1 - u.1 * v.0).abs() > 1e-6 || u.0 * v.0 + u.1 * v.1 < 0.0;
        cause = match aspect {
            Aspect::Style => None,
            // Where every stretch is a little off, the first that shows follows one like itself.
            _ if !is_near(a.points[0], b.points[0]) && !follows_itself(&drawings[0], marks[0]) => {
                Some(("move", "Before that, the turtle moved at"))
            }
            _ => turned.then_some(("turn", "Before that, the turtle turned at")),
        };
    } else if a.kind == b.kind {
        let histories = [0, 1].map(|side| drawings[side].history(marks[side], aspect));
        calls = parting(&histories, |a, b| a.differs_in(aspect, b)).unwrap_or(calls);
        if let Some(corner) = a.points.iter().zip(&b.points).position(|(a, b)| !is_near(*a, *b)) {
            calls = [0, 1]
                .map(|side| drawings[side].corner_call(marks[side], corner).unwrap_or(calls[side]));
        }
    }
    let accounts = [0, 1].map(|side| Account {
        cause: cause.and_then(|(part, words)| {
            Some((words, drawings[side].before_drawing(marks[side], part)?))
        }),
        ..Account::new(
            wording::shows(&drawings[side], marks[side], Some(marks[1 - side])),
            calls[side],
        )
    });
    let mut hints = hints::for_marks(drawings, marks);
    hints.extend(drawings[1].unshown(marks[0]).map(|_| hints::UPDATE));
    Finding { accounts, hints }
}

fn follows_itself(drawing: &Drawing, mark: &Mark) -> bool {
    let place = |call| drawing.record.place(call);
    drawing.before_drawing(mark, "move").and_then(place) == place(mark.call)
}

/// A turtle reaches the screen at an update, long after the calls that changed it.
fn turtle_calls<'a>(
    drawings: &[Drawing<'a>; 2],
    marks: [&Mark<'a>; 2],
    aspect: Aspect,
) -> [Call; 2] {
    let differ = |a: &Vec<f64>, b: &Vec<f64>| a.iter().zip(b).any(|(a, b)| (a - b).abs() > 1e-6);
    let last = |part| {
        [0, 1].map(|side| {
            let (drawing, edit) = (&drawings[side], marks[side].edit);
            drawing
                .last_note(edit, part)
                .or(drawing.last_note(edit, "show"))
                .map_or(marks[side].call, |note| note.call)
        })
    };
    for part in ["move", "turn"].into_iter().filter(|_| aspect == Aspect::Points) {
        let histories = [0, 1].map(|side| drawings[side].turtle_history(marks[side], part));
        match histories.each_ref().map(|history| history.last()) {
            [Some(a), Some(b)] if differ(&a.0, &b.0) => {
                return parting(&histories, differ).unwrap_or(last(part));
            }
            [Some(_), None] | [None, Some(_)] => return last(part),
            _ => {}
        }
    }
    last(if aspect == Aspect::Style { "color" } else { "shape" })
}

/// The calls at which two histories part. One that just stops is named by its last call.
fn parting<T>(histories: &[History<T>; 2], differ: impl Fn(&T, &T) -> bool) -> Option<[Call; 2]> {
    let [a, b] = histories;
    let common = a.iter().zip(b).take_while(|(a, b)| !differ(&a.0, &b.0)).count();
    Some([a.get(common).or(a.last())?.1, b.get(common).or(b.last())?.1])
}
