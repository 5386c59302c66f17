//! Step 3: the final program.

use std::collections::BTreeSet;

use graphics::testing::{Limit, Picture};
use steps::{Check, Step};

use crate::board::{Board, ColumnRow};

const LOOP: &str = "Call `grid.toggle(0, 0)` in a `while` loop, until it returns true.";

pub fn check(step: &mut Step) -> Check {
    // The student chooses the size of the grid, so a first run finds it out.
    step.doing("ran the program");
    let run = step.try_run("save start.shapes\nclick 1 498\nclick 1 498", "");
    let Some(start) = step.saved("start") else {
        step.ended_well(&run)?;
        return Err(step.failure("a window that waits for a click", "the program ended", LOOP));
    };
    step.look_at(&start);
    let board = Board::of(&start).filter(|board| board.0 > 1 && board.1 > 1);
    let board = board.ok_or_else(|| {
        step.failure("a grid of at least 2 by 2 cells", "none", "Begin `main` with `Grid::new`.")
    })?;
    board.expect_drawn(step, &start)?;

    let Board(columns, rows) = board;
    let (right, top) = (columns - 1, rows - 1);
    play(step, board, &start, &[(right, top)])?;
    play(step, board, &start, &[(0, top), (right, 0), (right, top), (0, top)])?;
    let diagonals = (1..120).map(|n| (n % columns, (n + 3 * (n / columns)) % rows));
    play(step, board, &start, &Vec::from_iter(diagonals.filter(|&place| place != (0, 0))))?;
    step.show();
    Ok(())
}

/// Clicks these cells, and then the special one.
fn play(step: &mut Step, board: Board, window: &Picture, places: &[ColumnRow]) -> Check {
    let clicked = match places.len() {
        ..=9 => format!("the cells {places:?}"),
        count => format!("{count} cells"),
    };
    step.doing(format!("ran the program, and clicked {clicked} and then (0, 0)"));
    let click = |place| board.click(window, place, 0.5);
    let clicks = String::from_iter(places.iter().copied().map(click));
    // The program may end with the grid's `close`, which takes one more click.
    let ending = click((0, 0)) + &click((1, 1));
    let script = format!("save start.shapes\n{clicks}save drawn.shapes\n{ending}save after.svg");
    let run = step.try_run(&script, "");
    // The first game had one click and ended, so here it is the clicks that take the time.
    step.expect(
        places.len() == 1 || run.exceeded != Some(Limit::Time),
        "that each click is dealt with at once",
        "it was still at it after 10 seconds",
        "Is there a `thread::sleep` for each click? `get_mouse` waits by itself. For a pause, use \
         `graphics::sleep(0.1)`, which keeps the window alive and which the steps skip.",
    )?;

    let (Some(start), Some(drawn)) = (step.saved("start"), step.saved("drawn")) else {
        step.ended_well(&run)?;
        return Err(step.failure(
            "that it goes on until (0, 0) is clicked",
            "it ended before",
            LOOP,
        ));
    };
    let odd = |place: &ColumnRow| places.iter().filter(|&other| other == place).count() % 2 == 1;
    let switched = BTreeSet::from_iter(places.iter().copied().filter(odd));
    step.look_at(&drawn);
    let hint = "Each click switches one cell. Do steps 1 and 2 pass?";
    board.expect_changed(step, &switched, &board.changed(&start, &drawn), hint)?;
    step.expect(!step.reached("after"), "that (0, 0) ends it", "it went on", LOOP)?;
    step.ended_well(&run)?;

    // What else the program does to its picture at the end is its own affair.
    let last = run.pictures.last().map(|last| board.changed(&drawn, last)).unwrap_or_default();
    let hint = "A click on the special cell changes nothing, and is the last that `toggle` takes.";
    let toggled = last.len() == 1 && (last.contains(&(0, 0)) || last.contains(&(1, 1)));
    step.expect(!toggled, "no more changes", format!("a change of the cell {last:?}"), hint)
}
