//! Sorts the facts of a run into its edits, its sights, its inputs and what it printed.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use graphics::canvas::record::{
    BETWEEN_GLIMPSES, CallNumber, Doing, Fact, Input, Note, SourceLine,
};

use super::edit::{Content, Decoded, Edit, Image, ItemName, Row};
use crate::running::run::{Run, Said};
use crate::running::source::is_library;

/// Which moments count as sights. That depends on both programs.
#[derive(Clone, Copy, Default)]
pub struct Rules {
    /// A translation may read the terminal through std, which leaves no sight.
    pub ignores_reading: bool,
    pub glimpses: Glimpses,
}

/// A *glimpse* is a sight of a program that only draws. They count if it draws without end.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Glimpses {
    #[default]
    None,
    /// One in every so many frames.
    Regular,
    /// Those, and the frames around each.
    All,
}

/// A moment at which a person has time to look. The counts say how much of the record came before.
#[derive(Clone, Default)]
pub struct Sight {
    pub doing: Doing,
    pub milliseconds: u64,
    /// Among all sights, with those that repeat the one before.
    pub number: usize,
    pub call: CallNumber,
    pub edits: usize,
    /// The edits that have reached the screen.
    pub shown: usize,
    pub notes: usize,
    pub inputs: usize,
    pub glimpses: u64,
    /// The count of whole lines that have been printed, and where the last line is in the text.
    pub printed_lines: usize,
    pub printed: Range<usize>,
    /// The count of windows that have closed.
    pub closed: usize,
    /// The last call that slept while this was on show.
    pub sleep: Option<CallNumber>,
    pub slept_milliseconds: u64,
    /// The program waited for a timer while this was on show.
    pub has_timer: bool,
    /// A window has been closed under a program that was in full swing.
    pub is_cut_off: bool,
    pub is_end: bool,
}

/// Calls that one line makes, one after the other.
pub struct Visit<'a> {
    pub first_call: CallNumber,
    pub line: &'a SourceLine,
    /// For Python, the lines that led to it, the nearest first.
    pub callers: &'a [SourceLine],
}

/// An input, and what the program was doing as it came.
pub struct Taken<'a> {
    pub input: &'a Input,
    pub doing: Doing,
    pub call: CallNumber,
    pub milliseconds: u64,
}

pub struct TurtleNote {
    pub name: ItemName,
    pub call: CallNumber,
    pub note: Note,
}

pub struct RandomCall<'a> {
    pub call: CallNumber,
    pub name: &'a str,
    pub arguments: &'a str,
}

#[derive(Default)]
pub struct Record<'a> {
    pub visits: Vec<Visit<'a>>,
    pub edits: Vec<Edit<'a>>,
    pub notes: Vec<TurtleNote>,
    /// The indices of the notes on each item.
    pub notes_on: HashMap<ItemName, Vec<usize>>,
    /// From an empty one to the end, without those at which nothing has changed since the last.
    pub sights: Vec<Sight>,
    pub inputs: Vec<Taken<'a>>,
    pub random_calls: Vec<RandomCall<'a>>,
    /// Without the spaces at the ends of its lines, which no one can see.
    pub printed: String,
    /// Where in `printed` each piece starts, and the last call before it.
    pub prints: Vec<(usize, CallNumber)>,
    pub title: &'a str,
    pub turtle_windows: HashSet<usize>,
}

#[derive(Default)]
struct Reader<'a> {
    record: Record<'a>,
    rules: Rules,
    now: Sight,
    callers: &'a [SourceLine],
    /// The index of each item's last edit.
    latest: HashMap<ItemName, usize>,
    rows: Vec<Rc<Row<'a>>>,
    /// How many windows have opened, and the number of the turtle's.
    opened: usize,
    turtle_window: usize,
    /// The count of whole lines printed, with the empty ones at the end, and where the next starts.
    line_ends: (usize, usize),
}

impl<'a> Record<'a> {
    pub fn read(run: &'a Run, rules: Rules) -> Record<'a> {
        let mut reader = Reader { rules, ..Reader::default() };
        reader.record.sights.push(Sight::default());
        for output in &run.output {
            match output {
                Said::Printed(text) => reader.print(text),
                Said::Fact(fact) => reader.follow(fact),
            }
        }
        reader.now.shown = reader.record.edits.len();
        (reader.now.doing, reader.now.is_end) = (Doing::Nothing, true);
        reader.look();
        reader.record
    }

    /// The index of the visit that made a call.
    pub fn visit_index(&self, call: CallNumber) -> Option<usize> {
        self.visits.partition_point(|visit| visit.first_call <= call).checked_sub(1)
    }

    pub fn visit(&self, call: CallNumber) -> Option<&Visit<'a>> {
        Some(&self.visits[self.visit_index(call)?])
    }

    /// The line that made a call.
    pub fn line(&self, call: CallNumber) -> Option<&'a SourceLine> {
        Some(self.visit(call)?.line)
    }

    /// The last call before this byte was printed.
    pub fn print_call(&self, offset: usize) -> CallNumber {
        let earlier = &self.prints[..self.prints.partition_point(|print| print.0 <= offset)];
        earlier.last().map_or(0, |print| print.1)
    }

    pub fn end(&self) -> &Sight {
        &self.sights[self.sights.len() - 1]
    }

    /// The first closing of a window by the script.
    pub fn closing(&self) -> Option<&Taken<'a>> {
        self.inputs.iter().find(|taken| *taken.input == Input::Close)
    }
}

impl Taken<'_> {
    /// Whether the program had stopped to ask for this kind of input.
    pub fn was_asked_for(&self) -> bool {
        let (Doing::Waiting(wanted) | Doing::Timing(wanted)) = self.doing else { return false };
        match self.input {
            Input::Click(..) => wanted.mouse,
            Input::Key(_) => wanted.keys,
            Input::Answer(_) => wanted.answers,
            _ => false,
        }
    }
}

