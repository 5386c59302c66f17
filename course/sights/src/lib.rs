//! Finds the first thing that a Python program and its translation show differently.
//!
//! Both run on the same libraries, which write a *record* of what is drawn, and by which line. A
//! *sight* is what a person has time to see: the pictures and the printed text while a program
//! waits, checks for input, sleeps or updates, and at its end.
//!
//! `verdict.rs` is the place to start reading, and then `explain.rs`. They go through these folders in order:
//!
//! | Folder | The question that it answers |
//! |---|---|
//! | `running` | What did a program do, when it was given a play's input? |
//! | `judging` | Is there a sight at which the two programs differ? |
//! | `blaming` | Which shape or printed line differs there, and which call made it? |
//! | `causes` | Why might that be? |
//! | `report` | How is that said, on the terminal and on a page? |

mod blaming;
mod causes;
mod explain;
mod judging;
mod pair;
mod report;
mod running;
mod verdict;

pub use graphics::canvas::record::SourceLine;
pub use report::agreement::Agreement;
pub use report::difference::Difference;
pub use report::page::page;
pub use report::wording::limit as exceeded_in_words;
pub use running::play::{Play, Subject};
pub use running::run::{Crash, Ending, Run};
pub use verdict::Verdict;
