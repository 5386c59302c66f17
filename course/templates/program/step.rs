//! Compares the program with what its Python original showed, which is stored in `tests/original`.

use std::path::PathBuf;
use std::{env, fs, io};

use steps::{Check, Failure, Lab, Step};

const LAB: Lab =
    Lab { program: env!("CARGO_BIN_EXE_PACKAGE"), folder: env!("CARGO_TARGET_TMPDIR") };
const ORIGINAL: &[(&str, &[u8])] = include!("../original/list.rs");

#[test]
fn step_1_same_as_python() {
    LAB.check_program(|step| compare(step).expect("the program can be run"));
}

fn compare(step: &Step) -> io::Result<Check> {
    // The grader keeps each submission's `src` in a folder of its own.
    let work = PathBuf::from(env::var_os("STEPS_CRATE").unwrap_or(".".into()));
    if fs::read_to_string(work.join("src/main.rs"))?.trim_end().ends_with("fn main() {}") {
        return Ok(Err(Failure::not_written("main, in src/main.rs")));
    }
    // The program may change its files, so it runs among copies.
    let (folder, original) = (step.folder(), step.folder().join("original"));
    for (path, bytes) in ORIGINAL {
        let path = original.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&original))?;
        fs::write(path, bytes)?;
    }
    let python = original.join("python");
    let Some(difference) = sights::check(&original, &python, step.program(), &work, folder)? else {
        // A program with no window leaves no picture.
        fs::rename(folder.join("rust.png"), folder.join("picture-1.png")).ok();
        return Ok(Ok(()));
    };
    if difference.sizes() != [None, None] {
        difference.save_pictures(folder)?;
        fs::rename(folder.join("python.png"), folder.join("expected.png"))?;
        fs::rename(folder.join("rust.png"), folder.join("wrong.png"))?;
    }
    Ok(Err(Failure::failed(difference)))
}
