//! What a trial has reached, what that has cost, and whether it is still getting anywhere.

use std::collections::BTreeMap;

use super::trial::{Gesture, Goal, Reach, comparison};
use crate::python::messages::Message;

/// Effort is counted in calls. These cost about as much as one.
const STATEMENTS_IN_A_CALL: u64 = 50;
const MS_IN_A_CALL: u32 = 20;

#[derive(Default)]
pub struct Progress {
    pub goals: BTreeMap<Goal, Reach>,
    pub effort: u64,
    pub moves: usize,
    /// The moves and the effort when there was last something new.
    news: (usize, u64),
    /// Since then a `while` loop has turned or a timer has run, as they might for ever.
    pub is_circling: bool,
    /// The effort at the last call to the libraries.
    pub last_call: u64,
    /// The program's clock, and what it showed at the last move.
    clock: u32,
    moved_at: Option<u32>,
}

impl Progress {
    /// `pursues` says of a comparison whether getting nearer to its other result is news.
    pub fn hear(&mut self, message: &Message, pursues: impl Fn(usize) -> bool) {
        let clock = graphics::canvas::now().as_millis() as u32;
        self.effort += 1 + u64::from((clock / MS_IN_A_CALL - self.clock / MS_IN_A_CALL).min(100));
        self.clock = clock;
        self.moved_at.get_or_insert(clock);
        match *message {
            Message::Call(_, waits, _) => {
                self.effort += if waits { 4 } else { 0 };
                self.last_call = self.effort;
            }
            Message::Ran(at, mark, times) => {
                self.effort += times / 5 / STATEMENTS_IN_A_CALL;
                // Many a slip shows only when its line runs again.
                let worth = 100.0 + f64::from(times.min(16).ilog2());
                self.reach(Goal::Mark(at, mark), worth);
                if times == 1 {
                    self.note_news();
                }
            }
            Message::Compared(at, number, result, gap, _) => {
                self.reach(Goal::Margin(comparison(number), result), 2.0 * gap.sqrt().min(10.0));
                // The nearer a comparison comes to flipping, the smaller the slip that flips it.
                let worth = 20.0 + 10.0 / (1.0 + gap.sqrt());
                let is_open = !self.goals.contains_key(&Goal::Result(at, number, !result));
                if self.reach(Goal::Result(at, number, result), worth) && is_open && pursues(number)
                {
                    self.note_news();
                }
            }
            _ => {}
        }
    }

    pub fn count_move(&mut self, gesture: &Gesture) {
        (self.moves, self.moved_at) = (self.moves + 1, None);
        let kind = match gesture {
            Gesture::Key(key) | Gesture::Hold(key) => format!("key {key}"),
            Gesture::Click(_, button) => format!("button {button}"),
            Gesture::Type(_, text) => {
                let has = |test: fn(char) -> bool| u8::from(text.contains(test));
                let tests = [char::is_numeric, char::is_lowercase, char::is_uppercase];
                format!("text {:?} {}", tests.map(has), has(|sign| !sign.is_alphanumeric()))
            }
            _ => return,
        };
        self.reach(Goal::Input(kind), 15.0);
    }

    /// Says whether the goal is reached better than before.
    pub fn reach(&mut self, goal: Goal, worth: f64) -> bool {
        let is_better = self.goals.get(&goal).is_none_or(|old| worth > old.worth);
        if is_better {
            let ms = self.moved_at.map_or(0, |then| self.clock - then);
            self.goals.insert(goal, Reach { worth, moves: self.moves, ms });
        }
        is_better
    }

    pub fn note_news(&mut self) {
        (self.news, self.is_circling) = ((self.moves, self.effort), false);
    }

    /// The moves and the effort since the last news.
    pub fn lull(&self) -> (usize, u64) {
        (self.moves - self.news.0, self.effort - self.news.1)
    }
}
