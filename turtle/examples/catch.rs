//! A keyboard game: steer the turtle with the arrow keys, and catch the berries.

use std::cell::Cell;
use std::rc::Rc;

use turtle::*;

const EDGE: f64 = 280.0;
const BERRY_PLACES: [(i32, i32); 4] = [(120, 0), (120, 160), (-200, 90), (-60, -180)];

/// Python would subclass Turtle. In Rust the struct holds one.
struct Player {
    turtle: Turtle,
    /// A `Cell` can be changed through `&self`, so callbacks can share it.
    score: Cell<usize>,
}

impl Player {
    fn new() -> Player {
        let turtle = Turtle::new_with("turtle", None, None);
        turtle.color("dark green");
        turtle.penup();
        Player { turtle, score: Cell::new(0) }
    }

    fn crawl(&self) {
        self.turtle.forward(4);
        if self.turtle.xcor().abs() > EDGE || self.turtle.ycor().abs() > EDGE {
            self.turtle.left(180);
        }
    }
}

fn show_score(scribe: Turtle, berry: Turtle, score: usize) {
    berry.goto_pos(BERRY_PLACES[score % BERRY_PLACES.len()]);
    scribe.clear();
    scribe.write_with(format!("Berries: {score}"), None, "center", ("Arial", 16, "bold"));
}

/// One frame of the game, which sets the timer for the next.
fn play(player: Rc<Player>, berry: Turtle, scribe: Turtle) {
    player.crawl();
    if player.turtle.distance_pos(berry) < 20.0 {
        player.score.set(player.score.get() + 1);
        show_score(scribe, berry, player.score.get());
    }
    update();
    ontimer(move || play(player, berry, scribe), 25);
}

fn main() {
    setup(600, 600);
    tracer(0);
    let berry = Turtle::new_with("circle", None, None);
    berry.color("crimson");
    berry.penup();
    let scribe = Turtle::new_with(None, None, false);
    scribe.teleport(0, 260);
    show_score(scribe, berry, 0);

    // `Rc` lets several closures own the one player.
    let player = Rc::new(Player::new());
    for (key, heading) in [("Right", 0), ("Up", 90), ("Left", 180), ("Down", 270)] {
        let player = Rc::clone(&player);
        onkeypress(move || player.turtle.setheading(heading), key);
    }
    listen();
    play(player, berry, scribe);
    done();
}
