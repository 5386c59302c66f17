use turtle::*;

fn ring() {
    bgcolor("light blue");
}

pub fn main() {
    let walker = Turtle::new_with("turtle", None, None);
    onkey(move || walker.forward(30), "Up");
    onkey(move || walker.left(45), "Left");
    onkey(move || walker.dot_with(50, "purple"), "F7");
    onscreenclick(move |x, y| walker.goto(x, y));
    ontimer(ring, 300);
    listen();
    done();
}
