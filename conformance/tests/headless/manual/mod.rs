//! What the compiler says about the guide's Rust, and about changes that a global would lose.

mod globals;
mod guide;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{run, scratch};

/// Gives `source` to rustc with both libraries, in a scratch folder. Returns that and the errors.
fn compile(source: &str, options: &[&str]) -> (PathBuf, String) {
    let build = Path::new(env!("CARGO_BIN_EXE_probe")).parent().unwrap().display();
    let folder = scratch("program");
    fs::write(folder.join("main.rs"), source).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["main.rs", "--edition=2024", "-Awarnings", &format!("-Ldependency={build}/deps")]);
    rustc
        .args(["graphics", "turtle"].map(|name| format!("--extern={name}={build}/lib{name}.rlib")));
    let errors = run(rustc.args(options), &folder, "").errors;
    (folder, errors)
}
