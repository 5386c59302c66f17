//! Makes up a script while the program runs, as a curious user would play it.
//!
//! The player asks for more lines whenever the last wait is over, and cannot tell them from those of a
//! file. So the saved script repeats the run, whatever is decided here.

mod clicks;
mod keys;
mod words;

use std::collections::BTreeSet;
use std::mem;

use calls::{Call, Program};
use fastrand::Rng;

use super::messages::{At, Source};
use clicks::Clicks;
use keys::Keys;
use words::Words;

/// The script ends after this long of giving input, or of watching a program that takes none.
const PLAYING_MS: u32 = 20_000;
const WATCHING_MS: u32 = 60_000;
/// It also ends after this many updates, sleeps, polls and timers, or calls of any kind between
/// them, since each costs real time.
const FRAMES: u32 = 5_000;
const CALLS: u32 = 200_000;
/// It stays far below the size that a script may have.
const BYTES: usize = 100_000;

/// A wait lasts no more than this many frames, so that a fast game still gets all of its keys.
const FRAMES_IN_A_WAIT: u32 = 60;
const FIRST_WAIT_MS: u32 = 500;

#[derive(Default)]
pub struct Inventor {
    dice: Rng,
    script: String,
    clicks: Clicks,
    keys: Keys,
    words: Words,
    /// The call that is waiting for a click, a key or an answer.
    waiting: Option<(At, Call)>,
    in_mainloop: bool,
    timers: BTreeSet<u64>,
    spent: Spent,
    /// The length of the last wait, and the count of frames when it began.
    last_wait: (u32, u32),
}

#[derive(Default)]
struct Spent {
    playing_ms: u32,
    watching_ms: u32,
    frames: u32,
    calls: u32,
}

impl Inventor {
    pub fn new(seed: u64) -> Inventor {
        Inventor { dice: Rng::with_seed(seed), ..Inventor::default() }
    }

    pub fn read(&mut self, source: Source) {
        self.keys.read(&source);
        self.words.read(source);
    }

    pub fn begin(&mut self, at: At, call: &Call) {
        // The first drawing is never cut short, however large.
        self.spent.calls += u32::from(self.spent.frames > 10);
        match call.name.as_str() {
            "update" | "sleep" | "checkMouse" | "checkKey" | "isOpen" | "isClosed" => {
                self.spent.frames += 1;
            }
            "getMouse" | "getKey" | "textinput" | "numinput" => {
                self.waiting = Some((at, call.clone()));
            }
            "mainloop" | "exitonclick" => self.in_mainloop = true,
            "ontimer" => self.timers.extend(call.arg(0).as_u64()),
            _ => {}
        }
        self.clicks.watch(call);
        self.keys.watch(call);
    }

    pub fn end(&mut self, call: &Call) {
        self.waiting.take_if(|(_, waiting)| waiting.name == call.name);
    }

    pub fn call_back(&mut self, function: u64) {
        self.spent.frames += u32::from(self.timers.remove(&function));
    }

    /// The next lines of the script. There are none after `close`.
    pub fn more(&mut self, program: &Program) -> String {
        let lines = if self.script.is_empty() {
            self.wait(FIRST_WAIT_MS)
        } else if self.script.ends_with("\nclose\n") {
            String::new()
        } else {
            self.next_lines(program)
        };
        self.script += &lines;
        lines
    }

    /// The whole script.
    pub fn finish(&mut self) -> String {
        if self.script.is_empty() {
            self.script = self.wait(FIRST_WAIT_MS);
        }
        if !self.script.ends_with("\nclose\n") {
            self.script += "close\n";
        }
        mem::take(&mut self.script)
    }

    fn next_lines(&mut self, program: &Program) -> String {
        let waiting = self.waiting.as_ref().map_or("", |(_, call)| call.name.as_str());
        let (keys, clicks) = (self.keys.take_interest(), self.clicks.take_interest());
        let (keys, clicks) = match waiting {
            "" => (keys, clicks),
            _ => (waiting == "getKey", waiting == "getMouse"),
        };
        let is_asking = waiting.ends_with("input");
        let is_still = self.in_mainloop && self.timers.is_empty() && !(keys || clicks || is_asking);
        let (last_ms, frames) = (self.last_wait.0, self.spent.frames - self.last_wait.1);
        let ms = self.dice.u32(15..50) * 10;
        let ms = ms.min(last_ms * FRAMES_IN_A_WAIT / frames.max(1)).max(10);

        let input = if is_still || self.is_spent() {
            // What is likely to end the program has been kept for now.
            let key = if keys { self.keys.farewell() } else { None };
            match key.or_else(|| self.clicks.farewell(clicks, program)) {
                Some(input) => input,
                None => return "close\n".to_string(),
            }
        } else if let Some((at, dialog)) = self.waiting.as_ref().filter(|_| is_asking) {
            format!("answer {}\n", self.words.answer(*at, dialog, &mut self.dice))
        } else if keys || clicks {
            let entries = self.clicks.entries_to_fill(&mut self.dice);
            // Tab goes to the next entry box, and selects what is in it.
            let typed = (0..entries).map(|_| self.words.entry(&mut self.dice));
            let typing: String = typed.map(|text| format!("key Tab\ntype {text}\n")).collect();
            let is_key = keys && (!clicks || self.keys.has_untried() || self.dice.u8(..10) < 7);
            let input = match is_key {
                true => self.keys.press(&mut self.dice),
                false => self.clicks.click(program, &mut self.dice),
            };
            typing + &input
        } else {
            // Time that goes into one long move or sleep costs nothing.
            self.spent.watching_ms += if frames > 0 { FIRST_WAIT_MS } else { 0 };
            return self.wait(FIRST_WAIT_MS);
        };
        self.spent.playing_ms += ms;
        input + &self.wait(ms)
    }

    fn wait(&mut self, ms: u32) -> String {
        self.last_wait = (ms, self.spent.frames);
        format!("wait {ms}\n")
    }

    fn is_spent(&self) -> bool {
        let Spent { playing_ms, watching_ms, frames, calls } = self.spent;
        (playing_ms >= PLAYING_MS || watching_ms >= WATCHING_MS)
            || (frames >= FRAMES || calls >= CALLS || self.script.len() >= BYTES)
    }
}
