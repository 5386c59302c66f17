//! What each program did at a difference, and by which call.

use crate::record::Call;

/// One program's part in a difference.
pub struct Account {
    /// Completes "Python" or "Rust".
    pub what: String,
    pub call: Call,
    /// An earlier call that bears on it, and the words that lead up to it.
    pub cause: Option<(&'static str, Call)>,
}

pub struct Finding {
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
