//! Reads a record: a program's output, with the lines that the libraries wrote into it.
//!
//! Each of those starts with U+001E, and is one of these:
//!
//! | Line | Meaning |
//! |---|---|
//! | `at LINE FILE` | What follows is the work of this line of the program. |
//! | `view WINDOW SHAPE` | The window has this size and background. |
//! | `item WINDOW SLOT Z SHAPES` | The slot holds these [shapes](crate::shape), or none. |
//! | `show` | The views and items so far are on the screen. |
//! | `image HEIGHT`, `row Y PIXELS` | A new image begins as a copy of the last, and has another row. |
//! | `pixels WINDOW SLOT IMAGE` | The slot's image is the one with this number. |
//! | `note SLOT PART VALUE` | The line decides this part of a turtle or of its trail. |
//! | `sight DOING MILLISECONDS` | A person has time to look. |
//! | `input WHAT` | The script has played this. |
//! | `title TEXT`, `close` | A window has a new title, or has closed. |
//! | `fail LINE FILE⇥MESSAGE` | The run ended badly. This one is added after the run. |

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::rc::Rc;

use graphics::canvas::Item;

use crate::picture::Area;
use crate::shape::{Image, Shape};

pub const MARKER: char = '\x1e';

/// The slot of a window's own shape. Those of its items are one higher than in the libraries.
pub const WINDOW: usize = 0;

/// A line of a program.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place<'a> {
    pub file: &'a str,
    pub line: usize,
}

/// One visit to a line that calls the libraries. They are numbered in the order made, from 1.
pub type Call = usize;

/// What a slot holds from some moment on.
pub struct Edit<'a> {
    pub window: usize,
    pub slot: usize,
    pub z: u64,
    pub call: Call,
    /// The number of the slot's previous edit.
    pub before: Option<usize>,
    text: &'a str,
    image: Option<Rc<Image<'a>>>,
    /// Most edits are the same text in both records, and are never taken apart.
    painting: OnceCell<(Vec<Item>, Area)>,
}

pub struct Note<'a> {
    pub slot: usize,
    pub part: &'a str,
    pub value: &'a str,
    pub call: Call,
}

/// A moment at which a person has time to look. The numbers say how much of the record came before.
#[derive(Clone, Copy, Default)]
pub struct Sight<'a> {
    /// `wait`, `timer`, `poll`, `sleep`, `update`, `read`, `end`, or `draw` if it seems endless.
    pub doing: &'a str,
    pub milliseconds: u64,
    /// Among all sights, with those that repeat the one before.
    pub number: usize,
    pub call: Call,
    pub edits: usize,
    /// The edits that have reached the screen.
    pub shown: usize,
    pub notes: usize,
    pub inputs: usize,
    pub printed: usize,
    pub closed: usize,
    /// The script has closed a window under a program that was in full swing.
    pub is_cut_off: bool,
}

#[derive(Default)]
pub struct Record<'a> {
    calls: Vec<Place<'a>>,
    pub edits: Vec<Edit<'a>>,
    pub notes: Vec<Note<'a>>,
    /// From an empty one to the end, without those at which nothing was done since the last.
    pub sights: Vec<Sight<'a>>,
    pub inputs: Vec<&'a str>,
    /// Without the spaces at the ends of its lines, which no one can see.
    pub printed: String,
    /// Where in `printed` each piece starts, and the last call before it.
    pub prints: Vec<(usize, Call)>,
    pub title: &'a str,
    pub reads_terminal: bool,
    /// Where the run ended badly, if that is known, and how.
    pub failure: Option<(Option<Place<'a>>, &'a str)>,
}

#[derive(Default)]
struct Reader<'a> {
    record: Record<'a>,
    now: Sight<'a>,
    /// The last edit of each slot of each window.
    latest: BTreeMap<usize, Vec<Option<usize>>>,
    images: Vec<Rc<Image<'a>>>,
    looks_while_reading: bool,
}

impl<'a> Record<'a> {
    /// Reading the terminal is a sight only if the program `looks_while_reading`.
    pub fn read(mut text: &'a str, looks_while_reading: bool) -> Record<'a> {
        let mut reader = Reader { looks_while_reading, ..Reader::default() };
        reader.record.sights.push(Sight::default());
        while !text.is_empty() {
            let (printed, rest) = text.split_once(MARKER).unwrap_or((text, ""));
            let (line, rest) = rest.split_once('\n').unwrap_or_default();
            reader.print(printed);
            // A program that was killed may have left half a line.
            reader.follow(line);
            text = rest;
        }
        reader.now.shown = reader.record.edits.len();
        reader.look("end");
        reader.record
    }

    pub fn place(&self, call: Call) -> Option<Place<'a>> {
        self.calls.get(call.checked_sub(1)?).copied()
    }

    pub fn places(&self) -> &[Place<'a>] {
        &self.calls
    }

    pub fn end(&self) -> &Sight<'a> {
        &self.sights[self.sights.len() - 1]
    }
}

