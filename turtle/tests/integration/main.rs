//! The crate as a program uses it, with no window. conformance/ compares it with Python's recordings.

mod callbacks;
mod dialogs;
mod extremes;
mod globals;
mod names;
mod pace;
mod positions;
mod python_bugs;
mod screen;
mod undo;

use std::panic::{self, AssertUnwindSafe};

use turtle::testing;

const BLACK: [u8; 3] = [0, 0, 0];
const WHITE: [u8; 3] = [255, 255, 255];

/// The colour at a turtle position in a window of the default size.
fn at(picture: &testing::Picture, x: i32, y: i32) -> [u8; 3] {
    picture.pixel(360 + x, 337 - y)
}

/// The message with which `program` panics.
fn failure(program: impl FnOnce() + Send) -> String {
    let panic = panic::catch_unwind(AssertUnwindSafe(|| testing::run_all("", program)))
        .expect_err("a panic");
    let literal = panic.downcast_ref::<&str>().map(|message| message.to_string());
    literal.unwrap_or_else(|| *panic.downcast::<String>().expect("a message"))
}
