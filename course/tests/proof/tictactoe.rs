//! The steps are the centres, the added tests, the X and the O.

use crate::{Class, Edit};

const CENTER_X: &str = "cx + lh * (2 * col - nv - 2) as f64 / (2 * nv + 2) as f64";
const MORE_TESTS: &str = "todo!(\"more test cases\")";

#[test]
#[ignore = "builds the libraries afresh"]
fn a_class() {
    let mut class = Class::new("tictactoe_lab");
    for right in ["solution", "yellow", "framed"] {
        class.add(right, "++++", right, &[]);
    }
    the_starter_step_by_step(&mut class);
    for (name, outcomes, old, new) in [
        ("hard-coded centre", "x+++", CENTER_X, "f64::from(col - 2) * 100.0"),
        ("no more tests", "+x++", "0..9", "0..8"),
        ("a test fails", "+x++", "center(row + 1, col + 1)", "center(row, col + 1)"),
        ("row for column", "++xx", "center(index(y), index(x))", "center(index(x), index(y))"),
        ("mark outside", "++xx", " && y.abs() <= 150.0", ""),
        ("speck for X", "++x+", "arm = 50.0", "arm = 1.0"),
        ("half an X", "++x+", "line(x - arm, y + arm, x + arm, y - arm);", ""),
        ("speck for O", "+++x", "radius = 50.0", "radius = 2.0"),
        ("O too large", "+++x", "radius = 50.0", "radius = 56.0"),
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
        (MORE_TESTS, "print_test(cell_center_y(3, 1, 2, 300.0, 2, 300.0, 0.0, 5.0) == 105.0);"),
        ("todo!(\"mark_x\")", &x),
        ("todo!(\"mark_o\")", &o),
    ];
    for (done, outcomes) in [(0, "----"), (2, "+---"), (3, "++--"), (4, "+++-"), (5, "++++")] {
        class.add(&format!("starter, {done} written"), outcomes, "starter", &edits[..done]);
    }
    edits[2] = (MORE_TESTS, "print_test(true);");
    class.add("an empty test", "+x++", "starter", &edits);
}
