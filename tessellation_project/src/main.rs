//! Wallpaper Tessellation Creator: draws squares, rings, hexagons and octagons, alone, in a row
//! or across the whole window. Selection 13, the extra credit, is a star tiling in the manner of
//! the Alhambra.

#![warn(clippy::integer_division)]

mod alhambra;
mod menu;
mod questions;
mod shapes;

use graphics::GraphWin;

use crate::alhambra::tile_alhambra;
use crate::menu::get_selection;
use crate::questions::*;
use crate::shapes::*;

/// Opens a window that shows its picture only when that is complete.
fn open_window(width: f64, height: f64) -> GraphWin {
    GraphWin::new_with("Tessellations", width, height, false)
}

/// Waits for a click or the close button, and closes the window.
fn close_on_click(win: &GraphWin) {
    // `_ =` ignores the error that comes if the user closes the window instead.
    _ = win.try_get_mouse();
    win.close();
}

/// Asks for the numbers of one selection, and shows its picture. A wrong answer gives an `Err`.
fn show(selection: usize, width: f64, height: f64) -> Result<(), WrongAnswer> {
    let win;
    match selection {
        1 => {
            let (x, y, side) = ask_square()?;
            win = open_window(width, height);
            draw_square(&win, x, y, side);
        }
        2 => {
            let (x, y, radius) = ask_centered("radius")?;
            let ring_width = ask_ring_width(radius)?;
            win = open_window(width, height);
            draw_ring(&win, x, y, radius, ring_width);
        }
        3 => {
            let (x, y, diagonal) = ask_centered("long diagonal")?;
            win = open_window(width, height);
            draw_hexagon(&win, x, y, diagonal);
        }
        4 => {
            let (x, y, diagonal) = ask_centered("long diagonal")?;
            win = open_window(width, height);
            draw_octagon(&win, x, y, diagonal);
        }
        5 => {
            let (x, y, side) = ask_square()?;
            win = open_window(width, height);
            draw_square_line(&win, x, y, side);
        }
        6 => {
            let (x, y, radius) = ask_centered("radius")?;
            win = open_window(width, height);
            draw_ring_line(&win, x, y, radius);
        }
        7 => {
            let (x, y, diagonal) = ask_centered("long diagonal")?;
            win = open_window(width, height);
            draw_hexagon_line(&win, x, y, diagonal);
        }
        8 => {
            let (x, y, diagonal) = ask_centered("long diagonal")?;
            win = open_window(width, height);
            draw_octagon_line(&win, x, y, diagonal);
        }
        9 => {
            let side = ask_tile("side length", width, height)?;
            win = open_window(width, height);
            tile_squares(&win, side);
        }
        10 => {
            let radius = ask_tile("radius", width, height)?;
            win = open_window(width, height);
            tile_rings(&win, radius);
        }
        11 => {
            let diagonal = ask_tile("long diagonal", width, height)?;
            win = open_window(width, height);
            tile_hexagons(&win, diagonal);
        }
        12 => {
            let diagonal = ask_tile("long diagonal", width, height)?;
            win = open_window(width, height);
            tile_octagons(&win, diagonal);
        }
        // The only selection left is 13.
        _ => {
            win = open_window(width, height);
            tile_alhambra(&win);
        }
    }
    close_on_click(&win);
    Ok(())
}

fn main() {
    println!("---> Tessellations Creator <---");
    println!();
    let width = ask_window_side("width");
    let height = ask_window_side("height");
    loop {
        let selection = get_selection();
        if selection == 0 {
            break;
        }
        if let Err(WrongAnswer(problem)) = show(selection, width, height) {
            println!("Error: {problem}");
        }
    }
}
