//! A recursive fractal: every branch carries two smaller trees.

use turtle::*;

fn tree(t: Turtle, length: f64, depth: i32) {
    if depth == 0 {
        t.dot_with(7, "forest green");
        return;
    }
    t.pensize(depth);
    t.pendown();
    t.forward(length);
    t.left(28);
    tree(t, length * 0.75, depth - 1);
    t.right(50);
    tree(t, length * 0.7, depth - 1);
    t.left(22);
    t.penup();
    t.back(length);
}

fn main() {
    let t = Turtle::new();
    t.hideturtle();
    t.pencolor("saddle brown");
    t.teleport(0, -280);
    t.left(90);
    no_animation(|| tree(t, 150.0, 9));
    done();
}
