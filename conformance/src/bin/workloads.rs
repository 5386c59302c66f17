//! `workloads NAME` runs one of the programs that docs/performance.md has figures for.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use graphics::{Circle, GraphWin, Image, Point, Rectangle, color_rgb, random, update, update_with};
use turtle::Turtle;

/// Opens a window, draws one circle, and closes it.
fn window() {
    let win = GraphWin::new("window", 500, 500);
    Circle::new(Point::new(250, 250), 100).draw(&win);
    win.close();
}

/// 4,800 outlined squares, each shown as it is drawn.
fn tiles() {
    let win = GraphWin::new("tiles", 800, 600);
    for y in (0..600).step_by(10) {
        for x in (0..800).step_by(10) {
            let square = Rectangle::new(Point::new(x, y), Point::new(x + 10, y + 10));
            square.set_fill(color_rgb(x % 256, y % 256, 128));
            square.draw(&win);
        }
    }
    win.close();
}

/// 10,000 cells, recoloured 50 times.
fn cells() {
    let win = GraphWin::new_with("cells", 500, 500, false);
    win.set_coords(0, 0, 100, 100);
    let mut grid = Vec::new();
    for x in 0..100 {
        for y in 0..100 {
            grid.push(Rectangle::new(Point::new(x, y), Point::new(x + 1, y + 1)).draw(&win));
        }
    }
    for step in 0..50 {
        for (index, cell) in grid.iter().enumerate() {
            cell.set_fill(if (index + step) % 3 == 0 { "black" } else { "white" });
        }
        update();
    }
    win.close();
}

/// One ball, moved 5,000 times over 2,000 still circles.
fn sprite() {
    let win = GraphWin::new("sprite", 800, 600);
    for i in 0..2000 {
        Circle::new(Point::new(i * 37 % 800, i * 91 % 600), 12).draw(&win);
    }
    let ball = Circle::new(Point::new(400, 100), 15);
    ball.set_fill("red");
    ball.draw(&win);
    for i in 0..5000 {
        let angle = f64::from(i) / 100.0;
        ball.move_by(2.0 * angle.cos(), 2.0 * angle.sin());
    }
    win.close();
}

/// 160,000 plotted pixels, shown a row at a time.
fn plot() {
    let win = GraphWin::new_with("plot", 400, 400, false);
    for y in 0..400 {
        for x in 0..400 {
            win.plot(x, y, color_rgb(x % 256, y % 256, (x ^ y) % 256));
        }
        update();
    }
    win.close();
}

/// A dragon curve of 131,072 segments, shown at the end.
fn dragon() {
    turtle::setup(800, 600);
    turtle::tracer(0);
    let pen = Turtle::new();
    for i in 1..131_073 {
        pen.forward(1);
        pen.left(if (i & -i) << 1 & i != 0 { 90 } else { -90 });
    }
    turtle::update();
    turtle::bye();
}

/// Plays `show(frame)` for ever, 60 times a second if it can.
fn animate(show: impl Fn(i32)) {
    let mut due = Instant::now();
    for frame in 0.. {
        show(frame);
        due = (due + Duration::from_secs(1) / 60).max(Instant::now());
        graphics::sleep((due - Instant::now()).as_secs_f64());
    }
}

/// The pixel under one of 200 sprites. The last is the marker that frame_rate.py watches.
fn place(index: i32, frame: i32) -> (i32, i32) {
    if index == 199 {
        return (50 + frame * 3 % 500, 50);
    }
    ((index * 53 + frame * (1 + index % 3)) % 800, 80 + (index * 29 + frame) % 520)
}

/// A sprite over 18,000 long lines, and one more each frame.
fn trail() {
    turtle::setup(600, 600);
    turtle::tracer(0);
    let pen = Turtle::new_with(None, None, false);
    let stroke = || {
        pen.forward(200);
        pen.left(91);
    };
    (0..18_000).for_each(|_| stroke());
    let ball = Turtle::new_with("square", None, None);
    ball.penup();
    ball.color("red");
    animate(|frame| {
        stroke();
        ball.goto(frame * 3 % 500 - 250, 250);
        turtle::update();
    });
}

/// 200 balls that move over 10,000 still circles, or `among` them at every height.
fn sprites(among: bool) {
    let win = GraphWin::new_with("sprites", 800, 600, false);
    let ball = |(x, y)| Circle::new(Point::new(x, y), 10);
    let balls: Vec<Circle> = (0..200).map(|index| ball(place(index, 0))).collect();
    for i in 0..10_000 {
        let circle = Circle::new(Point::new(i * 37 % 797, i * 91 % 599), 8);
        circle.set_fill(color_rgb(i % 200, 200, 128));
        circle.draw(&win);
        if among && i % 50 == 49 {
            balls[i / 50].draw(&win);
        }
    }
    for (index, ball) in balls.iter().enumerate() {
        ball.set_fill(if index == 199 { "red" } else { "blue" });
        if !among {
            ball.draw(&win);
        }
    }
    animate(|frame| {
        for (index, ball) in (0..).zip(&balls) {
            let ((x, y), (to_x, to_y)) = (place(index, frame), place(index, frame + 1));
            ball.move_by(to_x - x, to_y - y);
        }
        update();
    });
}

