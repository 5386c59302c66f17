//! Step 2: the Grid class.

use std::collections::BTreeSet;

use graphics::testing::{self, Kind, Picture};
use graphics::{GraphWin, sleep};
use grid_lab::Grid;
use steps::{Check, Step};

use crate::board::{Board, Place};

/// A grid of the student's, with what has been done to it.
struct Trial {
    grid: Grid,
    board: Board,
    fresh: Picture,
    did: String,
}

pub fn check(step: &mut Step) -> Check {
    for board in [Board(6, 4), Board(3, 7)] {
        time_steps(step, board)?;
    }
    a_line_and_close(step)?;
    toggle(step, Board(6, 4), (3, 1))?;
    toggle(step, Board(3, 7), (0, 0))
}

impl Trial {
    fn new(step: &mut Step, board: Board) -> Check<Trial> {
        let Board(width, height) = board;
        let did = format!("Grid::new({width}, {height})");
        step.doing(&did);
        testing::headless();
        let mut grid = Grid::new(width, height);
        let fresh = testing::picture();
        step.look_at(&fresh);
        let hint = "The window has the same size for every grid. `set_coords` does the scaling.";
        step.expect_eq("the window's size", (500, 500), (fresh.width(), fresh.height()), hint)?;
        let size = (grid.get_width(), grid.get_height());
        let hint = "The width is the number of columns, and the height the number of rows.";
        step.expect_eq("get_width() and get_height()", (width, height), size, hint)?;
        step.expect(
            Board::of(&fresh) == Some(board),
            format!("{width} columns and {height} rows of rectangles"),
            Board::of(&fresh).map_or("no full grid".into(), |Board(x, y)| format!("{x} and {y}")),
            "Call `set_coords(0, 0, width, height)`, and draw every cell's rectangle.",
        )?;
        let mut trial = Trial { grid, board, fresh, did };
        trial.expect_on(step, &[], "Every cell starts off.")?;
        Ok(trial)
    }

    fn then(&mut self, step: &mut Step, what: &str) -> &mut Grid {
        self.did += &format!("\n{what}");
        step.doing(&self.did);
        &mut self.grid
    }

    /// Checks that just these cells are on, by their values and by their colours.
    fn expect_on(&mut self, step: &mut Step, on: &[Place], hint: &str) -> Check {
        let (on, picture) = (BTreeSet::from_iter(on.iter().copied()), testing::picture());
        step.look_at(&picture);
        let places = self.board.colors(&picture).into_keys();
        let valued = places.filter(|&(x, y)| self.grid.get_value(x, y)).collect();
        step.expect_eq("the cells whose get_value is true", &on, &valued, hint)?;
        let hint = "A cell's colour follows its value. (0, 0) is at the lower left, x goes right \
                    and y goes up.";
        let colored = self.board.changed(&self.fresh, &picture);
        step.expect_eq("the cells that look on", &on, &colored, hint)
    }
}

fn time_steps(step: &mut Step, board: Board) -> Check {
    let mut trial = Trial::new(step, board)?;
    let last = (board.0 - 1, board.1 - 1);
    let on = [(0, 0), (2, 1), last];
    for (x, y) in on {
        trial.then(step, &format!("set_next_value({x}, {y}, true)")).set_next_value(x, y, true);
    }
    trial.expect_on(step, &[], "Nothing changes before `update`.")?;
    trial.then(step, "update()").update();
    trial.expect_on(step, &on, "`update` updates every cell, the last column and row too.")?;

    trial.then(step, "set_next_value(2, 1, false)").set_next_value(2, 1, false);
    trial.then(step, "update()").update();
    trial.expect_on(step, &[(0, 0), last], "A next value can be false as well as true.")?;

    trial.then(step, "set_next_value(1, 2, true)").set_next_value(1, 2, true);
    let hint = "`clear` sets every cell's next value to false, and then updates the grid.";
    trial.then(step, "clear()").clear();
    trial.expect_on(step, &[], hint)?;
    trial.then(step, "update()").update();
    trial.expect_on(step, &[], hint)
}

fn a_line_and_close(step: &mut Step) -> Check {
    let mut trial = Trial::new(step, Board(10, 10))?;
    let line = Vec::from_iter((0..10).map(|x| (x, 6)));
    let grid = trial.then(step, "set_next_value(x, 6, true) for each x, update()");
    for &(x, y) in &line {
        grid.set_next_value(x, y, true);
    }
    grid.update();
    trial.expect_on(step, &line, "The outer list is indexed by x, and the inner ones by y.")?;
    step.show();

    trial.then(step, "close(), with one click");
    let texts = |picture: &Picture| {
        let texts = picture.shapes().iter().filter(|shape| shape.kind == Kind::Text);
        Vec::from_iter(texts.map(|shape| shape.text.clone()))
    };
    let (printed, written) = (step.printed(), texts(&testing::picture()));
    // A `save` happens when the program waits for input, or sleeps with a window open.
    testing::send("save waiting.shapes\nclick 9 9\nwait 60000\nsave open.shapes\nclick 1 1");
    trial.grid.close();
    let hint = "Prompt, then call the window's `get_mouse` once, and then its `close`.";
    let waiting = step.saved("waiting");
    let waiting = waiting.ok_or_else(|| step.failure("that it waits", "it did not wait", hint))?;
    step.look_at(&waiting);
    let prompted = texts(&waiting) != written || step.printed() != printed;
    step.expect(prompted, "a prompt, in the window or on the terminal", "none", hint)?;
    sleep(61);
    let second_click_is_left = GraphWin::default().check_mouse().is_some();
    let closed = step.saved("open").is_none() && second_click_is_left;
    step.expect(closed, "that one click closes the window", "it stayed open", hint)
}

fn toggle(step: &mut Step, board: Board, special: Place) -> Check {
    let mut trial = Trial::new(step, board)?;
    let (x, y) = special;
    let corner = (board.0 - 1, board.1 - 1);
    let mut on = Vec::new();
    // In the special cell's column, in its row, and near both corners of a cell.
    let clicks = [((1, 3), 0.5), ((x, 2), 0.9), ((2, y), 0.1), (corner, 0.9), ((1, 3), 0.8)];
    for (place, share) in clicks.into_iter().chain([(special, 0.9), ((0, 1), 0.1)]) {
        testing::send(&board.click(place, share));
        let did = format!("toggle({x}, {y}), with a click in the cell {place:?}");
        let returned = trial.then(step, &did).toggle(x, y);
        match on.iter().position(|&other| other == place) {
            _ if place == special => {}
            Some(index) => drop(on.remove(index)),
            None => on.push(place),
        }
        let hint = "A click switches its cell on or off at once, unless that is the special cell. \
                    To find the cell, drop the fractions of the click's x and y.";
        trial.expect_on(step, &on, hint)?;
        let hint = "`toggle` returns true for the special cell, and for no other.";
        step.expect_eq("its result", place == special, returned, hint)?;
    }
    trial.then(step, "update()").update();
    trial.expect_on(step, &on, "Switch a cell through its `set_next_value` and `update`.")
}
