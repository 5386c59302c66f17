//! Whole programs with no display: the settings, the labs and examples, and the vector formats.

mod accidents;
mod layers;
mod manual;
mod programs;
mod settings;
mod vector;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

struct Ended {
    code: Option<i32>,
    output: String,
    errors: String,
}

fn scratch(name: &str) -> PathBuf {
    conformance::scratch(env!("CARGO_TARGET_TMPDIR"), name)
}

/// Runs a command in `folder` with `input` on its terminal.
fn run(command: &mut Command, folder: &Path, input: &str) -> Ended {
    let typed = folder.with_extension("input");
    fs::write(&typed, input).unwrap();
    let ended = command.current_dir(folder).stdin(File::open(typed).unwrap()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ended { code: ended.status.code(), output: text(ended.stdout), errors: text(ended.stderr) }
}

/// Runs a command under `script`, and saves its picture as `picture` in `folder`.
fn run_scripted(
    command: &mut Command,
    folder: &Path,
    script: impl AsRef<[u8]>,
    picture: &str,
) -> Ended {
    fs::write(folder.join("moves.txt"), script).unwrap();
    run(command.env("GRAPHICS_SCRIPT", "moves.txt").env("GRAPHICS_SAVE", picture), folder, "")
}
