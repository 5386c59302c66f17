use turtle::*;

pub fn main() {
    let name = textinput("Badge", "Your name:").unwrap();
    let t = Turtle::new();
    t.color_with("navy", "gold");
    t.begin_fill();
    for _ in 0..7 {
        t.forward(100);
        t.left(360.0 / 7.0);
    }
    t.end_fill();
    t.penup();
    t.goto(-150, -60);
    t.pendown();
    t.circle_with(40, 180, None);
    t.penup();
    for step in -2..3_i32 {
        t.goto(step * 40, -150 + step.rem_euclid(3) * 30);
        t.dot_with(random::randint(10, 30), None);
    }
    t.goto(0, 250);
    t.write_with(name, None, "center", ("Arial", 16, "bold"));
    t.hideturtle();
    done();
}
