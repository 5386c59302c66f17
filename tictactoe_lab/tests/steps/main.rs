//! The steps of the tic-tac-toe lab, in the handout's order. `cargo test step_1` runs one.

#![allow(clippy::integer_division)]

mod board;
mod cases;
mod centers;
mod marks;

const LAB: steps::Lab = steps::Lab {
    program: env!("CARGO_BIN_EXE_tictactoe_lab"),
    folder: concat!(env!("CARGO_TARGET_TMPDIR"), "/tictactoe_lab"),
};

#[test]
fn step_1_cell_centers() {
    LAB.check_functions(centers::check);
}

#[test]
fn step_2_test_cases() {
    LAB.check_program(|step| cases::check(step, include_str!("../../src/main.rs")));
}

#[test]
fn step_3_x() {
    LAB.check_program(marks::the_x);
}

#[test]
fn step_4_o() {
    LAB.check_program(marks::the_o);
}
