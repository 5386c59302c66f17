//! Step 2: the Grid class.

use std::collections::BTreeSet;

use graphics::testing::{self, Kind, Picture};
use graphics::{GraphWin, sleep};
use grid_lab::Grid;
use steps::{Check, Step};

use crate::board::{Board, ColumnRow};
use crate::cell;

/// A grid of the student's, with what has been done to it.
struct Trial {
    grid: Grid,
    board: Board,
    fresh: Picture,
    did: String,
}

impl Trial {
    fn new(step: &mut Step, board: Board) -> Trial {
        let Board(width, height) = board;
        let did = format!("Grid::new({width}, {height})");
        step.doing(&did);
        testing::headless();
        let grid = Grid::new(width, height);
        let fresh = testing::picture();
        step.look_at(&fresh);
        Trial { grid, board, fresh, did }
    }

    fn then(&mut self, step: &mut Step, what: &str) -> &mut Grid {
        self.did += &format!("\n{what}");
        step.doing(&self.did);
        &mut self.grid
    }

    fn set_next(&mut self, step: &mut Step, (x, y): ColumnRow, value: bool) {
        self.then(step, &format!("set_next_value({x}, {y}, {value})")).set_next_value(x, y, value);
    }

    /// Checks that just these cells are on, by their values and by their colours.
    fn expect_on(&mut self, step: &mut Step, on: &[ColumnRow], hint: &str) -> Check {
        let (on, picture) = (BTreeSet::from_iter(on.iter().copied()), testing::picture());
        step.look_at(&picture);
        let valued = self.board.places().filter(|&(x, y)| self.grid.get_value(x, y)).collect();
        step.expect_eq("the cells whose get_value is true", &on, &valued, hint)?;
        let changed = self.board.changed(&self.fresh, &picture);
        if changed != on && cell::follows_its_value() {
            let hint = "A cell's colour follows its value. (0, 0) is at the lower left, x goes \
                        right and y goes up.";
            self.board.expect_changed(step, &on, &changed, hint)?;
        }
        Ok(())
    }
}

/// A new grid, its next values and `update`. The square one is first, since with x and y mixed up
/// it shows what is wrong, where the others would only crash.
pub fn time_steps(step: &mut Step) -> Check {
    a_line(step)?;
    for board in [Board(6, 4), Board(3, 7)] {
        let mut trial = a_new_grid(step, board)?;
        let last = (board.0 - 1, board.1 - 1);
        let on = [(0, 0), (2, 1), last];
        for place in on {
            trial.set_next(step, place, true);
        }
        trial.expect_on(step, &[], "Nothing changes before `update`.")?;
        trial.then(step, "update()").update();
        trial.expect_on(step, &on, "`update` updates every cell, the last column and row too.")?;

        trial.set_next(step, (2, 1), false);
        trial.then(step, "update()").update();
        trial.expect_on(step, &[(0, 0), last], "A next value can be false as well as true.")?;
    }
    Ok(())
}

fn a_new_grid(step: &mut Step, board: Board) -> Check<Trial> {
    let mut trial = Trial::new(step, board);
    let size = (trial.fresh.width(), trial.fresh.height());
    let hint = "The window has the same size for every grid. `set_coords` does the scaling.";
    step.expect_eq("the window's size", (500, 500), size, hint)?;
    let size = (trial.grid.get_width(), trial.grid.get_height());
    let hint = "The width is the number of columns, and the height the number of rows.";
    step.expect_eq("get_width() and get_height()", (board.0, board.1), size, hint)?;
    board.expect_drawn(step, &trial.fresh)?;
    trial.expect_on(step, &[], "Every cell starts off.")?;
    Ok(trial)
}

fn a_line(step: &mut Step) -> Check {
    let mut trial = a_new_grid(step, Board(10, 10))?;
    let line = Vec::from_iter((0..10).map(|x| (x, 6)));
    let grid = trial.then(step, "set_next_value(x, 6, true) for each x, update()");
    for &(x, y) in &line {
        grid.set_next_value(x, y, true);
    }
    grid.update();
    let hint = "`set_next_value` and `get_value` both go to `cells[x][y]`, and `update` updates \
                every cell.";
    trial.expect_on(step, &line, hint)?;
    step.show();
    Ok(())
}

pub fn clear(step: &mut Step) -> Check {
    for board in [Board(6, 4), Board(3, 7)] {
        let mut trial = Trial::new(step, board);
        for place in [(0, 0), (board.0 - 1, board.1 - 1)] {
            trial.set_next(step, place, true);
        }
        trial.then(step, "update()").update();
        trial.set_next(step, (1, 2), true);
        let hint = "`clear` sets every cell's next value to false, and then updates the grid.";
        trial.then(step, "clear()").clear();
        trial.expect_on(step, &[], hint)?;
        trial.then(step, "update()").update();
        trial.expect_on(step, &[], hint)?;
    }
    Ok(())
}

pub fn close(step: &mut Step) -> Check {
    let mut trial = Trial::new(step, Board(10, 10));
    trial.then(step, "close(), with one click");
    let printed_before = step.printed().len();
    // A `save` happens when the program waits for input, or sleeps with a window open. The click
    // is outside the window, so the library prints a line at the very moment that it is taken.
    testing::send("save waiting.shapes\nclick 900 9\nwait 60000\nsave open.svg\nclick 1 1");
    trial.grid.close();
    let hint = "Prompt, then call the window's `get_mouse` once, and then its `close`.";
    let waiting = step.saved("waiting");
    let waiting = waiting.ok_or_else(|| step.failure("that it waits", "it did not wait", hint))?;
    step.look_at(&waiting);

    let printed = String::from_utf8_lossy(&step.printed()[printed_before..]).into_owned();
    let on_the_terminal =
        printed.split("script:").next().is_some_and(|text| !text.trim().is_empty());
    let texts = |picture: &Picture| {
        let texts = picture.shapes().iter().filter(|shape| shape.kind == Kind::Text);
        Vec::from_iter(texts.map(|shape| shape.text.clone()))
    };
    let in_the_window = texts(&waiting) != texts(&trial.fresh) && waiting != trial.fresh;
    step.expect(
        on_the_terminal || in_the_window,
        "a prompt that can be seen before the click, in the window or on the terminal",
        "none",
        "After `set_coords`, a text is placed in cells and not in pixels: `Point::new(250, 250)` \
         is far off the screen, and `Point::new(5, 5)` the middle of this grid. Draw it, in a colour \
         that the cells do not have. On the terminal use `println!`, as `print!` holds its text back.",
    )?;
    sleep(61);
    let second_click_is_left = GraphWin::default().check_mouse().is_some();
    let closed = !step.reached("open") && second_click_is_left;
    step.expect(closed, "that one click closes the window", "it stayed open", hint)
}

pub fn toggle(step: &mut Step) -> Check {
    clicks(step, Board(6, 4), (3, 1))?;
    clicks(step, Board(3, 7), (0, 0))
}

fn clicks(step: &mut Step, board: Board, special: ColumnRow) -> Check {
    let mut trial = Trial::new(step, board);
    board.expect_drawn(step, &trial.fresh)?;
    let (x, y) = special;
    let corner = (board.0 - 1, board.1 - 1);
    let mut on = Vec::new();
    // In the special cell's column, in its row, and near both corners of a cell.
    let clicks = [((1, 3), 0.5), ((x, 2), 0.9), ((2, y), 0.1), (corner, 0.9), ((1, 3), 0.8)];
    for (place, share) in clicks.into_iter().chain([(special, 0.9), ((0, 1), 0.1)]) {
        testing::send(&board.click(&trial.fresh, place, share));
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
