//! The programs that use the turtle.

use std::time::Instant;

use turtle::*;

use crate::report_resources;

crate::programs!(handlers timers game_loop dialogs endless slow_callback untraced resizable frames unslept
    unseen watchful);

fn start() -> Turtle {
    setup(400, 300);
    title("probe");
    Turtle::new_with("square", None, None)
}

fn handlers() {
    let t = start();
    onkeypress(|| println!("press Up"), "Up");
    onkey(|| println!("release Up"), "Up");
    onkeypress(|| println!("other key"), None);
    listen();
    for button in 1..=3 {
        onscreenclick_with(move |x, y| println!("button {button} at {x} {y}"), button, None);
    }
    t.onclick(|_, _| println!("on the turtle"));
    t.speed(0); // Or, as in Python, the release could come in the middle of a move.
    t.ondrag(move |x, y| t.goto(x, y));
    t.onrelease(move |_, _| println!("dropped at {}", t.pos()));
    println!("ready");
    done();
    println!("after the loop");
}

fn timers() {
    start();
    let began = Instant::now();
    for delay in [300, 100, 200] {
        ontimer(move || println!("{delay} {}", began.elapsed().as_millis() >= delay), delay);
    }
    ontimer(bye, 400);
    done();
    println!("after the loop");
}

fn game_loop() {
    let t = start();
    tracer(0);
    onkey(move || t.forward(1), "space");
    listen();
    println!("ready");
    while t.xcor() < 200.0 {
        update();
        sleep(0.02);
    }
    println!("arrived");
}

fn dialogs() {
    start();
    println!("ready");
    println!("{:?}", textinput("Name", "Who plays?"));
    println!("{:?}", numinput_with("Level", "Which level?", 3, 1, 9));
    println!("{:?}", numinput("Lives", "How many?"));
    println!("{:?}", numinput_with("Stake", "How much?", 2.5, None, None));
    println!("{:?}", textinput("Motto", "Which?"));
}

fn endless() {
    let t = start();
    println!("ready");
    loop {
        t.circle(50);
    }
}

/// Never updates, and never waits.
fn unseen() {
    let t = start();
    tracer(0);
    println!("ready");
    loop {
        t.forward(5);
        t.left(3);
    }
}

fn watchful() {
    let (t, screen) = (start(), Screen::new());
    println!("ready");
    while screen.is_open() {
        t.circle(50);
        screen.update();
        sleep(0.05);
    }
    println!("score saved");
}

fn slow_callback() {
    let t = start();
    t.speed(1);
    let work = move || {
        println!("ready");
        t.left(100_000);
    };
    ontimer(work, 0);
    done();
    println!("after the loop");
}

fn untraced() {
    let t = start();
    t.color("red");
    tracer(0);
    t.goto(100, 0);
    t.write_with("█", None, "center", ("Arial", 100));
    crate::sleep_until_the_test_goes_on();
    update();
    input("ready\n");
}

fn resizable() {
    start().color("red");
    onscreenclick(|x, y| println!("{x} {y} in {} x {}", window_width(), window_height()));
    println!("ready");
    done();
}

fn frames() {
    let t = start();
    tracer(0);
    for count in [10_000, 100_000] {
        for frame in 0..count {
            t.clear();
            t.fill(|| t.circle_with(20, None, 4));
            t.write(frame);
            t.stamp();
            update();
        }
        report_resources();
    }
}

/// Prints the seconds that 5,000 frames of a game with no `sleep` take.
fn unslept() {
    let t = start();
    tracer(0);
    onkey(bye, "q");
    listen();
    let began = time();
    for _ in 0..5000 {
        t.left(1);
        update();
    }
    println!("{}", time() - began);
}
