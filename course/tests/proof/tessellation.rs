//! The steps are Checkpoint A, Checkpoint B, the final code and the extra credit.

use crate::Class;

const ACROSS: &str = "[1.0, 2.0, 0.866, 0.924]";
const START: &str = "(-random::uniform(0, size), -random::uniform(0, size))";
const EXTRA: &str = "[4, 0].into_iter().for_each(|sides| tile(&win, sides, size))";

#[test]
#[ignore = "builds the libraries afresh"]
fn a_class() {
    let mut class = Class::new("tessellation_project");
    let right =
        [("solution", "++++"), ("integers", "++++"), ("table", "+++-"), ("decorated", "+++-")];
    for (name, outcomes) in right {
        class.add(name, outcomes, name, &[]);
    }
    let row = "line(&win, sides, x, y, size, if sides == 0 { 2 * size } else { size })";
    for (name, rows) in [("spaced hexagons", 1), ("zigzag hexagons", 2)] {
        let hexagons = format!(
            "if sides != 6 {{ {row} }} else {{ for i in 0..{rows} {{
                line(&win, 6, x + i * size * 3 / 4, y + i * size * 433 / 1000, size, size * 3 / 2)
            }} }}"
        );
        class.add(name, "++++", "integers", &[(row, &hexagons)]);
    }
    class.add("starter", "----", "starter", &[]);
    for (name, outcomes, old, new) in [
        ("typo in the menu", "x++-", "7. Row of hexagons", "7. Row of Hexagons"),
        ("no error code", "x++-", "exit(1)", "exit(0)"),
        ("window stays", "x++-", "win.close();", ""),
        ("ring outgrows", "x++-", "size - border / 2.0", "size"),
        ("ring too thin", "x++-", "size, border);", "size, border / 2.0);"),
        ("disc for ring", "x++-", "ring.draw(win);", "ring.set_fill(\"black\"); ring.draw(win);"),
        ("widest ring refused", "x++-", "border > size", "border >= size"),
        ("gap between squares", "x++-", ACROSS, "[1.04, 2.0, 0.866, 0.924]"),
        (
            "small hexagon",
            "+x+-",
            "2 * shape + 2, size / 2.0",
            "2 * shape + 2, size / [2.4, 2.0][shape - 2]",
        ),
        ("gap between hexagons", "+x+-", "size * 0.75", "size * 0.81"),
        ("hexagons not shifted", "+x+-", "f64::from(row % 2) / 2.0", "0.0"),
        ("gap between octagons", "+x+-", ACROSS, "[1.0, 2.0, 0.866, 1.0]"),
        ("rows only go right", "xx+-", "-columns..=columns", "0..=columns"),
        ("last rows missing", "xx+-", "as i32 + 3", "as i32 + 1"),
        ("no random start", "xx+-", START, "(0.0, 0.0)"),
        ("one word order", "++x-", " | [word, \"tile\"]", ""),
        ("two shapes", "++x-", "_ => None,", "[word, _] => shape(word).map(|n| n + 1), _ => None,"),
    ] {
        class.add(name, outcomes, "table", &[(old, new)]);
    }
    let later = ("selection == 13", "selection == 13 || matches!(selection % 4, 0 | 3)");
    class.add(
        "only Checkpoint A",
        "+---",
        "table",
        &[later, (".or(shape(word).map(|n| n + 1))", "")],
    );
    class.add(
        "half the extra credit",
        "+++x",
        "integers",
        &[(EXTRA, "(0..5).for_each(|i| line(&win, 4, 0, i * size, size, size))")],
    );
    class.grade(3);
}
