//! A Python program as the assignment: each play is a column, and a failed one earns a share.

use super::*;

const PYTHON: &str = r#"from graphics import *

size = int(input("Size? "))
win = GraphWin("Row", 400, 100)
for i in range(8):
    dot = Circle(Point(25 + 50 * i, 50), size % 17 + 5)
    dot.setFill("red" if i == 7 else "blue")
    dot.draw(win)
win.getMouse()
"#;
const RUST: &str = r#"use graphics::*;

fn dot(win: &GraphWin, i: i64, size: i64) {
    let dot = Circle::new(Point::new(25 + 50 * i, 50), size.rem_euclid(17) + 5);
    dot.set_fill(if i == 7 { "red" } else { "blue" });
    dot.draw(win);
}

fn main() {
    let size: i64 = input("Size? ").parse().unwrap();
    let win = GraphWin::new("Row", 400, 100);
    for i in 0..8 {
        dot(&win, i, size);
    }
    win.get_mouse();
}
"#;

#[test]
#[ignore = "builds the libraries, and needs Python"]
fn nearer_work_earns_more_and_a_hidden_play_stays_hidden() {
    let desk = Desk::new("plays", "row.py");
    let work = |name: &str, old, new| file(&format!("class/{name}.rs"), RUST.replace(old, new));
    let missing = "Image::new(Point::new(0, 0), \"sun.gif\"); win.get_mouse()";
    desk.put(&[
        file("row.py", format!("{PYTHON}if win.getWidth() < 0:\n    print('never')\n")),
        file("row.small.input", "3\n"),
        file("row.hidden_1.input", "987654\n"),
        file("row.hidden_1.script", "click 321 77\n"),
        work("right", "", ""),
        work("colour", "\"red\"", "\"green\""),
        work("half", "0..8", "0..4"),
        work("empty", "0..8", "0..0"),
        work("copied", "i, size);", "i, if size > 9999 { 3 } else { size });"),
        work("fixed", "i, size);", "i, 3);"),
        work("image", "win.get_mouse()", missing),
    ]);
    assert!(desk.grade("class").contains("row.py:11"), "the line that never ran is named");
    let rows = desk.rows("grades.csv");
    let percent = |name: &str| rows[name]["percent"].parse::<f64>().unwrap();
    let [right, colour, half, empty] = ["right", "colour", "half", "empty"].map(percent);
    assert!(right == 100.0 && colour < 100.0, "{rows:#?}");
    assert!(colour > half + 15.0 && half > empty + 15.0, "{colour}, {half}, {empty}");
    for name in ["copied", "fixed"] {
        assert!(rows[name]["step_1_small"] == "passed" && percent(name) < 100.0, "{rows:#?}");
    }

    let page = desk.page("colour");
    assert!(page.contains("row.py:8") && page.contains("main.rs:6"), "both lines are named");
    assert!(page.contains("main.rs:13"), "the caller is named");
    for name in rows.keys() {
        let page = desk.page(name);
        assert!(!page.contains("987654") && !page.contains("321 77"), "{name}");
        assert!(!page.contains(env!("CARGO_TARGET_TMPDIR")), "{name}");
    }
    assert!(desk.page("image").contains("sun.gif"));
}
