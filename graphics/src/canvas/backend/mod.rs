//! A clock and a source of events: real windows, or a script.

pub mod desktop;
pub mod event;
pub mod interface;
pub mod key;
pub mod script;
