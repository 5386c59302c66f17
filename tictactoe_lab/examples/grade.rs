//! `grade PROGRAM` runs the lab's steps for the whole program on one built submission, and
//! leaves a picture of its work in `submission.png`. docs/course.md explains it.

#[path = "../tests/steps/board.rs"]
mod board;
#[path = "../tests/steps/cases.rs"]
mod cases;
#[path = "../tests/steps/marks.rs"]
mod marks;

use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::{env, fs};

use steps::Step;

fn main() -> ExitCode {
    let Some(path) = env::args_os().nth(1).map(PathBuf::from).filter(|path| path.is_file()) else {
        eprintln!("usage: grade PROGRAM, which is the file of a built program");
        return ExitCode::from(2);
    };
    let folder = env::temp_dir().join(format!("grade-{}", process::id()));
    let step = || Step::new(path.clone(), folder.clone());
    let results = [
        ("its tests", cases::check(&mut step(), "")),
        ("the X", marks::the_x(&mut step())),
        ("the O", marks::the_o(&mut step())),
    ];
    // The last submission's picture must not pass for this one's.
    fs::remove_file("submission.png").ok();
    fs::copy(folder.join("picture-1.png"), "submission.png").ok();
    if let Some(wrong) =
        results.iter().rev().find_map(|(_, result)| result.as_ref().err()?.picture())
    {
        wrong.save("submission.png");
    }
    fs::remove_dir_all(&folder).ok();
    for (name, result) in &results {
        match result {
            Ok(()) => println!("ok   {name}"),
            Err(failure) => println!("FAIL {name}\n{failure}"),
        }
    }
    if results.iter().all(|(_, result)| result.is_ok()) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
