//! Each of the four shapes: one of it, a row of it, and a tiling of rows.
//!
//! Positions are pixels from the window's upper left corner. The colours are yours to choose.
//! Rings, hexagons and octagons may be two pixels off, for rounding. `cos` and `sin` take radians.
//!
//! - A **row** has one shape at the place given, and goes on to the left and to the right until it
//!   spans the window. Neighbours touch, and do not overlap.
//! - A **tiling** fills the window with such rows, each touching the last. It starts at a random x
//!   and y, so it differs each time.

use std::f64::consts::PI;

use graphics::{Circle, GraphWin, Point, Polygon, Rectangle, random};

// Checkpoint A

/// Draws a square with its upper left corner at (`x`, `y`).
pub fn draw_square(win: &GraphWin, x: f64, y: f64, side: f64) {
    todo!("draw_square")
}

/// Draws a row of squares with `draw_square`. One has its upper left corner at (`x`, `y`).
pub fn draw_square_line(win: &GraphWin, x: f64, y: f64, side: f64) {
    todo!("draw_square_line")
}

/// Draws a tiling of squares with `draw_square_line`.
///
/// The first square's upper left corner has a random x and a random y, each from `1.0 - side` to 0.
pub fn tile_squares(win: &GraphWin, side: f64) {
    todo!("tile_squares")
}

/// Draws a ring around (`x`, `y`): a circle with a border `ring_width` wide.
///
/// `radius` reaches to the ring's outer edge. Take care: `set_width` puts half of a border outside
/// its circle.
pub fn draw_ring(win: &GraphWin, x: f64, y: f64, radius: f64, ring_width: f64) {
    todo!("draw_ring")
}

/// Draws a row of rings, of any widths that fit their radius. One is around (`x`, `y`).
pub fn draw_ring_line(win: &GraphWin, x: f64, y: f64, radius: f64) {
    todo!("draw_ring_line")
}

/// Draws a tiling of rings. Holes stay open between them.
pub fn tile_rings(win: &GraphWin, radius: f64) {
    todo!("tile_rings")
}

// Checkpoint B

/// Draws a regular hexagon around (`x`, `y`), as one `Polygon`.
///
/// Its vertices lie on a circle that is `diagonal` across. It may be turned any way, but if it
/// stands on a vertex, its neighbours in a row share its edges.
pub fn draw_hexagon(win: &GraphWin, x: f64, y: f64, diagonal: f64) {
    todo!("draw_hexagon")
}

/// Draws a row of hexagons. One is around (`x`, `y`).
///
/// If yours lie on an edge, the row may also zigzag, or leave room for the next row of a tiling.
pub fn draw_hexagon_line(win: &GraphWin, x: f64, y: f64, diagonal: f64) {
    todo!("draw_hexagon_line")
}

/// Draws a tiling of hexagons, with no gaps: each row fits into the notches of the last.
pub fn tile_hexagons(win: &GraphWin, diagonal: f64) {
    todo!("tile_hexagons")
}

/// Draws a regular octagon around (`x`, `y`), as one `Polygon`.
///
/// Its vertices lie on a circle that is `diagonal` across. It may be turned any way, but if it
/// stands on an edge, its neighbours share its edges.
pub fn draw_octagon(win: &GraphWin, x: f64, y: f64, diagonal: f64) {
    todo!("draw_octagon")
}

/// Draws a row of octagons. One is around (`x`, `y`).
pub fn draw_octagon_line(win: &GraphWin, x: f64, y: f64, diagonal: f64) {
    todo!("draw_octagon_line")
}

/// Draws a tiling of octagons. Small holes stay open between them, which you may fill.
pub fn tile_octagons(win: &GraphWin, diagonal: f64) {
    todo!("tile_octagons")
}

// Extra credit

/// Fills the whole window with a repeating pattern of your own, for selection 13.
///
/// Divide it into functions, document each, and mention it at the top of `main.rs`.
pub fn extra_credit(win: &GraphWin) {
    todo!("extra_credit")
}
