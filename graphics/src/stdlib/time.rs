//! Python's `time` module.

use std::time::Duration;

use crate::arguments::finite;
use crate::error::{GraphicsError, OrFail, Result};
use crate::{Number, canvas};

/// Pauses while the windows stay alive. Under a script it takes no time. Python: `time.sleep(seconds)`.
///
/// ```
/// # use graphics::*; testing::headless();
/// sleep(0.25);
/// ```
#[track_caller]
pub fn sleep(seconds: impl Number) {
    canvas::sleep(self::seconds(seconds.to_f64()).or_fail());
}

/// Seconds since the program first used this crate. Under a script they are the script's, unlike
/// those of `std::time::Instant`. Python: `time.time()`, for measuring how long something takes.
///
/// ```
/// # use graphics::*; testing::headless();
/// let start = time();
/// sleep(2);
/// assert!(time() - start >= 2.0);
/// ```
#[must_use]
pub fn time() -> f64 {
    canvas::now().as_secs_f64()
}

pub fn seconds(seconds: f64) -> Result<Duration> {
    match finite(seconds, "the time")? {
        ..0.0 => Err(GraphicsError::new("sleep length must be non-negative")),
        // Python's limit too: its clock counts nanoseconds in 64 bits.
        9.2e9.. => Err(GraphicsError::new("sleep length is too large")),
        seconds => Ok(Duration::from_secs_f64(seconds.abs())),
    }
}
