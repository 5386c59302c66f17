//! The steps are the window's size, the menu, squares, rings, ring widths, click to close and
//! spelling; hexagons and octagons; words and wrong words; and the extra credit.

use crate::Class;

const ACROSS: &str = "[1.0, 2.0, 0.866, 0.924]";
const START: &str = "(-random::uniform(0, size), -random::uniform(0, size))";
const RIGHT: &str = "+++++++ ++ ++ +";
const RIGHT_WITHOUT_EXTRA: &str = "+++++++ ++ ++ -";
const EXTRA: &str = "[4, 0].into_iter().for_each(|sides| tile(&win, sides, size))";

#[test]
#[ignore = "builds and grades a class"]
fn a_class() {
    let mut class = Class::new("tessellation_project");
    let right = [
        ("solution", RIGHT),
        ("integers", RIGHT),
        ("table", RIGHT_WITHOUT_EXTRA),
        ("decorated", RIGHT_WITHOUT_EXTRA),
    ];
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
        class.add(name, RIGHT, "integers", &[(row, &hexagons)]);
    }
    class.add_the_hints("------- -- -- -");
    let misspelt = [
        ("Creator <---\\n", "creator <--"),
        ("format!(\" Enter {what}: \")", "format!(\"enter the {what}? \")"),
        (" Enter selection: ", "Your choice: "),
        ("Invalid choice, try again.", "Nope"),
        ("ERROR: {what} must be > 0", "bad {what}"),
        ("Error: ring width should not be larger than ring radius.", "Too wide!"),
        ("\"-\".repeat(29)", "\"=\".repeat(20)"),
    ];
    class.add("every text misspelt", "++++++x ++ ++ -", "table", &misspelt);
    let unflushed =
        [("stdout().flush().unwrap();", "if what != \"radius\" { stdout().flush().unwrap(); }")];
    class.add("one prompt not flushed", "++++++x ++ ++ +: never flushed", "integers", &unflushed);
    for (name, outcomes, old, new) in [
        ("capital", "++++++x ++ ++ -", "7. Row of hexagons", "7. Row of Hexagons"),
        ("no error code", "x++++++ ++ ++ -", "exit(1)", "exit(0)"),
        ("q does not quit", "+x+++++ ++ ++ -", "\"q\" | \"quit\"", "\"quit\""),
        ("window stays", "+++++x+ ++ ++ -", "win.close();", ""),
        ("one drawing only", "+++++x+ ++ ++ -", "win.close();", "return;"),
        (
            "window on its side",
            "+++++x+ ++ ++ -",
            "\"Tiles\", width, height)",
            "\"\", height, width); let (width, height) = (height, width)",
        ),
        ("ring outgrows", "+++x+++ ++ ++ -", "size - border / 2.0", "size"),
        ("disc for ring", "++++x++ ++ ++ -", "ring.draw(", "ring.set_fill(\"black\"); ring.draw("),
        ("widest ring refused", "++++x++ ++ ++ -", "border > size", "border >= size"),
        ("gaps in rows", "++x++++ +x ++ -", ACROSS, "[1.04, 2.0, 0.866, 1.0]"),
        ("small hexagon", "+++++++ x+ ++ -", "2, size / 2.0", "2, size / [2.4, 2.0][shape - 2]"),
        ("degrees", "+++++++ xx ++ -: radians", "PI * (2 * i + 1)", "180.0 * (2 * i + 1)"),
        ("gap between hexagons", "+++++++ x+ ++ -", "size * 0.75", "size * 0.81"),
        ("hexagons not shifted", "+++++++ x+ ++ -", "f64::from(row % 2) / 2.0", "0.0"),
        ("rows only go right", "++xx+++ xx ++ -", "-columns..=columns", "0..=columns"),
        ("last rows missing", "++xx+++ xx ++ -", "as i32 + 3", "as i32 + 1"),
        ("no random start", "++xx+++ xx ++ -", START, "(0.0, 0.0)"),
        ("one word order", "+++++++ ++ x+ -", " | [word, \"tile\"]", ""),
        (
            "two shapes",
            "+++++++ ++ +x -",
            "_ => None,",
            "[word, _] => shape(word).map(|n| n + 1), _ => None,",
        ),
    ] {
        class.add(name, outcomes, "table", &[(old, new)]);
    }
    let thin = ("size, border);", "size, border / 2.0);");
    let unwritten = ("Polygon::new(&points)", "if n == 8 { todo!() } Polygon::new(&points)");
    class.add("thin rings, no octagons", "++++x++ +- ++ -", "table", &[thin, unwritten]);
    let only_squares = ("selection == 13", "selection == 13 || selection % 4 != 1");
    let no_words = ("shape == word)", "shape == word && false)");
    class.add("only squares", "+++--++ -- -- -", "table", &[only_squares, no_words]);
    let half = (EXTRA, "(0..5).for_each(|i| line(&win, 4, 0, i * size, size, size))");
    class.add("half the extra credit", "+++++++ ++ ++ x", "integers", &[half]);
    class.grade(11);
}
