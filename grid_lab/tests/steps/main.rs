//! The steps of the Cell/Grid lab, in the handout's order. `cargo test step_1` runs one.

#![allow(unused_mut, reason = "a method of the student's may take `&mut self` or `&self`")]

mod board;
mod cell;
mod grid;
mod program;

const LAB: steps::Lab = steps::Lab {
    program: env!("CARGO_BIN_EXE_grid_lab"),
    folder: concat!(env!("CARGO_TARGET_TMPDIR"), "/grid_lab"),
};

#[test]
fn step_1_cell() {
    LAB.check_functions(cell::check);
}

#[test]
fn step_2_grid() {
    LAB.check_functions(grid::check);
}

#[test]
fn step_3_final_program() {
    LAB.check_program(program::check);
}
