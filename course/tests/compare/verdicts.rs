//! What counts as a difference, and what does not. Both programs are Python, so nothing is built.

use crate::pair::Pair;

/// The second program is the first with one edit. `|` ends a line.
fn check(
    name: &'static str,
    python: &str,
    script: &str,
    [old, new]: [&str; 2],
    code: i32,
    words: &str,
) {
    assert_eq!(python.matches(old).count(), 1, "{old:?} must be there once");
    let (original, other) =
        (python.replace('|', "\n"), python.replace(old, new).replace('|', "\n"));
    Pair::new(name, &original)
        .file("only.input", "\n")
        .script(script)
        .against_python(&other)
        .ends_with(code)
        .says(words);
}

macro_rules! verdicts {
    ($($name:ident: $python:expr, $script:literal, $old:literal => $new:literal, $code:literal, $words:literal;)*) => {
        $(
            #[test]
            #[ignore = "needs Python"]
            fn $name() {
                check(stringify!($name), $python, $script, [$old, $new], $code, $words);
            }
        )*
    };
}

const RING: &str = "from turtle import *|pensize(3)|circle(60)|done()";
const LABELLED: &str = "from turtle import *|pensize(2)|circle(20)|write('A ring', align='center', font=('arial', 30))";
const BULLET: &str = "from graphics import *|win = GraphWin()|shot = Circle(Point(50, 50), 1.5)|shot.setFill('black')|shot.draw(win)|win.getMouse()";
const TWO_CLICKS: &str = "from graphics import *|win = GraphWin()|win.getMouse() |Point(5, 5).draw(win)|win.getMouse()  |win.close()";
const STEERED: &str = "from turtle import *|pendown()|onkey(lambda: left(30), 'Left')|listen()|while True:|    forward(2)";
const FLICKER: &str = "from graphics import *|win = GraphWin()|ball = Circle(Point(9, 99), 5).draw(win)|while True:|    for step in [1] * 170 + [-1] * 170:|        ball.move(step, 0)";
const POLLING: &str = "from graphics import *; import time|win = GraphWin()|while True:|    if win.checkKey() == 'a': Point(5, 5).draw(win)|    time.sleep(0.1)";
const PAINTING: &str = "from graphics import *|sheet = Image(Point(150, 150), 300, 300).draw(GraphWin('', 300, 300))|for n in range(90000): sheet.setPixel(n % 300, n // 300, 'blue')|print('painted')";
const SAVING: &str =
    "print('saved')|open('best.txt', 'w').write(str(0.1 + 0.2))|raise SystemExit(3)";

