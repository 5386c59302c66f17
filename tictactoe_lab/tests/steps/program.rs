//! Steps 2 to 4, which run the whole program.

use std::collections::BTreeSet;

use steps::{Check, Step};
use turtle::testing::ProgramRun;

use crate::board::{Board, Letter, Xy, distance};

const TESTS_IN_THE_HANDOUT: usize = 8;

/// A point to enter, and the centre of its cell if it has one.
type Move = ((i32, i32), Option<Xy>);

/// The moves for the X and the O. No point is on an inner line, where either cell would do.
const GAMES: [[Move; 2]; 13] = [
    [((-120, 70), Some((-100.0, 100.0))), ((149, -20), Some((100.0, 0.0)))],
    [((49, -49), Some((0.0, 0.0))), ((-51, -51), Some((-100.0, -100.0)))],
    [((51, 10), Some((100.0, 0.0))), ((-60, 130), Some((-100.0, 100.0)))],
    [((150, 150), Some((100.0, 100.0))), ((10, -150), Some((0.0, -100.0)))],
    [((-150, -150), Some((-100.0, -100.0))), ((150, 150), Some((100.0, 100.0)))],
    [((-90, 20), Some((-100.0, 0.0))), ((90, -70), Some((100.0, -100.0)))],
    [((0, 51), Some((0.0, 100.0))), ((-150, 0), Some((-100.0, 0.0)))],
    [((120, -120), Some((100.0, -100.0))), ((30, 99), Some((0.0, 100.0)))],
    [((151, 0), None), ((-49, 49), Some((0.0, 0.0)))],
    [((-20, -90), Some((0.0, -100.0))), ((-151, 20), None)],
    [((70, -151), None), ((-100, 200), None)],
    [((-200, 100), None), ((30, -151), None)],
    [((20, 151), None), ((151, -60), None)],
];

/// `source` is the program's `main.rs`, in which a test that tests nothing new can be seen.
pub fn test_cases(step: &mut Step, source: &str) -> Check {
    step.doing("ran the program, and read what `test_suite` printed");
    let run = step.try_run(&script(GAMES[0]), "");
    let reports = run.output.lines().filter_map(|line| line.trim().strip_prefix("Test at line "));
    let results = Vec::from_iter(reports.filter_map(|report| report.split_once(' ')));
    if let Some((line, _)) = results.iter().find(|(_, result)| !result.starts_with("ok")) {
        let hint = "Either the function or the test is wrong. Work the centre out on paper.";
        return Err(step.failure("that every test is ok", format!("line {line} FAILED"), hint));
    }

    // One line that runs many times is a loop over cases, and so is counted each time.
    let lines = BTreeSet::from_iter(results.iter().filter_map(|(line, _)| line.parse().ok()));
    let mut seen = BTreeSet::new();
    let code = lines.iter().filter_map(|line: &usize| source.lines().nth(line.checked_sub(1)?));
    let idle = code.map(str::trim).filter(|&code| {
        code == "print_test(true);"
            || (code.starts_with("print_test(cell_") && code.ends_with(");") && !seen.insert(code))
    });
    let count = results.len().saturating_sub(idle.count());
    if count <= TESTS_IN_THE_HANDOUT {
        step.ended_well(&run)?;
    }
    step.expect(
        count > TESTS_IN_THE_HANDOUT,
        format!("the handout's {TESTS_IN_THE_HANDOUT} tests, and more of your own"),
        format!("{count} different tests"),
        "Try the top row, a grid that is not at (0, 0), and one that is not square.",
    )
}

pub fn the_x(step: &mut Step) -> Check {
    for game in GAMES {
        let run = play(step, game);
        // The program may come to a `todo!()` for the O, once it has drawn the X.
        if let Err(failure) = step.ended_well(&run) {
            let has_marks =
                run.pictures.last().is_some_and(|last| !Board::of(last).marks.is_empty());
            if !failure.is_not_written() || (game == GAMES[0] && !has_marks) {
                return Err(failure);
            }
        }
        check_mark(step, &run, Letter::X, game[0].1)?;
        if game == GAMES[0] {
            step.show();
        }
    }
    Ok(())
}

pub fn the_o(step: &mut Step) -> Check {
    for game in GAMES {
        let run = play(step, game);
        step.ended_well(&run)?;
        check_mark(step, &run, Letter::O, game[1].1)?;
    }
    step.doing("ran the program, and entered two points");
    step.run(&(script(GAMES[1]) + "save end.shapes"), "")?;
    let hint = "End `main` with `window.mainloop()`.";
    let end = step.saved("end");
    step.look_at(&end.ok_or_else(|| step.failure("that the window stays", "it closed", hint))?);
    step.show();
    Ok(())
}

fn script(game: [Move; 2]) -> String {
    game.map(|((x, y), _)| format!("answer {x}\nanswer {y}\n")).concat()
}

fn play(step: &mut Step, game: [Move; 2]) -> ProgramRun {
    let [(x, _), (o, _)] = game;
    step.doing(format!("ran the program, and entered {x:?} for the X and {o:?} for the O"));
    step.try_run(&script(game), "")
}

/// Checks that `letter` is drawn in the cell around `cell`, and nowhere else.
fn check_mark(step: &mut Step, run: &ProgramRun, letter: Letter, cell: Option<Xy>) -> Check {
    let hint = "Draw the grid with `draw_grid(pen, 2, 300.0, 2, 300.0, 0.0, 0.0)`.";
    let picture = run.pictures.last().ok_or_else(|| step.failure("a window", "none", hint))?;
    step.look_at(picture);
    let board = Board::of(picture);
    step.expect(board.has_grid(), "a grid of 300 by 300 around (0, 0)", "no such grid", hint)?;

    let found = Vec::from_iter(board.marks.iter().filter(|mark| mark.letter == Some(letter)));
    let all = Vec::from_iter(board.marks.iter().map(ToString::to_string)).join("\n");
    let got = if all.is_empty() { "an empty grid" } else { &all };
    let Some(cell) = cell else {
        let hint = "Draw only if `is_outside_grid` is false.";
        return step.expect(found.is_empty(), format!("no {letter:?}"), got, hint);
    };
    let is_there = board.marks.iter().any(|mark| distance(mark.center, cell) < 20.0);
    let hint = if is_there {
        "Draw the mark around the cell's centre. It must fit in the cell, and be large enough to read."
    } else {
        "Find the cell with `row` and `column`, and its centre with your two functions. The grid's \
         border counts as inside."
    };
    let expected = format!("one {letter:?} around ({}, {}), from 10 to 100 across", cell.0, cell.1);
    step.expect(matches!(found[..], [mark] if mark.fits(cell)), expected, got, hint)
}
