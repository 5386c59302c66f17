//! The crate as a program uses it, with no window. conformance/ compares it with Python's recordings.

mod colors;
mod colorsys;
mod entry;
mod extremes;
mod files;
mod globals;
mod pictures;
mod random;
mod scripts;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use graphics::testing;

const BLACK: [u8; 3] = [0, 0, 0];
const RED: [u8; 3] = [255, 0, 0];
const BACKGROUND: [u8; 3] = [0xd9; 3];

/// The message with which `program` panics.
fn failure(script: &str, program: impl FnOnce() + Send) -> String {
    let panic = panic::catch_unwind(AssertUnwindSafe(|| testing::run_all(script, program)))
        .expect_err("a panic");
    *panic.downcast::<String>().expect("a message")
}

/// An empty folder of this name.
fn scratch(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("graphics").join(name);
    std::fs::remove_dir_all(&folder).ok();
    std::fs::create_dir_all(&folder).unwrap();
    folder
}
