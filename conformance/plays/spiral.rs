use turtle::*;

static T: Global<Turtle> = Global::new(Turtle::new);

fn star(x: f64, y: f64, size: f64) {
    T.get().penup();
    T.get().goto(x, y);
    T.get().pendown();
    T.get().color(colorsys::hls_to_rgb(random::random(), 0.8, 1));
    T.get().begin_fill();
    for _ in 0..5 {
        T.get().forward(size);
        T.get().right(144);
    }
    T.get().end_fill();
}

fn spiral(sides: i32, steps: i32) {
    T.get().penup();
    T.get().home();
    T.get().pendown();
    let mut hue = 0.0;
    for i in 0..steps {
        T.get().pencolor(colorsys::hsv_to_rgb(hue, 1, 1));
        T.get().pensize(i as f64 / 50.0 + 1.0);
        T.get().forward(i);
        T.get().left(360.0 / sides as f64 + 1.0);
        hue += 1.0 / steps as f64;
        if i % 30 == 0 {
            println!("{i} {} {}", T.get().pos(), T.get().get_pencolor());
        }
    }
}

pub fn main() {
    let screen = Screen::new();
    screen.setup(500, 500);
    screen.bgcolor("black");
    screen.tracer(20);
    T.get().hideturtle();
    T.get().speed(0);

    for angle in (0..360).step_by(30) {
        let distance = random::gauss(210, 10);
        let x = distance * (angle as f64).to_radians().cos();
        let y = distance * (angle as f64).to_radians().sin();
        star(x, y, random::uniform(8, 20));
        println!("{} {}", T.get().pos(), T.get().get_fillcolor());
    }
    spiral(random::randint(5, 7), 150);
    screen.update();
    println!("ready");
    screen.exitonclick();
    println!("clicked");
}
