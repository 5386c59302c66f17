//! A drawing: twelve filled petals, each made of two arcs.

use turtle::*;

fn petal(t: Turtle, radius: f64) {
    t.begin_fill();
    for _ in 0..2 {
        t.circle_with(radius, 60, None);
        t.left(120);
    }
    t.end_fill();
}

fn main() {
    let screen = Screen::new();
    screen.bgcolor("ivory");
    let t = Turtle::new();
    t.speed("fastest");
    t.pensize(2);
    for i in 0..12 {
        t.color_with("maroon", (1.0, 0.3 + 0.05 * f64::from(i), 0.3));
        petal(t, 220.0);
        t.left(30);
    }
    t.dot_with(70, "gold");
    t.hideturtle();
    screen.exitonclick();
}
