//! The menu.

use crate::questions::ask;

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
pub fn get_selection() -> i32 {
    loop {
        println!("{MENU}");
        if let Some(selection) = selection_for(&ask("selection")) {
            return selection;
        }
        println!("Invalid choice, try again.");
    }
}

/// The selection that a number or some words stand for, if any.
fn selection_for(text: &str) -> Option<i32> {
    let text = text.to_lowercase();
    let words: Vec<&str> = text.split_whitespace().collect();
    match words[..] {
        ["q" | "quit"] => Some(0),
        [word] if word.chars().all(|letter| letter.is_ascii_digit()) => {
            word.parse().ok().filter(|&number| number <= 13)
        }
        [shape] => shape_number(shape),
        // The menu lists the four shapes three times over.
        ["row", shape] | [shape, "row"] => Some(shape_number(shape)? + 4),
        ["tile", shape] | [shape, "tile"] => Some(shape_number(shape)? + 8),
        _ => None,
    }
}

fn shape_number(word: &str) -> Option<i32> {
    match word {
        "square" => Some(1),
        "ring" => Some(2),
        "hexagon" => Some(3),
        "octagon" => Some(4),
        _ => None,
    }
}
