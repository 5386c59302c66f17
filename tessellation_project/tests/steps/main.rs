//! The steps of the tessellation project: ten features and the spelling, as in the handout's rubric.
//! `cargo test step_1` runs all of Checkpoint A, and `cargo test step_1c` one part of it.
//!
//! They judge the program from outside: its input, output, exit code and drawings.

#![allow(clippy::integer_division)]

mod drawings;
mod extra_credit;
mod layout;
mod menu;
mod prompts;
mod request;
mod spelling;
mod terminal;
mod tiles;
mod windows;
mod words;

use tiles::Figure;

const LAB: steps::Lab = steps::Lab {
    program: env!("CARGO_BIN_EXE_tessellation_project"),
    folder: concat!(env!("CARGO_TARGET_TMPDIR"), "/tessellation_project"),
};

#[test]
fn step_1a_window_size() {
    LAB.check_program(menu::window_size);
}

#[test]
fn step_1b_menu() {
    LAB.check_program(menu::numbers);
}

#[test]
fn step_1c_squares() {
    LAB.check_program(|step| drawings::check(step, Figure::Square));
}

#[test]
fn step_1d_rings() {
    LAB.check_program(|step| drawings::check(step, Figure::Ring));
}

#[test]
fn step_1e_ring_widths() {
    LAB.check_program(drawings::ring_widths);
}

#[test]
fn step_1f_click_to_close() {
    LAB.check_program(windows::check);
}

#[test]
fn step_1g_spelling() {
    LAB.check_program(spelling::check);
}

#[test]
fn step_2a_hexagons() {
    LAB.check_program(|step| drawings::check(step, Figure::Hexagon));
}

#[test]
fn step_2b_octagons() {
    LAB.check_program(|step| drawings::check(step, Figure::Octagon));
}

#[test]
fn step_3a_words() {
    LAB.check_program(words::valid);
}

#[test]
fn step_3b_wrong_words() {
    LAB.check_program(words::wrong);
}

#[test]
#[ignore = "extra credit: cargo test step_4 -- --ignored"]
fn step_4_extra_credit() {
    LAB.check_program(extra_credit::check);
}
