//! A trial is one run of the Python in the search for plays. This is what goes in and comes out.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::python::messages::At;

/// Names the file from which `course python` reads a [`Recipe`], and to which it writes the [`Trial`].
pub const TRIAL_SETTING: &str = "COURSE_TRIAL";

pub type Pixel = (f64, f64);

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Recipe {
    /// For the program's random numbers.
    pub seed: i64,
    /// For the inventor's own.
    pub dice: u64,
    /// These are made first, for as long as the program takes them.
    pub plan: VecDeque<Move>,
    /// The play goes on while this comparison gets nearer to its other result.
    pub pursued: Option<usize>,
    /// The first trial is longer than the others, and types nothing odd.
    pub is_first: bool,
    pub most_effort: u64,
    /// The program has proved too long to be played to its end.
    pub is_cut_short: bool,
    /// What one of the user's own plays types on the terminal. It comes before what is made up.
    pub typed: VecDeque<String>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Move {
    pub gesture: Gesture,
    /// The wait that follows.
    pub ms: u32,
    /// What the program compared the typed text with.
    pub rivals: Vec<String>,
}

#[derive(Clone, Deserialize, Serialize)]
pub enum Gesture {
    Pause,
    Click(Pixel, u64),
    Drag(Pixel, Pixel),
    Key(String),
    /// The key is down during the wait.
    Hold(String),
    Cancel,
    Type(Field, String),
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub enum Field {
    Terminal,
    Dialog,
    /// The next entry box. With no text, it keeps what it has.
    Entry,
}

/// Something that a play is the better for reaching.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Goal {
    /// A statement or a branch, with its line and number.
    Mark(At, usize),
    /// One result of a comparison, with the comparison's line and number.
    Result(At, usize, bool),
    /// One result of a numbered comparison, by a wide margin. Sides that are alike hide many slips.
    Margin(usize, bool),
    /// A key, a button, or a kind of text.
    Input(String),
    Seed(i64),
}

/// A comparison has three numbers in a row, and takes the next whenever it has flipped and flipped
/// back. This is the same for all three.
pub fn comparison(number: usize) -> usize {
    number / 3
}

/// Whether the comparison had to flip to get this number.
pub fn has_flipped(number: usize) -> bool {
    !number.is_multiple_of(3)
}

/// How well a trial reached a goal, and when.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Reach {
    pub worth: f64,
    /// How many moves had been made, and how long ago the last one was.
    pub moves: usize,
    pub ms: u32,
}

/// The better fates come first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Fate {
    /// The program ended, or the script closed its window.
    Sound,
    /// It was in an endless loop that no script can interrupt, or that reads the terminal.
    Endless,
    Crashed,
    /// It took too much effort, or did something that cannot be compared.
    #[default]
    Stopped,
}

#[derive(Default, Deserialize, Serialize)]
pub struct Trial {
    pub seed: i64,
    pub moves: Vec<Move>,
    pub closes: bool,
    pub fate: Fate,
    pub goals: Vec<(Goal, Reach)>,
    pub never_ran: BTreeSet<At>,
    pub effort: u64,
    /// Whether other input might make the program show something else.
    pub heeds_input: bool,
    pub is_random: bool,
    /// The Python itself, which starts sooner than a launcher that looks for it.
    pub python: String,
}

impl Move {
    pub fn new(gesture: Gesture, ms: u32) -> Move {
        Move { gesture, ms, rivals: Vec::new() }
    }

    /// Its lines of the script.
    pub fn script(&self) -> String {
        let wait = format!("wait {}\n", self.ms);
        match &self.gesture {
            Gesture::Pause => wait,
            Gesture::Click((x, y), 1) => format!("click {x} {y}\n{wait}"),
            Gesture::Click((x, y), button) => format!("click {x} {y} {button}\n{wait}"),
            Gesture::Drag((x, y), to) => format!("drag {x} {y} {} {}\n{wait}", to.0, to.1),
            Gesture::Key(key) => format!("key {key}\n{wait}"),
            Gesture::Hold(key) => format!("press {key}\n{wait}release {key}\nwait 20\n"),
            Gesture::Cancel => format!("cancel\n{wait}"),
            Gesture::Type(Field::Terminal, _) => String::new(),
            Gesture::Type(Field::Dialog, text) => format!("answer {text}\n{wait}"),
            // Tab goes to the next entry box, and selects what is in it.
            Gesture::Type(Field::Entry, text) if text.is_empty() => format!("key Tab\n{wait}"),
            Gesture::Type(Field::Entry, text) => format!("key Tab\ntype {text}\n{wait}"),
        }
    }
}

impl Trial {
    pub fn can_be_kept(&self) -> bool {
        self.fate <= Fate::Endless
    }

    /// Counts what a translation cannot be expected to follow. A Python that was not written for
    /// them takes `3,4` or a date for a number with `eval`, and Cancel for the name "None".
    pub fn oddities(&self) -> usize {
        let is_odd = |it: &&Move| match &it.gesture {
            Gesture::Type(_, text) => text.contains([',', '/']),
            gesture => matches!(gesture, Gesture::Cancel),
        };
        usize::from(self.fate != Fate::Sound) + self.moves.iter().filter(is_odd).count()
    }

    pub fn play(&self) -> sights::Play {
        let script = self.moves.iter().map(Move::script).collect::<String>();
        let lines = self.moves.iter().filter_map(|one| match &one.gesture {
            Gesture::Type(Field::Terminal, text) => Some(format!("{text}\n")),
            _ => None,
        });
        sights::Play {
            name: String::new(),
            script: script + if self.closes { "close\n" } else { "" },
            input: lines.collect(),
            seed: self.seed,
        }
    }
}
