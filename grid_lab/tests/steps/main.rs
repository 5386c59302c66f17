//! The steps of the Cell/Grid lab, in the handout's order. `cargo test step_2` runs the four
//! parts of step 2, and `cargo test step_2c` one of them.

#![allow(clippy::integer_division)]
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
fn step_2a_grid() {
    LAB.check_functions(grid::time_steps);
}

#[test]
fn step_2b_clear() {
    LAB.check_functions(grid::clear);
}

#[test]
fn step_2c_close() {
    LAB.check_functions(grid::close);
}

#[test]
fn step_2d_toggle() {
    LAB.check_functions(grid::toggle);
}

#[test]
fn step_3_final_program() {
    LAB.check_program(program::check);
}
