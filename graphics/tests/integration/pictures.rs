use graphics::testing::Picture;
use graphics::*;

use crate::{RED, failure, scratch};

fn ring_at(x: i32) -> Picture {
    testing::run("", move || drop(Circle::new(Point::new(x, 100), 20).draw(&GraphWin::default())))
}

#[test]
fn a_mismatch_fails_and_writes_a_picture_of_the_difference() {
    let folder = scratch("mismatch");
    ring_at(50).save(folder.join("ring.png"));
    ring_at(51).assert_matches(folder.join("ring.png"), 0);
    assert!(!folder.join("ring.diff.png").exists());

    let message = failure("", || ring_at(150).assert_matches(folder.join("ring.png"), 0.05));
    assert!(message.contains("ring.diff.png"), "{message}");
    let map = Picture::open(folder.join("ring.diff.png"));
    assert_eq!(
        [map.pixel(70, 100), map.pixel(170, 100), map.pixel(100, 100)],
        [RED, RED, [255; 3]]
    );
}

#[test]
fn pictures_of_different_sizes_never_match() {
    assert_eq!(
        ring_at(50).difference(&testing::run("", || drop(GraphWin::new("", 200, 201)))),
        1.0
    );
}

#[test]
fn a_program_that_is_cut_short_fails_its_test() {
    let message = failure("", || drop(testing::run("", || drop(GraphWin::default().get_key()))));
    assert!(
        message.contains("did not reach its end") && message.contains("pictures.rs"),
        "{message}"
    );
}

#[test]
fn parallel_tests_keep_their_own_input_and_windows() {
    std::thread::scope(|scope| {
        for x in 0..16 {
            scope.spawn(move || {
                let run = testing::run_all(&format!("click {x} 0\n").repeat(50), || {
                    let win = GraphWin::new("", 16, 1);
                    (0..50).for_each(|_| win.plot(win.get_mouse().get_x(), 0, "red"));
                });
                assert_eq!(run.pictures.len(), 1);
                assert!(
                    (0..16)
                        .all(|column| (run.pictures[0].pixel(column, 0) == RED) == (column == x))
                );
            });
        }
    });
}
