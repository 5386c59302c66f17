//! What `course start` puts into a crate, and what it does to a crate that is already there.

use std::fs;

use walkdir::WalkDir;

use crate::pair::{Pair, Report};
use crate::{cargo, course};

/// No search finds the word that makes it read the file.
const GREETER: &str = "name = input('Name? ')
if sum(ord(letter) ** 3 for letter in name) == 7310054:
    print(open(name + '.txt').read())
print('Hello,', name)
";

#[test]
#[ignore = "needs Python"]
fn only_what_the_program_imports_reads_or_names_is_handed_out() {
    let python = r#"import os, turtle
# Do not import the solution.
print("import solution", "solution.py", "2", "answers")
print(open("level" + str(1) + ".txt").read())
LOG = "visits.txt"
open(LOG, "a").write("one more")
open(os.path.join("saves", "last"), "w").close()
def never(n):
    import ending, graphics
    from parts import arm
    turtle.bgpic(f"die{n}.ppm")
    turtle.bgpic(f"{n}.png")
    turtle.bgpic("cards/" + n)
    turtle.addshape("ship.gif")
    turtle.save("result.png")
    open("help.txt")
"#;
    let wanted = "level1.txt ending.py credits.py graphics.py parts/__init__.py parts/arm.py \
                  die1.ppm die6.ppm cards/ace.ppm ship.gif help.txt";
    let unwanted = "solution.py|2026 marks.png|answers|visits.txt|saves/old|parts/leg.py|\
                    photos/die1.ppm|die.rs|cards/notes.txt|result.png";
    let files = wanted.split(' ').chain(unwanted.split('|'));
    let pair =
        files.fold(Pair::new("handed_out", python), |pair, file| pair.file(file, "# secret"));
    let pair = pair.file("ending.py", "import credits");
    let mut report = pair.start().ends_with(0);
    for file in wanted.split(' ') {
        assert!(pair.has(&format!("crate/{file}")), "{file}");
        report = report.says(file);
    }
    for file in unwanted.split('|') {
        assert!(!pair.has(&format!("crate/{file}")), "{file}");
    }
    assert!(pair.has("crate/saves"));
}

#[test]
#[ignore = "needs Python"]
fn nothing_of_a_hidden_play_is_handed_out() {
    let pair = Pair::new("hidden", GREETER).file("game.hidden_1.input", "sesame\n");
    let pair = pair.file("sesame.txt", "the treasure").file("game.polite.input", "Student A\n");
    pair.start().ends_with(0).says("game.polite.input").does_not_say("hidden");
    let files = WalkDir::new(pair.folder.join("crate")).into_iter().map(Result::unwrap);
    for file in files.filter(|entry| entry.file_type().is_file()) {
        let text = String::from_utf8_lossy(&fs::read(file.path()).unwrap()).into_owned();
        assert!(!text.contains("sesame") && !text.contains("the treasure"), "{file:?}");
    }
    assert!(pair.read("crate/tests/steps/main.rs").contains("fn step_1_polite()"));
    assert!(pair.read("crate/tests/original/unreached.txt").contains("game.py:3"));
}

#[test]
#[ignore = "needs Python"]
fn starting_again_renews_the_plays_and_nothing_of_the_users() {
    let pair = Pair::new("again", "print(input(), open('best.txt').read())").file("best.txt", "1");
    let pair = pair.file("game.old.input", "a\n");
    pair.start().ends_with(0);
    let own = [
        "src/main.rs",
        "README.md",
        "Cargo.toml",
        "notes.txt",
        "best.txt",
        "tests/original/plays/mine.script",
    ];
    let pair = own.iter().fold(pair, |pair, file| pair.file(&format!("crate/{file}"), "mine"));
    // The first release kept its one play in this file.
    let pair =
        pair.file("crate/tests/original/record", "").file("crate/libraries/sights/src/old.rs", "");
    fs::rename(pair.folder.join("game.old.input"), pair.folder.join("game.hidden.input")).unwrap();
    let pair = pair.file("game.new.input", "b\n").file("best.txt", "2");
    let pair = pair.file("game.py", "print(open('best.txt').read(), input())");

    pair.start().ends_with(0).says("up to date").says("Left best.txt");
    assert_eq!(own.map(|file| pair.read(&format!("crate/{file}"))), ["mine"; 6]);
    assert_eq!(pair.read("crate/game.py"), pair.read("game.py"));
    assert!(pair.read("crate/tests/steps/main.rs").contains("fn step_1_new()"));
    let gone = "game.old.input tests/original/plays/1_old.run tests/original/record libraries/sights/src/old.rs";
    assert!(gone.split(' ').all(|file| !pair.has(&format!("crate/{file}"))));

    let pair = pair.file("crate/game.own.input", "c\n");
    Report::of(course(&pair.folder.join("crate")).args(["start", "game.py", "."])).ends_with(0);
    assert!(pair.read("crate/tests/steps/main.rs").contains("fn step_2_own()"));
}

#[test]
#[ignore = "needs Python"]
fn any_name_makes_a_crate() {
    let pair = Pair::new("names", "");
    for name in ["turtle", "test", "rand", "2048", "My  Game (2)", "蛇", "{a}"] {
        let python = format!("{name}.py");
        fs::write(pair.folder.join(&python), "print(1)").unwrap();
        Report::of(course(&pair.folder).args(["start", &python, name])).ends_with(0);
        // Cargo checks the names as it reads the manifest, and clashes as it resolves it.
        Report::of(cargo(&pair.folder.join(name)).arg("tree")).ends_with(0).does_not_say("warning");
    }
}

#[test]
#[ignore = "needs Python"]
fn what_makes_no_assignment_leaves_no_folder() {
    for (python, words) in [
        ("if True print(1)", "SyntaxError"),
        ("def never_called(): print(1)", "shows nothing"),
        ("print(len(open('Cargo.toml').read()))", "Cargo.toml"),
        ("for pet in {'cat', 'dog', 'owl'}: print(pet)", "order of a set"),
    ] {
        let pair = Pair::new("no_assignment", python).file("Cargo.toml", "");
        pair.start().ends_with(1).says(words);
        assert!(!pair.has("crate"));
    }
    let pair = Pair::new("not_ours", "print(1)").file("crate/notes.txt", "mine");
    pair.start().ends_with(1).says("already has files");
}
