//! No comparison changes a file of the user's.

use std::fs::{self, File};

use crate::course;
use crate::pair::{Pair, Report};

const BEST: &str = "import os
# It used to be in '../scores'.
path = os.path.join(os.path.dirname(__file__), 'best' + '.txt')
games = int(open(path).read())
print(games)
open(path, 'w').write(str(games + 1))
";

#[test]
#[ignore = "needs Python"]
fn both_programs_work_in_copies() {
    let pair = Pair::new("best", BEST).file("best.txt", "7");
    File::create(pair.folder.join("lecture.mp4")).unwrap().set_len(1 << 30).unwrap();
    pair.against_itself().ends_with(0);
    let rust = r#"pub fn main() {
        let games: i32 = std::fs::read_to_string("best.txt").unwrap().parse().unwrap();
        println!("{games}");
        std::fs::write("best.txt", (games + 1).to_string()).unwrap();
    }"#;
    pair.against_rust(rust).ends_with(0);
    assert_eq!(pair.read("best.txt"), "7");
    fs::remove_file(pair.folder.join("lecture.mp4")).unwrap();
}

#[test]
#[ignore = "needs Python"]
fn files_above_the_program_are_copied_too() {
    let python = "import os, pathlib, sys
sys.path.append('../lib')
import words
print(words.FIRST, pathlib.Path('../data/a.txt').read_text())
open('../data/a.txt', 'a').write('more')
os.remove('../data/b.txt')
open('../saves/new.txt', 'w').close()
";
    let pair =
        Pair::new("above", "").file("code/game.py", python).file("lib/words.py", "FIRST = 1");
    let pair = pair.file("data/a.txt", "2").file("data/b.txt", "").file("saves/old.txt", "");
    let pair = pair.file("code/plain.py", python.replace("words.FIRST", "1"));
    let run = |arguments: [&str; 3]| Report::of(course(&pair.folder).args(arguments));
    run(["compare", "code/game.py", "code/plain.py"]).ends_with(0);
    run(["start", "code/game.py", "crate"]).ends_with(1).says("move it beside the program");
    assert_eq!(pair.read("data/a.txt"), "2");
    assert!(pair.has("data/b.txt") && !pair.has("saves/new.txt"));
}

#[test]
#[ignore = "needs Python"]
fn a_python_that_would_change_a_file_by_its_full_path_is_refused() {
    for change in
        ["open(path, 'w')", "open(path, 'r+')", "os.remove(path)", "os.replace('game.py', path)"]
    {
        let pair = Pair::new("full_path", "").file("best.txt", "7").script("");
        let python = format!("import os\npath = {:?}\n{change}", pair.folder.join("best.txt"));
        let pair = pair.file("game.py", python);
        pair.against_itself().ends_with(2).says("best.txt").says("game.py:3");
        assert_eq!(pair.read("best.txt"), "7");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_page_replaces_only_a_page_of_ours() {
    let python = "import turtle\nturtle.dot(50)\n";
    let pair =
        Pair::new("out", python).file("site/index.html", "mine").file("site/rust.png", "mine");
    let pair = pair.options(&["--out", "site"]);
    for slip in ["20", "30"] {
        pair.against_python(&python.replace("50", slip)).ends_with(1).says("index-2.html");
    }
    assert!(pair.read("site/index-2.html").contains("dot(30)"));
    let pair = pair.file("site/python.png", "edited");
    pair.against_itself().ends_with(0);
    assert!(!pair.has("site/index-2.html") && !pair.has("site/rust-2.png"));
    let left = ["index.html", "rust.png", "python.png"].map(|it| pair.read(&format!("site/{it}")));
    assert_eq!(left, ["mine", "mine", "edited"]);
}

#[test]
#[ignore = "needs Python"]
fn a_script_that_was_edited_is_kept() {
    let python = "from graphics import *\nprint(GraphWin().getMouse())\n";
    let pair = Pair::new("edited", python).options(&["--out", "out"]);
    pair.against_itself().ends_with(0);
    let files = fs::read_dir(pair.folder.join("out")).unwrap().map(|it| it.unwrap().path());
    let scripts = Vec::from_iter(files.filter(|it| it.extension().unwrap() == "script"));
    assert!(!scripts.is_empty());
    scripts.iter().for_each(|script| fs::write(script, "click 1 2").unwrap());
    pair.against_python("print(0)").ends_with(1).says("-2.script");
    assert!(scripts.iter().all(|script| fs::read(script).unwrap() == b"click 1 2"));
}
