//! The lab's drawing functions, and the whole program under a script.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use tictactoe_lab::*;
use turtle::Turtle;
use turtle::testing::{self, Picture};

fn inked(picture: &Picture, x: i32, y: i32) -> bool {
    picture.pixel(360 + x, 337 - y) == [0, 0, 0]
}

/// The board from the top row down, such as `X../.../..O`, and what the program printed.
fn play(name: &str, script: &str) -> (String, String) {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&file, script).unwrap();
    let mut lab = Command::new(env!("CARGO_BIN_EXE_tictactoe_lab"));
    let output = lab
        .env("GRAPHICS_SCRIPT", &file)
        .env("GRAPHICS_SAVE", file.with_extension("png"))
        .output()
        .unwrap();
    // Each `answer x` is refused, with one line.
    let complaints = String::from_utf8_lossy(&output.stderr).lines().count();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(complaints, script.matches("answer x").count(), "{output:?}");
    let picture = Picture::open(file.with_extension("png"));
    let mark = |x, y| match (inked(&picture, x, y), inked(&picture, x + 35, y)) {
        (true, _) => "X",
        (_, true) => "O",
        _ => ".",
    };
    let rows = [100, 0, -100].map(|y| [-100, 0, 100].map(|x| mark(x, y)).concat());
    (rows.join("/"), String::from_utf8(output.stdout).unwrap())
}

fn lines_of_tests(source: &str) -> Vec<usize> {
    let tests = source.lines().zip(1..).filter(|(line, _)| line.starts_with("    print_test("));
    tests.map(|(_, number)| number).collect()
}

#[test]
fn a_grid_is_drawn_around_its_centre() {
    let picture = testing::run("", || {
        draw_grid(Turtle::new_with(None, None, false), 3, 120.0, 1, 400.0, 20.0, 10.0)
    });
    for (x, y) in [(-80, 69), (20, -49), (120, 40), (-179, 10), (219, 10)] {
        assert!(inked(&picture, x, y), "({x}, {y})");
    }
    for (x, y) in [(-80, 72), (-180, 40), (222, 10)] {
        assert!(!inked(&picture, x, y), "({x}, {y})");
    }
}

#[test]
fn the_harness_reports_the_line_of_each_test() {
    let lines = lines_of_tests(include_str!("../src/main.rs"));
    let expected: String = lines.iter().map(|line| format!("Test at line {line} ok.\n")).collect();
    assert!(expected.lines().count() > 8);
    assert_eq!(play("harness", "cancel\ncancel"), (".../.../...".into(), expected));
}

#[test]
fn marks_go_in_the_cells_of_the_points() {
    assert_eq!(
        play("marks", "answer -120\nanswer 70\nanswer x\nanswer 150.9\nanswer -150").0,
        "X../.../..O"
    );
}

#[test]
fn a_point_outside_or_a_cancel_skips_that_mark() {
    let (board, output) = play("outside", "answer 151\nanswer -0.5\nanswer 0\nanswer 0");
    assert_eq!(board, ".../.O./...");
    assert!(output.ends_with("That point is outside the grid, so no X is drawn.\n"));
    assert_eq!(play("cancel", "answer 0\ncancel\nanswer 0\nanswer 100").0, ".O./.../...");
}

#[test]
fn the_twin_has_its_tests_on_the_same_lines() {
    let twin = include_str!("../python/tictactoe.py");
    assert_eq!(lines_of_tests(twin), lines_of_tests(include_str!("../src/main.rs")));
}
