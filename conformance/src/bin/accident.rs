//! `accident NAME` makes one of a beginner's mistakes, after drawing a red mark at (100, 100).

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::{env, process, thread};

use graphics::{Circle, GraphWin, Image, Point};
use turtle::Turtle;

/// Prints its place, which the message must name, and repeats a statement for ever.
macro_rules! endless {
    ($statement:stmt) => {{
        println!("{}:{}", file!(), line!());
        loop {
            $statement
        }
    }};
}

fn window() -> GraphWin {
    let win = GraphWin::new("accident", 200, 200);
    win.plot(100, 100, "red");
    win
}

fn pen() -> Turtle {
    turtle::setup(200, 200);
    turtle::tracer(0);
    let t = Turtle::new_with(None, None, false);
    t.dot_with(9, "red");
    t.teleport(500, 500);
    t
}

#[expect(unconditional_recursion, reason = "that is the accident")]
#[rustfmt::skip]
fn no_base_case(first: bool, t: Option<Turtle>) {
    if first { println!("{}:{}", file!(), line!() + 1) }
    if let Some(t) = t { t.left(30) } else { _ = Point::new(1, 2); }
    no_base_case(false, t);
    println!("never");
}

fn spiral(t: Turtle, levels: i32) -> i32 {
    t.forward(1);
    if levels == 0 { 0 } else { spiral(t, levels - 1) + 1 }
}

fn with_stack(bytes: usize, program: fn()) {
    if thread::Builder::new().stack_size(bytes).spawn(program).unwrap().join().is_err() {
        process::exit(101);
    }
}

/// Draws as it is dropped.
struct Sprite(Box<dyn Fn()>);

impl Drop for Sprite {
    fn drop(&mut self) {
        self.0();
        println!("dropped");
    }
}

/// The key `r` replaces the handler, and `c` closes the window.
fn dropped_shape() {
    let win = window();
    let bind = || {
        let same = win.share();
        let sprite = Sprite(Box::new(move || Point::new(1, 1).draw(&same).undraw()));
        win.set_mouse_handler(move |_| _ = &sprite);
    };
    bind();
    match win.try_get_key().as_deref() {
        Ok("r") => bind(),
        Ok("c") => win.close(),
        _ => {}
    }
}

fn dropped_turtle() {
    let t = pen();
    let bind = move || {
        let sprite = Sprite(Box::new(move || t.forward(turtle::xcor())));
        turtle::onscreenclick(move |_, _| _ = &sprite);
    };
    bind();
    turtle::onkey(bind, "r");
    turtle::onkey(turtle::bye, "c");
    turtle::listen();

    turtle::is_open();
    turtle::update();
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static REPLACED: AtomicUsize = AtomicUsize::new(0);
const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;

/// Installs a handler, or with 0 the default, and returns the old one.
#[allow(unsafe_code)]
fn on_signal(number: i32, handler: usize) -> usize {
    unsafe extern "C" {
        fn signal(number: i32, handler: usize) -> usize;
    }
    // SAFETY: the handler is the default or `own_handler`.
    unsafe { signal(number, handler) }
}

/// Like some libraries' handlers, it calls the one that it replaced.
#[allow(unsafe_code)]
extern "C" fn own_handler(number: i32) {
    if let replaced @ 2.. = REPLACED.load(Ordering::SeqCst) {
        // SAFETY: `signal` returned it, and it is neither of the two special values.
        unsafe { std::mem::transmute::<usize, extern "C" fn(i32)>(replaced)(number) };
    }
    INTERRUPTED.store(true, Ordering::SeqCst);
}

fn with_own_handler(window_first: bool) {
    window_first.then(window);
    REPLACED.store(on_signal(SIGINT, own_handler as *const () as usize), Ordering::SeqCst);
    (!window_first).then(window);
    println!("ready");
    while !INTERRUPTED.load(Ordering::SeqCst) {
        thread::yield_now();
    }
    thread::sleep(std::time::Duration::from_millis(500));
}

fn main() {
    // Tests that run in the background, or under `nohup`, would pass these on as ignored.
    on_signal(SIGINT, 0);
    on_signal(SIGHUP, 0);
    let arguments: Vec<String> = env::args().collect();
    match arguments[1].as_str() {
        "turtle_recursion" => no_base_case(true, Some(pen())),
        "shape_recursion" => {
            window();
            no_base_case(true, None);
        }
        "small_stack" => with_stack(512 << 10, || no_base_case(true, Some(pen()))),
        "deep" => with_stack(1 << 20, || println!("{}", spiral(pen(), 5000))),
        name @ ("shapes" | "points" | "images") => match (name, &window()) {
            ("shapes", win) => endless!(_ = Circle::new(Point::new(500, 50), 20).draw(win)),
            ("points", win) => endless!(win.plot(1, 1, "blue")),
            (_, win) => endless!(_ = Image::blank(Point::new(900, 0), 500, 500).draw(win)),
        },
        name @ ("strokes" | "stamps" | "turtles" | "draws_on") => match (name, pen()) {
            ("strokes", t) => endless!(t.forward(1)),
            ("stamps", t) => endless!(_ = t.stamp()),
            ("turtles", _) => endless!(Turtle::new().color("blue")),
            (_, t) => endless!(t.left(1)),
        },
        "spins" => {
            window();
            endless!(std::hint::spin_loop());
        }
        "handler_before" => with_own_handler(false),
        "handler_after" => with_own_handler(true),
        "exits" => {
            window();
            thread::spawn(|| process::exit(3)).join().ok();
        }
        // On Windows the main thread's values may never be dropped.
        "dropped_shape" if cfg!(windows) => with_stack(1 << 20, dropped_shape),
        "dropped_turtle" if cfg!(windows) => with_stack(1 << 20, dropped_turtle),
        "dropped_shape" => dropped_shape(),
        "dropped_turtle" => dropped_turtle(),
        "no_window" => graphics::sleep(0),
        "sized" => drop(GraphWin::new("accident", arguments[2].parse::<usize>().unwrap(), 50)),
        name => panic!("there is no accident named `{name}`"),
    }
}
