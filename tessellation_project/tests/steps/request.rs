//! Asks the program for one of the selections 1 to 12.

use graphics::testing::Picture;
use steps::{Check, Failure, Step};

use crate::terminal::{SMALL, Session, Size, Terminal, clicks};
use crate::tiles::Figure;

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
    pub window: Size,
    /// A square's upper left corner, or any other figure's centre.
    pub at: (i32, i32),
    pub size: i32,
    pub ring_width: i32,
}

impl Request {
    /// Every selection, in a small window. No answer is itself a selection.
    pub fn all() -> impl Iterator<Item = Request> {
        let arrangements = [Arrangement::One, Arrangement::Row, Arrangement::Tiling];
        arrangements.into_iter().flat_map(|arrangement| {
            let (window, at, size, ring_width) = (SMALL, (30, 20), 20, 15);
            Figure::ALL.map(|figure| Request { figure, arrangement, window, at, size, ring_width })
        })
    }

    pub fn selection(&self) -> usize {
        4 * self.arrangement as usize + self.figure as usize + 1
    }

    /// What the program should ask for, and the answers.
    pub fn questions(&self) -> Vec<(String, i32)> {
        let place = if self.figure == Figure::Square { "upper-left square" } else { "center" };
        let mut questions = Vec::new();
        if self.arrangement != Arrangement::Tiling {
            questions.push((format!("x-value of {place}"), self.at.0));
            questions.push((format!("y-value of {place}"), self.at.1));
        }
        questions.push((self.figure.size_name().to_string(), self.size));
        if self.selection() == 2 {
            questions.push(("ring width".to_string(), self.ring_width));
        }
        questions
    }

    /// The answers, with `|` between them.
    pub fn answers(&self) -> String {
        Vec::from_iter(self.questions().iter().map(|(_, answer)| answer.to_string())).join("|")
    }

    /// The selection, and then the answers.
    pub fn typed(&self) -> String {
        format!("{}|{}", self.selection(), self.answers())
    }

    /// Asks for the drawing so many times in one run.
    pub fn ask(&self, step: &mut Step, terminal: &Terminal, times: usize) -> Session {
        terminal.choose(step, self.window, &vec![self.typed(); times].join("|"), &clicks(times))
    }

    /// Asks for the drawing so many times, and gives each picture to `check`.
    pub fn check_pictures(
        &self,
        step: &mut Step,
        terminal: &Terminal,
        mut times: usize,
        mut check: impl FnMut(&mut Step, &Picture) -> Check,
    ) -> Check {
        // A program that ends after one drawing is run again. That is another step's matter.
        while times > 0 {
            let session = self.ask(step, terminal, times);
            let pictures = &session.run.pictures;
            let result = terminal.ended_well(step, &session).and_then(|()| {
                let hint = "Open a new window for each drawing, once its numbers are known.";
                step.expect(!pictures.is_empty(), "a window", "none", hint)?;
                pictures.iter().try_for_each(|picture| {
                    step.look_at(picture);
                    check(step, picture)
                })
            });
            result.map_err(|failure| self.cause(step, terminal).unwrap_or(failure))?;
            times = times.saturating_sub(pictures.len());
        }
        Ok(())
    }

    /// Why the drawing went wrong, if the reason lies before the drawing itself.
    fn cause(&self, step: &mut Step, terminal: &Terminal) -> Option<Failure> {
        let bare = terminal.choose(step, self.window, &self.selection().to_string(), "");
        let did_nothing = terminal.said(&bare).is_empty() && bare.run.pictures.is_empty();
        if did_nothing && bare.ends_like(&terminal.idle) {
            return Some(Failure::not_written(format!("selection {}", self.selection())));
        }
        let session = self.ask(step, terminal, 1);
        let said = terminal.said(&session).join("\n");
        let asked =
            said.split_whitespace().filter(|word| word.eq_ignore_ascii_case("enter")).count();
        let questions = Vec::from_iter(self.questions().into_iter().map(|(question, _)| question));
        // A panic can come between two questions, and a misspelt question is not counted.
        let too_few = (1..questions.len()).contains(&asked) && session.panic().is_none();
        (too_few || asked > questions.len()).then(|| {
            let hint = "The comment above `main` lists the questions of each selection.";
            step.failure(format!("questions for {}", questions.join(", ")), said, hint)
        })
    }
}
