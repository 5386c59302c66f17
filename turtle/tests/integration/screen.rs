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

#[test]
fn a_loop_that_asks_ends_cleanly_whenever_the_close_comes() {
    for time in (0..1500).step_by(70) {
        testing::run(&format!("wait {time}\nclose"), || {
            let t = Turtle::new();
            onkey(|| (), "a");
            listen();
            while is_open() {
                t.forward(30);
                sleep(0.2);
                circle(20);
                update();
                bgcolor("red");
                Turtle::new().write("score");
            }
            t.write("Game over");
        });
    }
    let run = testing::run_all("", || {
        while is_open() {
            bye();
            assert_eq!(textinput("Again?", ""), None);
        }
    });
    assert_eq!((run.pictures.len(), run.stopped), (1, None));
}

#[test]
fn a_program_that_asks_only_once_is_still_ended() {
    let run = testing::run_all("wait 100\nclose", || {
        is_open();
        loop {
            update();
            sleep(0.05);
        }
    });
    assert!(run.stopped.is_some());
}

/// Python raises every turtle at each update, the oldest first.
#[test]
fn turtles_that_did_not_change_come_back_on_top_at_an_update() {
    testing::run("", || {
        tracer(0);
        let [old, young, pen] = ["red", "blue", "black"].map(|color| {
            let t = Turtle::new_with("square", None, color != "black");
            t.color(color);
            t
        });
        let middle = || at(&testing::picture(), 0, 0);
        update();
        pen.dot(50);
        assert_eq!(middle(), BLACK);
        update();
        assert_eq!(middle(), [0, 0, 255]);
        old.left(90);
        update();
        assert_eq!(middle(), [0, 0, 255]);
        young.hideturtle();
        update();
        assert_eq!(middle(), [255, 0, 0]);
    });
}
