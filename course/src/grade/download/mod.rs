//! Finds each student, and their work, in what a course system delivers. Nothing here builds.

mod entry;
mod gather;
mod students;
mod systems;
#[cfg(test)]
mod tests;
mod work;

pub use entry::Date;
pub use students::{Origin, Submission, submissions};
pub use systems::{Student, System, composed, letters};
pub use work::{Work, find_work};
