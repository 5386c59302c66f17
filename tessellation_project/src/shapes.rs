//! Each of the four shapes: one of it, a row of it, and a tiling of rows.

use std::f64::consts::PI;

use graphics::{Circle, GraphWin, Point, Polygon, Rectangle, random};

/// The colours of glazed tiles.
const PALETTE: [&str; 7] =
    ["#1d4e89", "#2a9d8f", "#7fc8c0", "#e9c46a", "#f4a261", "#d1603d", "#8c2f39"];

/// The colour between tiles.
const GROUT: &str = "#14213d";

/// The places `step` apart, `through` among them, that reach from before 0 to beyond `length`.
pub fn places(through: f64, step: f64, length: i32) -> Vec<f64> {
    // `rem_euclid` is Python's `%`. Rust's own `%` is negative for a negative number.
    let mut place = through.rem_euclid(step) - step;
    let mut found = Vec::new();
    while place < f64::from(length) + step {
        found.push(place);
        place += step;
    }
    found
}

/// Where a tiling starts: anywhere from 0 back to where one pixel of the first tile still shows.
fn random_start(size: f64) -> f64 {
    random::randint(1 - size as i64, 0) as f64
}

/// Draws a square with its upper left corner at (`x`, `y`).
pub fn draw_square(win: &GraphWin, x: f64, y: f64, side: f64) {
    let square = Rectangle::new(Point::new(x, y), Point::new(x + side, y + side));
    square.set_fill(random::choice(&PALETTE));
    square.set_outline(GROUT);
    square.draw(win);
}

/// Draws a row of squares across the window. One has its upper left corner at (`x`, `y`).
pub fn draw_square_line(win: &GraphWin, x: f64, y: f64, side: f64) {
    for left in places(x, side, win.get_width()) {
        draw_square(win, left, y, side);
    }
}

/// Fills the window with rows of squares.
pub fn tile_squares(win: &GraphWin, side: f64) {
    let x = random_start(side);
    for y in places(random_start(side), side, win.get_height()) {
        draw_square_line(win, x, y, side);
    }
}

/// Draws a ring around (`x`, `y`), with `radius` reaching to its outer edge.
pub fn draw_ring(win: &GraphWin, x: f64, y: f64, radius: f64, ring_width: f64) {
    // Half of a border lies outside its circle.
    let ring = Circle::new(Point::new(x, y), radius - ring_width / 2.0);
    ring.set_width(ring_width);
    ring.set_outline(random::choice(&PALETTE));
    ring.draw(win);
}

/// Draws a row of touching rings of random widths across the window. One is around (`x`, `y`).
pub fn draw_ring_line(win: &GraphWin, x: f64, y: f64, radius: f64) {
    for center in places(x, 2.0 * radius, win.get_width()) {
        let ring_width = random::randint(1, radius as i64);
        draw_ring(win, center, y, radius, ring_width as f64);
    }
}

/// Fills the window with rows of rings.
pub fn tile_rings(win: &GraphWin, radius: f64) {
    let x = random_start(2.0 * radius);
    for y in places(random_start(2.0 * radius), 2.0 * radius, win.get_height()) {
        draw_ring_line(win, x, y, radius);
    }
}

/// Draws a regular polygon around (`x`, `y`), with its first vertex at the angle `theta`.
fn draw_regular_polygon(win: &GraphWin, x: f64, y: f64, radius: f64, sides: i32, theta: f64) {
    let mut points = Vec::new();
    for i in 0..sides {
        let angle = 2.0 * PI * f64::from(i) / f64::from(sides) + theta;
        points.push(Point::new(x + radius * angle.cos(), y + radius * angle.sin()));
    }
    let polygon = Polygon::new(&points);
    polygon.set_fill(random::choice(&PALETTE));
    polygon.set_outline(GROUT);
    polygon.draw(win);
}

/// Draws a hexagon around (`x`, `y`), standing on a vertex.
pub fn draw_hexagon(win: &GraphWin, x: f64, y: f64, diagonal: f64) {
    draw_regular_polygon(win, x, y, diagonal / 2.0, 6, PI / 6.0);
}

/// Draws a row of hexagons across the window. One is around (`x`, `y`).
pub fn draw_hexagon_line(win: &GraphWin, x: f64, y: f64, diagonal: f64) {
    let width = diagonal * (PI / 6.0).cos();
    for center in places(x, width, win.get_width()) {
        draw_hexagon(win, center, y, diagonal);
    }
}

/// Fills the window with rows of hexagons.
pub fn tile_hexagons(win: &GraphWin, diagonal: f64) {
    let width = diagonal * (PI / 6.0).cos();
    let mut x = random_start(diagonal);
    // Each row's points fit into the notches of the row before, half a hexagon along.
    for y in places(random_start(diagonal), 0.75 * diagonal, win.get_height()) {
        draw_hexagon_line(win, x, y, diagonal);
        x += width / 2.0;
    }
}

/// Draws an octagon around (`x`, `y`), standing on an edge.
pub fn draw_octagon(win: &GraphWin, x: f64, y: f64, diagonal: f64) {
    draw_regular_polygon(win, x, y, diagonal / 2.0, 8, PI / 8.0);
}

/// Draws a row of octagons across the window. One is around (`x`, `y`).
pub fn draw_octagon_line(win: &GraphWin, x: f64, y: f64, diagonal: f64) {
    let width = diagonal * (PI / 8.0).cos();
    for center in places(x, width, win.get_width()) {
        draw_octagon(win, center, y, diagonal);
    }
}

/// Fills the window with rows of octagons. Small squares stay open between them.
pub fn tile_octagons(win: &GraphWin, diagonal: f64) {
    let height = diagonal * (PI / 8.0).cos();
    let x = random_start(diagonal);
    for y in places(random_start(diagonal), height, win.get_height()) {
        draw_octagon_line(win, x, y, diagonal);
    }
}