impl<'a> Reader<'a> {
    fn print(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let Record { printed, prints, .. } = &mut self.record;
        prints.push((printed.len(), self.now.call));
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                printed.truncate(printed.trim_end_matches([' ', '\t', '\r']).len());
                printed.push('\n');
            }
            printed.push_str(line);
            if !line.trim_end().is_empty() {
                self.now.printed = printed.trim_end().len();
            }
        }
    }

    fn follow(&mut self, mut line: &'a str) -> Option<()> {
        let (rest, record) = (&mut line, &mut self.record);
        match word(rest) {
            "at" => {
                record.calls.push(Place::read(rest)?);
                self.now.call = record.calls.len();
            }
            "item" => self.edit(number(rest)?, number(rest)? + 1, word(rest).parse().ok()?, rest),
            "view" => self.edit(number(rest)?, WINDOW, 0, rest),
            "show" => self.now.shown = record.edits.len(),
            "note" => {
                let (slot, part) = (number(rest)? + 1, word(rest));
                record.notes.push(Note { slot, part, value: rest, call: self.now.call });
            }
            "sight" => {
                let doing = word(rest);
                self.now.milliseconds = rest.parse().ok()?;
                record.reads_terminal |= doing == "read";
                // A program whose last window the user has closed goes on unseen for a while.
                let is_unseen =
                    self.now.closed == self.latest.len() && record.inputs.last() == Some(&"close");
                let counts = if doing == "read" { self.looks_while_reading } else { !is_unseen };
                if counts {
                    self.look(doing);
                }
            }
            "input" if rest.starts_with("line") && !self.looks_while_reading => {}
            "input" => {
                self.now.is_cut_off |= *rest == "close" && self.now.doing != "wait";
                record.inputs.push(rest);
            }
            "image" => self.images.push(Rc::new(Image::after(self.images.last(), number(rest)?))),
            "row" => Rc::get_mut(self.images.last_mut()?)?.set_row(number(rest)?, rest),
            "pixels" => {
                let mut next = *self.latest.get(&number(rest)?)?.get(number(rest)? + 1)?;
                let image = self.images.get(number(rest)?)?;
                while let edit = &mut record.edits[next?]
                    && edit.image.is_none()
                    && edit.text.starts_with("Image")
                {
                    (edit.image, next) = (Some(Rc::clone(image)), edit.before);
                }
            }
            "title" => record.title = rest,
            "close" => self.now.closed += 1,
            "fail" => {
                let (place, message) = rest.split_once('\t')?;
                record.failure = Some((Place::read(place), message));
            }
            _ => {}
        }
        Some(())
    }

    fn edit(&mut self, window: usize, slot: usize, z: u64, text: &'a str) {
        let (edits, latest) = (&mut self.record.edits, self.latest.entry(window).or_default());
        if latest.len() <= slot {
            latest.resize(slot + 1, None);
        }
        let (before, call) = (latest[slot].replace(edits.len()), self.now.call);
        let painting = OnceCell::new();
        edits.push(Edit { window, slot, z, call, before, text, image: None, painting });
    }

    fn look(&mut self, doing: &'a str) {
        let Reader { record, now, .. } = self;
        (now.doing, now.number, now.edits) = (doing, now.number + 1, record.edits.len());
        (now.notes, now.inputs) = (record.notes.len(), record.inputs.len());
        let seen = |sight: &Sight| (sight.shown, sight.printed, sight.closed);
        if matches!(doing, "end" | "draw") || seen(now) != seen(record.end()) {
            record.sights.push(*now);
        } else if let Some(repeated) = record.sights.last_mut() {
            // What is drawn and not shown meanwhile may lack an `update`.
            repeated.edits = now.edits;
        }
    }
}

/// Takes the first word off `text`.
fn word<'a>(text: &mut &'a str) -> &'a str {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    *text = rest;
    word
}

fn number(text: &mut &str) -> Option<usize> {
    word(text).parse().ok()
}

impl<'a> Edit<'a> {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn looks_like(&self, other: &Edit) -> bool {
        self.text == other.text && self.image == other.image
    }

    pub fn shapes(&self) -> Vec<Shape<'a>> {
        Shape::read_all(self.text, &self.image)
    }

    /// The items to paint, and the part of the canvas that they reach.
    pub fn painting(&self) -> &(Vec<Item>, Area) {
        self.painting.get_or_init(|| {
            let items = Vec::from_iter(self.shapes().iter().filter_map(Shape::item));
            let area = items.iter().map(Area::of).fold(Area::EMPTY, Area::union);
            (items, area)
        })
    }
}

impl Sight<'_> {
    pub fn is_end(&self) -> bool {
        self.doing == "end"
    }
}

impl<'a> Place<'a> {
    /// Reads `LINE FILE`, unless that is in a library, where a student has nothing to mend.
    fn read(text: &'a str) -> Option<Place<'a>> {
        let (line, file) = text.split_once(' ')?;
        (!is_library(file)).then_some(Place { file, line: line.parse().ok()? })
    }
}

fn is_library(file: &str) -> bool {
    // Nearly every call is from here or from Python, and the search is slow in a debug build.
    if file.ends_with("main.rs") || file.ends_with(".py") {
        return false;
    }
    let file = format!("/{}", file.replace('\\', "/"));
    [
        "/graphics/src/",
        "/turtle/src/",
        "/registry/src/",
        "/library/core/",
        "/library/std/",
        "/library/alloc/",
    ]
    .iter()
    .any(|folder| file.contains(folder) && !file.starts_with("/src/"))
}

impl Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}
