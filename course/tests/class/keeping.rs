//! A second run adds to the first, whatever happened in between.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::thread;

use super::*;

fn right(student: &str) -> Files {
    ours("grid_lab/src", &format!("{student}/src/"))
}

fn unwritten(student: &str) -> Files {
    ours("grid_lab/starter/src", &format!("{student}/src/"))
}

#[test]
#[ignore = "builds the libraries"]
fn later_runs_grade_only_what_changed_and_keep_edits() {
    let desk = Desk::new("later", "grid_lab");
    desk.put(&[right("class/a"), unwritten("class/b"), right("late/c")]);
    assert!(desk.grade("class").contains("2 graded now, 0 kept"));
    assert!(desk.grade("class").contains("0 graded now, 2 kept"));
    assert!(desk.grade("late/c").contains("1 graded now, 2 kept"));
    assert_eq!(desk.marks("grades.csv"), ["a: full", "b: zero", "c: full"]);

    let edited = desk.read("grades.csv").replace(',', ";").replace('\n', ";style\r\n");
    desk.put(&[file("out/grades.csv", edited.clone()), right("class/b")]);
    let printed = desk.grade("class");
    assert!(printed.contains("1 graded now, 2 kept") && printed.contains("Kept grades.csv"));
    assert_eq!(desk.read("grades.csv"), edited);
    assert_eq!(desk.marks("grades-2.csv"), ["a: full", "b: full", "c: full"]);
    assert!(desk.rows("grades-2.csv")["b"]["note"].contains("Earlier work had 0 of"));
}

#[test]
#[ignore = "builds the libraries"]
fn an_earlier_download_does_not_undo_a_later_attempt() {
    let desk = Desk::new("attempts", "grid_lab");
    desk.put(&[
        zip("monday.zip", &[zip("a_1_20_x.zip", &[unwritten("x")])]),
        zip("friday.zip", &[zip("a_LATE_1_30_x-1.zip", &[right("x")])]),
    ]);
    desk.grade("friday.zip");
    assert!(desk.grade("monday.zip").contains("kept a later attempt"));
    assert_eq!(desk.marks("grades.csv"), ["a_1: full"]);
}

#[test]
#[ignore = "builds the libraries"]
fn a_folder_with_no_results_in_it_loses_none_of_its_files() {
    let desk = Desk::new("unknown", "grid_lab");
    let table = "submission,passed,total,step_1_cell\nz,1,1,passed\n";
    let index = "<img src=\"pictures/1-step_1_cell-1.png\">";
    desk.put(&[
        file("out/grades.csv", table),
        file("out/index.html", index),
        file("out/pictures/1-step_1_cell-1.png", "picture"),
        file("late/a/essay.pdf", ""),
    ]);
    desk.grade("late");
    desk.grade("late");
    assert_eq!(desk.read("grades.csv"), table);
    assert_eq!(desk.read("index-old.html"), index);
    assert_eq!(desk.read("pictures/1-step_1_cell-1.png"), "picture");
    assert_eq!(desk.marks("grades-2.csv"), ["a: none"]);
}

