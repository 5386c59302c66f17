//! Keeps callbacks from starting while the program is in the middle of something.

use std::cell::Cell;

thread_local!(static HOLDS: Cell<u32> = const { Cell::new(0) });

/// While one lives, callbacks wait.
pub struct Hold(());

/// Makes the callbacks of both crates wait until the result is dropped.
#[must_use]
pub fn hold_callbacks() -> Hold {
    HOLDS.set(HOLDS.get() + 1);
    Hold(())
}

/// Whether a [`Hold`] lives.
pub fn callbacks_are_held() -> bool {
    HOLDS.get() > 0
}

impl Drop for Hold {
    fn drop(&mut self) {
        HOLDS.set(HOLDS.get() - 1);
    }
}
