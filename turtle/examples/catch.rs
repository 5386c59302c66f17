//! A keyboard game: steer the turtle with the arrow keys, and catch the berries.

use turtle::*;

const EDGE: f64 = 280.0;
const BERRY_PLACES: [(i32, i32); 4] = [(120, 0), (120, 160), (-200, 90), (-60, -180)];

// What Python would keep in variables at the top of the file.
static PLAYER: Global<Turtle> = Global::new(|| make_turtle("turtle", "dark green"));
static BERRY: Global<Turtle> = Global::new(|| make_turtle("circle", "crimson"));
static SCRIBE: Global<Turtle> = Global::new(|| make_turtle("blank", "black"));
static SCORE: Global<usize> = Global::new(|| 0);

fn make_turtle(shape: &str, color: &str) -> Turtle {
    let t = Turtle::new();
    t.shape(shape);
    t.color(color);
    t.penup();
    t
}

fn next_berry() {
    BERRY.get().goto_pos(BERRY_PLACES[SCORE.get() % BERRY_PLACES.len()]);
    let text = format!("Berries: {}", SCORE.get());
    SCRIBE.get().clear();
    SCRIBE.get().write_with(text, None, "center", ("Arial", 16, "bold"));
}

/// One frame of the game, which sets the timer for the next.
fn play() {
    let player = PLAYER.get();
    player.forward(4);
    if player.xcor().abs() > EDGE || player.ycor().abs() > EDGE {
        player.left(180);
    }
    if player.distance_pos(BERRY.get()) < 20.0 {
        SCORE.set(SCORE.get() + 1);
        next_berry();
    }
    update();
    ontimer(play, 25);
}

fn main() {
    setup(600, 600);
    tracer(0);
    SCRIBE.get().goto(0, 260);
    next_berry();

    onkeypress(|| PLAYER.get().setheading(0), "Right");
    onkeypress(|| PLAYER.get().setheading(90), "Up");
    onkeypress(|| PLAYER.get().setheading(180), "Left");
    onkeypress(|| PLAYER.get().setheading(270), "Down");
    listen();
    play();
    done();
}
