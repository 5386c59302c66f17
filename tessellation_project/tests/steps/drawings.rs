//! Selections 1 to 12: their questions and their pictures.

use std::collections::BTreeSet;

use graphics::testing::Picture;
use steps::{Check, Failure, Step};

use crate::layout;
use crate::terminal::{Session, expect_text};
use crate::tiles::{Figure, Tile, distance};

/// So many tilings that start at random all start alike less than once in a million times.
const TILINGS: usize = 6;
const AFTER_SELECTION: &str = "after the selection";

/// In the menu's order.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrangement {
    One,
    Row,
    Tiling,
}

/// A drawing to ask for.
#[derive(Clone, Copy)]
pub struct Request {
    pub figure: Figure,
    pub arrangement: Arrangement,
    pub window: (i32, i32),
    /// A square's upper left corner, or any other figure's centre.
    pub at: (i32, i32),
    pub size: i32,
}

impl Request {
    pub fn selection(&self) -> usize {
        4 * self.arrangement as usize + self.figure as usize + 1
    }

    /// What the program should ask for, and the answers.
    pub fn questions(&self, ring_width: i32) -> Vec<(String, i32)> {
        let place = if self.figure == Figure::Square { "upper-left square" } else { "center" };
        let mut questions = Vec::new();
        if self.arrangement != Arrangement::Tiling {
            questions.push((format!("x-value of {place}"), self.at.0));
            questions.push((format!("y-value of {place}"), self.at.1));
        }
        questions.push((self.figure.size_name().to_string(), self.size));
        if self.selection() == 2 {
            questions.push(("ring width".to_string(), ring_width));
        }
        questions
    }

    /// Asks for the drawing so many times in one run, and checks the questions and the windows.
    fn pictures(&self, step: &mut Step, ring_width: i32, times: usize) -> Check<Vec<Picture>> {
        let (mut typed, mut screen) = (format!("{}|", self.selection()), String::new());
        for (question, answer) in self.questions(ring_width) {
            typed += &format!("{answer}|");
            screen += &format!(" Enter {question}: {answer}\n");
        }
        let refused = ring_width > self.size;
        if refused {
            screen += "Error: ring width should not be larger than ring radius.";
        }
        let (width, height) = self.window;
        let typed = format!("{width}|{height}|{}q", typed.repeat(times));
        let session = Session::new(step, &typed, &"click 1 1\n".repeat(times));
        step.ended_well(&session.run)?;
        if session.after_selection().is_empty() && session.run.pictures.is_empty() {
            return Err(Failure::not_written(format!("selection {}", self.selection())));
        }
        expect_text(step, AFTER_SELECTION, &screen, &session.after_selection())?;
        session.expect_windows(step, if refused { 0 } else { times })?;
        let hint = "Go back to the menu after each selection, whatever came of it.";
        let menus = session.screen.matches("Enter selection").count();
        step.expect_eq("the number of menus", times + 1, menus, hint)?;
        Ok(session.run.pictures)
    }

    /// Checks one picture, and returns its tiles.
    fn check(&self, step: &mut Step, picture: &Picture) -> Check<Vec<Tile>> {
        step.look_at(picture);
        let (name, size) = (self.figure.name(), f64::from(self.size));
        let window = (picture.width() as i32, picture.height() as i32);
        let hint = "Each window has the width and height that were entered at the start.";
        step.expect_eq("the window's size", self.window, window, hint)?;
        let window = (f64::from(window.0), f64::from(window.1));

        let tiles = Tile::all(step, picture, self.figure)?;
        let hint = "Draw a Rectangle, a Circle or a Polygon with one point for each vertex.";
        step.expect(!tiles.is_empty(), format!("a {name} in the window"), "none", hint)?;
        tiles.iter().try_for_each(|tile| tile.expect_size(step, size))?;
        match self.arrangement {
            Arrangement::One => {
                step.expect_eq(
                    &format!("{name}s"),
                    1,
                    tiles.len(),
                    "This selection draws just one.",
                )?;
                self.expect_place(step, &tiles)?;
            }
            Arrangement::Row => {
                self.expect_place(step, &tiles)?;
                layout::expect_one_row(step, &tiles, size, window.0)?;
            }
            Arrangement::Tiling => layout::expect_tiling(step, &tiles, size, window)?,
        }
        Ok(tiles)
    }