impl<'a> Reader<'a> {
    fn print(&mut self, text: &str) {
        self.record.prints.push((self.record.printed.len(), self.now.call));
        self.add_text(text);
    }

    fn add_text(&mut self, text: &str) {
        let printed = &mut self.record.printed;
        for (index, piece) in text.split('\n').enumerate() {
            if index > 0 {
                printed.truncate(printed.trim_end_matches([' ', '\t', '\r']).len());
                printed.push('\n');
                self.line_ends = (self.line_ends.0 + 1, printed.len());
            }
            printed.push_str(piece);
            if !piece.trim_end().is_empty() {
                self.now.printed_lines = self.line_ends.0;
                self.now.printed = self.line_ends.1..printed.trim_end().len();
            }
        }
    }

    fn follow(&mut self, fact: &'a Fact) {
        let (record, now) = (&mut self.record, &mut self.now);
        match fact {
            Fact::Line(first_call, line) if !is_library(&line.file) => {
                record.visits.push(Visit { first_call: *first_call, line, callers: self.callers });
                now.call = *first_call;
            }
            Fact::Callers(callers) => self.callers = callers,
            &Fact::View(window, view) => {
                self.opened = self.opened.max(window);
                self.edit((window, 0), 0, self.now.call.max(1), Content::Window(view));
            }
            &Fact::TurtleWindow(window) => {
                record.turtle_windows.insert(window);
                self.turtle_window = window;
            }
            Fact::Edit(call, window, serial, z, item) => {
                let content = item.as_ref().map_or(Content::Gone, Content::Item);
                self.edit((*window, *serial), *z, *call, content);
            }
            Fact::Row(pixels) => self.rows.push(Rc::new(Row::new(pixels))),
            Fact::Pixels(window, serial, rows) => self.add_pixels((*window, *serial), rows),
            &Fact::Note(call, serial, note) => {
                let name = (self.turtle_window, serial);
                record.notes_on.entry(name).or_default().push(record.notes.len());
                record.notes.push(TurtleNote { name, call, note });
            }
            Fact::Show => now.shown = record.edits.len(),
            &Fact::Sight(doing, milliseconds) => self.sight(doing, milliseconds),
            Fact::Input(Input::Line(_)) if self.rules.ignores_reading => {}
            Fact::Input(input) => {
                let Sight { doing, call, milliseconds, .. } = *now;
                now.is_cut_off |= *input == Input::Close && !matches!(doing, Doing::Waiting(_));
                record.inputs.push(Taken { input, doing, call, milliseconds });
                // A terminal shows what is typed, so that what is printed next starts a new line.
                if let Input::Line(line) = input {
                    self.add_text(&format!("{line}\n"));
                }
            }
            Fact::Random(name, arguments) => {
                record.random_calls.push(RandomCall { call: now.call, name, arguments });
            }
            Fact::Title(title) => record.title = title,
            Fact::Close(_) => now.closed += 1,
            _ => {}
        }
    }

    fn edit(&mut self, name: ItemName, z: u64, call: CallNumber, content: Content<'a>) {
        let Record { edits, notes, .. } = &mut self.record;
        let (before, notes) = (self.latest.insert(name, edits.len()), notes.len());
        let decoded = Decoded::default();
        edits.push(Edit { name, z, call, before, notes, content, image: None, decoded });
    }

    /// Pixels come only at a sight, and belong to each edit of their image since the last.
    fn add_pixels(&mut self, name: ItemName, rows: &[usize]) {
        let rows = rows.iter().filter_map(|&number| self.rows.get(number).cloned());
        let image = Rc::new(Image::new(rows.collect()));
        let mut next = self.latest.get(&name).copied();
        while let Some(index) = next.filter(|&index| index >= self.now.edits) {
            let edit = &mut self.record.edits[index];
            (edit.image, next) = (Some(Rc::clone(&image)), edit.before);
        }
    }

    fn sight(&mut self, doing: Doing, milliseconds: u64) {
        (self.now.doing, self.now.milliseconds) = (doing, milliseconds);
        self.now.edits = self.record.edits.len();
        // A program that watches for the close goes on for a while after it, with no one to see it.
        let is_unseen = self.now.closed == self.opened
            && self.record.inputs.last().is_some_and(|taken| *taken.input == Input::Close);
        let counts = match doing {
            Doing::Reading => !self.rules.ignores_reading,
            Doing::Drawing(frames) if frames % BETWEEN_GLIMPSES == 0 => {
                self.now.glimpses += 1;
                self.rules.glimpses != Glimpses::None && !is_unseen
            }
            Doing::Drawing(_) => self.rules.glimpses == Glimpses::All && !is_unseen,
            _ => !is_unseen,
        };
        if counts {
            self.look();
        }
    }

    fn look(&mut self) {
        let Reader { record, now, .. } = self;
        (now.number, now.edits) = (now.number + 1, record.edits.len());
        (now.notes, now.inputs) = (record.notes.len(), record.inputs.len());
        let seen = |sight: &Sight| (sight.shown, sight.printed.end, sight.closed);
        if now.is_end || seen(now) != seen(record.end()) {
            record.sights.push(now.clone());
        }
        let last = record.sights.len() - 1;
        let on_show = &mut record.sights[last];
        // What is drawn and not shown meanwhile may lack an `update`.
        (on_show.edits, on_show.notes) = (now.edits, now.notes);
        on_show.has_timer |= matches!(now.doing, Doing::Timing(_));
        if let Doing::Sleeping(time) = now.doing {
            on_show.sleep = Some(now.call);
            on_show.slept_milliseconds += time;
        }
    }
}
