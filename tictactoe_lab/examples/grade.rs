//! `grade PROGRAM` grades a tic-tac-toe submission with no display. docs/grading.md explains it.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use turtle::testing::Picture;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/grading/moves.txt");

/// Whether there is ink at a turtle position.
fn ink(picture: &Picture, x: i32, y: i32) -> bool {
    picture.pixel(picture.width() as i32 / 2 + x, picture.height() as i32 / 2 - y)
        != [255, 255, 255]
}

/// An X of any size passes through the centre of its cell, and an O of any size passes beside it.
fn mark(picture: &Picture, x: i32, y: i32) -> char {
    if ink(picture, x, y) {
        'X'
    } else if (1..47).any(|dx| ink(picture, x + dx, y)) {
        'O'
    } else {
        '.'
    }
}

fn main() -> ExitCode {
    let program = env::args().nth(1).expect("usage: grade PROGRAM");
    let saved = Path::new("submission.png");
    // The last submission's picture must not pass for this one's.
    fs::remove_file(saved).ok();
    let run = Command::new(program)
        .env("GRAPHICS_SCRIPT", SCRIPT)
        .env("GRAPHICS_SAVE", saved)
        .output()
        .expect("a program");
    let (output, picture) = (String::from_utf8_lossy(&run.stdout), Picture::open(saved));

    let rows =
        [100, 0, -100].map(|y| String::from_iter([-100, 0, 100].map(|x| mark(&picture, x, y))));
    let board = rows.join("/");
    let grid = [(-50, 140), (50, -140), (-140, -50), (140, 50)];
    let checks = [
        (run.status.success(), "it runs to its end".to_string()),
        (
            output.matches(" ok.").count() >= 8 && !output.contains("FAILED"),
            "its tests pass".to_string(),
        ),
        (grid.iter().all(|&(x, y)| ink(&picture, x, y)), "the grid is drawn".to_string()),
        (board == "X../..O/...", format!("the board should be X../..O/... and is {board}")),
    ];
    for (passed, what) in &checks {
        println!("{} {what}", if *passed { "ok  " } else { "FAIL" });
    }
    if checks.iter().all(|check| check.0) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
