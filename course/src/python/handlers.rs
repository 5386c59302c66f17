//! Notices a program that ends before its handlers have had a chance to run.
//! One that was written for IDLE often does, since IDLE keeps its window open.

use serde::{Deserialize, Serialize};

use super::messages::Message;

/// A program that makes one of these calls has not forgotten to wait.
const WAITS: [&str; 4] = ["mainloop", "exitonclick", "bye", "sleep"];

/// What has become of a program's functions for keys, clicks and timers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub enum Handlers {
    #[default]
    Absent,
    Bound,
    /// One of them has run, or the program has waited or looped while they were bound.
    Served,
}

impl Handlers {
    pub(super) fn hear(&mut self, message: &Message) {
        *self = match (*self, message) {
            (Self::Absent, Message::Call(.., call))
                if call.name.starts_with("on") && !call.arg(0).is_null() =>
            {
                Self::Bound
            }
            (Self::Bound, Message::Call(.., call)) if WAITS.contains(&&*call.name) => Self::Served,
            (Self::Bound, Message::Return | Message::Turn { .. }) => Self::Served,
            (unchanged, _) => unchanged,
        };
    }
}
