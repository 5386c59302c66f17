//! A step for each play. A play is one run of the program: its clicks and keys, what is typed on
//! the terminal, and the seed of its random numbers. `course start` writes this file.

mod check;

use steps::Lab;

const LAB: Lab =
    Lab { program: env!("CARGO_BIN_EXE_PACKAGE"), folder: env!("CARGO_TARGET_TMPDIR") };
