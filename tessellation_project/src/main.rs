//! Wallpaper Tessellation Creator: draws squares, rings, hexagons and octagons, alone, in a row
//! or across the whole window. Selection 13, the extra credit, is a star tiling in the manner of
//! the Alhambra.

#![warn(clippy::integer_division)]

mod alhambra;
mod menu;
mod questions;
mod shapes;

use std::env;
use std::process::exit;

use graphics::{GraphWin, random};

use crate::alhambra::tile_alhambra;
use crate::menu::get_selection;
use crate::questions::*;
use crate::shapes::*;

/// Makes the run repeatable, if `TESSELLATION_SEED` is set.
fn set_seed() {
    let text = env::var("TESSELLATION_SEED").unwrap_or_default();
    if text.is_empty() {
        return;
    }
    match text.trim().parse::<i128>() {
        Ok(seed) => random::seed(seed),
        Err(_) => {
            println!("ERROR: TESSELLATION_SEED must be a whole number");
            exit(1);
        }
    }
}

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

fn main() {
    set_seed();
    println!("---> Tessellations Creator <---");
    println!();
    let width = ask_window_side("width");
    let height = ask_window_side("height");
    loop {
        let win;
        // After a wrong answer, `continue` goes back to the menu.
        match get_selection() {
            1 => {
                let Some((x, y, side)) = ask_square() else { continue };
                win = open_window(width, height);
                draw_square(&win, x, y, side);
            }
            2 => {
                let Some((x, y, radius)) = ask_centered("radius") else { continue };
                let Some(ring_width) = ask_ring_width(radius) else { continue };
                win = open_window(width, height);
                draw_ring(&win, x, y, radius, ring_width);
            }
            3 => {
                let Some((x, y, diagonal)) = ask_centered("long diagonal") else { continue };
                win = open_window(width, height);
                draw_hexagon(&win, x, y, diagonal);
            }
            4 => {
                let Some((x, y, diagonal)) = ask_centered("long diagonal") else { continue };
                win = open_window(width, height);
                draw_octagon(&win, x, y, diagonal);
            }
            5 => {
                let Some((x, y, side)) = ask_square() else { continue };
                win = open_window(width, height);
                draw_square_line(&win, x, y, side);
            }
            6 => {
                let Some((x, y, radius)) = ask_centered("radius") else { continue };
                win = open_window(width, height);
                draw_ring_line(&win, x, y, radius);
            }
            7 => {
                let Some((x, y, diagonal)) = ask_centered("long diagonal") else { continue };
                win = open_window(width, height);
                draw_hexagon_line(&win, x, y, diagonal);
            }
            8 => {
                let Some((x, y, diagonal)) = ask_centered("long diagonal") else { continue };
                win = open_window(width, height);
                draw_octagon_line(&win, x, y, diagonal);
            }
            9 => {
                let Some(side) = ask_tile("side length", width, height) else { continue };
                win = open_window(width, height);
                tile_squares(&win, side);
            }
            10 => {
                let Some(radius) = ask_tile("radius", width, height) else { continue };
                win = open_window(width, height);
                tile_rings(&win, radius);
            }
            11 => {
                let Some(diagonal) = ask_tile("long diagonal", width, height) else { continue };
                win = open_window(width, height);
                tile_hexagons(&win, diagonal);
            }
            12 => {
                let Some(diagonal) = ask_tile("long diagonal", width, height) else { continue };
                win = open_window(width, height);
                tile_octagons(&win, diagonal);
            }
            13 => {
                win = open_window(width, height);
                tile_alhambra(&win);
            }
            // The only selection left is 0, which quits.
            _ => break,
        }
        close_on_click(&win);
    }
}
