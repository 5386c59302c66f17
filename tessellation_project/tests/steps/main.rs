//! The steps of the tessellation project, in the handout's order. `cargo test step_1` runs one.
//!
//! They judge the program from outside: its input, output, exit code and drawings.

mod drawings;
mod extra_credit;
mod layout;
mod menu;
mod terminal;
mod tiles;

use tiles::Figure;

const LAB: steps::Lab = steps::Lab {
    program: env!("CARGO_BIN_EXE_tessellation_project"),
    folder: concat!(env!("CARGO_TARGET_TMPDIR"), "/tessellation_project"),
};

#[test]
fn step_1_checkpoint_a() {
    LAB.check_program(|step| {
        menu::window_size(step)?;
        menu::numbers(step)?;
        drawings::check(step, Figure::Square)?;
        menu::after_a_drawing(step)?;
        drawings::check(step, Figure::Ring)?;
        drawings::ring_widths(step)
    });
}

#[test]
fn step_2_checkpoint_b() {
    LAB.check_program(|step| {
        drawings::check(step, Figure::Hexagon)?;
        drawings::check(step, Figure::Octagon)
    });
}

#[test]
fn step_3_final_code() {
    LAB.check_program(menu::words);
}

#[test]
#[ignore = "extra credit: cargo test step_4 -- --ignored"]
fn step_4_extra_credit() {
    LAB.check_program(extra_credit::check);
}
