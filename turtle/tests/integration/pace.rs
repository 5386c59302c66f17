use std::cell::{Cell, RefCell};
use std::rc::Rc;

use turtle::*;

/// How many pauses of 10 ms `draw` takes, counted by timers on the script's clock.
fn pauses(draw: impl FnOnce(Turtle) + Send) -> u32 {
    let mut count = 0;
    testing::run("", || {
        let (t, fired) = (Turtle::new(), Rc::new(Cell::new(0)));
        for tick in 1..1000 {
            let fired = Rc::clone(&fired);
            ontimer(move || fired.set(tick), tick * 10);
        }
        draw(t);
        update();
        count = fired.get();
    });
    count
}

/// The counts are how often CPython 3.14 calls its delay for the same drawing.
#[test]
fn a_square_takes_as_many_steps_as_in_python() {
    for (speed, expected) in [(1, 253), (3, 85), (6, 45), (10, 29), (0, 9)] {
        let square = |t: Turtle| {
            t.speed(speed);
            for _ in 0..4 {
                t.forward(100);
                t.left(90);
            }
        };
        assert_eq!(pauses(square), expected, "speed {speed}");
    }
}

#[test]
fn a_move_too_long_to_watch_is_a_jump() {
    assert_eq!(pauses(|t| t.forward(1e9)), 1);
}

#[test]
fn other_actions_take_as_many_steps_as_in_python() {
    assert_eq!(pauses(|t| t.circle(50)), 104);
    assert_eq!(pauses(|t| t.dot_with(9, "red")), 4);
    assert_eq!(pauses(|t| t.reset()), 2);
    assert_eq!(pauses(|t| no_animation(|| t.circle(50))), 0);
}

/// At speed 1 Python moves 10 pixels in 4 steps, and turns 10 degrees in 4 and a last one.
#[test]
fn a_timer_sees_each_step_of_a_move_and_a_turn() {
    fn look(t: Turtle, seen: Rc<RefCell<Vec<(f64, f64)>>>) {
        seen.borrow_mut().push((t.xcor(), t.heading()));
        ontimer(move || look(t, seen), 10);
    }
    testing::run("", || {
        let (t, seen) = (Turtle::new(), Rc::new(RefCell::new(Vec::new())));
        t.speed(1);
        let same = Rc::clone(&seen);
        ontimer(move || look(t, same), 0);
        t.forward(10);
        t.left(10);
        let (xs, headings): (Vec<f64>, Vec<f64>) = seen.take().into_iter().unzip();
        assert_eq!(xs[..4], [2.5, 5.0, 7.5, 10.0]);
        assert_eq!(headings[4..], [2.5, 5.0, 7.5, 10.0, 10.0]);
    });
}
