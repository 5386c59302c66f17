use turtle::*;

fn make_piece(x: f64, height: f64) -> Turtle {
    let piece = Turtle::new_with("square", None, None);
    piece.color("white");
    piece.shapesize_with(height, 1, None);
    piece.penup();
    piece.goto(x, 0);
    piece
}

static LEFT: Global<Turtle> = Global::new(|| make_piece(-220.0, 5.0));
static RIGHT: Global<Turtle> = Global::new(|| make_piece(220.0, 5.0));
static BALL: Global<Turtle> = Global::new(|| make_piece(0.0, 1.0));
static DX: Global<f64> = Global::new(|| 0.0);
static DY: Global<f64> = Global::new(|| 0.0);
static SCORES: Global<[i32; 2]> = Global::new(|| [0, 0]);
static BOARD: Global<Turtle> = Global::new(|| Turtle::new_with(None, None, false));

fn slide(paddle: Turtle, step: f64) {
    paddle.sety((paddle.ycor() + step).clamp(-100.0, 100.0));
    println!("paddles at {} {}", LEFT.get().ycor().round(), RIGHT.get().ycor().round());
}

fn serve() {
    if DX.get() == 0.0 {
        DX.set(*random::choice(&[-0.5, 0.5]));
        DY.set(random::uniform(-0.4, 0.4));
    }
}

fn point_for(player: usize) {
    SCORES.with(|scores| scores[player] += 1);
    BOARD.get().clear();
    let text = format!("{} : {}", SCORES.get()[0], SCORES.get()[1]);
    BOARD.get().write_with(text, None, "center", ("Courier", 20, "normal"));
    BALL.get().home();
    DX.set(0.0);
    DY.set(0.0);
    println!("score {:?}", SCORES.get());
}

pub fn main() {
    let screen = Screen::new();
    screen.title("Pong");
    screen.bgcolor("black");
    screen.setup(500, 300);
    screen.tracer(0);

    let left = LEFT.get();
    let right = RIGHT.get();
    let ball = BALL.get();
    BOARD.get().color("white");
    BOARD.get().teleport(0, 110);

    screen.listen();
    screen.onkeypress(move || slide(left, 20.0), "w");
    screen.onkeypress(move || slide(left, -20.0), "s");
    screen.onkeypress(move || slide(right, 20.0), "Up");
    screen.onkeypress(move || slide(right, -20.0), "Down");
    screen.onkey(serve, "space");

    println!("ready");
    while SCORES.get().iter().sum::<i32>() < 3 {
        screen.update();
        if DX.get() == 0.0 {
            sleep(0.02);
        }
        ball.goto(ball.xcor() + DX.get(), ball.ycor() + DY.get());
        if ball.ycor().abs() > 140.0 {
            DY.set(-DY.get());
            println!("wall");
        }
        let paddle = if DX.get() > 0.0 { right } else { left };
        if (ball.xcor() - paddle.xcor()).abs() < 20.0 && (ball.ycor() - paddle.ycor()).abs() < 60.0
        {
            DX.set(DX.get() * -1.5);
            println!("hit at {:.1}", ball.ycor());
        }
        if ball.xcor() > 250.0 {
            point_for(0);
        } else if ball.xcor() < -250.0 {
            point_for(1);
        }
    }
    println!("{}", if SCORES.get()[0] > SCORES.get()[1] { "left wins" } else { "right wins" });
}
