//! Which plays are played, and which of them count.

use std::fs;

use crate::course;
use crate::pair::{Pair, Report};

/// No search finds either word, since the program holds only their sums.
const VAULT: &str = r#"code = sum(ord(letter) ** 3 for letter in input("Word? "))
if code == 5133860:
    print("opened")
elif code == 7310054:
    print("alarm")
print("bye")
"#;

const DIE: &str = "import random\nprint(random.randint(1, 10**6))\n";

fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
#[ignore = "needs Python"]
fn every_play_beside_the_program_is_played() {
    let pair = Pair::new("beside", VAULT).file("game.win.input", "open\n");
    pair.against_itself().ends_with(0).says("win").says("game.py:5").says("course record game.py");
    pair.against_python(&VAULT.replace("opened", "open")).ends_with(1).says("the play win");

    let slip = VAULT.replace("alarm", "alert");
    pair.against_python(&slip).ends_with(0);
    let pair = pair.file("Game.Hidden_1.INPUT", utf_16("sesame\r\n"));
    pair.against_python(&slip).ends_with(1).says("the play hidden_1");
    pair.against_itself().ends_with(0).says("Every line of the Python ran");
    pair.script("").file("game.input", "a\n").against_python(&slip).ends_with(0);
}

#[test]
#[ignore = "needs Python"]
fn a_script_has_its_seed_unless_another_is_named() {
    let pair = Pair::new("seed", DIE).script("# A comment.|SEED 7 # Another.");
    // This is the first number that Python gives after `random.seed(7)`.
    pair.against_python("print(339564)").ends_with(0);
    let pair = pair.options(&["--script", "only.script", "--seed", "8"]);
    pair.against_python("print(339564)").ends_with(1);
}

#[test]
#[ignore = "needs Python"]
fn a_made_up_play_that_differs_is_saved_and_can_be_played_again() {
    let python = format!("name = input()\n{DIE}");
    let (pair, slip) = (Pair::new("saved", &python), python.replace("10**6", "10**5"));
    let first = pair.against_python(&slip).ends_with(1).text;
    let script = first.split_once("--script ").unwrap().1.split_once('`').unwrap().0;
    let again = pair.options(&["--script", script]).against_python(&slip).ends_with(1).text;
    assert_eq!(first.split("This is").next(), again.split("This is").next());
}

#[test]
#[ignore = "needs Python"]
fn a_python_that_crashes_is_never_the_same() {
    let python = "import turtle\nturtle.forward(50)\nturtle.update()\nturtle.bgpic('absent.gif')\n";
    let pair = Pair::new("crash", python);
    pair.against_itself().ends_with(2).says("absent.gif").says("game.py:4");
    pair.against_python(&python.replace("50", "70")).ends_with(1).says("game.py:2");
    pair.start().ends_with(1).says("absent.gif");
    assert!(!pair.has("crate"));
}

#[test]
#[ignore = "needs Python"]
fn a_play_in_which_it_crashes_is_left_out() {
    let pair = Pair::new("one_crash", "print(60 // (int(input()) - 8317))\n");
    let pair = pair.file("game.fine.input", "8320\n").file("game.zero.input", "8317\n");
    pair.against_itself().ends_with(0).says("zero is left out").says("ZeroDivisionError");
    pair.start().ends_with(0).says("ZeroDivisionError");
    assert!(pair.has("crate/game.fine.input") && !pair.has("crate/game.zero.input"));
    assert!(!pair.read("crate/tests/steps/main.rs").contains("zero"));
}

#[test]
#[ignore = "needs Python"]
fn a_python_that_does_not_repeat_itself_is_refused() {
    for (python, cause) in [
        ("for pet in {'cat', 'dog'}: print(pet)", "order of a set"),
        ("print(list(set('a b c'.split())))", "order of a set"),
        ("import os\nprint(os.urandom(8))", "os.urandom"),
        ("import os\nprint(os.getcwd())", "its folder"),
    ] {
        let pair = Pair::new("no_repeat", python).script("");
        pair.against_itself().ends_with(2).says("does not repeat itself").says(cause);
    }
    let steady = "import datetime, time\nprint(sorted({'cat', 'dog'}), {3, 1, 2})
print(time.time(), datetime.datetime.now(), datetime.date.today())";
    Pair::new("repeats", steady).script("").against_itself().ends_with(0);
}

#[test]
#[ignore = "needs Python"]
fn kept_plays_follow_every_change() {
    let python = "import os, words
print(words.FIRST, open('a' + '.txt').read(), os.path.exists('b.txt'), sorted(os.listdir('art')))";
    let mut pair = Pair::new("kept", python).file("words.py", "FIRST = 1").file("a.txt", "2");
    pair = pair.file("art/x", "").script("");
    for (file, contents, printed) in [
        ("unused.txt", "", "1 2 False ['x']"),
        ("words.py", "FIRST = 3", "3 2 False ['x']"),
        ("a.txt", "4", "3 4 False ['x']"),
        ("b.txt", "", "3 4 True ['x']"),
        ("art/y", "", "3 4 True ['x', 'y']"),
        ("game.py", "print(5)", "5"),
    ] {
        pair = pair.file(file, contents);
        pair.against_python(&format!("print({printed:?})")).ends_with(0);
    }
    let python = format!("print(open({:?}).read())", pair.folder.join("a.txt"));
    for number in ["6", "7"] {
        pair = pair.file("game.py", &python).file("a.txt", number);
        pair.against_python(&format!("print({number})")).ends_with(0);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_may_end_in_pyw() {
    let pair = Pair::new("pyw", "print(input())").file("game.input", "typed");
    fs::rename(pair.folder.join("game.py"), pair.folder.join("game.pyw")).unwrap();
    Report::of(course(&pair.folder).args(["start", "game.pyw", "crate"])).ends_with(0);
    Report::of(course(&pair.folder).args(["compare", "game.pyw", "crate/game.pyw"])).ends_with(0);
    assert!(pair.has("crate/game.input"));
}

#[test]
#[ignore = "needs Python"]
fn done_is_advised_only_if_handlers_are_left_waiting() {
    let start = "import time\nfrom turtle import *\ndef up():\n    forward(9)\nlisten()\nn = 0\n";
    for (rest, is_advised) in [
        ("onkey(up, 'Up')", true),
        ("onkey(up, 'Up')\n# done()", true),
        ("while n < 3: n += 1\nontimer(up, 50)", true),
        ("onkey(up, 'Up')\ndone()", false),
        ("onkey(up, 'Up')\nexitonclick()", false),
        ("onkey(up, 'Up')\nwhile n < 3: n += 1; update()", false),
        ("onkey(up, 'Up')\nfor n in range(3): time.sleep(1); update()", false),
        ("onkey(up, 'Up')\nontimer(home, 0)\ncircle(90)", false),
        ("# onkey(up, 'Up')", false),
        ("onkey(None, 'Up')", false),
    ] {
        let pair = Pair::new("idle", &format!("{start}{rest}\n")).script("");
        let report = pair.against_itself().ends_with(0).says("game.py:4").text;
        assert_eq!(report.contains("add `done()`"), is_advised, "{rest}\n{report}");
    }
}