#[test]
#[ignore = "builds the libraries"]
fn a_run_that_was_stopped_goes_on() {
    let desk = Desk::new("stopped", "grid_lab");
    desk.put(&["a", "b", "c", "d", "e"].map(|name| right(&format!("class/{name}"))));
    // Each run is stopped once it has finished a student: first as by Ctrl-C, then with no warning.
    for is_polite in [cfg!(unix), false] {
        let mut run = desk.command("class").stdout(Stdio::piped()).spawn().unwrap();
        let first = BufReader::new(run.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(first.starts_with("[1/"), "{first}");
        if is_polite {
            Command::new("kill").args(["-INT", &run.id().to_string()]).status().unwrap();
        } else {
            run.kill().unwrap();
        }
        assert!(!run.wait().unwrap().success());
    }
    let printed = desk.grade("class");
    assert!((2..5).any(|kept| printed.contains(&format!("now, {kept} kept"))));
    assert_eq!(desk.marks("grades.csv"), ["a: full", "b: full", "c: full", "d: full", "e: full"]);
}

#[test]
#[ignore = "builds the libraries"]
fn runs_at_the_same_time_share_the_libraries_and_a_folder() {
    let (grid, other) = (Desk::new("grid", "grid_lab"), Desk::new("other", "tictactoe_lab"));
    grid.put(&[right("a"), unwritten("b")]);
    other.put(&[ours("tictactoe_lab/src", "c/src/")]);
    thread::scope(|scope| {
        for (desk, student) in [(&grid, "a"), (&grid, "b"), (&other, "c")] {
            scope.spawn(move || desk.grade(student));
        }
    });
    assert_eq!(grid.marks("grades.csv"), ["a: full", "b: zero"]);
    assert_eq!(other.marks("grades.csv"), ["c: full"]);
}

#[test]
#[ignore = "builds the libraries, and needs Python"]
fn a_changed_python_program_grades_everyone_again() {
    let desk = Desk::new("python", "line.py");
    let python = |length| file("line.py", format!("import turtle\nturtle.forward({length})\n"));
    let rust =
        |name, length| file(name, format!("fn main() {{\n    turtle::forward({length});\n}}\n"));
    desk.put(&[python(100), rust("class/a.rs", 100), rust("class/b.rs", 50), rust("c.rs", 50)]);
    desk.grade("class");
    assert_eq!(desk.marks("grades.csv"), ["a: full", "b: zero"]);
    assert!(desk.grade("c.rs").contains("1 graded now, 2 kept"));

    desk.put(&[python(50)]);
    let printed = desk.grade("c.rs");
    assert!(printed.contains("has changed since"));
    assert!(
        printed.lines().last().unwrap().starts_with("3 graded now, 0 kept from before. 3 marks")
    );
    assert_eq!(desk.marks("grades.csv"), ["a: zero", "b: full", "c: full"]);
    assert_eq!(
        desk.rows("grades.csv")["a"]["note"],
        "Before the assignment changed, it had 1 of 1."
    );
}

#[test]
#[ignore = "builds the libraries, and needs Python"]
fn the_first_releases_folder_keeps_its_students() {
    let desk = Desk::new("first release", "line.py");
    let right = "fn main() { turtle::forward(100); }";
    desk.put(&[
        ours("course/tests/class/first_release/results", "out/results/"),
        file("line.py", "import turtle\nturtle.forward(100)\n"),
        file("bstudent_2_21_main.rs", right),
    ]);
    assert!(desk.grade("bstudent_2_21_main.rs").contains("1 mark changed"));
    let marks = [
        "Student A_1: full",
        "Student D_4: none",
        "bstudent_2: full",
        "E\u{301}le\u{300}ve C: full",
    ];
    assert_eq!(BTreeSet::from_iter(desk.marks("grades.csv")), marks.map(String::from).into());
    assert_eq!(desk.rows("grades.csv")["Student A_1"]["note"], "Earlier work had 0 of 1.");
}

#[cfg(unix)]
#[test]
#[ignore = "builds the libraries"]
fn a_failure_of_cargo_is_tried_again_and_is_never_a_zero() {
    use std::os::unix::fs::PermissionsExt;
    // This cargo fails once for each file in `faults`.
    let cargo = format!(
        "#!/bin/sh\nfor fault in \"$(dirname \"$0\")\"/faults/*; do\n\
         [ $1 != clean ] && rm \"$fault\" 2>/dev/null && echo \"error: Access is denied: $PWD\" >&2 && exit 101\n\
         done\nexec '{}' \"$@\"\n",
        env!("CARGO")
    );
    let desk = Desk::new("denied", "tessellation_project");
    let work = |student| ours("tessellation_project/starter/src", &format!("{student}/src/"));
    desk.put(&[file("cargo", cargo), work("a"), work("b"), work("c")]);
    fs::set_permissions(desk.dir.join("cargo"), fs::Permissions::from_mode(0o755)).unwrap();
    desk.grade("a");
    for (student, faults) in [("b", 1), ("c", 9)] {
        desk.put(&Vec::from_iter((0..faults).map(|number| file(&format!("faults/{number}"), ""))));
        printed_by(desk.command(student).env("CARGO", desk.dir.join("cargo")));
    }
    let outcome = |student: &str| desk.rows("grades.csv")[student]["step_1b_menu"].clone();
    assert_eq!([outcome("b"), outcome("c")], ["not written", ""]);
    assert!(desk.page("c").contains("Access is denied: ...<"));
    assert_eq!(desk.marks("grades.csv")[2], "c: none");
    assert!(desk.grade("a").contains("1 graded now, 2 kept"));
    assert_eq!(outcome("c"), "not written");
}
