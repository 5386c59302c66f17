use std::ops::Deref;
use std::rc::Rc;

use turtle::*;

struct Food(Turtle);

impl Deref for Food {
    type Target = Turtle;

    fn deref(&self) -> &Turtle {
        &self.0
    }
}

#[test]
fn whatever_derefs_to_a_turtle_is_a_position() {
    testing::run("", || {
        let (t, food) = (Turtle::new(), Food(Turtle::new()));
        food.goto(0, 40);
        assert_eq!((t.distance_pos(&food), towards_pos(&food)), (40.0, 90.0));
        let pantry = [Rc::new(food)];
        assert_eq!(pantry.iter().filter(|food| t.distance_pos(food) == 40.0).count(), 1);
        t.setpos_pos(&pantry[0]);
        assert_eq!(t.pos(), (0, 40));
    });
}

#[test]
fn a_programs_own_function_can_take_any_position() {
    fn there_and_back(places: &[impl Position], last: impl Position) -> f64 {
        places.iter().map(distance_pos).sum::<f64>() + distance_pos(last)
    }

    testing::run("", || {
        let (t, places) = (Turtle::new(), [(3, 4), (6, 8)]);
        t.goto(0, 1);
        assert_eq!(there_and_back(&places, [0, 2]), 17.0);
        assert_eq!(there_and_back(&[&t, &t], places.first().unwrap()), 7.0);
    });
}
