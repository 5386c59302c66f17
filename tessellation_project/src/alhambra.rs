//! The extra credit: twelve-pointed stars in woven straps.
//!
//! The plane is first divided into twelve-sided, six-sided and four-sided tiles, which are never
//! drawn. From the middle of every edge two straps run into the tile, and where they meet their
//! neighbours they enclose a star. Straps cross the edges in straight lines, so they join up.

use std::f64::consts::PI;

use graphics::{Circle, GraphWin, Line, Point, Polygon};

use crate::shapes::places;

const INK: &str = "#14213d";
const IVORY: &str = "#fbf3df";
const COBALT: &str = "#1d4e89";
const TURQUOISE: &str = "#2a9d8f";
const GOLD: &str = "#e9b44c";
const MADDER: &str = "#a8322d";

/// The angle between a strap and the edge that it crosses.
const STRAP_ANGLE: f64 = PI / 3.0;

/// A regular polygon around (`x`, `y`), with the middle of one edge in the direction `facing`.
struct Tile {
    x: f64,
    y: f64,
    sides: i32,
    edge: f64,
    facing: f64,
}

/// The point at `distance` from (`x`, `y`) in the direction `angle`.
fn polar(x: f64, y: f64, distance: f64, angle: f64) -> (f64, f64) {
    (x + distance * angle.cos(), y + distance * angle.sin())
}

/// The tiles that cover the window, with a twelve-sided one in its middle.
fn lay_tiles(win: &GraphWin, edge: f64) -> Vec<Tile> {
    let root3 = 3.0_f64.sqrt();
    let spacing = edge * (3.0 + root3);
    let middle_x = f64::from(win.get_width()) / 2.0;
    let middle_y = f64::from(win.get_height()) / 2.0;
    let mut tiles = Vec::new();
    // Every other row is shifted by half a step.
    for shift in [0.0, 0.5] {
        for y in places(middle_y + shift * spacing * root3, spacing * root3, win.get_height()) {
            for x in places(middle_x + shift * spacing, spacing, win.get_width()) {
                tiles.push(Tile { x, y, sides: 12, edge, facing: 0.0 });
                for facing in [0.0, PI / 3.0, 2.0 * PI / 3.0] {
                    let (tile_x, tile_y) = polar(x, y, spacing / 2.0, facing);
                    tiles.push(Tile { x: tile_x, y: tile_y, sides: 4, edge, facing });
                }
                for facing in [PI / 6.0, PI / 2.0] {
                    let (tile_x, tile_y) = polar(x, y, spacing / root3, facing);
                    tiles.push(Tile { x: tile_x, y: tile_y, sides: 6, edge, facing });
                }
            }
        }
    }
    tiles
}

/// The corners of a tile's star: a tip, a notch, the next tip, and so on. At `scale` 1 the tips
/// touch the tile's edges. `turn` turns the star by that many corners.
fn star_points(tile: &Tile, scale: f64, turn: i32) -> Vec<Point> {
    let step = PI / f64::from(tile.sides);
    let tip = scale * tile.edge / (2.0 * step.tan());
    let notch = tip * STRAP_ANGLE.cos() / (STRAP_ANGLE - step).cos();
    let mut points = Vec::new();
    for i in 0..2 * tile.sides {
        let distance = if i % 2 == 0 { tip } else { notch };
        let (x, y) = polar(tile.x, tile.y, distance, tile.facing + f64::from(i + turn) * step);
        points.push(Point::new(x, y));
    }
    points
}

/// Draws a star with a fill, an outline or both. `""` stands for neither.
fn draw_star(win: &GraphWin, points: &[Point], fill: &str, outline: &str, width: f64) {
    let star = Polygon::new(points);
    star.set_fill(fill);
    star.set_outline(outline);
    star.set_width(width);
    star.draw(win);
}

/// Colours a tile's star. The largest hold a rosette of smaller ones.
fn glaze(win: &GraphWin, tile: &Tile) {
    if tile.sides == 4 {
        draw_star(win, &star_points(tile, 1.0, 0), INK, "", 1.0);
    } else if tile.sides == 6 {
        draw_star(win, &star_points(tile, 1.0, 0), MADDER, "", 1.0);
    } else {
        draw_star(win, &star_points(tile, 1.0, 0), GOLD, "", 1.0);
        draw_star(win, &star_points(tile, 0.64, 1), TURQUOISE, INK, 1.0);
        draw_star(win, &star_points(tile, 0.45, 0), IVORY, INK, 1.0);
        draw_star(win, &star_points(tile, 0.31, 1), MADDER, INK, 1.0);
        let heart = Circle::new(Point::new(tile.x, tile.y), tile.edge / 6.0);
        heart.set_fill(GOLD);
        heart.set_outline(INK);
        heart.draw(win);
    }
}

/// At each tip of a tile's star, draws one of the two straps again, so that it passes over the other.
fn weave(win: &GraphWin, tile: &Tile, length: f64, color: &str, width: f64) {
    let points = star_points(tile, 1.0, 0);
    for i in (0..points.len()).step_by(2) {
        let (x, y) = (points[i].get_x(), points[i].get_y());
        let direction = (points[i + 1].get_y() - y).atan2(points[i + 1].get_x() - x);
        let (x1, y1) = polar(x, y, -length, direction);
        let (x2, y2) = polar(x, y, length, direction);
        let strap = Line::new(Point::new(x1, y1), Point::new(x2, y2));
        strap.set_fill(color);
        strap.set_width(width);
        strap.draw(win);
    }
}

/// Fills the window with the pattern, at a size that shows several repeats.
pub fn tile_alhambra(win: &GraphWin) {
    let edge = (f64::from(win.get_width().min(win.get_height())) / 12.0).max(30.0);
    // `round_ties_even` is Python's `round`.
    let strap = (edge / 9.0).round_ties_even();
    let border = strap + 2.0 * (edge / 45.0).round_ties_even();
    let tiles = lay_tiles(win, edge);

    win.set_background(COBALT);
    for tile in &tiles {
        glaze(win, tile);
    }
    // A strap is a light line on top of a wider dark one.
    for (color, width) in [(INK, border), (IVORY, strap)] {
        for tile in &tiles {
            draw_star(win, &star_points(tile, 1.0, 0), "", color, width);
        }
    }
    for (length, color, width) in [(border * 0.9, INK, border), (border * 1.2, IVORY, strap)] {
        for tile in &tiles {
            weave(win, tile, length, color, width);
        }
    }
}
