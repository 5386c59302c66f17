//! The nine functions that the handout provides. You may replace them with your own, if yours do
//! the same. A parameter that starts with `_` is one that the function does not need.

use turtle::Turtle;

/// Draws an X around (`x`, `y`), whose two strokes are `size` long.
pub fn draw_x(p: Turtle, x: f64, y: f64, size: f64) {
    p.penup();
    p.goto(x, y);
    p.setheading(45);
    p.pendown();
    for _ in [1, 2, 3, 4] {
        p.forward(size / 2.0);
        p.penup();
        p.goto(x, y);
        p.pendown();
        p.left(90);
    }
}

/// Draws a circle of radius `r` around (`x`, `y`).
pub fn draw_circle(t: Turtle, x: f64, y: f64, r: f64) {
    // A turtle circles round a point on its left, so it starts below the centre, heading east.
    t.setheading(0);
    t.penup();
    t.goto(x, y - r);
    t.pendown();
    t.circle(r);
}

/// Draws a line of length `l` through (`cx`, `cy`), along the turtle's heading.
pub fn draw_line(t: Turtle, cx: f64, cy: f64, l: f64) {
    t.penup();
    t.goto(cx, cy);
    t.forward(-l / 2.0);
    t.pendown();
    t.forward(l);
}

/// Draws `n` vertical lines of length `l`, `dx` apart, around (`cx`, `cy`).
pub fn draw_vertical_lines(t: Turtle, cx: f64, cy: f64, l: f64, n: i32, dx: f64) {
    t.penup();
    t.goto(cx, cy);
    t.setheading(90);
    let mut x = cx - dx * f64::from(n - 1) / 2.0;
    t.goto(x, cy);
    for _ in 0..n {
        draw_line(t, x, cy, l);
        x += dx;
    }
}

/// Draws `n` horizontal lines of length `l`, `dy` apart, around (`cx`, `cy`).
pub fn draw_horizontal_lines(t: Turtle, cx: f64, cy: f64, l: f64, n: i32, dy: f64) {
    t.penup();
    t.goto(cx, cy);
    t.setheading(0);
    let mut y = cy - dy * f64::from(n - 1) / 2.0;
    t.goto(cx, y);
    for _ in 0..n {
        draw_line(t, cx, y, l);
        y += dy;
    }
}

/// Draws a grid, without a border.
pub fn draw_grid(t: Turtle, n_v: i32, l_v: f64, n_h: i32, l_h: f64, cx: f64, cy: f64) {
    let x_spacing = l_h / f64::from(n_v + 1);
    draw_vertical_lines(t, cx, cy, l_v, n_v, x_spacing);
    let y_spacing = l_v / f64::from(n_h + 1);
    draw_horizontal_lines(t, cx, cy, l_h, n_h, y_spacing);
}

/// Whether (`x`, `y`) lies outside a grid `sx` wide and `sy` high. The border counts as inside.
pub fn is_outside_grid(cx: f64, cy: f64, sx: f64, sy: f64, x: f64, y: f64) -> bool {
    if x < cx - sx / 2.0 || x > cx + sx / 2.0 {
        return true;
    }
    y < cy - sy / 2.0 || y > cy + sy / 2.0
}

/// The column that holds (`x`, `y`). A point on a line belongs to the column on its left.
pub fn column(nv: i32, _lv: f64, _nh: i32, lh: f64, cx: f64, _cy: f64, x: f64, _y: f64) -> i32 {
    let dx = lh / f64::from(nv + 1);
    let mut x_grid_line = cx - lh / 2.0;
    let mut cell = 0;
    if x <= x_grid_line {
        return 1;
    }
    while x > x_grid_line {
        cell += 1;
        x_grid_line += dx;
    }
    cell
}

/// The row that holds (`x`, `y`). A point on a line belongs to the row below it.
pub fn row(_nv: i32, lv: f64, nh: i32, _lh: f64, _cx: f64, cy: f64, _x: f64, y: f64) -> i32 {
    let dy = lv / f64::from(nh + 1);
    let mut y_grid_line = cy - lv / 2.0;
    let mut cell = 0;
    if y == y_grid_line {
        return 1;
    }
    while y > y_grid_line {
        cell += 1;
        y_grid_line += dy;
    }
    cell
}
