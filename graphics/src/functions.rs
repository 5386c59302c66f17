//! The functions that belong to no class.

use std::cell::Cell;
use std::time::Duration;

use crate::arguments::{finite, whole};
use crate::error::OrFail;
use crate::stdlib::time::seconds;
use crate::{Number, OptionalNumber, canvas};

/// The colour with these amounts of red, green and blue, each from 0 to 255.
/// Python: `color_rgb(r, g, b)`.
///
/// ```
/// # use graphics::*;
/// assert_eq!(color_rgb(255, 128, 0), "#ff8000");
/// ```
#[track_caller]
#[must_use]
pub fn color_rgb(r: impl Number, g: impl Number, b: impl Number) -> String {
    let (r, g, b) =
        (whole(r, "red").or_fail(), whole(g, "green").or_fail(), whole(b, "blue").or_fail());
    // As in Python, an amount out of range is an error only once the colour is used.
    let hex = |amount: i64| match amount {
        ..0 => format!("-{:x}", amount.unsigned_abs()),
        _ => format!("{amount:02x}"),
    };
    format!("#{}{}{}", hex(r), hex(g), hex(b))
}

/// Shows what was drawn in windows whose `autoflush` is off. Python: `update()`.
///
/// ```
/// # use graphics::*; testing::headless();
/// let win = GraphWin::new_with("Quiet", 100, 100, false);
/// Circle::new(Point::new(50, 50), 20).draw(&win);
/// update();
/// ```
#[track_caller]
pub fn update(/* for a rate, use update_with */) {
    update_with(None);
}

/// Like [`update`], but first pauses so that a loop runs `rate` times a second.
/// Python: `update(rate)`.
///
/// ```
/// # use graphics::*; testing::headless();
/// # let win = GraphWin::default();
/// let ball = Circle::new(Point::new(0, 50), 5).draw(&win);
/// for _ in 0..30 {
///     ball.move_by(2, 0);
///     update_with(30);
/// }
/// ```
#[track_caller]
pub fn update_with(rate: impl OptionalNumber) {
    thread_local!(static LAST: Cell<Duration> = const { Cell::new(Duration::ZERO) });
    canvas::check_stack();
    let rate = finite(rate.given().unwrap_or(0.0), "the rate").or_fail();
    let mut pause = Duration::ZERO;
    if rate > 0.0 {
        let (now, period) = (canvas::now(), seconds(1.0 / rate).or_fail());
        pause = LAST.get().saturating_add(period).saturating_sub(now);
        LAST.set(now.saturating_add(pause));
    }
    canvas::show_edits();
    if !pause.is_zero() {
        canvas::sleep(pause);
    }
    canvas::end_if_abandoned();
    canvas::serve(canvas::Occasion::Update);
}
