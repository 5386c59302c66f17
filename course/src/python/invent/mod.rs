//! Makes up one play while the program runs: first the moves of a plan, and then what a curious
//! user might do.
//!
//! The player asks for more lines whenever the last wait is over, and cannot tell them from those of a
//! file. So the saved script repeats the run, whatever is decided here.

mod clicks;
mod keys;
mod progress;
mod taste;
pub mod trial;
mod words;

use std::collections::BTreeSet;
use std::mem;

use calls::{Call, Program};

use super::messages::{At, End, Message};
use super::notes::Notes;
use clicks::Clicks;
use keys::Keys;
use progress::Progress;
use taste::Taste;
use trial::{Fate, Field, Gesture, Goal, Move, Recipe, Trial, comparison};
use words::Words;

/// A game is played for at most this much effort.
const GAME: u64 = 70_000;
/// A program that takes no input seems endless once it has circled for this much effort with no news.
const WATCHING: u64 = 20_000;
/// A wait lasts no longer than this much effort, so that a busy game still gets its keys.
const EFFORT_IN_A_WAIT: u64 = 800;
/// A program that still asks for input after this many moves will ask for ever.
const MOST_MOVES: usize = 400;

#[derive(Default)]
pub struct Inventor {
    recipe: Recipe,
    taste: Taste,
    /// The play ends after this many moves, or this much effort, with no news.
    patience: (usize, u64),
    trial: Trial,
    progress: Progress,
    clicks: Clicks,
    keys: Keys,
    words: Words,
    /// The calls that have not returned. Those that wait for the user are kept.
    calls: Vec<Option<(At, Call)>>,
    timers: BTreeSet<u64>,
    is_listening: bool,
    /// The length of the last wait, and the effort when it began.
    last_wait: (u32, u64),
    /// How many things the program has done since it got its first input.
    reactions: Option<u32>,
}

impl Inventor {
    pub fn new(recipe: Recipe) -> Inventor {
        let mut taste = Taste::new(recipe.dice, recipe.is_first);
        // A player who is after something reacts quickly.
        if recipe.pursued.is_some() && taste.chance(6) {
            (taste.ms, taste.idles, taste.repeats) = (100, 0, 0);
        }
        let moves = if recipe.is_first { 50 } else { taste.dice.usize(10..40) };
        Inventor {
            patience: (moves, moves as u64 * if recipe.is_first { 600 } else { 200 }),
            trial: Trial { seed: recipe.seed, ..Trial::default() },
            last_wait: (100, 0),
            recipe,
            taste,
            ..Inventor::default()
        }
    }

    /// Takes note of what Python says, before it is done.
    pub fn hear(&mut self, message: &Message) {
        let follows_all = self.recipe.is_first || !self.is_listening;
        let pursued = self.recipe.pursued.map(comparison);
        self.progress.hear(message, |number| follows_all || pursued == Some(comparison(number)));
        self.reactions.iter_mut().for_each(|count| *count += 1);
        match message {
            Message::Source(source) => {
                self.keys.read(source);
                self.words.read(source);
                self.trial.python.clone_from(&source.python);
            }
            Message::Turn { is_in_for, is_while_true } => {
                // Two signs of three make a loop seem endless.
                let is_suspect = *is_while_true || self.progress.lull().1 > 5 * WATCHING;
                let signs = [is_suspect, self.is_listening, !is_in_for];
                self.progress.is_circling |= signs.iter().filter(|&&sign| sign).count() >= 2;
            }
            Message::Random(..) => {
                self.trial.is_random = true;
                self.progress.reach(Goal::Seed(self.trial.seed), 15.0);
            }
            Message::Compared(.., texts) => self.words.compare(texts, &mut self.trial.moves),
            _ => {}
        }
    }

    pub fn begin(&mut self, at: At, call: &Call, program: &Program) {
        let waits = ["getMouse", "getKey", "textinput", "numinput", "mainloop", "exitonclick"];
        self.calls.push(waits.contains(&call.name.as_str()).then(|| (at, call.clone())));
        self.timers.extend(call.arg(0).as_u64().filter(|_| call.name == "ontimer"));
        self.clicks.watch(call, program);
        self.keys.watch(call);
    }

    pub fn end(&mut self) {
        self.calls.pop();
    }

    pub fn call_back(&mut self, function: u64) {
        self.progress.is_circling |= self.timers.remove(&function);
    }

    /// Whether to stop a program that no script can stop.
    pub fn gives_up(&self) -> bool {
        let Progress { effort, is_circling, .. } = self.progress;
        let unheard = (effort - self.last_wait.1).min(self.progress.lull().1);
        effort > self.recipe.most_effort || (is_circling && unheard > 2 * WATCHING)
    }

    /// The next line of the terminal, unless the program will never have had enough.
    pub fn line(&mut self, at: At, call: &Call) -> Option<String> {
        let text = match self.recipe.plan.pop_front().map(|planned| planned.gesture) {
            Some(Gesture::Type(Field::Terminal, text)) => text,
            _ if self.progress.lull().0 > MOST_MOVES / 4 => return None,
            _ => {
                self.recipe.plan.clear();
                let typed = self.recipe.typed.pop_front();
                typed.unwrap_or_else(|| self.words.answer(at, call, &mut self.taste))
            }
        };
        self.make(Move::new(Gesture::Type(Field::Terminal, text.clone()), 0), true);
        Some(text)
    }

