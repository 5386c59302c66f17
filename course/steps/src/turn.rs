//! Steps run side by side, and take turns to end, so that their results come in the handout's order.

use std::collections::BTreeSet;
use std::sync::{Condvar, Mutex};

use crate::test_name;

/// The names of the steps that are under way.
static RUNNING: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
static ONE_ENDED: Condvar = Condvar::new();

thread_local! {
    /// It is dropped when the test's thread ends, which is after its result has been reported.
    static TURN: Turn = Turn(test_name());
}

struct Turn(String);

impl Drop for Turn {
    fn drop(&mut self) {
        RUNNING.lock().unwrap().remove(&self.0);
        ONE_ENDED.notify_all();
    }
}

/// Does `work` at once, and returns when every step whose name comes before this one's has ended.
pub fn in_turn<T>(work: impl FnOnce() -> T) -> T {
    let name = TURN.with(|turn| turn.0.clone());
    RUNNING.lock().unwrap().insert(name.clone());
    let result = work();
    drop(ONE_ENDED.wait_while(RUNNING.lock().unwrap(), |running| running.first() != Some(&name)));
    result
}
