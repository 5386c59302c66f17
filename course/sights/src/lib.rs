//! Finds the first thing that a Python program and its translation show differently.
//!
//! Both run on the same libraries, which write a record of what is drawn, and by which line. A
//! *sight* is what a person has time to see: the pictures and the printed text at a wait or a poll
//! for input, a sleep, an update or the end. docs/compare.md has the rules.
//!
//! A started crate has a copy of this crate, so it depends on nothing but the library.

mod blame;
mod difference;
mod drawing;
mod finding;
mod hints;
mod pair;
mod picture;
mod play;
mod printed;
mod record;
mod screen;
mod shape;
mod source;
mod timeline;
mod verdict;
mod wording;

pub use difference::Difference;
pub use play::{INPUT, MAX_MEBIBYTES, MAX_SECONDS, Play, RECORD, Run, SCRIPT, SEED, check};
pub use verdict::{Agreement, Verdict, compare};
