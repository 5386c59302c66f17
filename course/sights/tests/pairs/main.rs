//! Compares Rust with Rust, which needs no Python. Each test's program takes a flag that makes it
//! the original or the translation, and marks the lines to blame with `// original`,
//! `// translation` or `// both`.

mod games;
mod turtles;

use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env, fs, thread};

use sights::{Play, Run, Subject, Verdict};

/// Runs this test again, as each of the two programs.
fn play(script: &str, program: fn(bool)) -> Verdict {
    if let Ok(side) = env::var("SIDE") {
        // A program's own end is the end of its thread, and the harness must print nothing more.
        let ended = thread::spawn(move || program(side == "original")).join();
        process::exit(if ended.is_ok() { 0 } else { 101 });
    }
    let name = thread::current().name().unwrap().to_string();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pairs").join(name.replace("::", "-"));
    let play = Play { script: script.into(), seed: 1, ..Play::default() };
    let roots =
        Vec::from_iter(Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().map(PathBuf::from));
    let prepare = |side: &str, work: &Path| {
        let mut command = Command::new(env::current_exe()?);
        command
            .args(["--exact", &name, "--nocapture", "--quiet"])
            .env("SIDE", side)
            .current_dir(work);
        Ok(command)
    };
    let original =
        Subject { prepare: &|work| prepare("original", work), roots: &roots, guard: |_| None };
    // It is stored and read again, as in a started crate.
    let stored = Run::from_text(&original.run(&play, &folder).unwrap().to_text()).unwrap();
    let translation = Subject { prepare: &|work| prepare("translation", work), ..original };
    translation.judge(&stored, &play, &folder).unwrap()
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
    let report = difference.to_string();
    println!("{report}");
    for (name, mark) in [("Python ", "// original"), ("Rust ", "// translation")] {
        let line = report.lines().skip_while(|line| !line.starts_with(name)).nth(1).unwrap();
        assert!(line.ends_with(mark) || line.ends_with("// both"), "not the line marked {mark}");
    }
    assert!(report.contains(words), "no {words:?}");
}

#[test]
fn a_record_takes_nothing_from_a_film_and_a_script_sets_the_seed() {
    if env::var("SIDE").is_ok() {
        let win = graphics::GraphWin::new_with("", 60, 60, false);
        // Python's first number after `seed(42)` is 6.
        let radius = graphics::random::randint(1, 6);
        assert_eq!(radius, 6);
        for x in [10, 30, 50] {
            graphics::Circle::new(graphics::Point::new(x, 30), radius).draw(&win);
            graphics::update_with(5);
        }
        return;
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pairs/film");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("script"), "Seed 42").unwrap();
    let film = |record: &str| {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", thread::current().name().unwrap()]).current_dir(&folder);
        let settings = [("GRAPHICS_SCRIPT", "script"), ("GRAPHICS_SAVE", "film.gif")];
        command.envs(settings).envs([("SIDE", ""), ("GRAPHICS_RECORD", record)]);
        assert!(command.output().unwrap().status.success());
        fs::read(folder.join("film.gif")).unwrap()
    };
    assert_eq!(film("1"), film(""));
}
