//! What the compiler says about the guide's Rust, and about lines that would do nothing.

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

#[test]
#[ignore = "needs the libraries to be built"]
fn a_dropped_result_is_warned_of_only_where_it_must_be_a_mistake() {
    let source = "#![deny(unused_must_use)] use {graphics::*, turtle::*};
        fn mistakes(t: Turtle, p: Point) {
            Circle::new(&p, 5); p.clone(); color_rgb(1, 2, 3); random::randint(1, 6);
            t.towards(1, 2); towards(1, 2); t.pos().rotate(90); t.get_pencolor();
        }
        fn right(t: Turtle, p: Point, win: GraphWin) {
            p.draw(&win); win.get_mouse(); win.check_key(); GraphWin::default();
            Turtle::new(); Screen::new(); t.clone(); t.stamp(); textinput(1, 2);
        }
        fn main() {}";
    let (_, errors) = compile(source, &["--emit=metadata", "--error-format=short"]);
    let lines: Vec<_> = errors.lines().filter_map(|line| line.strip_prefix("main.rs:")).collect();
    assert_eq!(String::from_iter(lines.iter().map(|line| &line[..1])), "33334444", "{errors}");
}
