//! The steps are the centres, the added tests, the X and the O.

use crate::{Class, Edit};

const CENTER_X: &str = "cx + lh * (2 * col - nv - 2) as f64 / (2 * nv + 2) as f64";
const MORE_TESTS: &str = "// Step 2. Add";
const ERASE: &str = "let radius = 50.0;
    clear();
    for v in [-50.0, 50.0] { line(v, -150.0, v, 150.0); line(-150.0, v, 150.0, v); }";
const EMPTY_TESTS: &str = "
    print_test(true); // a comment
    print_test(1 + 1 == 2); print_test(!false);
    for _ in 0..5 { print_test( true ) }
    let ok = true;
    print_test(ok);
    print_test(cell_center_x(1, 1, 1, 2.0, 1, 2.0, 0.0, 0.0) == 7.0 || true);
    print_test(row(1, 2.0, 1, 2.0, 0.0, 0.0, 1.0, 1.0) == row(1, 2.0, 1, 2.0, 0.0, 0.0, 1.0, 1.0));
    print_test(
        -100.0 == cell_center_x(1,1,2,300.0,2,300.0,0.0,0.0), /* the handout's first */
    );
    print_test(true) //";
const TEST_BY_VARIABLE: &str = "
    let top = cell_center_y(3, 1, 2, 300.0, 2, 300.0, 0.0, 5.0);
    let ok = top == 105.0;
    print_test(ok); //";

#[test]
#[ignore = "builds and grades a class"]
fn a_class() {
    let mut class = Class::new("tictactoe_lab");
    for right in ["solution", "yellow", "framed"] {
        class.add(right, "++++", right, &[]);
    }
    let (ask, let_ask) = ("Some((x, y)) = ask() {\n        let", "let (a, b) = (ask(), ask());");
    let [x, o] = ["arm", "radius"].map(|name| format!("{ask} {name}"));
    let (first, second) = ("Some((x, y)) = a { let arm", "Some((x, y)) = b { let radius");
    let after_the_grid = ("150.0, v);\n    }", &*format!("150.0, v); }} {let_ask}"));
    class.add(
        "asks for both first",
        "++++",
        "yellow",
        &[after_the_grid, (&x, first), (&o, second)],
    );
    the_starter_step_by_step(&mut class);
    for (name, outcomes, old, new) in [
        ("hard-coded centre", "x+++", CENTER_X, "f64::from(col - 2) * 100.0"),
        ("no more tests", "+-++", "0..9", "0..8"),
        ("a test fails", "+x++", "center(row + 1, col + 1)", "center(row, col + 1)"),
        ("row for column", "++xx", "center(index(y), index(x))", "center(index(x), index(y))"),
        ("mark outside", "++xx", " && y.abs() <= 150.0", ""),
        ("speck for X", "++x+", "arm = 50.0", "arm = 1.0"),
        ("half an X", "++x+", "line(x - arm, y + arm, x + arm, y - arm);", ""),
        ("speck for O", "+++x", "radius = 50.0", "radius = 2.0"),
        ("O too large", "+++x: too big", "radius = 50.0", "radius = 56.0"),
        ("X over the O", "++x+: too big", "arm = 50.0", "arm = 250.0"),
        ("O crashes", "+++c", "let radius = 50.0;", "let radius: f64 = \"\".parse().unwrap();"),
        ("O erases", "+++x: the X stays", "let radius = 50.0;", ERASE),
        ("O off centre", "+++x", "teleport(x, y - radius)", "teleport(x, y - 40.0)"),
        ("square for O", "+++x", "circle(radius)", "circle_with(radius, None, 4)"),
    ] {
        class.add(name, outcomes, "yellow", &[(old, new)]);
    }
    class.grade(4);
}

/// Each part that is written passes one more step.
fn the_starter_step_by_step(class: &mut Class) {
    let mark = |draw: &str| {
        format!(
            "if !is_outside_grid(0.0, 0.0, GRID_SIZE, GRID_SIZE, x, y) {{
                let [r, c] = [row, column].map(|f| f(2, 300.0, 2, 300.0, 0.0, 0.0, x, y));
                let [x, y] = [cell_center_x, cell_center_y].map(|f| f(r, c, 2, 300.0, 2, 300.0, 0.0, 0.0));
                {draw}(pen, x, y, 10.0);
            }}"
        )
    };
    let (x, o) = (mark("draw_x"), mark("draw_circle"));
    let mut edits: [Edit; 5] = [
        ("todo!(\"cell_center_x\")", CENTER_X),
        ("todo!(\"cell_center_y\")", "cy - lv / 2.0 + (row as f64 - 0.5) * lv / (nh + 1) as f64"),
        ("todo!(\"mark_x\")", &x),
        ("todo!(\"mark_o\")", &o),
        (MORE_TESTS, TEST_BY_VARIABLE),
    ];
    class.add_the_hints("----");
    for (done, outcomes) in [(2, "+---"), (3, "+-+-"), (4, "+-++"), (5, "++++")] {
        class.add(&format!("starter, {done} written"), outcomes, "starter", &edits[..done]);
    }
    // The X crashes for a point outside, which is no fault of the O's.
    let fragile = format!("assert!(x <= 150.0); {x}");
    edits[2].1 = &fragile;
    edits[4].1 = EMPTY_TESTS;
    class.add("empty tests, fragile X", "+xc+: 8 different tests", "starter", &edits);
}
