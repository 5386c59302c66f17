//! Runs a program, and keeps what it did.

pub mod files;
pub mod play;
pub mod run;
pub mod source;
