//! Steps 3 and 4: the X and the O. Neither is blamed for a fault of the other.

use steps::{Check, Step, wanted_more_input};
use turtle::testing::ProgramRun;

use crate::board::{Board, Letter, Mark, Xy, distance};

type Point = (i32, i32);

const OUTSIDE: Point = (151, 0);

/// Points to enter, each with the centre of its cell if it has one. None is on an inner line,
/// where either cell would do.
const POINTS: [(Point, Option<Xy>); 13] = [
    ((-120, 70), Some((-100.0, 100.0))),
    ((49, -49), Some((0.0, 0.0))),
    ((51, 10), Some((100.0, 0.0))),
    ((0, 51), Some((0.0, 100.0))),
    ((-51, 49), Some((-100.0, 0.0))),
    ((-49, -51), Some((0.0, -100.0))),
    ((120, -120), Some((100.0, -100.0))),
    ((150, 150), Some((100.0, 100.0))),
    ((-150, -150), Some((-100.0, -100.0))),
    (OUTSIDE, None),
    ((-151, 20), None),
    ((70, -151), None),
    ((-20, 151), None),
];

/// Enters only the X's point, unless the program asks for both points before it draws.
pub fn the_x(step: &mut Step) -> Check {
    let (first, mut needs_both) = (POINTS[0].0, false);
    let mut run = play(step, first, None);
    if !has_an_x(&run) && wanted_more_input(&run) {
        needs_both = has_an_x(&play(step, first, Some(far_from(first))));
        run = play(step, first, needs_both.then(|| far_from(first)));
    }
    // A `todo!()` that comes after an X has been drawn is the O's.
    let is_written = has_an_x(&run);
    for (point, cell) in POINTS {
        if point != first {
            run = play(step, point, needs_both.then(|| far_from(point)));
        }
        match step.ended_well(&run) {
            Err(failure) if failure.is_not_written() && is_written => {}
            Err(_) if wanted_more_input(&run) => {}
            ended => ended?,
        }
        check_mark(step, &run, None, Letter::X, cell)?;
        if point == first {
            step.show();
        }
    }
    Ok(())
}

pub fn the_o(step: &mut Step) -> Check {
    for (index, (point, cell)) in POINTS.into_iter().enumerate() {
        // Once, the X is not drawn, and the O must be all the same.
        let x = if index == 1 { OUTSIDE } else { far_from(point) };
        let run = play(step, x, Some(point));
        let is_right = run.code == Some(0)
            && has_an_x(&run) == (x != OUTSIDE)
            && check_mark(step, &run, None, Letter::O, cell).is_ok();
        if !is_right {
            an_o_apart(step, x, point, cell)?;
        }
        if index == 0 {
            let hint = "End `main` with `window.mainloop()`.";
            step.expect(step.reached("end"), "that the window stays", "it closed", hint)?;
            step.show();
        }
    }
    Ok(())
}

/// Finds out what the X does by itself, and judges only what comes after that.
fn an_o_apart(step: &mut Step, x: Point, o: Point, cell: Option<Xy>) -> Check {
    let only_x = play(step, x, None);
    if !wanted_more_input(&only_x) {
        if x == OUTSIDE && only_x.code != Some(0) {
            return an_o_apart(step, far_from(o), o, cell);
        }
        step.ended_well(&only_x)?;
    }
    let earlier = only_x.pictures.last().map(Board::of);
    let run = play(step, x, Some(o));
    step.ended_well(&run)?;
    check_mark(step, &run, earlier.as_ref(), Letter::O, cell)?;
    let is_kept = earlier.is_none_or(|earlier| Board::of(&run.pictures[0]).keeps(&earlier));
    let hint = "Draw the O, and leave the rest as it is.";
    step.expect(is_kept || has_an_x(&run), "that the X stays", "it is gone", hint)
}

/// A point for the other letter, in a corner on the other side.
fn far_from((x, y): Point) -> Point {
    (if x < 0 { 100 } else { -100 }, if y < 0 { 100 } else { -100 })
}

fn play(step: &mut Step, x: Point, o: Option<Point>) -> ProgramRun {
    let mut did = format!("ran the program, and entered {x:?} for the X");
    let mut script = format!("answer {}\nanswer {}\n", x.0, x.1);
    if let Some(o) = o {
        did += &format!(" and {o:?} for the O");
        script += &format!("answer {}\nanswer {}\nsave end.svg", o.0, o.1);
    }
    step.doing(did);
    step.try_run(&script, "")
}

fn has_an_x(run: &ProgramRun) -> bool {
    run.pictures.last().is_some_and(|last| !find(&Board::of(last), Letter::X).is_empty())
}

fn find(board: &Board, letter: Letter) -> Vec<Mark> {
    board.marks().into_iter().filter(|mark| mark.letter == Some(letter)).collect()
}

/// Checks that `letter` has been drawn in the cell around `cell`, and nowhere else.
fn check_mark(
    step: &mut Step,
    run: &ProgramRun,
    earlier: Option<&Board>,
    letter: Letter,
    cell: Option<Xy>,
) -> Check {
    let hint = "Draw the grid with `draw_grid(pen, 2, 300.0, 2, 300.0, 0.0, 0.0)`.";
    let picture = run.pictures.last().ok_or_else(|| step.failure("a window", "none", hint))?;
    step.look_at(picture);
    let board = earlier.into_iter().fold(Board::of(picture), Board::since);
    step.expect(board.has_grid(), "a grid of 300 by 300 around (0, 0)", "no such grid", hint)?;

    let (marks, found) = (board.marks(), find(&board, letter));
    let all = Vec::from_iter(marks.iter().map(ToString::to_string)).join("\n");
    let got = if all.is_empty() { "no mark" } else { &all };
    let Some(cell) = cell else {
        let hint = "Draw only if `is_outside_grid` is false.";
        return step.expect(found.is_empty(), format!("no {letter:?}"), got, hint);
    };
    let hint = match marks.iter().find(|mark| distance(mark.center, cell) < 20.0) {
        Some(mark) if mark.is_too_large() && letter == Letter::O => {
            "The O is too big for its cell, which is 100 across. `draw_circle` takes the radius, \
             so give it 50 at most."
        }
        Some(mark) if mark.is_too_large() => "The X is too big for its cell, which is 100 across.",
        Some(_) => {
            "Draw the mark around the cell's centre, and large enough to read. `draw_x` draws an \
             X, and `draw_circle` an O."
        }
        None => {
            "Find the cell with `row` and `column`, and its centre with your two functions. The \
             grid's border counts as inside."
        }
    };
    let expected = format!("one {letter:?} around ({}, {}), from 10 to 100 across", cell.0, cell.1);
    let fits = matches!(&found[..], [mark] if mark.is_around(cell) && !mark.is_too_large());
    step.expect(fits, expected, got, hint)
}
