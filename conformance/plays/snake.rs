use turtle::*;

const EDGE: f64 = 100.0;
static SCORE: Global<i32> = Global::new(|| 0);
static HIGH_SCORE: Global<i32> = Global::new(|| 0);
static DIRECTION: Global<&str> = Global::new(|| "stop");
static HEAD: Global<Turtle> = Global::new(Turtle::new);
static PEN: Global<Turtle> = Global::new(Turtle::new);

fn show_score() {
    PEN.get().clear();
    let text = format!("Score: {}  Best: {}", SCORE.get(), HIGH_SCORE.get());
    PEN.get().write_with(text, None, "center", ("Courier", 12, "bold"));
}

fn turn(new: &'static str, opposite: &str) {
    if DIRECTION.get() != opposite {
        DIRECTION.set(new);
    }
}

fn move_head() {
    if DIRECTION.get() == "up" {
        HEAD.get().sety(HEAD.get().ycor() + 20.0);
    } else if DIRECTION.get() == "down" {
        HEAD.get().sety(HEAD.get().ycor() - 20.0);
    } else if DIRECTION.get() == "left" {
        HEAD.get().setx(HEAD.get().xcor() - 20.0);
    } else if DIRECTION.get() == "right" {
        HEAD.get().setx(HEAD.get().xcor() + 20.0);
    }
}

pub fn main() {
    let mut segments: Vec<Turtle> = Vec::new();

    let screen = Screen::new();
    screen.title("Snake");
    screen.bgcolor("dark green");
    screen.setup(300, 300);
    screen.tracer(0);

    let head = HEAD.get();
    head.shape("square");
    head.penup();

    let food = Turtle::new();
    food.shape("circle");
    food.color("red");
    food.penup();
    food.goto(0, 60);

    let pen = PEN.get();
    pen.hideturtle();
    pen.color("white");
    pen.penup();
    pen.goto(0, 120);

    screen.listen();
    screen.onkeypress(|| turn("up", "down"), "Up");
    screen.onkeypress(|| turn("down", "up"), "Down");
    screen.onkeypress(|| turn("left", "right"), "Left");
    screen.onkeypress(|| turn("right", "left"), "Right");
    show_score();

    let mut lives = 5;
    println!("ready");
    while lives > 0 {
        screen.update();
        if head.xcor().abs() > EDGE || head.ycor().abs() > EDGE {
            println!("crashed at {} with length {}", head.pos(), segments.len());
            head.goto(0, 0);
            DIRECTION.set("stop");
            for segment in &segments {
                segment.hideturtle();
            }
            segments.clear();
            SCORE.set(0);
            lives -= 1;
            show_score();
        }
        if DIRECTION.get() != "stop" && head.distance_pos(food) < 45.0 {
            food.goto(random::randrange_with(-80, 81, 20), random::randrange_with(-80, 81, 20));
            let segment = Turtle::new();
            segment.shape("square");
            segment.color("grey");
            segment.penup();
            segments.push(segment);
            SCORE.set(SCORE.get() + 10);
            if SCORE.get() > HIGH_SCORE.get() {
                HIGH_SCORE.set(SCORE.get());
            }
            println!("ate, and the food is now at {}", food.pos());
            show_score();
        }
        for i in (1..segments.len()).rev() {
            segments[i].goto_pos(segments[i - 1].pos());
        }
        if !segments.is_empty() {
            segments[0].goto_pos(head.pos());
        }
        move_head();
        sleep(0.05);
    }
    println!("best {}", HIGH_SCORE.get());
}
