//! The window's size, the menu, and the words that stand for its numbers.

use steps::{Check, Failure, Step};

use crate::drawings::{Arrangement, Request};
use crate::layout;
use crate::terminal::{Session, expect_text};
use crate::tiles::{Figure, Tile};

const TITLE: &str = "---> Tessellations Creator <---\n\n Enter window width: ";
const HEIGHT: &str = "\n Enter window height: ";
const INVALID: &str = "\nInvalid choice, try again.";
const MENU: &str = "

-----------------------------
--------- Draw Menu ---------
-----------------------------
1. One square
2. One ring
3. One hexagon
4. One octagon
5. Row of squares
6. Row of rings
7. Row of hexagons
8. Row of octagons
9. Tile squares
10. Tile rings
11. Tile hexagons
12. Tile octagons
13. Extra Credit
Type Quit to exit

 Enter selection: ";

/// Samples 3 and 4.
pub fn window_size(step: &mut Step) -> Check {
    let samples = [
        ("0", Some(format!("{TITLE}0\nERROR: width must be > 0"))),
        ("600|0", Some(format!("{TITLE}600{HEIGHT}0\nERROR: height must be > 0"))),
        // No sample says what the message is for these.
        ("-5|600|q", None),
        ("600|-5|q", None),
    ];
    for (typed, screen) in samples {
        let session = Session::new(step, typed, "");
        let code = session.run.code;
        if code.is_none() || session.run.exceeded.is_some() || session.screen.contains("panicked") {
            step.ended_well(&session.run)?;
        }
        if let Some(screen) = screen {
            expect_text(step, "of the output", &screen, &session.screen)?;
        }
        let hint = "Print the message, and call `std::process::exit(1)`.";
        let last_line = session.screen.trim_end().lines().last().unwrap_or_default();
        step.expect(!last_line.contains("Enter "), "an error message", last_line, hint)?;
        step.expect(code != Some(0), "an error code", "exit code 0", hint)?;
    }
    // A panic will do for this one: it too gives a message and an error code.
    let run = Session::new(step, "wide|600|q", "").run;
    let hint = "A width that is no number is as wrong as one of 0.";
    step.expect(run.code.is_some_and(|code| code != 0), "an error code", "none", hint)
}

/// Samples 1 and 2, and the ends of the range.
pub fn numbers(step: &mut Step) -> Check {
    for quit in ["QuiT", "q", "Q", "quit"] {
        sample(step, &format!("600|600|{quit}"), &format!("600{HEIGHT}600{MENU}{quit}"), 0)?;
    }
    for wrong in ["-1", "14"] {
        let screen = format!("500{HEIGHT}100{MENU}{wrong}{INVALID}{MENU}q");
        sample(step, &format!("500|100|{wrong}|q"), &screen, 0)?;
    }
    // The handout accepts 0, and does not say what it does.
    let session = Session::new(step, "500|100|0|q", "");
    step.ended_well(&session.run)?;
    let hint = "The numbers from 0 to 13 are all valid.";
    step.expect(!session.screen.contains(INVALID), "that 0 is accepted", INVALID.trim(), hint)
}

/// A picture waits for a click, its window closes, and the menu comes again.
pub fn after_a_drawing(step: &mut Step) -> Check {
    let drawing = format!("{MENU}9\n Enter side length: 50");
    sample(step, "200|100|9|50|9|50|q", &format!("200{HEIGHT}100{drawing}{drawing}{MENU}q"), 2)?;

    // A window is saved when it closes, or else when the program ends. So the second picture
    // stays in the first window's file only if that window was closed before.
    let script = "save waiting.shapes\nclick 1 1\nsave window.shapes\nclick 1 1";
    let session = Session::new(step, "200|100|1|10|10|20|9|50|q", script);
    step.ended_well(&session.run)?;
    let hint = "After drawing, call the window's `get_mouse` and then its `close`.";
    let waits = step.saved("waiting").is_some();
    step.expect(waits, "that a picture waits for a click", "it did not wait", hint)?;
    session.expect_windows(step, 2)?;
    let closes = Tile::all(step, &session.run.pictures[0], Figure::Square)?.len() > 1;
    step.expect(closes, "that the click closes the window", "it stayed open", hint)
}

fn sample(step: &mut Step, typed: &str, after_title: &str, windows: usize) -> Check {
    let session = Session::new(step, typed, &"click 1 1\n".repeat(windows));
    step.ended_well(&session.run)?;
    expect_text(step, "of the output", &format!("{TITLE}{after_title}"), &session.screen)?;
    session.expect_windows(step, windows)
}

/// The final code.
pub fn words(step: &mut Step) -> Check {
    for figure in Figure::ALL {
        let (name, upper) = (figure.name(), figure.name().to_uppercase());
        let capital = format!("{}{}", &upper[..1], &name[1..]);
        for (arrangement, spellings) in [
            (Arrangement::One, [name.to_string(), upper.clone()]),
            (Arrangement::Row, [format!("row {name}"), format!("{capital} ROW")]),
            (Arrangement::Tiling, [format!("Tile {upper}"), format!("{name} tile")]),
        ] {
            for words in spellings {
                let request =
                    Request { figure, arrangement, window: (160, 200), at: (50, 50), size: 30 };
                selects(step, &words, request)?;
            }
        }
    }
    let pairs =
        ["square ring", "octagon octagon", "pizza rat", "row tile", "row row", "ring pizza"];
    let others = ["pizza", "row", "tile", "pizza tile", "tile row square", "row ring ring"];
    pairs.into_iter().chain(others).try_for_each(|words| is_refused(step, words))?;
    let no_words = Session::new(step, "160|200||q", "");
    step.ended_well(&no_words.run)
}

fn selects(step: &mut Step, words: &str, request: Request) -> Check {
    let answers = Vec::from_iter(request.questions(10).into_iter().map(|(_, n)| n.to_string()));
    let (width, height) = request.window;
    let typed = format!("{width}|{height}|{words}|{}|q", answers.join("|"));
    let session = Session::new(step, &typed, "click 1 1");
    let expected = format!("what selection {} draws", request.selection());
    let hint = "Make the text lower case and split it. The two words may come in either order.";
    let said = session.after_selection();
    let is_refused = said.starts_with(INVALID.trim());
    if is_refused && words == "square" {
        return Err(Failure::not_written("words in `get_selection`"));
    }
    step.expect(!is_refused, &expected, &said, hint)?;
    step.ended_well(&session.run)?;
    let picture = session.run.pictures.first();
    let picture = picture.ok_or_else(|| step.failure(&expected, "no window", hint))?;
    step.look_at(picture);
    let tiles = Tile::all(step, picture, request.figure)?;
    let found = match (tiles.len(), layout::rows(&tiles).len()) {
        (0, _) => None,
        (1, _) => Some(Arrangement::One),
        (_, 1 | 2) => Some(Arrangement::Row),
        _ => Some(Arrangement::Tiling),
    };
    step.expect(found == Some(request.arrangement), expected, "another picture", hint)
}

fn is_refused(step: &mut Step, words: &str) -> Check {
    let session = Session::new(step, &format!("160|200|{words}|q"), "");
    let (said, expected) = (session.after_selection(), "an error message, and the menu again");
    let hint = "Valid words are one shape, alone or with one `row` or `tile`.";
    step.expect(!said.contains("Enter "), expected, "the words were accepted", hint)?;
    step.ended_well(&session.run)?;
    step.expect(!said.is_empty(), expected, "no message", hint)?;
    let again = session.screen.matches("Enter selection").count() == 2;
    step.expect(again, expected, "the program ended", hint)
}
