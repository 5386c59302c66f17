//! An accident in a real window leaves its picture too.

use conformance::color::*;
use conformance::{probe, program};

use crate::desk::Desk;

/// Returns the exit code and stderr of an accident, whose red mark must have been saved.
fn run(name: &str) -> (Option<i32>, String) {
    let mut command = program("accident");
    command.arg(name).env_remove("RUST_BACKTRACE");
    let mut desk = Desk::run(command, "accident");
    let ended = desk.finish();
    assert_eq!(desk.saved("last.png").pixel(100, 100), RED, "{name}");
    ended
}

#[test]
#[ignore = "needs X11"]
fn the_picture_survives_process_exit() {
    let mut desk = Desk::run(probe("exits"), "probe");
    assert_eq!(desk.finish(), (Some(3), String::new()));
    assert_eq!(desk.saved("last.png").pixel(100, 100), RED);
}

#[test]
#[ignore = "needs X11"]
fn runaway_recursion_ends_with_a_message_and_deep_recursion_fits() {
    for name in ["turtle_recursion", "shape_recursion", "small_stack"] {
        let (code, errors) = run(name);
        assert_eq!(code, Some(101), "{errors}");
        assert!(
            errors.contains("maximum recursion depth") && errors.contains("accident.rs"),
            "{errors}"
        );
    }
    assert_eq!(run("deep"), (Some(0), String::new()));
}
