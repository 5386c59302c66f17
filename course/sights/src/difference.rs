//! The report on two runs that differ.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;

use graphics::canvas::{Bitmap, Rgb, write_image};

use crate::finding::{Account, Finding};
use crate::picture::wrong_pixels;
use crate::printed::{self, Printed};
use crate::record::{Place, Record};
use crate::source::Source;
use crate::timeline::{Moment, close_alike};
use crate::{blame, hints, wording};

const LANGUAGES: [&str; 2] = ["Python", "Rust"];

/// The first thing that two programs show differently. It displays as a report, in which the first
/// `FILE:LINE` of each language is the line that drew, moved, printed or crashed.
pub struct Difference {
    /// The sentence that says when it happens.
    pub when: String,
    /// What Python shows and what Rust shows, each with its lines.
    pub sides: [String; 2],
    /// Sentences on what the programs were doing, and then the hints.
    pub remarks: Vec<String>,
    /// What each program had printed by then.
    pub printed: [String; 2],
    /// The left, top, right and bottom of the pixels that differ, if the pictures have one size.
    pub area: Option<[usize; 4]>,
    pictures: [Option<Bitmap>; 2],
}

impl Difference {
    pub(crate) fn new(moments: &[Moment; 2], sources: &[Source; 2]) -> Difference {
        let screens = moments.each_ref().map(|moment| &moment.screen);
        let records = screens.map(|screen| screen.record);
        let sights = screens.map(|screen| screen.sight);
        let files = sources[1].rust_files(records[1]);
        let mut windows = 1..screens[0].windows().end.max(screens[1].windows().end);
        let last_window = windows.end.saturating_sub(1);
        let drawn = windows.find_map(|window| Some((window, blame::blame(moments, window)?)));
        let (window, drawn) = drawn.unzip();

        let (mut finding, statement) = match (drawn, printed::blame(moments, &files)) {
            (Some(drawn), Some(printed)) if !printed.precedes(&drawn) => (drawn, None),
            (_, Some(Printed { finding, statement, .. })) => (finding, statement),
            (drawn, None) => (drawn.unwrap_or_else(|| closed_or_ended(moments)), None),
        };
        let mut places = [0, 1].map(|side| {
            let calls = [finding.accounts[side].call, sights[side].call];
            calls.into_iter().find_map(|call| records[side].place(call))
        });
        places[1] = statement.or(places[1]);
        // If both fail, they have shown different things before that.
        let failures = [0, 1].map(|side| records[side].failure.filter(|_| sights[side].is_end()));
        if let [Some((place, message)), None] | [None, Some((place, message))] = failures {
            let side = usize::from(failures[1].is_some());
            let stops = format!("stops: {}", wording::plain(message));
            // A flood has no line of its own but the one that prints it.
            if place.is_none() && sights[side].printed > sights[0].printed {
                finding.accounts[side].what += &format!(", and later {stops}");
            } else {
                finding.accounts[side] = Account::new(stops, 0);
                places[side] = place.or(records[side].place(sights[side].call));
            }
            finding.hints = Vec::from_iter(hints::for_panic(message));
        }

        let sides = [0, 1].map(|side| {
            let account = &finding.accounts[side];
            let lines = lines(account, places[side], records[side], &sources[side]);
            format!("{} {}{lines}", LANGUAGES[side], account.what)
        });
        let has_moved_on = [0, 1].map(|side| sights[side].number > moments[side].agreed.number);
        let mut remarks = Vec::new();
        if has_moved_on == [true; 2] && sights[0].doing != sights[1].doing && failures == [None; 2]
        {
            let [python, rust] = [0, 1].map(|side| wording::doing(records[side], sights[side]));
            remarks.push(format!("At that moment Python was {python}, and Rust was {rust}."));
        }
        let hints = hints::in_view_of(&files, &sides[1], finding.hints);
        remarks.extend(hints.iter().map(|hint| format!("Hint: {hint}")));

        let leader = usize::from(has_moved_on == [false, true] || failures[1].is_some());
        let pictures = screens.map(|screen| screen.picture(window.unwrap_or(last_window)));
        Difference {
            when: format!("The programs differ{}.", wording::when(records[leader], sights[leader])),
            sides,
            remarks,
            printed: [0, 1].map(|side| records[side].printed[..sights[side].printed].to_string()),
            area: wrong_area(&pictures),
            pictures,
        }
    }

    /// The width and height of Python's picture, and of Rust's. A program may have no window.
    pub fn sizes(&self) -> [Option<(usize, usize)>; 2] {
        self.pictures.each_ref().map(|picture| picture.as_ref().map(|it| (it.width, it.height)))
    }

    /// Writes `python.png` and `rust.png`. Without a window, the picture is one white pixel.
    pub fn save_pictures(&self, dir: &Path) -> io::Result<()> {
        let blank = Bitmap::filled(1, 1, Rgb::WHITE);
        let mut files = self.pictures.iter().zip(["python.png", "rust.png"]);
        files.try_for_each(|(picture, name)| {
            write_image(picture.as_ref().unwrap_or(&blank), &dir.join(name))
                .map_err(io::Error::other)
        })
    }
}

/// For programs whose pictures and text are the same.
fn closed_or_ended(moments: &[Moment; 2]) -> Finding {
    let sights = moments.each_ref().map(|moment| moment.screen.sight);
    Finding::of(sights.map(|sight| match close_alike(sights[0], sights[1]) {
        true => Account::new("goes on", sight.call),
        false => Account::new(
            format!("has closed {}", wording::count(sight.closed, "window")),
            sight.call,
        ),
    }))
}

/// Quotes an account's line, and that of its cause.
fn lines(account: &Account, place: Option<Place>, record: &Record, source: &Source) -> String {
    let mut text = place.map(|place| format!("\n    {}", source.quote(place))).unwrap_or_default();
    let cause = account.cause.and_then(|(words, call)| Some((words, record.place(call)?)));
    text.extend(cause.map(|(words, place)| format!("\n  {words}\n    {}", source.quote(place))));
    text
}

fn wrong_area([a, b]: &[Option<Bitmap>; 2]) -> Option<[usize; 4]> {
    let (a, b) = (a.as_ref()?, b.as_ref()?);
    let pixels = ((a.width, a.height) == (b.width, b.height)).then(|| wrong_pixels(a, b))?;
    let areas = pixels.map(|(x, y)| [x, y, x + 1, y + 1]);
    areas.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n\n{}\n{}", self.when, self.sides[0], self.sides[1])?;
        if !self.remarks.is_empty() {
            write!(f, "\n\n{}", self.remarks.join("\n"))?;
        }
        Ok(())
    }
}
