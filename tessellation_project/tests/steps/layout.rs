//! Whether tiles make a row or a tiling, with no gap and no overlap.

use steps::{Check, Step};

use crate::tiles::{Figure, Tile, Xy, distance};

const NEIGHBOURS: &str = "Neighbours touch. A hexagon on a vertex is \
                          `diagonal * (PI / 6.0).cos()` wide, and an octagon on an edge \
                          `diagonal * (PI / 8.0).cos()`. `cos` takes radians, not degrees, and that \
                          goes for the angle that turns a polygon too.";
const EDGES: &str = "Start before the window's edge, and go on until you are beyond the other.";

/// The rows from the top, each from the left.
pub fn rows(tiles: &[Tile]) -> Vec<Vec<&Tile>> {
    let mut tiles = Vec::from_iter(tiles);
    tiles.sort_by(|a, b| a.center.1.total_cmp(&b.center.1));
    let rows = tiles.chunk_by(|a, b| b.center.1 - a.center.1 <= a.figure.slack());
    let mut rows = Vec::from_iter(rows.map(<[_]>::to_vec));
    for row in &mut rows {
        row.sort_by(|a, b| a.center.0.total_cmp(&b.center.0));
    }
    rows
}

/// Fails unless one or more tiles are a single row across the window.
pub fn expect_one_row(step: &Step, tiles: &[Tile], size: f64, window_width: f64) -> Check {
    let (rows, width) = (rows(tiles), tiles[0].extent(size).0);
    // Hexagons that lie on an edge tile only in rows that zigzag, or that leave room for the next.
    if tiles[0].figure == Figure::Hexagon && width == size && rows.len() <= 2 {
        let mut all = rows.concat();
        all.sort_by(|a, b| a.center.0.total_cmp(&b.center.0));
        let touch = |pair: &[&Tile]| {
            distance(pair[0].center, pair[1].center)
                <= Figure::Hexagon.pitch(size) + 2.0 * Figure::Hexagon.slack()
        };
        let is_spaced = |pair: &[&Tile]| pair[1].center.0 - pair[0].center.0 > 1.25 * size;
        if rows.len() == 2 && all.windows(2).all(touch) {
            return expect_row(step, &all, (0.75 * size, size), window_width);
        } else if rows.len() == 1 && all.windows(2).all(is_spaced) {
            return expect_row(step, &all, (1.5 * size, 2.0 * size), window_width);
        }
    }
    step.expect_eq("rows", 1, rows.len(), "All the shapes of a row have the same y.")?;
    expect_row(step, &rows[0], (width, width), window_width)
}

/// Fails unless tiles that each take up `width` are `pitch` apart, and span the window.
fn expect_row(step: &Step, row: &[&Tile], (pitch, width): Xy, window_width: f64) -> Check {
    let slack = row[0].figure.slack();
    for pair in row.windows(2) {
        let apart = pair[1].center.0 - pair[0].center.0;
        let (expected, got) = (format!("centres {pitch:.1} apart"), format!("{apart:.1} apart"));
        step.expect((apart - pitch).abs() <= slack, expected, got, NEIGHBOURS)?;
    }
    let (left, right) = (row[0].center.0 - width / 2.0, row[row.len() - 1].center.0 + width / 2.0);
    step.expect(
        left <= slack && right >= window_width - slack,
        format!("a row across the whole window, from x = 0 to {window_width}"),
        format!("one from x = {left:.0} to {right:.0}"),
        EDGES,
    )
}

/// Fails unless one or more tiles fill the window.
pub fn expect_tiling(step: &Step, tiles: &[Tile], size: f64, window: Xy) -> Check {
    let figure = tiles[0].figure;
    for (index, a) in tiles.iter().enumerate() {
        // Two roundings lie between neighbours in different rows.
        let nearest = figure.pitch(size) - 1.5 * figure.slack();
        if tiles[..index].iter().any(|b| distance(a.center, b.center) < nearest) {
            let got = format!("an overlap near ({:.0}, {:.0})", a.center.0, a.center.1);
            return Err(step.failure("shapes that only touch", got, NEIGHBOURS));
        }
    }
    match figure {
        Figure::Hexagon => expect_no_gap(step, tiles, window),
        _ => expect_rows(step, tiles, size, window),
    }
}

/// Rings and octagons leave holes, so all that can be asked is that rows lie on rows.
fn expect_rows(step: &Step, tiles: &[Tile], size: f64, window: Xy) -> Check {
    let ((width, height), slack) = (tiles[0].extent(size), tiles[0].figure.slack());
    let mut reached = 0.0;
    for row in rows(tiles) {
        let (top, bottom) = (row[0].center.1 - height / 2.0, row[0].center.1 + height / 2.0);
        if bottom > slack && top < window.1 - slack {
            let got = format!("a gap from y = {reached:.0} to {top:.0}");
            let hint =
                "The first row starts at the top or above it, and each row touches the last.";
            step.expect(top <= reached + slack, "no gap above a row", got, hint)?;
            expect_row(step, &row, (width, width), window.0)?;
        }
        if top <= reached + slack {
            reached = bottom.max(reached);
        }
    }
    let got = format!("rows down to y = {reached:.0}");
    step.expect(reached >= window.1 - slack, format!("rows down to y = {}", window.1), got, EDGES)
}

/// A gap shows just beyond some tile's edge, or along the window's.
fn expect_no_gap(step: &Step, tiles: &[Tile], (width, height): Xy) -> Check {
    let slack = tiles[0].figure.slack();
    let beyond_edges = tiles.iter().flat_map(|tile| {
        tile.edges().map(move |(a, b)| {
            let (center, middle) = (tile.center, ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0));
            let further = 1.0 + (slack + 0.5) / distance(center, middle);
            (center.0 + (middle.0 - center.0) * further, center.1 + (middle.1 - center.1) * further)
        })
    });
    let inside = |&(x, y): &Xy| x.min(y).min(width - x).min(height - y) > 2.0 * slack;
    let along = |length: f64| (0..length as i32).step_by(3).map(f64::from);
    let top_and_bottom = along(width).flat_map(|x| [(x, 0.0), (x, height - 1.0)]);
    let sides = along(height).flat_map(|y| [(0.0, y), (width - 1.0, y)]);
    let inner = beyond_edges.filter(inside).map(|point| (point, 0.01));
    let outer = top_and_bottom.chain(sides).map(|point| (point, slack));
    for ((x, y), margin) in inner.chain(outer) {
        if !tiles.iter().any(|tile| covers(tile, (x, y), margin)) {
            let hint = "On a vertex, each row lies 3/4 of a diagonal below the last, and half a \
                        hexagon along. Start before the window's edges, and end beyond them.";
            return Err(step.failure("no gap", format!("a gap at ({x:.0}, {y:.0})"), hint));
        }
    }
    Ok(())
}

/// Whether a point is inside a regular polygon, or within `margin` of it.
fn covers(tile: &Tile, point: Xy, margin: f64) -> bool {
    tile.edges().all(|(a, b)| {
        let side = |p: Xy| ((b.0 - a.0) * (p.1 - a.1) - (b.1 - a.1) * (p.0 - a.0)) / distance(a, b);
        side(point) * side(tile.center).signum() >= -margin
    })
}
