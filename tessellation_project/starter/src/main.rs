//! Your name, the course and the assignment, and what the program does.
//!
//! What it prints must match the samples exactly, but for spaces at the end of a line.
//! `input(" Enter radius: ")` asks a question, and `.parse::<f64>()` reads a number from its answer.

// Until the last `todo!()` is gone, these warnings would bury the ones that matter.
#![allow(dead_code, unused_imports, unused_variables)]

mod shapes;

use std::process::exit;

use graphics::{GraphWin, input};

use crate::shapes::*;

/// Shows the menu, which starts with an empty line, and returns the number of the user's choice.
///
/// ```text
///
/// -----------------------------
/// --------- Draw Menu ---------
/// -----------------------------
/// 1. One square
/// 2. One ring
/// 3. One hexagon
/// 4. One octagon
/// 5. Row of squares
/// 6. Row of rings
/// 7. Row of hexagons
/// 8. Row of octagons
/// 9. Tile squares
/// 10. Tile rings
/// 11. Tile hexagons
/// 12. Tile octagons
/// 13. Extra Credit
/// Type Quit to exit
///
///  Enter selection: 14
/// Invalid choice, try again.
/// ```
///
/// After an invalid choice it shows the menu again.
///
/// - **Checkpoint A.** The numbers from 0 to 13 are valid. So are `q` and `quit`, in any mix of
///   upper and lower case, for which it returns 0.
/// - **Final code.** So are `square`, `ring`, `hexagon` and `octagon`, alone for 1 to 4, with `row`
///   for 5 to 8, or with `tile` for 9 to 12. Case and order do not matter. No other words are valid.
fn get_selection() -> i32 {
    todo!("get_selection")
}

/// Asks for the size of the windows, and then serves the menu until the user quits.
///
/// ```text
/// ---> Tessellations Creator <---
///
///  Enter window width: 600
///  Enter window height: 0
/// ERROR: height must be > 0
/// ```
///
/// A width or height of 0 or less gets such a message at once, and ends the program with `exit(1)`.
///
/// For a selection it asks these questions, each in the form ` Enter side length: `.
///
/// | Selection   | Questions                                                                     |
/// |-------------|-------------------------------------------------------------------------------|
/// | 1, 5        | `x-value of upper-left square`, `y-value of upper-left square`, `side length` |
/// | 2           | `x-value of center`, `y-value of center`, `radius`, `ring width`              |
/// | 6           | `x-value of center`, `y-value of center`, `radius`                            |
/// | 3, 4, 7, 8  | `x-value of center`, `y-value of center`, `long diagonal`                     |
/// | 9           | `side length`                                                                 |
/// | 10          | `radius`                                                                      |
/// | 11, 12      | `long diagonal`                                                               |
/// | 13          | none                                                                          |
///
/// Then it opens a new window, draws, waits for a click, and closes the window. A selection that you
/// have not written yet just leads back to the menu. So does a ring width larger than the radius,
/// with no window, after `Error: ring width should not be larger than ring radius.`
fn main() {
    todo!("main")
}
