//! Puts a verdict into words, and onto a page.

pub mod agreement;
pub mod callers;
pub mod describe;
pub mod difference;
pub mod page;
pub mod wording;
