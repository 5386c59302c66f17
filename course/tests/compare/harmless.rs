//! Other calls that show the same are the same.

use std::sync::LazyLock;

use crate::slips::own_play;
use crate::translations::{Translations, edited};
use crate::{compare, ends_with, program};

/// Makes a test of each rewrite: the program, and the edits of its translation.
macro_rules! rewrites {
    ($($name:ident: $base:ident $(, $old:literal => $new:literal)*;)*) => {
        static BUILT: LazyLock<Translations> = LazyLock::new(|| {
            let programs = [$((stringify!($name), edited(stringify!($base), &[$(($old, $new)),*]))),*];
            Translations::build("harmless", programs)
        });
        $(
            #[test]
            #[ignore = "needs Python"]
            fn $name() {
                let (name, python) = (stringify!($name), program(concat!(stringify!($base), ".py")));
                println!("{}", ends_with(0, compare(&BUILT.folder(name), &python, &BUILT.program(name)).args(own_play(&python))));
            }
        )*
    };
}

rewrites! {
    house: house;
    bounce: bounce;
    dots: dots;
    walker: walker;
    badge: badge;
    scores: scores;

    colour_spelt_otherwise: house, "\"red\"" => "color_rgb(255, 0, 0)";
    filled_after_it_is_drawn: house,
        "wall.set_fill(\"red\");" => "", "wall.draw(&win);" => "wall.draw(&win).set_fill(\"red\");";
    oval_for_a_circle: house,
        "Circle::new(Point::new(70, 125), 10)" => "Oval::new(Point::new(60, 115), Point::new(80, 135))";
    corners_in_another_order: house,
        "Point::new(95, 150), Point::new(125, 200)" => "Point::new(125, 150), Point::new(95, 200)";
    loop_run_backwards: house, "1..6" => "(1..=5).rev()";
    moved_into_place: house,
        "Circle::new(Point::new(118, 175), 2).draw(&win)" => "Circle::new(Point::new(0, 0), 2).draw(&win).move_by(118, 175)";
    a_pixel_off: house, "(70, 125)" => "(71, 125)";
    shape_that_is_covered: house,
        "wall.draw(&win);" => "Circle::new(Point::new(150, 150), 5).draw(&win);\nwall.draw(&win);";
    two_half_moves: bounce,
        "ball.move_by(dx, 0);" => "ball.move_by(dx as f64 / 2.0, 0);\nball.move_by(dx as f64 / 2.0, 0);";
    drawn_again_and_not_moved: bounce, "update_with(30);" => "ball.undraw();\nball.draw(&win);\nupdate_with(30);";
    redrawn_label: dots,
        "let label =" => "let mut label =",
        "label.set_text(format!(\"{:?}\", count as f64 * 2.5));" => "label.undraw();\nlabel = Text::new(Point::new(150, 15), format!(\"{:.1}\", count as f64 * 2.5)).draw(&win);";
    right_by_a_negative_angle: walker, "walker.left(45)" => "walker.right(-45)";
    keys_bound_in_another_order: walker,
        "onkey(move || walker.forward(30), \"Up\");" => "", "listen();" => "listen();\nonkey(move || walker.backward(-30), \"Up\");";
    faster_turtle: badge, "t.begin_fill();" => "t.speed(0);\nt.begin_fill();";
    stroke_in_two_parts: badge, "t.forward(100);" => "t.forward(40);\nt.forward(60);";
    printed_in_pieces: scores, "println!(\"All: {line}\");" => "print!(\"All:\");\nfor score in &scores { print!(\" {score}\"); }\nprintln!();";
}
