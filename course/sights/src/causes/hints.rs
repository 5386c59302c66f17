//! Names the usual slips of a translation. A hint is given only where there is evidence for it.

use graphics::canvas::record::{Doing, Input, SourceLine};

use super::loops::has_range_off_by_one;
use super::numbers::{for_numbers, for_texts};
use crate::blaming::finding::{Evidence, Finding};
use crate::blaming::mark::is_near;
use crate::judging::record::{Record, Sight};
use crate::judging::text::tokens;
use crate::pair::Pair;
use crate::running::run::{Ending, Run};

const RANGE: &str = "The range of this line's loop is off by one. `range(a, b)` is `a..b`, which \
    leaves out b, and `a..=b` takes it in.";
const SWAPPED: &str = "x and y are swapped in this line.";
const UPDATE: &str = "Rust has drawn this, but not shown it. Is an `update` missing?";
const LISTEN: &str =
    "The Python calls `listen`, and Rust does not. Without it, no key reaches its handler.";
const NEGATIVE_INDEX: &str = "The index is negative. Python then counts from the end of the list, and \
    Rust does not. For `xs[i - 1]`, write `xs[(i + xs.len() - 1) % xs.len()]`.";
const BELOW_ZERO: &str = "A length or an index is a `usize`, which cannot go below zero. Write \
    `as i32` before you subtract.";
const OVERFLOW: &str = "An integer has overflowed. Python's have no limit, but an `i32` ends near 2 \
    billion. Use `i64` or `i128`.";
const MAP_ORDER: &str = "The program does something else in each run, for a `HashMap` or a `HashSet` \
    has a new order each time. A Python dictionary keeps the order in which its keys were added, so \
    use a `Vec` of pairs.";
const THREAD_SLEEP: &str = "Use the libraries' `sleep`: a comparison does not see `thread::sleep`.";
const INSTANT: &str = "Use the libraries' `time()`: `Instant` does not follow the script's clock.";
const RAND_CRATE: &str =
    "Use the libraries' `random`: the crate rand does not give Python's numbers.";

/// All that is known of a difference.
pub struct Clues<'a> {
    pub finding: &'a Finding,
    pub runs: Pair<&'a Run>,
    pub records: Pair<&'a Record<'a>>,
    pub sights: Pair<&'a Sight>,
    /// The blamed line, and then the lines that called it.
    pub lines: Pair<&'a [SourceLine]>,
    /// The translation does something else when it is run again.
    pub is_unsteady: bool,
}

