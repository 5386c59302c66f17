//! Types to the program, and finds out what it does whatever its spelling.

use graphics::testing::ProgramRun;
use steps::{Check, Step};

use crate::tiles::Figure;

pub type Size = (i32, i32);

/// The window for a run whose picture does not matter. It is quick to draw.
pub const SMALL: Size = (60, 40);

/// One run of the program.
pub struct Session {
    pub run: ProgramRun,
    pub typed: String,
}

impl Session {
    /// Types these lines, in which `|` stands for Enter, and plays `script` to the windows.
    pub fn new(step: &mut Step, typed: &str, script: &str) -> Session {
        let lines = format!("{:?}", Vec::from_iter(typed.split('|')));
        step.doing(format!("ran the program, and typed {}", lines.trim_matches(['[', ']'])));
        let run = step.try_run(script, &(typed.replace('|', "\n") + "\n"));
        Session { run, typed: typed.to_string() }
    }

    /// What it printed before any panic.
    fn printed(&self) -> &str {
        self.run.output.split("\nthread '").next().unwrap_or_default()
    }

    /// What it printed from the point where its output differs from that of `other`.
    pub fn beyond(&self, other: &Session) -> &str {
        let same = self.printed().chars().zip(other.printed().chars()).take_while(|(a, b)| a == b);
        &self.printed()[same.map(|(letter, _)| letter.len_utf8()).sum()..]
    }

    /// The place of its panic, if it had one.
    pub fn panic(&self) -> Option<&str> {
        self.run.output.split_once(" panicked at ")?.1.lines().next()
    }

    pub fn ends_like(&self, other: &Session) -> bool {
        let (a, b) = (&self.run, &other.run);
        (a.code, a.exceeded, self.panic()) == (b.code, b.exceeded, other.panic())
    }

    /// How often it showed the menu, going by most of the menu's lines.
    pub fn menus(&self) -> usize {
        let text = String::from_iter(self.printed().to_lowercase().split_whitespace());
        let lines = ["one", "rowof", "tile"].map(|start| Figure::ALL.map(|figure| (start, figure)));
        let count = |(start, figure): (&str, Figure)| {
            text.matches(&format!("{start}{}", figure.name())).count()
        };
        let mut counts = Vec::from_iter(lines.into_iter().flatten().map(count));
        counts.sort();
        counts[counts.len() / 2]
    }
}

/// The program's menu. A run in which the user only quits shows how it looks and ends, so that a
/// fault of the menu's is not held against what is chosen from it.
pub struct Terminal {
    pub quit: &'static str,
    pub idle: Session,
}

impl Terminal {
    pub fn new(step: &mut Step) -> Check<Terminal> {
        let with = |step: &mut Step, quit| {
            let idle = Session::new(step, &format!("{}|{}|{quit}", SMALL.0, SMALL.1), "");
            Terminal { quit, idle }
        };
        let usual = with(step, "q");
        let ended = step.ended_well(&usual.idle.run);
        let terminal = if usual.idle.menus() > 1 {
            let mut others = ["quit", "Q", "Quit", "0"].into_iter().map(|quit| with(step, quit));
            others.find(|other| other.idle.menus() == 1).unwrap_or(usual)
        } else {
            usual
        };
        let is_stuck = terminal.idle.menus() == 0 || terminal.idle.run.exceeded.is_some();
        match ended {
            Err(failure) if is_stuck || failure.is_not_written() => Err(failure),
            _ => Ok(terminal),
        }
    }

    /// Enters the window's size, types `typed` at the menu, and quits.
    pub fn choose(&self, step: &mut Step, window: Size, typed: &str, script: &str) -> Session {
        Session::new(step, &format!("{}|{}|{typed}|{}", window.0, window.1, self.quit), script)
    }

    /// The lines that it printed in answer to what was chosen.
    pub fn said<'a>(&self, session: &'a Session) -> Vec<&'a str> {
        let lines = session.beyond(&self.idle).lines().map(str::trim);
        lines.filter(|line| !self.idle.printed().contains(line)).collect()
    }

    /// Fails unless it ended as it does when the user only quits, or better.
    pub fn ended_well(&self, step: &Step, session: &Session) -> Check {
        if session.ends_like(&self.idle) { Ok(()) } else { step.ended_well(&session.run) }
    }

    /// Fails unless the menu came again after each of so many selections.
    pub fn expect_menus(&self, step: &Step, session: &Session, selections: usize) -> Check {
        let (first, menus) = (self.idle.menus(), session.menus());
        step.expect(
            first == 0 || menus >= first + selections,
            format!("the menu {} times", first + selections),
            format!("the menu {menus} times"),
            "Show the menu again after each selection, whatever came of it.",
        )
    }

    /// Whether `typed` is taken for a selection that draws.
    pub fn leads_to_a_drawing(&self, step: &mut Step, typed: &str) -> bool {
        let mut windows =
            |typed: &str| self.choose(step, SMALL, typed, &clicks(4)).run.pictures.len();
        // These answer the questions of any drawing. By themselves they should draw nothing.
        let answers = "20|20|20|15";
        let drawn = windows(&format!("{typed}|{answers}"));
        drawn > 0 && drawn != windows(answers)
    }

    /// Fails unless `typed` gets an error message, no window, and the menu again.
    pub fn expect_refusal(&self, step: &mut Step, typed: &str, hint: &str) -> Check {
        let expected = "an error message, and the menu again";
        let is_accepted = self.leads_to_a_drawing(step, typed);
        let session = self.choose(step, SMALL, typed, "");
        step.expect(!is_accepted, expected, "a drawing", hint)?;
        self.ended_well(step, &session)?;
        step.expect(!self.said(&session).is_empty(), expected, "no message", hint)?;
        self.expect_menus(step, &session, 1)
    }
}

/// A script with clicks to spare for so many windows.
pub fn clicks(windows: usize) -> String {
    "click 1 1\n".repeat(3 * windows)
}
