//! A script in place of the user.

mod idle_limit;
mod patience;
pub mod player;
pub mod reader;
pub mod terminal;