impl Clues<'_> {
    pub fn hints(&self) -> Vec<&'static str> {
        let Pair { python, rust } = self.runs.map(|run| &run.sources);
        if self.is_unsteady && rust.has_map() {
            return vec![MAP_ORDER];
        }
        let sleeps = |record: &Record| record.sights.iter().any(|sight| sight.sleep.is_some());
        let uses_rand =
            ["rand::rng", "rand::random", "use rand"].iter().any(|words| rust.has(words));
        let is_unseeded = self.records.rust.random_calls.is_empty()
            && !self.records.python.random_calls.is_empty();
        let hints = [
            (self.lacks_listen(), LISTEN),
            (self.lacks_update(), UPDATE),
            (self.has_range_off_by_one(), RANGE),
            (self.has_x_and_y_swapped(), SWAPPED),
            (
                rust.has("thread::sleep")
                    && sleeps(self.records.python)
                    && !sleeps(self.records.rust),
                THREAD_SLEEP,
            ),
            (rust.has("Instant::now") && python.has("time()"), INSTANT),
            (uses_rand && is_unseeded, RAND_CRATE),
        ];
        let hints = hints.into_iter().filter(|(applies, _)| *applies).map(|(_, hint)| hint);
        hints.chain(self.for_a_panic()).chain(self.for_values()).collect()
    }

    fn lacks_listen(&self) -> bool {
        let inputs = &self.records.python.inputs[..self.sights.python.inputs];
        inputs.iter().any(|taken| matches!(taken.input, Input::Key(_)))
            && self.runs.python.sources.has("listen(")
            && self.runs.rust.sources.has("onkey")
            && !self.runs.rust.sources.has("listen(")
    }

    fn lacks_update(&self) -> bool {
        let updates =
            self.runs.map(|run| run.sources.count("update(") + run.sources.count("update_with("));
        // A turtle's moves leave only notes until there is an update.
        let rust = self.sights.rust;
        let shown = self.records.rust.edits[..rust.shown].last().map_or(0, |edit| edit.notes);
        let has_unshown_work = rust.edits > rust.shown || rust.notes > shown;
        matches!(self.finding.evidence, Evidence::Unshown)
            || has_unshown_work
                && updates.rust < updates.python
                && self.sights.python.doing == Doing::Updating
    }

    fn has_range_off_by_one(&self) -> bool {
        let sources = self.runs.map(|run| &run.sources);
        let mut lines = self.lines.python.iter().zip(self.lines.rust);
        lines.any(|(python, rust)| has_range_off_by_one(sources, Pair { python, rust }))
    }

    /// Two positions mirror each other, and the two lines have two words in opposite orders.
    fn has_x_and_y_swapped(&self) -> bool {
        let Evidence::Measures(measures) = &self.finding.evidence else { return false };
        let mut positions = measures.python.iter().zip(&measures.rust);
        let arguments = Pair::from_fn(|side| {
            let code = self.lines[side].first().and_then(|line| self.runs[side].sources.line(line));
            let code =
                code.unwrap_or_default().to_lowercase().replace(".0", "").replace([' ', '_'], "");
            let lists = code.split(['(', ')']).filter_map(|list| list.split_once(','));
            Vec::from_iter(lists.map(|(a, b)| (a.to_string(), b.to_string())))
        });
        let is_swapped = |(a, b): &(String, String)| {
            arguments.rust.contains(&(b.clone(), a.clone()))
                && !arguments.rust.contains(&(a.clone(), b.clone()))
        };
        positions.any(|(&a, &b)| !is_near(a, b) && is_near(a, (b.1, b.0)))
            && arguments.python.iter().any(is_swapped)
    }

    /// Rust's own panics can be told apart only by their messages.
    fn for_a_panic(&self) -> Option<&'static str> {
        let Ending::Crashed(crash) = &self.runs.rust.ending else { return None };
        let line = crash.line.as_ref().filter(|line| self.lines.rust.first() == Some(line))?;
        let (code, message) =
            (self.runs.rust.sources.line(line).unwrap_or_default(), &crash.message);
        let is_huge = tokens(message).iter().any(|token| token.value > Some(1e18));
        let in_brackets =
            |text: &str| text.split(']').next().is_some_and(|index| index.contains('-'));
        let subtracts = message == "attempt to subtract with overflow";
        if message.starts_with("index out of bounds") && is_huge
            || subtracts && code.split('[').skip(1).any(in_brackets)
        {
            Some(NEGATIVE_INDEX)
        } else if subtracts {
            (code.contains(".len()") || code.contains("usize")).then_some(BELOW_ZERO)
        } else {
            message.ends_with("with overflow").then_some(OVERFLOW)
        }
    }

    fn for_values(&self) -> Option<&'static str> {
        let sources = self.runs.map(|run| &run.sources);
        match &self.finding.evidence {
            Evidence::Texts(texts) => for_texts(texts.map(String::as_str), sources),
            Evidence::Measures(measures) => {
                let both = measures.python.iter().zip(&measures.rust);
                let mut numbers =
                    both.flat_map(|(python, rust)| [(python.0, rust.0), (python.1, rust.1)]);
                numbers.find_map(|(python, rust)| for_numbers(python, rust, sources))
            }
            _ => None,
        }
    }
}
