use std::cell::Cell;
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
