//! A report names the cause of a slip where there is evidence for one, and otherwise names none.

use std::sync::LazyLock;

use crate::pair::Pair;
use crate::translations::Translations;

/// `words` must be in the report, and those with a `!` in front must not. `|` ends a line of Python.
fn check(name: &'static str, python: &str, script: &str, words: &[&str]) {
    let pair = Pair::new(name, &python.replace('|', "\n")).script(script);
    let mut report = pair.against(&BUILT.program(name)).ends_with(1);
    println!("{}", report.text);
    for words in words {
        report = match words.strip_prefix('!') {
            Some(words) => report.does_not_say(words),
            None => report.says(words),
        };
    }
}

macro_rules! reports {
    ($($name:ident: $python:literal, $script:literal, $rust:literal, $($words:literal),+;)*) => {
        static BUILT: LazyLock<Translations> = LazyLock::new(|| {
            let source = |text: &str| format!("#![allow(unused)] {}", text.replace(" ¶ ", "\n"));
            Translations::build("hints", [$((stringify!($name), source($rust))),*])
        });
        $(
            #[test]
            #[ignore = "needs Python"]
            fn $name() {
                check(stringify!($name), $python, $script, &[$($words),+]);
            }
        )*
    };
}

// In the Rust, ` ¶ ` ends a line.
reports! {
    random_call_left_out:
        "from random import *|spare = randrange(10)|print(randrange(999), randrange(999))", "",
        r#"use turtle::random::*; pub fn main() { ¶ println!("{} {}", randrange(999), randrange(999)); }"#,
        "leaves this call out", "game.py:2: spare";
    one_of_equal_random_calls_left_out:
        "from random import *|spare = random()|print(random(), random())", "",
        r#"use turtle::random::*; pub fn main() { ¶ println!("{:?} {:?}", random(), random()); }"#,
        "leaves this call out", "game.py:2: spare";
    randint_for_randrange:
        "from random import *|print([randrange(1, 8) for _ in range(20)])", "",
        r#"use turtle::random::*; pub fn main() { ¶ println!("{:?}", [0; 20].map(|_| randint(1, 8))); }"#,
        "calls randrange(1, 8)", "calls randint(1, 8)", "can give b";
    random_calls_swapped:
        "from random import *|x = randint(1, 900)|y = randint(1, 40)|print(x, y)", "",
        r#"use turtle::random::*; pub fn main() { ¶ let y = randint(1, 40); ¶ let x = randint(1, 900); ¶ println!("{x} {y}"); }"#,
        "in the other order", "game.py:2: x =", "swapped.rs:2: let y";
    random_call_spelt_otherwise_is_not_blamed:
        "from random import *|print(randint(0, 5))|print('left')", "",
        r#"use turtle::random as rand; pub fn main() { ¶ println!("{}", rand::randrange(6)); ¶ println!("right"); }"#,
        "!out of step", "!Hint";

    callers_are_named:
        "from graphics import *|def say(y, words):|    Text(Point(99, y), words).draw(win)|win = GraphWin()|say(30, 'Tea')|say(70, 'Cake')|say(110, 'Jam')", "",
        r#"use graphics::*; fn say(win: &GraphWin, y: i32, words: &str) { ¶ Text::new(Point::new(99, y), words).draw(win); ¶ } ¶ pub fn main() { let win = GraphWin::default(); ¶ say(&win, 30, "Tea"); ¶ say(&win, 70, "Coke"); ¶ say(&win, 110, "Jam"); }"#,
        "called from game.py:6", "named.rs:6", "!right so far";
    callers_of_a_crash_are_named:
        "print(1)|print(2)", "",
        r#"fn show(n: usize) { ¶ println!("{}", [1][n]); ¶ } ¶ pub fn main() { ¶ show(0); ¶ show(1); }"#,
        "crash_are_named.rs:2", "crash_are_named.rs:6";

    nothing_written_yet:
        "import turtle|pen = turtle.Turtle()|pen.circle(30)", "", "pub fn main() {}",
        "0%", "as far as this line:\n    game.py:2";
    next_line_calls_a_finished_function:
        "from graphics import *|def say(y):|    Text(Point(99, y), y).draw(win)|win = GraphWin()|say(30)|win.getMouse()|say(70)|win.getMouse()", "click 1 1|click 2 2",
        "use graphics::*; pub fn main() { let win = GraphWin::default(); ¶ Text::new(Point::new(99, 30), 30).draw(&win); ¶ win.get_mouse(); }",
        "right so far", "50%", "as far as this line:\n    game.py:7", "!Hint";
    next_line_is_the_first_stroke:
        "from turtle import *|penup()|goto(-50, 0)|pendown()|forward(90)|left(90)|forward(20)|done()", "",
        "pub fn main() { turtle::penup(); }",
        "right so far", "as far as this line:\n    game.py:5";
    next_line_changes_a_shape:
        "from graphics import *|win = GraphWin()|ball = Circle(Point(50, 50), 9)|ball.draw(win)|ball.setFill('red')|ball.move(30, 0)", "",
        "use graphics::*; pub fn main() { Circle::new(Point::new(50, 50), 9).draw(&GraphWin::default()); }",
        "as far as this line:\n    game.py:5";
    next_line_prints:
        "print('one')|print('two')|print('three')|print('four')", "", r#"pub fn main() { println!("one"); }"#,
        "25%", "as far as this line:\n    game.py:2";
    next_line_follows_a_dialog:
        "from turtle import *|name = textinput('Hi', 'Name?')|write(name)", "answer Al",
        r#"pub fn main() { turtle::textinput("Hi", "Name?"); }"#,
        "as far as this line:\n    game.py:3";
    next_line_waits:
        "import turtle|turtle.forward(9)|turtle.done()", "", "pub fn main() { turtle::forward(9); }",
        "Rust has ended", "as far as this line:\n    game.py:3";
    a_gap_is_not_right_so_far:
        "from turtle import *|dot(50)|forward(90)|write('end')", "",
        r#"use turtle::*; pub fn main() { forward(90); write("end"); }"#,
        "game.py:2", "!right so far";
    a_wrong_stroke_is_not_right_so_far:
        "from turtle import *|forward(90)|left(90)|forward(40)", "", "pub fn main() { turtle::forward(70); }",
        "!right so far";

    listen_is_missing:
        "from turtle import *|onkey(lambda: forward(20), 'Up')|listen()|done()", "key Up",
        r#"use turtle::*; pub fn main() { onkey(|| forward(20), "Up"); ¶ // listen(); ¶ done(); }"#,
        "calls `listen`";
    another_key_is_not_a_missing_listen:
        "from turtle import *|onkey(lambda: forward(20), 'Up')|listen()|done()", "key Up",
        r#"use turtle::*; pub fn main() { onkey(|| forward(20), "Down"); listen(); done(); }"#,
        "!Hint";
    update_is_missing_from_a_game:
        "from turtle import *; import time|penup()|tracer(0)|for _ in range(9):|    forward(9)|    update()|    time.sleep(0.1)", "",
        "use turtle::*; pub fn main() { penup(); tracer(0); for _ in 0..9 { forward(9); sleep(0.1); } }",
        "`update` missing";
    sleep_is_too_long:
        "from turtle import *; import time|penup(); tracer(0); onkey(lambda: left(90), 'Up'); listen()|while True:|    forward(5); update()|    time.sleep(0.1)", "wait 1000|key Up|wait 1000|close",
        r#"use turtle::*; pub fn main() { penup(); tracer(0); onkey(|| left(90), "Up"); listen(); ¶ loop { forward(5); update(); ¶ sleep(0.2); } }"#,
        "for 0.1 s\n    game.py:5", "for 0.2 s", "long.rs:3";
    timer_is_too_short:
        "from turtle import *|penup(); tracer(0)|def tick():|    forward(5); update(); ontimer(tick, 100)|tick(); done()", "wait 2000|close",
        "use turtle::*; fn tick() { forward(5); update(); ontimer(tick, 50); } pub fn main() { penup(); tracer(0); tick(); done(); }",
        "`ontimer`", "0.05";
    a_wrong_move_is_not_blamed_on_a_sleep:
        "from turtle import *; import time|penup(); tracer(0)|for step in [5, 5, 5, 9]:|    forward(step); update(); time.sleep(0.1)", "",
        "use turtle::*; pub fn main() { penup(); tracer(0); for step in [5, 5, 5, 30] { forward(step); update(); sleep(0.2); } }",
        "!sleeps for";

    order_of_a_map:
        "for name in {'figs': 1, 'nuts': 2}:|    print(name)", "",
        r#"pub fn main() { for name in std::collections::HashMap::from([("figs", 1), ("nuts", 2)]).keys() { println!("{name}"); } }"#,
        "`HashMap`";
    a_map_that_is_only_looked_in_is_not_blamed:
        "print({'figs': 1, 'nuts': 2}['figs'])", "",
        r#"pub fn main() { println!("{}", std::collections::HashMap::from([("figs", 2), ("nuts", 2)])["figs"]); }"#,
        "!Hint";
    negative_index:
        "for i in range(2):|    print([4, 5][i - 1])", "",
        r#"pub fn main() { for i in 0..2 { ¶ println!("{}", [4, 5][i - 1]); } }"#,
        "index is negative";
    index_too_large_is_not_negative:
        "print(4)", "", r#"pub fn main() { for i in 2..3 { ¶ println!("{}", [4, 5][i]); } }"#,
        "!Hint";
    integer_overflows:
        "print(10 ** 12)", "", r#"pub fn main() { println!("{}", (0..12).fold(1, |n, _| n * 10)); }"#,
        "`i64`";
    half_is_rounded_up:
        "print(round(5 / 2))", "", r#"pub fn main() { println!("{}", (5.0_f64 / 2.0).round()); }"#,
        "round_ties_even", "!range";
    a_difference_of_one_is_not_a_range:
        "for n in range(3):|    print(n + 1)", "", r#"pub fn main() { ¶ for n in 0..3 { ¶ println!("{n}"); } }"#,
        "!Hint";
    a_turn_is_not_x_and_y_swapped:
        "from turtle import *|penup()|left(90)|forward(20)", "", "use turtle::*; pub fn main() { penup(); forward(20); }",
        "!Hint";
    a_wrong_goto_is_not_blamed_on_a_turn:
        "from turtle import *|left(30)|goto(50, 70)", "", "use turtle::*; pub fn main() { left(30); ¶ goto(90, 20); }",
        "!turned";

    entry_box_is_called_so:
        "from graphics import *|Entry(Point(99, 50), 8).draw(GraphWin())", "",
        "use graphics::*; pub fn main() { Entry::new(Point::new(99, 50), 12).draw(&GraphWin::default()); }",
        "entry box", "!rectangle";
    stamp_is_called_so:
        "from turtle import *|shape('square')|stamp()|hideturtle()", "",
        r#"use turtle::*; pub fn main() { shape("circle"); stamp(); hideturtle(); }"#,
        "stamp around", "!polygon";
}
