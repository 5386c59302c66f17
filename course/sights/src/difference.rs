//! Compares two runs, and reports on them.

use std::fmt::{self, Display, Write};
use std::io;
use std::path::Path;

use graphics::canvas::{Bitmap, Rgb, write_image};

use crate::picture::wrong_pixels;
use crate::play::Run;
use crate::record::{Call, Place, Record};
use crate::screen::Screen;
use crate::source::Source;
use crate::timeline::{Moment, close_alike, first_difference};
use crate::{blame, hints, printed, wording};

const LANGUAGES: [&str; 2] = ["Python", "Rust"];

/// How two runs compare.
pub enum Verdict {
    /// A person would see no difference.
    Same(Agreement),
    /// A person would see this one first.
    Different(Difference),
}

/// What was played to two programs that look the same. It displays as a report.
pub struct Agreement {
    report: String,
}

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

/// One program's part in a difference.
pub(crate) struct Account {
    /// Completes "Python" or "Rust".
    pub what: String,
    pub call: Call,
    /// An earlier call that bears on it, and the words that lead up to it.
    pub cause: Option<(&'static str, Call)>,
}

pub(crate) struct Finding {
    /// Python's and Rust's.
    pub accounts: [Account; 2],
    pub hints: Vec<&'static str>,
}

impl Account {
    pub fn new(what: impl Into<String>, call: Call) -> Account {
        Account { what: what.into(), call, cause: None }
    }
}

impl Finding {
    pub fn of(accounts: [Account; 2]) -> Finding {
        Finding { accounts, hints: Vec::new() }
    }
}

/// Compares a run of a Python program with a run of its translation, on the same input.
pub fn compare(python: &Run, rust: &Run) -> Verdict {
    let sources = [Source(&python.roots), Source(&rust.roots)];
    let rust = Record::read(&rust.record, true);
    // A translation may read the terminal through std, which leaves no sight.
    let python = Record::read(&python.record, rust.reads_terminal);
    let records = [&python, &rust];
    let ends_otherwise = match (python.failure, rust.failure) {
        (Some(_), _) => rust.end().inputs > python.end().inputs,
        (None, failure) => failure.is_some(),
    };
    let at_the_end = |record| Moment { screen: Screen::at_the_end(record), agreed: record.end() };
    match first_difference(records).or_else(|| ends_otherwise.then(|| records.map(at_the_end))) {
        Some(moments) => Verdict::Different(Difference::new(&moments, &sources)),
        None => Verdict::Same(Agreement::new(records, &sources[0])),
    }
}

impl Agreement {
    fn new([python, rust]: [&Record; 2], source: &Source) -> Agreement {
        let times = [python, rust].map(|record| record.end().milliseconds);
        let [python_time, rust_time] = times.map(wording::seconds);
        let (played, sights) =
            (wording::played(python), wording::count(python.sights.len() - 1, "sight"));
        let mut report =
            format!("The same. Played {played} over {python_time}, and compared {sights}.");
        if let Some((place, message)) = python.failure {
            _ = write!(
                report,
                "\nThe Python stops with an error, and Rust stops there too: {}",
                wording::plain(message)
            );
            report.extend(place.map(|place| format!("\n    {}", source.quote(place))));
        }
        // A person would notice these, but they are no part of a sight.
        if times[0].abs_diff(times[1]) > 500 + times[0] / 4 {
            _ = write!(report, "\nNote: the Python takes {python_time}, and Rust {rust_time}.");
        }
        if python.title != rust.title {
            let [python, rust] = [python.title, rust.title].map(wording::plain);
            _ = write!(
                report,
                "\nNote: the window's title is {python} in Python, and {rust} in Rust."
            );
        }
        if played != wording::played(rust) {
            _ = write!(report, "\nNote: Rust took {}.", wording::played(rust));
        }
        Agreement { report }
    }
}

impl Difference {
    fn new<'a>(moments: &[Moment<'a>; 2], sources: &[Source; 2]) -> Difference {
        let screens = moments.each_ref().map(|moment| &moment.screen);
        let (records, sights) =
            (screens.map(|screen| screen.record), screens.map(|screen| screen.sight));
        let files = sources[1].rust_files(records[1]);
        let windows = 1..screens[0].windows().end.max(screens[1].windows().end);
        let drawn =
            windows.clone().find_map(|window| Some((window, blame::blame(moments, window)?)));
        let window = drawn.as_ref().map_or(windows.end.saturating_sub(1), |drawn| drawn.0);

        let (mut finding, rust_print) = match (drawn, printed::blame(moments, &files)) {
            (Some((_, drawn)), Some(printed))
                if drawn.accounts[0].call < printed.0.accounts[0].call =>
            {
                (drawn, None)
            }
            (_, Some(printed)) => printed,
            (Some((_, drawn)), None) => (drawn, None),
            (None, None) => (
                Finding::of(sights.map(|sight| {
                    let closed = format!("has closed {}", wording::count(sight.closed, "window"));
                    Account::new(
                        if close_alike(sights[0], sights[1]) { "goes on".into() } else { closed },
                        sight.call,
                    )
                })),
                None,
            ),
        };
        let mut places = [0, 1].map(|side| records[side].place(finding.accounts[side].call));
        places[1] = rust_print.or(places[1]);
        // If both fail, they have shown different things before that.
        let failures = [0, 1].map(|side| records[side].failure.filter(|_| sights[side].is_end()));
        if let [Some((place, message)), None] | [None, Some((place, message))] = failures {
            let side = usize::from(failures[1].is_some());
            let (account, stops) =
                (&mut finding.accounts[side], format!("stops: {}", wording::plain(message)));
            if place.is_none() && rust_print.is_some() && account.what.starts_with("prints") {
                account.what += &format!(", and later {stops}");
            } else {
                *account = Account::new(stops, 0);
                places[side] = place.or(records[side].place(sights[side].call));
            }
            finding.hints = Vec::from_iter(hints::for_panic(message));
        }

        let uses = |word| files.iter().any(|(_, text)| text.contains(word));
        finding.hints.retain(|&hint| {
            hint != hints::REMAINDER || files.is_empty() || uses(" % ") || uses("%=")
        });
        finding
            .hints
            .extend(hints::UNSCRIPTED.iter().filter(|(word, _)| uses(word)).map(|(_, hint)| hint));
        let doing = [0, 1].map(|side| {
            let place = records[side].place(sights[side].call).filter(|_| !sights[side].is_end());
            format!(
                "{}{}",
                wording::doing(sights[side]),
                place.map(|place| format!(" ({place})")).unwrap_or_default()
            )
        });
        let has_moved_on = [0, 1].map(|side| sights[side].number > moments[side].agreed.number);
        let mut remarks = Vec::new();
        if has_moved_on == [true; 2] && sights[0].doing != sights[1].doing {
            remarks.push(format!(
                "At that moment Python was {}, and Rust was {}.",
                doing[0], doing[1]
            ));
        }
        remarks.extend(finding.hints.iter().map(|hint| format!("Hint: {hint}")));

        let leader = usize::from(has_moved_on == [false, true] || failures[1].is_some());
        let pictures = screens.map(|screen| screen.picture(window));
        Difference {
            when: format!("The programs differ{}.", wording::when(records[leader], sights[leader])),
            sides: [0, 1].map(|side| {
                tell(
                    LANGUAGES[side],
                    &finding.accounts[side],
                    places[side],
                    records[side],
                    &sources[side],
                )
            }),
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

fn tell(
    language: &str,
    account: &Account,
    place: Option<Place>,
    record: &Record,
    source: &Source,
) -> String {
    let mut text = format!("{language} {}", account.what);
    text.extend(place.map(|place| format!("\n    {}", source.quote(place))));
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

impl Display for Agreement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.report)
    }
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
