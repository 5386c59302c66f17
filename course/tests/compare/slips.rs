//! Each slip is caught, at the line that drew, moved, printed or crashed.

use std::ffi::OsString;
use std::path::Path;
use std::sync::LazyLock;

use self::Wanted::*;
use crate::translations::{Translations, edited};
use crate::{assert_blames, assert_says, compare, ends_with, program};

/// What a report must have.
enum Wanted {
    /// Its first line of Python is the one with this code.
    Python(&'static str),
    Rust(&'static str),
    Says(&'static str),
    /// Words of its hint. With none wanted, it must have none.
    Hint(&'static str),
}

/// A program with a script of its own is played by that alone, which spares the search.
pub fn own_play(python: &Path) -> Vec<OsString> {
    let script = python.with_extension("script");
    if script.exists() { vec!["--script".into(), script.into()] } else { Vec::new() }
}

fn check(name: &str, base: &str, wanted: &[Wanted]) {
    let (folder, python) = (BUILT.folder(name), program(&format!("{base}.py")));
    let report =
        ends_with(1, compare(&folder, &python, &BUILT.program(name)).args(own_play(&python)));
    println!("{report}");
    let hints = String::from_iter(report.lines().filter(|line| line.starts_with("Hint:")));
    for wanted in wanted {
        match wanted {
            Python(code) => assert_blames(&report, &python, code),
            Rust(code) => assert_blames(&report, &BUILT.source(name), code),
            Says(words) => assert_says(&report, words),
            Hint(words) => assert_says(&hints, words),
        }
    }
    assert_eq!(hints.is_empty(), !wanted.iter().any(|wanted| matches!(wanted, Hint(_))));
    // Where a line is missing from one program, the report still points into that program.
    assert_says(&report, &format!("{base}.py:"));
    assert_says(&report, &format!("{name}.rs:"));
    for file in ["python.png", "rust.png", "index.html"] {
        assert!(folder.join("out").join(file).is_file(), "no {file}");
    }
}

/// Makes a test of each slip: the program, the edit of its translation, and what is wanted.
macro_rules! slips {
    ($($name:ident: $base:ident, $old:literal => $new:literal, $($wanted:expr),+;)*) => {
        static BUILT: LazyLock<Translations> = LazyLock::new(|| {
            let programs = [$((stringify!($name), edited(stringify!($base), &[($old, $new)]))),*];
            Translations::build("slips", programs)
        });
        $(
            #[test]
            #[ignore = "needs Python"]
            fn $name() {
                check(stringify!($name), stringify!($base), &[$($wanted),+]);
            }
        )*
    };
}

slips! {
    missing_doorknob: house, "Circle::new(Point::new(118, 175), 2).draw(&win);" => "",
        Python("Point(118, 175)");
    extra_shape: house, "win.get_mouse();" => "Circle::new(Point::new(30, 30), 9).draw(&win);\nwin.get_mouse();",
        Rust("Point::new(30, 30)");
    one_wrong_letter: house, "sweet" => "sweat",
        Python("sweet"), Rust("sweat");
    wrong_colour: house, "\"brown\"" => "\"maroon\"",
        Python("roof.draw"), Rust("roof.draw");
    wrong_width: house, "set_width(7)" => "set_width(1)",
        Python("ground.draw"), Rust("ground.draw");
    drew_a_clone: house, "door.set_fill(\"white\");\n    door.draw(&win);" => "door.clone().draw(&win);\ndoor.set_fill(\"white\");",
        Python("door.draw"), Rust("door.clone()");
    image_misplaced: house, "(270, 30)" => "(250, 30)",
        Python("sun.ppm"), Rust("sun.ppm");
    window_of_another_size: house, "300, 240" => "300, 300",
        Python("GraphWin("), Rust("GraphWin::new");
    x_and_y_swapped: house, "(70, 125)" => "(125, 70)",
        Python("(70, 125)"), Rust("(125, 70)"), Hint("swapped");
    range_one_short: house, "1..6" => "1..5",
        Python("20 * post, 170"), Hint("range");
    drawn_twice: house, "roof.draw(&win);" => "roof.draw(&win);\nwall.draw(&win); // again",
        Rust("// again"), Says("currently drawn");

    bounces_late: bounce, "x >= 390.0" => "x > 390.0",
        Python("ball.move(dx"), Rust("ball.move_by(dx");
    key_does_another_thing: bounce, "\"green\"" => "\"red\"",
        Python("\"green\""), Rust("\"red\"");

    wrong_dot_undrawn: dots, "remove(0)" => "remove(1)",
        Python("pop(0)"), Rust("remove(1)"), Says("third click");
    five_for_five_point_zero: dots, "{:?}" => "{}",
        Python("label.setText"), Rust("label.set_text"), Says("second click"), Hint("{:?}");
    index_past_the_end: dots, "dots.remove(0).undraw()" => "dots[count].undraw()",
        Rust("dots[count]"), Says("index out of bounds");
    ends_early: dots, "dots.push(dot);" => "dots.push(dot);\nif count == 2 { return; }",
        Says("second click");

    rarely_used_key: walker, "\"purple\"" => "\"pink\"",
        Python("\"purple\""), Rust("\"pink\""), Says("(F7)");
    key_not_bound: walker, "onkey(move || walker.dot_with(50, \"purple\"), \"F7\");" => "",
        Python("\"purple\""), Says("(F7)");
    turns_the_wrong_way: walker, "walker.left" => "walker.right",
        Python("walker.left"), Rust("walker.right"), Says("(Left)");
    timer_never_set: walker, "ontimer(ring, 300);" => "",
        Python("bgcolor");

    integer_division: badge, "360.0 / 7.0" => "360 / 7",
        Python("t.forward"), Rust("t.forward"), Hint("integer division");
    remainder_of_a_negative: badge, "step.rem_euclid(3)" => "step % 3",
        Python("t.dot"), Rust("t.dot_with"), Says("step % 3");
    optional_argument_dropped: badge, "circle_with(40, 180, None)" => "circle(40)",
        Python("t.circle"), Rust("t.circle");
    other_random_numbers: badge, "randint(10, 30)" => "randint(30, 50)",
        Python("t.dot"), Rust("t.dot_with"), Says("calls randint(30, 50)");
    text_not_centred: badge, "\"center\"" => "None",
        Python("t.write"), Rust("t.write_with");
    turtle_left_showing: badge, "t.hideturtle();" => "",
        Python("t.hideturtle");

    printed_without_its_point: scores, "Total: {:?}" => "Total: {}",
        Python("Total:"), Rust("Total:"), Says("25.0"), Hint("{:?}");
    printed_quotient_cut: scores, "sum as f64 / scores.len() as f64" => "sum / scores.len() as i32",
        Python("Mean:"), Rust("Mean:"), Hint("integer division");
    printed_remainder_negative: scores, ".rem_euclid(12)" => " % 12",
        Python("Hour:"), Rust("Hour:"), Hint("negative");
    list_printed_with_brackets: scores, "{line}" => "{scores:?}",
        Python("All:"), Rust("All:"), Says("[3, 8, 9, 5]");
    another_prompt: scores, "Bonus: " => "Extra: ",
        Python("Bonus: "), Rust("Extra: ");
}
