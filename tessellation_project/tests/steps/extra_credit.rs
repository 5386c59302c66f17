//! Selection 13. This only sees that a pattern fills the window. Whether it is a wallpaper
//! tessellation of the student's own, and well documented, is for a person to judge.

use std::ops::Range;

use graphics::testing::Picture;
use steps::{Check, Failure, Step};

use crate::terminal::{Terminal, clicks};

/// The colour of a window with nothing in it.
const BARE: [u8; 3] = [0xd9; 3];
const FILL: &str = "Repeat the pattern until it is beyond all four edges of the window.";

pub fn check(step: &mut Step) -> Check {
    let terminal = Terminal::new(step)?;
    // The program may ask for a size.
    let mut session = terminal.choose(step, (600, 400), "13", &clicks(1));
    if terminal.said(&session).concat().to_lowercase().contains("enter ") {
        session = terminal.choose(step, (600, 400), "13|60", &clicks(1));
    }
    terminal.ended_well(step, &session)?;
    let picture = session.run.pictures.first().ok_or(Failure::not_written("selection 13"))?;
    let hint = "Each window has the width and height that were entered at the start.";
    step.look_at(picture);
    step.expect_eq("the window's size", (600, 400), (picture.width(), picture.height()), hint)?;
    let shapes = picture.shapes();
    step.expect(
        shapes.len() >= 4,
        "a pattern that repeats",
        format!("{} shapes", shapes.len()),
        FILL,
    )?;

    let blocks = [0, 200, 400].into_iter().flat_map(|x| [0, 200].map(|y| (x..x + 200, y..y + 200)));
    let edges = [(0..10, 0..400), (590..600, 0..400), (0..600, 0..10), (0..600, 390..400)];
    let is_line_drawing = shapes.iter().all(|shape| shape.fill.is_none());
    for (xs, ys) in blocks.chain(edges) {
        let place = format!("from ({}, {}) to ({}, {})", xs.start, ys.start, xs.end, ys.end);
        let pixels = pixels(picture, xs, ys);
        let share = |color| {
            pixels.iter().filter(|&&pixel| Some(pixel) == color).count() * 100 / pixels.len()
        };
        let is_filled =
            share(picture.background()) < 100 && (is_line_drawing || share(Some(BARE)) < 3);
        step.expect(is_filled, "a pattern over the whole window", format!("gaps {place}"), FILL)?;
    }
    step.show();
    Ok(())
}

fn pixels(picture: &Picture, xs: Range<i32>, ys: Range<i32>) -> Vec<[u8; 3]> {
    xs.flat_map(|x| ys.clone().map(move |y| picture.pixel(x, y))).collect()
}
