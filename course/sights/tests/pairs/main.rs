//! Compares Rust with Rust, which needs no Python. Each test's program takes a flag that makes it
//! the original or the translation, and marks the lines to blame with `// original`,
//! `// translation` or `// both`.

mod games;
mod turtles;

use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env, fs, thread};

use sights::{INPUT, Play, Run, SCRIPT, SEED, Verdict};

/// Runs this test again, twice, as each of the two programs.
fn play(script: &str, program: fn(bool)) -> Verdict {
    if let Ok(side) = env::var("SIDE") {
        program(side == "original");
        graphics::canvas::end_thread();
        process::exit(0);
    }
    let name = thread::current().name().unwrap().to_string();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pairs").join(name.replace("::", "-"));
    fs::create_dir_all(&folder).unwrap();
    for (file, text) in [(SCRIPT, script), (INPUT, ""), (SEED, "1")] {
        fs::write(folder.join(file), text).unwrap();
    }
    let run = |side: &str| -> Run {
        let play = Play { given: &folder, scratch: &folder.join(side) };
        let mut command = Command::new(env::current_exe().unwrap());
        play.prepare(command.args(["--exact", &name, "--nocapture"]).env("SIDE", side)).unwrap();
        let roots = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().map(PathBuf::from).collect();
        let mut run = play.rust_run(Ok(command.status().unwrap()), roots).unwrap();
        // What the test harness prints is no part of the program's output.
        run.record.drain(..run.record.find('\x1e').unwrap());
        run.record.truncate(run.record.rfind("\x1eclose\n").unwrap());
        run
    };
    sights::compare(&run("original"), &run("translation"))
}

#[track_caller]
fn assert_same(script: &str, program: fn(bool)) {
    if let Verdict::Different(difference) = play(script, program) {
        panic!("{difference}");
    }
}

/// Checks that the marked lines are the first ones named, and that the report has `words`.
#[track_caller]
fn assert_differs(script: &str, words: &str, program: fn(bool)) {
    let Verdict::Different(difference) = play(script, program) else { panic!("they are the same") };
    println!("{difference}");
    for (side, mark) in difference.sides.iter().zip(["// original", "// translation"]) {
        let line = side.lines().nth(1).unwrap_or_default();
        assert!(line.ends_with(mark) || line.ends_with("// both"), "not the line marked {mark}");
    }
    assert!(difference.to_string().contains(words), "no {words:?}");
}