/// 200 turtles that move over 10,000 stamps.
fn turtles() {
    turtle::setup(800, 600);
    turtle::tracer(0);
    let pen = Turtle::new_with("square", None, false);
    pen.penup();
    pen.pencolor("black");
    pen.fillcolor("green");
    for i in 0..10_000 {
        pen.goto(i * 37 % 797 - 400, 300 - i * 91 % 599);
        pen.stamp();
    }
    let herd: Vec<Turtle> = (0..200).map(|_| Turtle::new_with("turtle", None, None)).collect();
    for (index, member) in herd.iter().enumerate() {
        member.penup();
        member.color(if index == 199 { "red" } else { "blue" });
    }
    animate(|frame| {
        for (index, member) in (0..).zip(&herd) {
            let (x, y) = place(index, frame);
            member.goto(x - 400, 300 - y);
        }
        turtle::update();
    });
}

/// Prints how many times a second `frame` runs.
fn print_pace(mut frame: impl FnMut()) {
    let (start, mut frames) = (Instant::now(), 0);
    while start.elapsed() < Duration::from_secs(1) {
        frame();
        frames += 1;
    }
    println!("{frames}");
}

/// A game that never sleeps, with `count` turtles of which the first `moving` move.
fn turtle_game(count: usize, moving: usize) {
    turtle::tracer(0);
    turtle::onkeypress(turtle::bye, "q");
    turtle::listen();
    let herd: Vec<Turtle> = (0..count).map(|_| Turtle::new_with("square", None, None)).collect();
    for (index, member) in (0..).zip(&herd) {
        member.penup();
        member.sety(index % 40 * 15 - 300);
    }
    print_pace(|| {
        turtle::update();
        herd[..moving].iter().for_each(|member| member.setx((member.xcor() + 2.0) % 300.0));
    });
}

/// The same with `count` circles.
fn shape_game(count: i32, autoflush: bool) {
    let win = GraphWin::new_with("game", 600, 600, autoflush);
    let ball = |index| Circle::new(Point::new(50, index * 15 + 10), 7).draw(&win);
    let balls: Vec<Circle> = (0..count).map(ball).collect();
    let mut step = 1;
    print_pace(|| {
        win.check_key();
        step = -step;
        balls.iter().for_each(|ball| ball.move_by(step, 0));
    });
}

/// Prints how many seconds `count` frames take.
fn print_duration(count: u32, frame: impl Fn()) {
    let start = Instant::now();
    (0..count).for_each(|_| frame());
    println!("{}", start.elapsed().as_secs_f64());
}

/// A ball that crosses a photograph in three seconds.
fn film_photo() {
    let photo = Image::blank(Point::new(320, 240), 640, 480);
    for x in 0..640 {
        for y in 0..480 {
            photo.set_pixel(x, y, color_rgb(x / 3, y / 2, random::randint(90, 130)));
        }
    }
    let win = GraphWin::new_with("photo", 640, 480, false);
    photo.draw(&win);
    let ball = Circle::new(Point::new(20, 240), 15).draw(&win);
    ball.set_fill("red");
    print_duration(90, || {
        ball.move_by(6, 0);
        update_with(30);
    });
}

/// Three seconds of a game that sleeps between its frames, with turtles in opposite corners.
fn film_game() {
    turtle::tracer(0);
    turtle::bgcolor("black");
    let herd = [-280, 0, 280].map(|place| {
        let member = Turtle::new_with("square", None, None);
        member.penup();
        member.color("white");
        member.goto(place, place);
        member
    });
    print_duration(150, || {
        herd.iter().for_each(|member| member.circle_with(30, 6, 1));
        turtle::update();
        turtle::sleep(0.02);
    });
}

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("window") => window(),
        Some("tiles") => tiles(),
        Some("cells") => cells(),
        Some("sprite") => sprite(),
        Some("plot") => plot(),
        Some("dragon") => dragon(),
        Some("trail") => trail(),
        Some("sprites") => sprites(false),
        Some("sprites_among") => sprites(true),
        Some("turtles") => turtles(),
        Some("3_turtles") => turtle_game(3, 3),
        Some("40_turtles") => turtle_game(40, 40),
        Some("200_turtles_1_moving") => turtle_game(200, 1),
        Some("3_circles") => shape_game(3, true),
        Some("40_circles_no_autoflush") => shape_game(40, false),
        Some("film_photo") => film_photo(),
        Some("film_game") => film_game(),
        _ => {
            eprintln!("usage: workloads NAME, with a name from docs/performance.md");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
