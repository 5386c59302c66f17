//! Steps run side by side, and take turns to end, so that their results come in the handout's order.

use std::collections::BTreeSet;
use std::sync::{Condvar, Mutex};

use crate::test_name;

/// How many digits a step's number has, and its name. Step 2 then comes before step 10.
type Rank = (usize, String);

/// The steps that are under way.
static RUNNING: Mutex<BTreeSet<Rank>> = Mutex::new(BTreeSet::new());
static ONE_ENDED: Condvar = Condvar::new();

thread_local! {
    /// It is dropped when the test's thread ends, which is after its result has been reported.
    static TURN: Turn = Turn(rank(test_name()));
}

struct Turn(Rank);

fn rank(name: String) -> Rank {
    (name.trim_start_matches("step_").chars().take_while(char::is_ascii_digit).count(), name)
}

impl Drop for Turn {
    fn drop(&mut self) {
        RUNNING.lock().unwrap().remove(&self.0);
        ONE_ENDED.notify_all();
    }
}

/// Does `work` at once, and returns when every step that comes before this one has ended.
pub fn in_turn<T>(work: impl FnOnce() -> T) -> T {
    let rank = TURN.with(|turn| turn.0.clone());
    RUNNING.lock().unwrap().insert(rank.clone());
    let result = work();
    drop(ONE_ENDED.wait_while(RUNNING.lock().unwrap(), |running| running.first() != Some(&rank)));
    result
}
