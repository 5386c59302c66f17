//! The menu.

use crate::questions::ask;

const SHAPES: [&str; 4] = ["square", "ring", "hexagon", "octagon"];

// `\x20` is a space that no editor trims: the samples have one there.
const MENU: &str = "
-----------------------------
--------- Draw Menu ---------
-----------------------------
1. One square
2. One ring
3. One hexagon
4. One octagon
5. Row of squares
6. Row of rings
7. Row of hexagons
8. Row of octagons
9. Tile squares
10. Tile rings
11. Tile hexagons
12. Tile octagons
13. Extra Credit
Type Quit to exit\x20
";

/// Shows the menu until the user makes a valid choice. Returns its number, or 0 to quit.
pub fn get_selection() -> usize {
    loop {
        println!("{MENU}");
        if let Some(selection) = selection_for(&ask("selection")) {
            return selection;
        }
        println!("Invalid choice, try again.");
    }
}

/// The selection that a number or some words stand for, if any.
fn selection_for(text: &str) -> Option<usize> {
    let text = text.to_lowercase();
    let words: Vec<&str> = text.split_whitespace().collect();
    if words == ["q"] || words == ["quit"] {
        return Some(0);
    }
    if words.len() == 1 && words[0].chars().all(|letter| letter.is_ascii_digit()) {
        let number = words[0].parse().ok()?;
        if number <= 13 {
            return Some(number);
        }
    }
    // The menu lists the four shapes three times over.
    for (i, shape) in SHAPES.into_iter().enumerate() {
        if words == [shape] {
            return Some(i + 1);
        }
        if words == ["row", shape] || words == [shape, "row"] {
            return Some(i + 5);
        }
        if words == ["tile", shape] || words == [shape, "tile"] {
            return Some(i + 9);
        }
    }
    None
}
