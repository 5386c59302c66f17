use turtle::*;

use crate::{BLACK, WHITE, at};

#[test]
fn setup_after_drawing_keeps_the_drawing_around_the_middle() {
    let picture = testing::run("", || {
        forward(40);
        setup(100, 60);
    });
    assert_eq!((picture.width(), picture.height(), picture.pixel(70, 30)), (100, 60, BLACK));
}

#[test]
fn a_new_screen_opens_after_bye() {
    let run = testing::run_all("", || {
        forward(100);
        bye();
        done();
        back(100);
    });
    let [first, second] = &run.pictures[..] else { panic!("{run:?}") };
    assert_eq!([at(first, 50, 0), at(second, 50, 0), at(second, -50, 0)], [BLACK, WHITE, BLACK]);
}

#[test]
fn clearscreen_gives_the_functions_a_fresh_turtle() {
    testing::run("", || {
        forward(100);
        clearscreen();
        assert_eq!((pos(), turtles().len()), (Vec2D(0.0, 0.0), 1));
    });
}

#[test]
fn save_keeps_pythons_rule_on_overwriting() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("turtle-save.ps");
    std::fs::write(&path, "old").unwrap();
    testing::run("", || {
        assert!(try_save(&path).unwrap_err().to_string().contains("already exists"));
        assert_eq!(std::fs::read(&path).unwrap(), b"old");
        save_with(&path, true);
        assert!(std::fs::read(&path).unwrap().starts_with(b"%!PS-Adobe-3.0 EPSF-3.0"));
    });
}