    fn expect_place(&self, step: &Step, tiles: &[Tile]) -> Check {
        let to_center =
            if self.figure == Figure::Square { f64::from(self.size) / 2.0 } else { 0.0 };
        let wanted = (f64::from(self.at.0) + to_center, f64::from(self.at.1) + to_center);
        let (x, y) = nearest(tiles, wanted);
        step.expect(
            (x - wanted.0).abs().max((y - wanted.1).abs()) <= self.figure.slack(),
            format!("a {} at {:?}", self.figure.name(), self.at),
            format!("one at ({:.0}, {:.0})", x - to_center, y - to_center),
            "A square is placed by its upper left corner, and any other shape by its centre.",
        )
    }
}

fn nearest(tiles: &[Tile], to: (f64, f64)) -> (f64, f64) {
    let centers = tiles.iter().map(|tile| tile.center);
    centers.min_by(|&a, &b| distance(a, to).total_cmp(&distance(b, to))).unwrap_or_default()
}

/// One of a figure, a row of it and a tiling: as in the samples, and then with other numbers.
pub fn check(step: &mut Step, figure: Figure) -> Check {
    use Arrangement::{One, Row, Tiling};
    let samples = match figure {
        Figure::Square => [(One, (10, 10), 90), (Row, (50, 50), 30), (Tiling, (0, 0), 50)],
        Figure::Ring => [(One, (0, 0), 100), (Row, (150, 50), 30), (Tiling, (0, 0), 25)],
        Figure::Hexagon => [(One, (0, 0), 100), (Row, (0, 50), 50), (Tiling, (0, 0), 50)],
        Figure::Octagon => [(One, (100, 50), 75), (Row, (0, 50), 50), (Tiling, (0, 0), 50)],
    };
    let size = if figure == Figure::Ring { 40 } else { 80 };
    let others = [(One, (70, 110), size + 31), (Row, (127, 90), size), (Tiling, (0, 0), size)];
    for (sample, other) in samples.into_iter().zip(others) {
        for (window, (arrangement, at, size)) in [((170, 260), other), ((300, 100), sample)] {
            let request = Request { figure, arrangement, window, at, size };
            let times = if arrangement == Tiling { TILINGS } else { 1 };
            let (mut xs, mut ys) = (BTreeSet::new(), BTreeSet::new());
            for picture in request.pictures(step, 20, times)? {
                let (x, y) = nearest(&request.check(step, &picture)?, (0.0, 0.0));
                xs.insert(x.round() as i64);
                ys.insert(y.round() as i64);
            }
            step.expect(
                times == 1 || (xs.len() > 1 && ys.len() > 1),
                "tilings that start at a random x and y",
                format!("the same x or y {times} times"),
                "For a square, choose each with `random::randint(1 - side, 0)`.",
            )?;
        }
    }
    step.show();
    Ok(())
}

/// The rings of sample 6, and the widest that is allowed.
pub fn ring_widths(step: &mut Step) -> Check {
    let (figure, arrangement) = (Figure::Ring, Arrangement::One);
    let request = Request { figure, arrangement, window: (300, 100), at: (50, 50), size: 50 };
    let hint = "A ring is the border of a circle: see `set_width` and `set_outline`.";
    // Two colours that are chosen at random may be the same, but not each time.
    let mut has_a_hole = false;
    for ring_width in [60, 51, 50, 40, 30, 25, 20, 15, 8] {
        for picture in request.pictures(step, ring_width, 1)? {
            has_a_hole |= picture.pixel(50, 50) != picture.pixel(50, 96);
            let bands = &request.check(step, &picture)?[0].bands;
            let matches = |band: &f64| (band - f64::from(ring_width)).abs() <= figure.slack();
            step.expect(
                ring_width == request.size || bands.iter().any(matches),
                format!("a ring {ring_width} wide"),
                format!("one {:.0} wide", bands[bands.len() - 1]),
                hint,
            )?;
        }
    }
    step.expect(has_a_hole, "a ring with a hole", "a disc of one colour", hint)
}
