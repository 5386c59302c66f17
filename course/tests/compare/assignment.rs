//! A Python program is handed out and graded as a lab is.

use std::fs;

use crate::translations::{Edit, edited};
use crate::{
    assert_blames, assert_says, cargo, compare, course, empty_folder, ends_with, program, write,
};

const WRONG_LETTER: Edit = ("sweet", "sweat");

#[test]
#[ignore = "needs Python"]
fn a_student_translates_it() {
    let folder = empty_folder("student");
    ends_with(0, course(&folder).arg("start").arg(program("house.py")).arg("handed out"));
    let (dir, main) = (folder.join("moved"), folder.join("moved/src/main.rs"));
    fs::rename(folder.join("handed out"), &dir).unwrap();
    for file in ["house.py", "palette.py", "sun.ppm"] {
        assert_eq!(fs::read(dir.join(file)).unwrap(), fs::read(program(file)).unwrap());
    }
    assert!(dir.join("docs/from-python.md").is_file());
    assert!(!dir.join("house.rs").exists() && !dir.join("dots.py").exists());
    let expected = graphics::testing::Picture::open(dir.join("expected.png"));
    assert_eq!(expected.pixel(150, 150), [255, 0, 0]);

    let test = |code| ends_with(code, cargo(&dir).arg("test").env("PYTHON", "absent"));
    let untouched = test(101);
    assert_says(&untouched, "Not written yet");
    assert!(!untouched.contains("result: ok") && !untouched.contains("warning"), "{untouched}");

    fs::write(&main, edited("house", &[WRONG_LETTER])).unwrap();
    let report = test(101);
    let report = report.split_once("failures:").unwrap().1;
    assert_blames(report, &dir.join("house.py"), "sweet");
    assert_blames(report, &main, "sweat");

    fs::write(&main, edited("house", &[])).unwrap();
    assert_says(&test(0), "1 passed");
    ends_with(0, &mut compare(&dir, "house.py".as_ref(), ".".as_ref()));
}

#[test]
#[ignore = "needs Python"]
fn a_class_is_graded() {
    let folder = empty_folder("class");
    for (name, source) in [
        ("right", edited("house", &[])),
        ("wrong", edited("house", &[WRONG_LETTER])),
        ("empty", "fn main() {}".into()),
        ("unbuilt", "fn main() { house }".into()),
    ] {
        write(folder.join("class").join(name).join("src/main.rs"), source);
    }
    ends_with(0, course(&folder).arg("grade").arg(program("house.py")).args(["class", "out"]));

    let grades = fs::read_to_string(folder.join("out/grades.csv")).unwrap();
    for (start, outcome) in [
        ("right,1,1,", "passed"),
        ("wrong,0,1,", "failed"),
        ("empty,0,1,", "not written"),
        ("unbuilt,0,1,", "does not build"),
    ] {
        assert_says(grades.lines().find(|row| row.starts_with(start)).expect(&grades), outcome);
    }
    let pages = walkdir::WalkDir::new(folder.join("out")).into_iter().map(Result::unwrap);
    let mut pages = pages.filter_map(|entry| fs::read_to_string(entry.path()).ok());
    assert!(pages.any(|page| page.contains("house.py:25") && page.contains("sweat")));
}

#[test]
#[ignore = "needs Python"]
fn any_name_makes_a_crate() {
    let folder = empty_folder("names");
    for name in ["turtle", "test", "rand", "steps", "2048", "My  Game (2)", "café", "蛇", "{a}"] {
        let python = write(folder.join(format!("{name}.py")), "import turtle\nturtle.dot(50)\n");
        ends_with(0, course(&folder).arg("start").arg(&python).arg(name));
        fs::remove_file(python).unwrap();
        // Cargo checks the names as it reads the manifest, and clashes as it resolves it.
        let tree = ends_with(0, cargo(&folder.join(name)).arg("tree"));
        assert!(!tree.contains("warning"), "{tree}");
    }
}

#[test]
#[ignore = "needs Python"]
fn files_that_the_play_did_not_reach_are_handed_out() {
    let folder = empty_folder("unreached");
    let source = "import turtle
turtle.dot(50)
def never(n):
    import ending, graphics
    turtle.bgpic(f'die{n}.ppm')
    turtle.bgpic('cards/' + n)
";
    write(folder.join("game.py"), source);
    let wanted = ["ending.py", "graphics.py", "die1.ppm", "die6.ppm", "cards/ace.ppm"];
    let unwanted = ["answer.py", "holiday.png", "photos/die1.ppm", "die.rs"];
    for file in wanted.iter().chain(&unwanted) {
        write(folder.join(file), "");
    }
    ends_with(0, course(&folder).args(["start", "game.py", "crate"]));
    let is_handed_out = |file| folder.join("crate").join(file).exists();
    assert_eq!(wanted.map(is_handed_out), [true; 5]);
    assert_eq!(unwanted.map(is_handed_out), [false; 4]);
}

#[test]
#[ignore = "needs Python"]
fn what_makes_no_assignment_leaves_no_folder() {
    let folder = empty_folder("no_assignment");
    write(folder.join("Cargo.toml"), "");
    for (source, words) in [
        ("if True print(1)", "SyntaxError"),
        ("def never_called(): print(1)", "shows nothing"),
        ("print(len(open('Cargo.toml').read()))", "Cargo.toml"),
    ] {
        write(folder.join("bad.py"), source);
        assert_says(&ends_with(1, course(&folder).args(["start", "bad.py", "crate"])), words);
        assert!(!folder.join("crate").exists());
    }
}
