//! What the conformance tests share: where programs are, and scratch folders.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A command for a program of this workspace, such as `probe`, `grid_lab` or `examples/life`,
/// with none of the libraries' settings inherited. Cargo builds only this package's own programs
/// for its tests, so tests of the others are `#[ignore]`d and run by `.ci/run`.
pub fn program(name: &str) -> Command {
    let test = env::current_exe().expect("the test's own path");
    let path = test
        .ancestors()
        .nth(2)
        .expect("target/debug")
        .join(name)
        .with_extension(env::consts::EXE_EXTENSION);
    assert!(
        path.exists(),
        "{} is missing: run `cargo build --workspace --bins --examples`",
        path.display()
    );
    let mut command = Command::new(path);
    for setting in [
        "DISPLAY",
        "GRAPHICS_SCRIPT",
        "GRAPHICS_SAVE",
        "GRAPHICS_PUMP",
        "GRAPHICS_SCALE",
        "GRAPHICS_SEED",
    ] {
        command.env_remove(setting);
    }
    command.env("RUST_BACKTRACE", "1");
    command
}

/// A command for `probe NAME`.
pub fn probe(name: &str) -> Command {
    let mut command = program("probe");
    command.arg(name);
    command
}

/// An empty folder under `parent` for the calling test alone. It is kept, to be looked at.
pub fn scratch(parent: &str, name: &str) -> PathBuf {
    let test = std::thread::current().name().unwrap_or("main").replace("::", "-");
    let folder = Path::new(parent).join(test).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).expect("a scratch folder");
    folder
}

/// Red, green and blue of the colours that the probes draw in.
pub mod color {
    #![allow(missing_docs)]
    pub const BLACK: [u8; 3] = [0, 0, 0];
    pub const WHITE: [u8; 3] = [255, 255, 255];
    /// Of a new window, and of a dialog.
    pub const GREY: [u8; 3] = [0xd9; 3];
    pub const RED: [u8; 3] = [255, 0, 0];
    pub const GREEN: [u8; 3] = [0, 128, 0];
    pub const BLUE: [u8; 3] = [0, 0, 255];
    pub const YELLOW: [u8; 3] = [255, 255, 0];
}

/// The Rust in the manual, compiled as doctests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../README.md")]
    struct Readme;

    #[doc = include_str!("../../docs/from-python.md")]
    #[doc = include_str!("../../docs/from-python/classes.md")]
    #[doc = include_str!("../../docs/from-python/files.md")]
    #[doc = include_str!("../../docs/from-python/functions.md")]
    #[doc = include_str!("../../docs/from-python/games.md")]
    #[doc = include_str!("../../docs/from-python/globals.md")]
    #[doc = include_str!("../../docs/from-python/lists.md")]
    #[doc = include_str!("../../docs/from-python/none-and-exceptions.md")]
    #[doc = include_str!("../../docs/from-python/numbers.md")]
    #[doc = include_str!("../../docs/from-python/text.md")]
    #[doc = include_str!("../../docs/from-python/tuples-and-dictionaries.md")]
    struct FromPython;

    #[doc = include_str!("../../docs/grading.md")]
    struct Grading;

    #[doc = include_str!("../../docs/course.md")]
    struct Course;
}
