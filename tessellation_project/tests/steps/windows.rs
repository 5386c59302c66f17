//! Each drawing has a window of the size entered, which a click closes. Then the menu comes again.

use steps::{Check, Failure, Step, wanted_more_input};

use crate::request::Request;
use crate::terminal::Terminal;

/// A window is saved as `window.shapes` when it closes, or else when the program ends. So the
/// second picture stays in the first window's file only if that window was closed before.
const SCRIPT: &str = "save waiting.svg\nclick 1 1\nsave window.shapes\nclick 1 1";

pub fn check(step: &mut Step) -> Check {
    let terminal = Terminal::new(step)?;
    let mut verdict = Err(Failure::not_written("a selection that draws"));
    for request in Request::all() {
        let typed = format!("{}|{}", request.typed(), Request { size: 30, ..request }.typed());
        let session = terminal.choose(step, request.window, &typed, SCRIPT);
        let pictures = &session.run.pictures;
        if wanted_more_input(&session.run) {
            step.ended_well(&session.run)?;
        }
        // A selection that is unwritten or that crashes fails the step of its figure.
        let ended = terminal.ended_well(step, &session);
        if pictures.is_empty() || ended.is_err() {
            verdict = verdict.or_else(|unwritten| ended.and(Err(unwritten)));
            continue;
        }
        let hint = "After drawing, call the window's `get_mouse` and then its `close`.";
        let waits = step.reached("waiting");
        step.expect(waits, "that a picture waits for a click", "it did not wait", hint)?;
        terminal.expect_menus(step, &session, 2)?;
        let new =
            "Open one new window for each drawing, of the width and height that were entered.";
        step.expect_eq("the number of windows", 2, pictures.len(), new)?;
        let size = (pictures[1].width() as i32, pictures[1].height() as i32);
        step.expect_eq("the window's size", request.window, size, new)?;
        let closes = pictures[0] == pictures[1];
        step.expect(closes, "that the click closes the window", "it stayed open", hint)?;
        verdict = Ok(());
    }
    verdict
}
