//! Whether the terminal shows exactly what the samples show. No other step minds the spelling, and
//! this one passes over what does not work yet.

use steps::{Check, Step};

use crate::prompts;
use crate::request::Request;
use crate::terminal::{SMALL, Session, Terminal, clicks};

const EXACTLY: &str = "Match the samples exactly. A question starts with a space, ends with a \
                       colon and a space, and is answered on the same line.";
const TOO_WIDE: &str = "\nError: ring width should not be larger than ring radius.";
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

pub fn check(step: &mut Step) -> Check {
    let terminal = Terminal::new(step)?;
    let ((width, height), quit) = (SMALL, terminal.quit);
    let opening = format!("{TITLE}{width}{HEIGHT}{height}{MENU}");
    // If quitting goes wrong, only what comes before it can be judged.
    let quits = terminal.idle.menus() <= 1 && terminal.idle.run.code == Some(0);
    let expect = |step: &Step, expected: &str, session: &Session| {
        let lines = if quits { usize::MAX } else { expected.lines().count() };
        expect_text(step, expected, &screen(session), lines)
    };
    let idle = Session::new(step, &terminal.idle.typed, "");
    expect(step, &format!("{opening}{quit}"), &idle)?;
    // Text that is held back would put the messages below out of order.
    prompts::expect_each_to_show(step, &format!("{width}|{height}|{quit}"))?;

    for (typed, expected) in [
        ("0|600|q", format!("{TITLE}0\nERROR: width must be > 0")),
        ("600|0|q", format!("{TITLE}600{HEIGHT}0\nERROR: height must be > 0")),
    ] {
        let session = Session::new(step, typed, "");
        if session.menus() == 0 && session.panic().is_none() {
            expect(step, &expected, &session)?;
        }
    }

    let mut working = format!("{width}|{height}");
    // Compares what follows `typed` with `shown`, if it works: opens so many windows, and returns.
    let mut sample = |typed: String, shown: String, windows: usize| -> Check<bool> {
        let session = terminal.choose(step, SMALL, &typed, &clicks(1));
        let works = session.run.pictures.len() == windows
            && terminal.expect_menus(step, &session, 1).is_ok()
            && terminal.ended_well(step, &session).is_ok();
        if works {
            expect(step, &format!("{opening}{shown}{MENU}{quit}"), &session)?;
            working += &format!("|{typed}");
        }
        Ok(works)
    };
    sample("-1".into(), format!("-1{INVALID}"), 0)?;
    sample("14".into(), format!("14{INVALID}"), 0)?;
    for request in Request::all() {
        if sample(request.typed(), shown(request), 1)? && request.selection() == 2 {
            let too_wide = Request { ring_width: 60, ..request };
            sample(too_wide.typed(), shown(too_wide) + TOO_WIDE, 0)?;
        }
    }
    prompts::expect_each_to_show(step, &format!("{working}|{quit}"))
}

/// The selection, and each question with its answer.
fn shown(request: Request) -> String {
    let questions = request.questions().into_iter();
    let lines = questions.map(|(question, answer)| format!("\n Enter {question}: {answer}"));
    format!("{}{}", request.selection(), String::from_iter(lines))
}

/// The output as a terminal would show it, with each answer after its question.
fn screen(session: &Session) -> String {
    let (mut screen, mut rest) = (String::new(), session.run.output.as_str());
    for answer in session.typed.split('|') {
        let Some(end) = end_of_question(rest) else { break };
        screen += &format!("{}{answer}\n", &rest[..end]);
        rest = &rest[end..];
    }
    screen + rest
}

fn end_of_question(output: &str) -> Option<usize> {
    let start = output.to_ascii_lowercase().find("enter ")?;
    let colon = start + output[start..].lines().next()?.find(':')?;
    Some(colon + if output[colon..].starts_with(": ") { 2 } else { 1 })
}

/// Fails at the first of so many lines that differs. Spaces at the end of a line cannot be seen,
/// and do not count.
fn expect_text(step: &Step, expected: &str, got: &str, lines: usize) -> Check {
    let [mut expected, mut got] =
        [expected, got].map(|text| text.trim_end().lines().map(str::trim_end));
    for number in 1..=lines {
        let pair = [expected.next(), got.next()];
        if pair == [None, None] {
            break;
        }
        let [wanted, found] = pair.map(|line| match line {
            Some(line) => format!("line {number} of the output: {line:?}"),
            None => format!("no line {number} of the output"),
        });
        step.expect(pair[0] == pair[1], wanted, found, EXACTLY)?;
    }
    Ok(())
}
