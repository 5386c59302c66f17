//! A Python program is handed out and graded as a lab is.

use std::fs::{self, File};
use std::path::Path;

use walkdir::WalkDir;

use crate::pair::{Pair, Report};
use crate::translations::edited;
use crate::{assert_blames, assert_says, cargo, course, empty_folder, program};

const GREETER: &str = "name = input('Name? ')
print('Hello,', name)
if sum(ord(letter) ** 3 for letter in name) == 7310054:
    print('Come in.')
";

const GREETER_IN_RUST: &str = r#"use graphics::*;

fn main() {
    let name = input("Name? ");
    println!("Hello, {name}");
    if name == "sesame" {
        println!("Come in.");
    }
}
"#;

/// Runs the steps with no Python. The libraries are dated back, or cargo would build them again.
fn cargo_test(dir: &Path) -> Report {
    let built = Path::new(env!("CARGO_BIN_EXE_course")).metadata().unwrap().modified().unwrap();
    let entries = WalkDir::new(dir.join("libraries")).into_iter().map(Result::unwrap);
    for entry in entries.filter(|entry| entry.file_type().is_file()) {
        File::options().write(true).open(entry.path()).unwrap().set_modified(built).unwrap();
    }
    Report::of(cargo(dir).arg("test").env("PYTHON", "absent")).does_not_say("warning")
}

#[test]
#[ignore = "needs Python"]
fn a_student_translates_a_drawing() {
    let folder = empty_folder("student");
    Report::of(course(&folder).arg("start").arg(program("house.py")).arg("given out")).ends_with(0);
    let (dir, main) = (folder.join("moved"), folder.join("moved/src/main.rs"));
    fs::rename(folder.join("given out"), &dir).unwrap();
    for file in ["house.py", "palette.py", "sun.ppm"] {
        assert_eq!(fs::read(dir.join(file)).unwrap(), fs::read(program(file)).unwrap());
    }
    assert!(dir.join("docs/from-python.md").is_file());
    assert!(!dir.join("house.rs").exists() && !dir.join("dots.py").exists());
    let expected = graphics::testing::Picture::open(dir.join("expected.png"));
    assert_eq!(expected.pixel(150, 150), [255, 0, 0]);

    let untouched = cargo_test(&dir).ends_with(101).does_not_say("result: ok");
    assert_blames(&untouched.text, &dir.join("house.py"), "GraphWin(");

    fs::write(&main, edited("house", &[("sweet", "sweat")])).unwrap();
    let report = cargo_test(&dir).ends_with(101).text;
    let report = report.split_once("failures:").unwrap().1;
    assert_blames(report, &dir.join("house.py"), "sweet");
    assert_blames(report, &main, "sweat");
    let page = report.split_once("side by side in ").unwrap().1.lines().next().unwrap();
    assert_says(&fs::read_to_string(page).unwrap(), "sweat");

    fs::write(&main, edited("house", &[])).unwrap();
    cargo_test(&dir).ends_with(0).says("Every line of the Python ran");
    Report::of(course(&dir).args(["compare", "house.py", "."])).ends_with(0);
}

#[test]
#[ignore = "needs Python"]
fn one_slip_in_several_plays_is_reported_once() {
    let pair = Pair::new("steps", GREETER).file("game.a.input", "A\n").file("game.b.input", "B\n");
    pair.start().ends_with(0).says("game.py:4");
    let pair = pair.file("crate/src/main.rs", GREETER_IN_RUST.replace("Hello", "Hullo"));
    let dir = pair.folder.join("crate");
    let report =
        cargo_test(&dir).ends_with(101).says("step_1_a ... FAILED").says("step_2_b ... FAILED");
    assert_eq!(report.text.matches("side by side").count(), 1, "{}", report.text);

    pair.file("crate/src/main.rs", GREETER_IN_RUST);
    let report = cargo_test(&dir).ends_with(0).says("course record game.py");
    assert_eq!(report.text.matches("game.py:4").count(), 1, "{}", report.text);
}

#[test]
#[ignore = "needs Python"]
fn a_class_is_graded_on_hidden_plays_too() {
    let pair = Pair::new("class", GREETER)
        .file("game.hidden_1.input", "sesame\n")
        .file("class/right/src/main.rs", GREETER_IN_RUST)
        .file("class/wrong/src/main.rs", GREETER_IN_RUST.replace("sesame", "barley"))
        .file("class/empty/src/main.rs", "fn main() { }");
    Report::of(course(&pair.folder).args(["grade", "game.py", "class", "out"])).ends_with(0);

    let grades = pair.read("out/grades.csv");
    assert_says(grades.lines().next().unwrap(), "hidden_1");
    let marks = |name: &str| {
        let row =
            Vec::from_iter(grades.lines().find(|it| it.starts_with(name)).unwrap().split(','));
        (row[1].parse::<usize>().unwrap(), row[2].parse::<usize>().unwrap())
    };
    let total = marks("right").1;
    assert_eq!(
        ["right", "wrong", "empty"].map(marks),
        [(total, total), (total - 1, total), (0, total)]
    );
}
