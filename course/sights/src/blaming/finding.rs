//! What each program did at a difference, and by which call.

use graphics::canvas::Xy;
use graphics::canvas::record::{CallNumber, SourceLine};

use crate::pair::Pair;

pub struct Finding {
    pub accounts: Pair<Account>,
    /// What is wrong, in a few words.
    pub summary: &'static str,
    pub evidence: Evidence,
}

/// One program's part in a difference.
#[derive(Clone)]
pub struct Account {
    /// Completes "Python" or "Rust".
    pub what: String,
    /// The words that lead up to its line, if that did not make what is wrong.
    pub lead: Option<&'static str>,
    pub call: CallNumber,
    /// The line to name, if it made no call. A `println!` makes none.
    pub line: Option<SourceLine>,
    /// An earlier call that bears on it, and the words that lead up to that.
    pub earlier: Option<(&'static str, CallNumber)>,
}

/// What a hint may be based on, besides the programs' sources.
#[derive(Default)]
pub enum Evidence {
    #[default]
    None,
    /// The two programs show or print these texts in the same place.
    Texts(Pair<String>),
    /// They show shapes that are likely to have been made from these pairs of numbers.
    Measures(Pair<Vec<Xy>>),
    /// One has something that the other lacks.
    Missing,
    /// Rust has drawn what the Python shows, but has not shown it.
    Unshown,
}

impl Account {
    pub fn new(what: impl Into<String>, call: CallNumber) -> Account {
        Account { what: what.into(), lead: None, call, line: None, earlier: None }
    }

    pub fn with_lead(what: &str, lead: &'static str, call: CallNumber) -> Account {
        Account { lead: Some(lead), ..Account::new(what, call) }
    }
}

impl Finding {
    pub fn new(summary: &'static str, accounts: Pair<Account>) -> Finding {
        Finding { accounts, summary, evidence: Evidence::None }
    }

    pub fn with(self, evidence: Evidence) -> Finding {
        Finding { evidence, ..self }
    }
}
