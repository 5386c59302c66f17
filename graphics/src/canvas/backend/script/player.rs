//! Plays a script to a program, on a clock that jumps instead of waiting.

use std::mem;
use std::path::PathBuf;
use std::time::Duration;

use super::idle_limit::{AFTER_THE_END, IdleLimit, WRONG_KIND};
use super::reader::{Action, Script};
use crate::canvas::backend::event::{Event, Interest};
use crate::canvas::draw::scene::Progress;

/// What a turn of a loop costs if it never sleeps, so that it still gets through a `wait`.
const TICK: Duration = Duration::from_millis(1);

/// How long a program is willing to wait for input.
#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    /// It only polls.
    No,
    /// It has a timer that is due at this time.
    Until(Duration),
    /// It can do nothing else.
    Forever,
}

/// What the script does next.
pub enum Cue {
    Input(Vec<Event>),
    Save(PathBuf),
    Close,
    /// The program sleeps on and on, and asks for nothing.
    GiveUp,
}

#[derive(Default)]
pub struct Player {
    script: Script,
    clock: Duration,
    /// When the `wait` at the front of the script is over, once it has begun.
    wait_ends: Option<Duration>,
    has_waited: bool,
    /// No input has been handed over since the last `wait`, so the script has set the time.
    on_time: bool,
    last_asked: Duration,
    idle_limit: IdleLimit,
}

impl Player {
    pub fn new(script: Script) -> Player {
        Player { script, ..Player::default() }
    }

    pub fn append(&mut self, mut more: Script) {
        self.script.steps.append(&mut more.steps);
    }

    pub fn now(&self) -> Duration {
        self.clock
    }

    /// Lets time pass in which the script has no say.
    pub fn skip(&mut self, time: Duration) {
        self.clock = self.clock.saturating_add(time);
    }

    /// Whether the script has come to a `wait`, and so means to act at set times.
    pub fn is_timed(&self) -> bool {
        self.has_waited || matches!(self.next(), Some(Action::Wait(_)))
    }

    pub fn has_input_for(&self, interest: Interest) -> bool {
        matches!(self.next(), Some(Action::Input(events)) if interest.includes(&events[0]))
    }

    /// Answers a request for input. `None` means that time has passed instead.
    pub fn ask(&mut self, interest: Interest, wait: Wait, progress: Progress) -> Option<Cue> {
        let elapsed = self.clock - mem::replace(&mut self.last_asked, self.clock);
        let until = match wait {
            Wait::Until(due) if due > self.clock => due,
            Wait::Forever => Duration::MAX,
            _ if elapsed.is_zero() => self.clock.saturating_add(TICK),
            _ => self.clock,
        };
        loop {
            if let Some(ends) = self.pass_waits(self.clock) {
                self.clock = until.min(ends);
                return None;
            }
            let limit = match self.next() {
                Some(Action::Input(_)) if !self.has_input_for(interest) => WRONG_KIND,
                Some(_) => return self.take(),
                None if self.on_time && wait != Wait::No => return Some(Cue::Close),
                None => AFTER_THE_END,
            };
            if wait != Wait::Forever && !self.idle_limit.ask(elapsed, limit, progress) {
                self.clock = until;
                return None;
            }
            let Some(step) = self.script.steps.pop_front() else {
                self.idle_limit = IdleLimit::default();
                return Some(Cue::Close);
            };
            let (name, awaited) = (&self.script.name, interest.describe());
            eprintln!(
                "{name}:{}: skipped `{}`, because the program is waiting for {awaited}",
                step.line, step.verb
            );
            // The characters of a `type` go together.
            while self
                .script
                .steps
                .front()
                .is_some_and(|next| next.line == step.line && next.verb == step.verb)
            {
                self.script.steps.pop_front();
            }
        }
    }

    /// Lets the program sleep until `until`. After a cue, call it again.
    pub fn pause(&mut self, until: Duration, progress: Progress) -> Option<Cue> {
        let length = until.saturating_sub(self.clock);
        let waiting = self.pass_waits(until).is_some();
        if self.on_time && matches!(self.next(), Some(Action::Save(_) | Action::Close)) {
            return self.take();
        }
        self.clock = self.clock.max(until);
        if !waiting && self.idle_limit.pause(length, progress) {
            self.idle_limit = IdleLimit::default();
            return Some(Cue::GiveUp);
        }
        None
    }

    /// Moves the clock over each `wait` that is over by `time`. Returns the end of one that is not.
    fn pass_waits(&mut self, time: Duration) -> Option<Duration> {
        while let Some(&Action::Wait(length)) = self.next() {
            let ends = *self.wait_ends.get_or_insert(self.clock.saturating_add(length));
            if ends > time {
                return Some(ends);
            }
            self.script.steps.pop_front();
            (self.clock, self.wait_ends) = (self.clock.max(ends), None);
            (self.has_waited, self.on_time, self.idle_limit) = (true, true, IdleLimit::default());
        }
        None
    }

    fn next(&self) -> Option<&Action> {
        self.script.steps.front().map(|step| &step.action)
    }

    fn take(&mut self) -> Option<Cue> {
        self.idle_limit = IdleLimit::default();
        let action = self.script.steps.pop_front()?.action;
        self.on_time &= matches!(action, Action::Save(_));
        match action {
            Action::Input(events) => Some(Cue::Input(events)),
            Action::Save(path) => Some(Cue::Save(path)),
            Action::Close => Some(Cue::Close),
            Action::Wait(_) => None,
        }
    }
}
