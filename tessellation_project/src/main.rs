//! Wallpaper Tessellation Creator: draws squares, rings, hexagons and octagons, alone, in a row
//! or across the whole window. Selection 13, the extra credit, is a star tiling in the manner of
//! the Alhambra.

#![warn(clippy::integer_division)]

mod alhambra;
mod chance;
mod menu;
mod questions;
mod shapes;

use graphics::GraphWin;

use crate::alhambra::tile_alhambra;
use crate::menu::get_selection;
use crate::questions::{ask_parameters, ask_window_side};
use crate::shapes::*;

/// Draws a selection in a new window, and waits for a click or the close button.
fn show(selection: i32, numbers: &[f64], width: f64, height: f64) {
    let win = GraphWin::new_with("Tessellations", width, height, false);
    match (selection, numbers) {
        (1, &[x, y, side]) => draw_square(&win, x, y, side),
        (2, &[x, y, radius, ring_width]) => draw_ring(&win, x, y, radius, ring_width),
        (3, &[x, y, diagonal]) => draw_hexagon(&win, x, y, diagonal),
        (4, &[x, y, diagonal]) => draw_octagon(&win, x, y, diagonal),
        (5, &[x, y, side]) => draw_square_line(&win, x, y, side),
        (6, &[x, y, radius]) => draw_ring_line(&win, x, y, radius),
        (7, &[x, y, diagonal]) => draw_hexagon_line(&win, x, y, diagonal),
        (8, &[x, y, diagonal]) => draw_octagon_line(&win, x, y, diagonal),
        (9, &[side]) => tile_squares(&win, side),
        (10, &[radius]) => tile_rings(&win, radius),
        (11, &[diagonal]) => tile_hexagons(&win, diagonal),
        (12, &[diagonal]) => tile_octagons(&win, diagonal),
        _ => tile_alhambra(&win),
    }
    // `_ =` ignores the error that comes if the user closes the window instead.
    _ = win.try_get_mouse();
    win.close();
}

fn main() {
    chance::seed();
    println!("---> Tessellations Creator <---");
    println!();
    let width = ask_window_side("width");
    let height = ask_window_side("height");
    loop {
        let selection = get_selection();
        if selection == 0 {
            break;
        }
        match ask_parameters(selection, width * height) {
            Ok(numbers) => show(selection, &numbers, width, height),
            Err(problem) => println!("Error: {problem}"),
        }
    }
}