verdicts! {
    thin_line_of_another_width: RING, "", "pensize(3)" => "pensize(2)", 1, "width 3";
    thin_line_beside_a_text: LABELLED, "", "pensize(2)" => "pensize(1)", 1, "width 2";
    text_a_pixel_off_over_a_line: LABELLED, "", "write(" => "teleport(1, 0); write(", 0, "the same";
    thin_line_over_an_image: "from graphics import *|win = GraphWin()|Image(Point(99, 99), 200, 200).draw(win)|Line(Point(9, 9), Point(90, 70)).draw(win).setWidth(2)", "",
        "(2)" => "(1)", 1, "width 2";
    thick_line_of_another_width: "from turtle import *|pensize(20)|forward(90)", "", "20" => "22", 1, "width 22";
    half_moves_in_a_dense_drawing: "from turtle import *|tracer(0)|for n in range(200): forward(n / 16); left(59); update()", "",
        "forward(n / 16)" => "forward(n / 32); forward(n / 32)", 0, "the same";
    line_a_pixel_off: RING, "", "circle(60)" => "teleport(1, 1); circle(60)", 0, "the same";
    circle_a_pixel_larger: BULLET, "", "1.5" => "2", 0, "the same";
    tiny_shape_of_another_fill: BULLET, "", "'black'" => "''", 1, "fill none";
    rectangle_for_a_thick_line: "from graphics import *|bar = Line(Point(20, 50), Point(90, 50)); bar.setWidth(4)|bar.draw(GraphWin())", "",
        "Line(Point(20, 50), Point(90, 50)); bar.setWidth(4)" => "Rectangle(Point(20, 48), Point(90, 52)); bar.setFill('black')", 0, "the same";

    python_that_is_not_begun: "import turtle|turtle.circle(9)", "", "turtle.circle(9)" => "", 1, "The second Python has no";
    window_vanishes: RING, "", "done()" => "", 1, "has ended";
    last_done_that_the_original_lacks: "from turtle import *|circle(9)", "", "circle(9)" => "circle(9); done()", 0, "the same";
    done_for_exitonclick: "from turtle import *|circle(9)|exitonclick()", "click 5 5", "exitonclick" => "done", 1, "game.py:3";
    last_click_left_out: TWO_CLICKS, "click 1 1|click 2 2", "win.getMouse()  " => "", 1, "waiting for a click";
    key_for_a_click: TWO_CLICKS, "click 1 1|click 2 2", "win.getMouse()  " => "win.getKey()", 1, "waiting for a key";
    key_for_a_click_after_the_script: TWO_CLICKS, "click 1 1", "win.getMouse()  " => "win.getKey()", 1, "waiting for a key";
    one_click_too_many: TWO_CLICKS, "click 1 1|click 2 2", "win.getMouse() |" => "win.getMouse(); win.getMouse()|", 1, "differ";
    polling_for_a_click: TWO_CLICKS, "click 1 1|click 2 2", "win.getMouse() |" => "while not win.checkMouse(): pass|", 0, "the same";
    last_close_left_out: TWO_CLICKS, "click 1 1|click 2 2", "win.close()" => "", 0, "the same";
    line_after_a_prompt_is_a_new_line: "input('Go? ')|print('gone')", "", "'gone'" => "'off'", 1, "prints \"gone\"";
    last_input_left_out: "print('hi')|if input() == '': pass", "", "if input() == '': pass" => "", 1, "a line on the terminal";

    game_that_never_sleeps_is_not_begun: STEERED, "wait 900|key Left|wait 900|close", "while True:|    forward(2)" => "done()", 1, "game.py:6";
    game_is_named_though_a_key_comes_before_its_first_sight: STEERED, "wait 100|key Left|wait 900|close", "while True:|    forward(2)" => "done()", 1, "forward(2)";
    game_that_never_sleeps_turns_otherwise: STEERED, "wait 900|key Left|wait 2000|close", "left(30)" => "left(40)", 1, "differ";
    game_that_never_sleeps_begins_later: STEERED, "wait 900|key Left|wait 2000|close", "pendown()" => "pendown(); left(0)", 0, "still drawing";
    loop_that_only_moves_turns_otherwise: FLICKER, "", "[-1] * 170" => "[-1] * 160", 1, "ball.move";
    loop_that_only_moves_asks_if_open: FLICKER, "wait 300|close", "while True" => "while win.isOpen()", 0, "still drawing";
    late_key_does_nothing: POLLING, "wait 9500|key a|wait 400|close", "'a'" => "'b'", 1, "point";
    long_painting_is_played_to_its_end: PAINTING, "", "'painted'" => "'done'", 1, "prints \"done\"";

    last_digits_of_a_float: "print('Total:', 0.3)", "", "0.3" => "0.1 + 0.2", 0, "the same";
    last_digits_in_a_window: "import turtle|turtle.write(0.3)", "", "0.3" => "0.1 + 0.2", 0, "the same";
    integer_for_a_float: "print(5.0)", "", "5.0" => "5", 1, "5.0";
    another_exit_code: SAVING, "", "(3)" => "(0)", 1, "exit code 3";
    file_is_not_written: SAVING, "", "open('best.txt', 'w').write" => "", 1, "does not write the file best.txt";
    file_has_other_text: SAVING, "", "0.2" => "0.3", 1, "line 1 of best.txt";
    file_has_other_last_digits: SAVING, "", "0.1 + 0.2" => "0.3", 0, "the same";
    endless_game_writes_no_file: "import turtle, time|open('log.txt', 'w').write('begun')|while True:|    turtle.left(9); time.sleep(0.1)", "wait 900|close",
        "open('log.txt', 'w').write" => "", 1, "does not write the file log.txt";
    standard_error_does_not_count: SAVING, "", "raise" => "import sys; print('oh', file=sys.stderr); raise", 0, "the same";
}
