//! The final code: words that stand for the numbers of the menu.

use steps::{Check, Failure, Step};

use crate::layout;
use crate::request::{Arrangement, Request};
use crate::terminal::{SMALL, Session, Terminal, clicks};
use crate::tiles::Tile;

pub fn valid(step: &mut Step) -> Check {
    let terminal = begun(step)?;
    for request in Request::all() {
        let (name, upper) = (request.figure.name(), request.figure.name().to_uppercase());
        let capital = format!("{}{}", &upper[..1], &name[1..]);
        let spellings = match request.arrangement {
            Arrangement::One => [name.to_string(), upper],
            Arrangement::Row => [format!("row {name}"), format!("{capital} ROW")],
            Arrangement::Tiling => [format!("Tile {upper}"), format!("{name} tile")],
        };
        // This window is high enough for three rows of any figure.
        let request = Request { window: (60, 130), at: (30, 50), ..request };
        for words in spellings {
            selects(step, &terminal, &words, request)?;
        }
    }
    Ok(())
}

pub fn wrong(step: &mut Step) -> Check {
    let terminal = begun(step)?;
    let pairs =
        ["square ring", "octagon octagon", "pizza rat", "row tile", "row row", "ring pizza"];
    let others = ["pizza", "row", "tile", "pizza tile", "tile row square", "row ring ring"];
    for words in pairs.into_iter().chain(others) {
        let hint = "Valid words are one shape, alone or with one \"row\" or \"tile\".";
        terminal.expect_refusal(step, words, hint)?;
    }
    let no_words = terminal.choose(step, SMALL, "", "");
    terminal.ended_well(step, &no_words)
}

/// The program's menu, if it knows any words. To refuse them all is no achievement.
fn begun(step: &mut Step) -> Check<Terminal> {
    let terminal = Terminal::new(step)?;
    let mut typed = ["square", "RING", "row ring", "tile square", "hexagon tile"].into_iter();
    let knows_words = typed.any(|words| terminal.leads_to_a_drawing(step, words));
    if knows_words { Ok(terminal) } else { Err(Failure::not_written("words in `get_selection`")) }
}

fn selects(step: &mut Step, terminal: &Terminal, words: &str, request: Request) -> Check {
    let typed = format!("{words}|{}", request.answers());
    let session = terminal.choose(step, request.window, &typed, &clicks(1));
    let (drawn, said) = (arrangement(step, &session, request), terminal.said(&session));
    let result = terminal.ended_well(step, &session).and_then(|()| {
        step.expect(
            drawn == Some(request.arrangement),
            format!("what selection {} draws", request.selection()),
            if session.run.pictures.is_empty() {
                said.join("\n")
            } else {
                "another picture".into()
            },
            "Make the text lower case and split it. The two words may come in either order.",
        )
    });
    result.or_else(|failure| {
        // The words are right if they do what the number does, even if that is wrong.
        let number = request.ask(step, terminal, 1);
        let is_alike = session.ends_like(&number)
            && drawn == arrangement(step, &number, request)
            && said.len() == terminal.said(&number).len();
        if is_alike { Ok(()) } else { Err(failure) }
    })
}

/// How the figure that was asked for is arranged, if it is drawn at all.
fn arrangement(step: &mut Step, session: &Session, request: Request) -> Option<Arrangement> {
    let picture = session.run.pictures.first()?;
    step.look_at(picture);
    let tiles = Tile::all(step, picture, request.figure).ok()?;
    match (tiles.len(), layout::rows(&tiles).len()) {
        (0, _) => None,
        (1, _) => Some(Arrangement::One),
        (_, 1 | 2) => Some(Arrangement::Row),
        _ => Some(Arrangement::Tiling),
    }
}
