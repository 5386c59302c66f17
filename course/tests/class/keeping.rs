//! A second run adds to the first, whatever happened in between.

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
    let page = desk.read("students/002-b.html");
    assert!(page.contains("line.py:2") && page.contains("main.rs:2"), "{page}");
    assert_eq!(page.matches("<img").count(), 2);
    assert!(desk.grade("c.rs").contains("1 graded now, 2 kept"));

    desk.put(&[python(50)]);
    assert!(desk.grade("c.rs").contains("3 graded now, 0 kept"));
    assert_eq!(desk.marks("grades.csv"), ["a: zero", "b: full", "c: full"]);
}
