use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{run, scratch};

/// `compile_fail` passes for any error, so this checks the message quoted after each mistake.
#[test]
#[ignore = "needs the libraries to be built, and quotes one version of rustc"]
fn the_manual_quotes_the_compilers_real_messages() {
    let build = Path::new(env!("CARGO_BIN_EXE_probe")).parent().unwrap().display();
    let mistakes: Vec<&str> = include_str!("../../../docs/from-python.md")
        .split("```rust,compile_fail\n")
        .skip(1)
        .collect();
    assert!(mistakes.len() >= 8);
    for mistake in mistakes {
        let [code, _, quoted, ..] = mistake.split("```").collect::<Vec<_>>()[..] else {
            panic!("{mistake}")
        };
        let folder = scratch("mistake");
        fs::write(folder.join("main.rs"), format!("fn main() {{\n{code}}}")).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args([
            "main.rs",
            "--edition=2024",
            "--emit=metadata",
            &format!("-Ldependency={build}/deps"),
        ]);
        rustc.args(
            ["graphics", "turtle"].map(|name| format!("--extern={name}={build}/lib{name}.rlib")),
        );
        let errors = run(&mut rustc, &folder, "").errors;
        for line in quoted.strip_prefix("text\n").unwrap().lines() {
            assert!(errors.contains(line.trim()), "`{line}` is not in:\n{errors}");
        }
    }
}
