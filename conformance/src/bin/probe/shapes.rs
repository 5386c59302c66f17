//! The programs that use graphics.

use graphics::*;

use crate::{announce_soon, report_resources, wait_for_the_test};

crate::programs!(clicks keys held_keys earlier_click blocked held_back form entry two_windows bounce
    many_windows crash mistake terminal gallery lettering scaling threads);

pub fn window() -> GraphWin {
    GraphWin::new("probe", 300, 200)
}

pub fn square(win: &GraphWin, color: &str) -> Rectangle {
    let square = Rectangle::new(Point::new(10, 10), Point::new(60, 60));
    square.set_fill(color);
    square.draw(win)
}

fn clicks() {
    let win = window();
    announce_soon();
    loop {
        println!("{}", win.get_mouse());
    }
}

fn keys() {
    let win = window();
    announce_soon();
    loop {
        println!("{}", win.get_key());
    }
}

/// Prints which of some keys are down, whenever that changes.
fn held_keys() {
    let win = window();
    println!("ready");
    let mut before = Vec::new();
    loop {
        let mut down = vec!["Left", "w", "W", "Shift_L"];
        down.retain(|key| win.is_key_down(key));
        if down != before {
            println!("{down:?}");
        }
        before = down;
        sleep(0.01);
    }
}

fn earlier_click() {
    let win = window();
    wait_for_the_test();
    announce_soon();
    println!("{}", win.get_mouse());
}

fn blocked() {
    let win = window();
    square(&win, "blue").set_fill("red");
    wait_for_the_test();
    square(&win, "green");
    input("ready\n");
    square(&win, "yellow");
    println!("ready");
    std::thread::sleep(std::time::Duration::from_secs(60));
}

fn held_back() {
    let win = GraphWin::new_with("probe", 300, 200, false);
    let shape = square(&win, "red");
    update();
    shape.set_fill("blue");
    crate::sleep_until_the_test_goes_on();
    update();
    input("ready\n");
}

fn form() {
    let win = window();
    let first = Entry::new(Point::new(150, 50), 8).draw(&win);
    let second = Entry::new(Point::new(150, 100), 8).draw(&win);
    announce_soon();
    win.get_mouse();
    println!("{}|{}", first.get_text(), second.get_text());
}

/// Prints the text at each click beside the box, and starts again. Character n begins at 50 + 10 n.
fn entry() {
    let win = window();
    let entry = Entry::new(Point::new(150, 50), 20).draw(&win);
    entry.set_face("courier");
    loop {
        entry.set_text("one two three");
        announce_soon();
        win.get_mouse();
        println!("{}", entry.get_text());
    }
}

fn two_windows() {
    let (first, second) = (GraphWin::new("other", 100, 100), window());
    first.set_background("red");
    second.set_background("blue");
    announce_soon();
    println!("{} {}", second.try_get_mouse().is_ok(), first.is_open());
}

fn bounce() {
    let shape = square(&window(), "red");
    println!("ready");
    for step in 0_u64.. {
        shape.move_by(if step % 40 < 20 { 1 } else { -1 }, 0);
        sleep(0.02);
    }
}

fn many_windows() {
    for _ in 0..2 {
        for _ in 0..200 {
            let win = window();
            square(&win, "red");
            Entry::new(Point::new(150, 50), 8).draw(&win);
            let same = win.share();
            win.set_mouse_handler(move |_| same.close());
            win.close();
        }
        report_resources();
    }
}

/// What `cargo test` does to tests that open real windows.
fn threads() {
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| (0..15).for_each(|_| window().close()));
        }
    });
}

fn crash() {
    square(&window(), "red");
    panic!("a student's bug");
}

fn mistake() {
    println!("{}:{}", file!(), line!() + 1);
    Circle::new(Point::new(0, 0), 5).set_fill("rde");
}

fn terminal() {
    println!("{:?} {:?} {}", input("a? "), input("b? "), try_input("c? ").is_err());
}

/// One of every kind of mark but text, for the vector formats.
fn gallery() {
    let win = GraphWin::new("probe", 400, 300);
    win.set_background("ivory");
    let star =
        [(60, 110), (96, 210), (6, 148), (114, 148), (24, 210)].map(|(x, y)| Point::new(x, y));
    let arrow = Line::new(Point::new(130, 200), Point::new(230, 120));
    arrow.set_arrow("both");
    let shapes: [GraphicsObject; 6] = [
        Rectangle::new(Point::new(20, 20), Point::new(90, 80)).into(),
        Oval::new(Point::new(110, 20), Point::new(230, 80)).into(),
        Circle::new(Point::new(300, 60), 40).into(),
        Polygon::new(star).into(),
        arrow.into(),
        Line::new(Point::new(-1e12, 250.0 - 1e11), Point::new(1e12, 250.0 + 1e11)).into(),
    ];
    for (index, shape) in shapes.iter().enumerate() {
        shape.set_outline("navy");
        shape.set_fill(["gold", "tomato", "sea green"][index % 3]);
        shape.set_width(index + 1);
        shape.draw(&win);
    }
    let image = Image::blank(Point::new(320, 170), 61, 50);
    for (x, y) in (0..61)
        .flat_map(|x| (0..50).map(move |y| (x, y)))
        .filter(|(x, y)| (x / 10 + y / 10) % 2 == 0)
    {
        image.set_pixel(x, y, color_rgb(x / 10 * 40, y / 10 * 60, 200));
    }
    image.draw(&win);
}

fn lettering() {
    let win = GraphWin::new("probe", 400, 200);
    win.set_background("white");
    let lines = [
        ("helvetica", "normal", r"<b>&)\ (café)"),
        ("times roman", "italic", "Ωμέγα 'x'"),
        ("courier", "bold", "a  -  `b`"),
    ];
    for (row, (face, style, text)) in lines.into_iter().enumerate() {
        let label = Text::new(Point::new(200, 40 + 60 * row), text).draw(&win);
        label.set_face(face);
        label.set_style(style);
        label.set_size(24);
    }
}

/// Prints the seconds it takes to draw, undraw and clear 20,000 shapes, and then 200,000.
fn scaling() {
    let win = GraphWin::new("probe", 800, 600);
    turtle::tracer(0);
    for count in [20_000, 200_000] {
        let start = time();
        let circle = |i| Circle::new(Point::new(i * 37 % 800, i * 91 % 600), 8).draw(&win);
        let circles: Vec<Circle> = (0..count).map(circle).collect();
        let drawn = time();
        circles.iter().for_each(|circle| circle.undraw());
        let undrawn = time();
        (0..count).for_each(|_| turtle::dot(8));
        turtle::update();
        let dotted = time();
        turtle::clear();
        turtle::update();
        println!("{} {} {}", drawn - start, undrawn - drawn, time() - dotted);
    }
}
