//! The window's size, and the numbers of the menu.

use steps::{Check, Step};

use crate::terminal::{SMALL, Session, Terminal};

/// Samples 3 and 4, and other sizes that are as wrong.
pub fn window_size(step: &mut Step) -> Check {
    let good = Session::new(step, "600|1|q", "");
    for typed in ["0|600|q", "600|0|q", "-5|600|q", "600|-5|q"] {
        let session = Session::new(step, typed, "");
        let code = session.run.code;
        if code.is_none() || session.run.exceeded.is_some() || session.panic().is_some() {
            step.ended_well(&session.run)?;
        }
        let hint = "For a size of 0 or less, print the message and call `exit(1)`.";
        step.expect(session.menus() == 0, "that the program ends", "the menu", hint)?;
        let has_message = !session.beyond(&good).trim().is_empty();
        step.expect(has_message, "an error message", "none", hint)?;
        step.expect(code != Some(0), "an error code", "exit code 0", hint)?;
    }
    // A panic will do for this one: it too gives a message and an error code.
    let run = Session::new(step, "wide|600|q", "").run;
    let hint = "A width that is no number is as wrong as one of 0.";
    step.expect(run.code.is_some_and(|code| code != 0), "an error code", "none", hint)
}

/// Samples 1 and 2, and the ends of the range.
pub fn numbers(step: &mut Step) -> Check {
    let terminal = Terminal::new(step)?;
    for quit in ["q", "Q", "quit", "QuiT"] {
        let session = Session::new(step, &format!("600|600|{quit}"), "");
        let hint = "Compare the text with \"q\" and \"quit\" after `to_lowercase()`, and `trim()`.";
        step.expect(session.menus() <= 1, "that the program ends", "the menu again", hint)?;
        step.ended_well(&session.run)?;
        step.expect(session.menus() == 1, "the menu", "none", "Print the menu of the samples.")?;
    }
    let hint = "The numbers from 0 to 13 are valid, and no others.";
    for wrong in ["-1", "14"] {
        terminal.expect_refusal(step, wrong, hint)?;
    }
    // The handout accepts 0, and does not say what it does.
    let [refused, zero] = ["14", "0"].map(|typed| terminal.choose(step, SMALL, typed, ""));
    step.ended_well(&zero.run)?;
    let said = terminal.said(&zero);
    step.expect(said != terminal.said(&refused), "that 0 is accepted", said.join("\n"), hint)
}