    /// The next lines of the script. With none, the player closes a window that waits.
    pub fn more(&mut self, program: &Program) -> String {
        if self.trial.closes {
            return String::new();
        }
        let waiting = self.calls.iter().rev().flatten().next().cloned();
        let name = waiting.as_ref().map_or("", |(_, call)| call.name.as_str());
        let in_mainloop = matches!(name, "mainloop" | "exitonclick");
        let dialog = waiting.as_ref().filter(|_| name.ends_with("input"));
        let (keys, clicks) = match (name, self.keys.take_interest(), self.clicks.take_interest()) {
            ("" | "mainloop" | "exitonclick", keys, clicks) => (keys, clicks),
            _ => (name == "getKey", name == "getMouse"),
        };
        self.is_listening = keys || clicks || dialog.is_some();
        let has_moves = self.is_listening && self.progress.moves <= MOST_MOVES;
        self.trial.heeds_input |= self.is_listening && in_mainloop;
        let is_blocked = self.calls.last().is_some_and(Option::is_some) && self.timers.is_empty();
        let is_taken = |planned: &Move| match planned.gesture {
            Gesture::Pause => true,
            Gesture::Click(at, _) | Gesture::Drag(_, at) => {
                clicks && self.clicks.is_inside(at, program)
            }
            Gesture::Key(_) | Gesture::Hold(_) => keys,
            Gesture::Cancel | Gesture::Type(Field::Dialog, _) => dialog.is_some(),
            Gesture::Type(field, _) => field == Field::Entry && (keys || clicks),
        };
        if let Some(planned) = self.recipe.plan.pop_front().filter(is_taken) {
            self.progress.note_news();
            return self.make(planned, is_blocked);
        }
        self.recipe.plan.clear();

        let is_over = self.is_over(is_blocked, in_mainloop);
        let gesture = if is_over && self.clicks.take_exit() {
            Gesture::Click((10.0, 10.0), 1)
        } else if is_over {
            self.trial.closes = !is_blocked;
            return if is_blocked { "" } else { "close\n" }.into();
        } else if let Some((at, dialog)) = dialog {
            let answer = self.words.answer(*at, dialog, &mut self.taste);
            let cancels = self.taste.is_wild && self.taste.chance(3);
            if cancels { Gesture::Cancel } else { Gesture::Type(Field::Dialog, answer) }
        } else if !has_moves || (!is_blocked && self.taste.chance(self.taste.idles)) {
            Gesture::Pause
        } else if self.clicks.take_entry(&mut self.taste) {
            Gesture::Type(Field::Entry, self.words.entry(&mut self.taste))
        } else if keys && (!clicks || self.taste.chance(self.taste.prefers_keys)) {
            let has_helped = self.recipe.pursued.is_some() && self.progress.lull().0 == 0;
            self.keys.press(&mut self.taste, has_helped)
        } else {
            self.clicks.click(program, &mut self.taste)
        };
        let ms = self.wait(has_moves);
        self.make(Move::new(gesture, ms), is_blocked)
    }

    /// Only a program that could go on for ever is cut short.
    fn is_over(&self, is_blocked: bool, in_mainloop: bool) -> bool {
        let Progress { moves, effort, is_circling, .. } = self.progress;
        let (lull, is_still) = (self.progress.lull(), is_blocked && in_mainloop);
        if self.recipe.is_cut_short && effort > GAME {
            return true;
        } else if !self.is_listening {
            return is_still || (is_circling && lull.1 > WATCHING);
        }
        let is_dull = lull.0 > self.patience.0 || lull.1 > self.patience.1;
        (is_dull || effort > GAME) && (is_circling || is_still)
            || (is_blocked && moves > MOST_MOVES)
    }

    fn wait(&mut self, has_moves: bool) -> u32 {
        let (last_ms, effort) = (self.last_wait.0, self.progress.effort - self.last_wait.1);
        let (wanted, most_effort) = match has_moves {
            true => (self.taste.ms / 2 + self.taste.dice.u32(..self.taste.ms), EFFORT_IN_A_WAIT),
            false => (last_ms.saturating_mul(3) / 2, 4 * EFFORT_IN_A_WAIT),
        };
        let affordable = u64::from(last_ms) * most_effort / effort.max(1);
        wanted.min(affordable.min(10_000) as u32).max(10).next_multiple_of(10)
    }

    fn make(&mut self, made: Move, is_awaited: bool) -> String {
        if !matches!(made.gesture, Gesture::Pause) {
            self.reactions.get_or_insert(0);
            self.trial.heeds_input |= !is_awaited;
            self.progress.is_circling &= !is_awaited;
        }
        let lines = made.script();
        if !lines.is_empty() {
            self.last_wait = (made.ms, self.progress.effort);
        }
        self.progress.count_move(&made.gesture);
        self.trial.moves.push(Move { rivals: Vec::new(), ..made });
        lines
    }

    pub fn finish(&mut self, notes: &Notes) -> Trial {
        // The libraries can end a loop only if it calls them.
        let Progress { is_circling, effort, last_call, .. } = self.progress;
        self.trial.fate = match notes.end {
            Some(End::Finished(_) | End::Closed) => Fate::Sound,
            Some(End::OutOfInput(_)) => Fate::Endless,
            Some(End::GivenUp) if is_circling && effort - last_call < WATCHING => Fate::Endless,
            Some(End::Error(..)) => Fate::Crashed,
            _ => Fate::Stopped,
        };
        // A last `win.close()` is a statement and a call, and then comes the end.
        self.trial.heeds_input |= self.reactions > Some(3);
        // Other input may be of the kind that it wants.
        self.trial.heeds_input |= self.reactions.is_some() && self.trial.fate == Fate::Crashed;
        // The first key may have been the one that quits.
        self.trial.heeds_input |= self.keys.has_pressed() && !notes.never_ran.is_empty();
        Trial {
            goals: mem::take(&mut self.progress.goals).into_iter().collect(),
            never_ran: notes.never_ran.clone(),
            effort,
            ..mem::take(&mut self.trial)
        }
    }
}
