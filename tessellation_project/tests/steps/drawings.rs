//! The pictures of the selections 1 to 12.

use std::collections::BTreeSet;

use graphics::testing::Picture;
use steps::{Check, Step};

use crate::layout;
use crate::request::Arrangement::{One, Row, Tiling};
use crate::request::Request;
use crate::terminal::Terminal;
use crate::tiles::{Figure, Tile, distance};

/// So many tilings that start at random all start alike less than once in a million times.
const TILINGS: usize = 6;

/// One of a figure, a row of it and a tiling: each with numbers of ours, and then as in the samples.
pub fn check(step: &mut Step, figure: Figure) -> Check {
    let terminal = Terminal::new(step)?;
    let samples = match figure {
        Figure::Square => [(One, (10, 10), 90), (Row, (50, 50), 30), (Tiling, (0, 0), 50)],
        Figure::Ring => [(One, (0, 0), 100), (Row, (90, 50), 30), (Tiling, (0, 0), 25)],
        Figure::Hexagon => [(One, (0, 0), 100), (Row, (0, 50), 50), (Tiling, (0, 0), 50)],
        Figure::Octagon => [(One, (100, 50), 75), (Row, (0, 50), 50), (Tiling, (0, 0), 50)],
    };
    let size = if figure == Figure::Ring { 40 } else { 80 };
    let others = [(One, (70, 110), size + 31), (Row, (127, 90), size), (Tiling, (0, 0), size)];
    for (sample, other) in samples.into_iter().zip(others) {
        for (window, (arrangement, at, size)) in [((170, 260), other), ((300, 100), sample)] {
            let request = Request { figure, arrangement, window, at, size, ring_width: 20 };
            let times = if arrangement == Tiling { TILINGS } else { 1 };
            let (mut xs, mut ys) = (BTreeSet::new(), BTreeSet::new());
            request.check_pictures(step, &terminal, times, |step, picture| {
                let (x, y) = nearest(&check_picture(step, &request, picture)?, (0.0, 0.0));
                xs.insert(x.round() as i64);
                ys.insert(y.round() as i64);
                Ok(())
            })?;
            step.expect(
                times == 1 || (xs.len() > 1 && ys.len() > 1),
                "tilings that start at a random x and y",
                format!("the same x or y {times} times"),
                "For a square, choose each with `random::uniform(1.0 - side, 0.0)`.",
            )?;
        }
    }
    step.show();
    Ok(())
}

/// Checks one picture, and returns its tiles.
fn check_picture(step: &Step, request: &Request, picture: &Picture) -> Check<Vec<Tile>> {
    let (name, size) = (request.figure.name(), f64::from(request.size));
    let window = (picture.width() as f64, picture.height() as f64);
    let tiles = find(step, picture, request.figure)?;
    tiles.iter().try_for_each(|tile| tile.expect_size(step, size))?;
    match request.arrangement {
        One => {
            step.expect_eq(&format!("{name}s"), 1, tiles.len(), "This selection draws just one.")?;
            expect_place(step, request, &tiles)?;
        }
        Row => {
            expect_place(step, request, &tiles)?;
            layout::expect_one_row(step, &tiles, size, window.0)?;
        }
        Tiling => layout::expect_tiling(step, &tiles, size, window)?,
    }
    Ok(tiles)
}

/// Fails unless the picture has at least one of the figure.
fn find(step: &Step, picture: &Picture, figure: Figure) -> Check<Vec<Tile>> {
    let tiles = Tile::all(step, picture, figure)?;
    let hint = match figure {
        Figure::Square => "Make a `Rectangle`, and `draw` it.",
        Figure::Ring => "Make a `Circle`, and `draw` it.",
        _ => {
            "Make a `Polygon` with one point for each vertex, and `draw` it. `cos` and `sin` take \
             radians, not degrees."
        }
    };
    step.expect(!tiles.is_empty(), format!("a {} in the window", figure.name()), "none", hint)?;
    Ok(tiles)
}

fn expect_place(step: &Step, request: &Request, tiles: &[Tile]) -> Check {
    let to_center =
        if request.figure == Figure::Square { f64::from(request.size) / 2.0 } else { 0.0 };
    let wanted = (f64::from(request.at.0) + to_center, f64::from(request.at.1) + to_center);
    let (x, y) = nearest(tiles, wanted);
    step.expect(
        (x - wanted.0).abs().max((y - wanted.1).abs()) <= request.figure.slack(),
        format!("a {} at {:?}", request.figure.name(), request.at),
        format!("one at ({:.0}, {:.0})", x - to_center, y - to_center),
        "A square is placed by its upper left corner, and any other shape by its centre.",
    )
}

fn nearest(tiles: &[Tile], to: (f64, f64)) -> (f64, f64) {
    let centers = tiles.iter().map(|tile| tile.center);
    centers.min_by(|&a, &b| distance(a, to).total_cmp(&distance(b, to))).unwrap_or_default()
}

/// The rings of sample 6, and the widest that is allowed.
pub fn ring_widths(step: &mut Step) -> Check {
    let terminal = Terminal::new(step)?;
    let (figure, arrangement, window) = (Figure::Ring, One, (100, 100));
    let ring =
        |ring_width| Request { figure, arrangement, window, at: (50, 50), size: 50, ring_width };
    let hint = "A ring is the border of a circle: see `set_width` and `set_outline`.";
    // Two colours that are chosen at random may be the same, but not each time.
    let mut has_a_hole = false;
    for ring_width in [40, 30, 25, 20, 15, 8] {
        ring(ring_width).check_pictures(step, &terminal, 1, |step, picture| {
            let is_in_view = picture.width().min(picture.height()) > 96;
            has_a_hole |= !is_in_view || picture.pixel(50, 50) != picture.pixel(50, 96);
            let bands = &find(step, picture, figure)?[0].bands;
            let matches = |band: &f64| (band - f64::from(ring_width)).abs() <= figure.slack();
            step.expect(
                bands.iter().any(matches),
                format!("a ring {ring_width} wide"),
                format!("one {:.0} wide", bands[bands.len() - 1]),
                hint,
            )
        })?;
    }
    step.expect(has_a_hole, "a ring with a hole", "a disc of one colour", hint)?;

    let hint = "Refuse a ring width only if it is larger than the radius: print the error, and \
                open no window.";
    let widest = ring(50).ask(step, &terminal, 1);
    terminal.ended_well(step, &widest)?;
    step.expect(
        !widest.run.pictures.is_empty(),
        "a ring as wide as its radius",
        "no window",
        hint,
    )?;
    for ring_width in [60, 51] {
        let refused = ring(ring_width).ask(step, &terminal, 1);
        terminal.ended_well(step, &refused)?;
        step.expect(refused.run.pictures.is_empty(), "no window", "a window", hint)?;
        let [questions, said] = [&widest, &refused].map(|session| terminal.said(session).concat());
        step.expect(!questions.starts_with(&said), "an error message", "none", hint)?;
        terminal.expect_menus(step, &refused, 1)?;
    }
    Ok(())
}
