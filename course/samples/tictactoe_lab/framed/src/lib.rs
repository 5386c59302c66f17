fn walk(index: i32, lines: i32, length: f64, middle: f64) -> f64 {
    let step = length / (lines as f64 + 1.0);
    (1..index).fold(middle - length / 2.0 + step / 2.0, |at, _| at + step)
}

pub fn cell_center_x(_: i32, col: i32, nv: i32, _: f64, _: i32, lh: f64, cx: f64, _: f64) -> f64 {
    walk(col, nv, lh, cx)
}

pub fn cell_center_y(row: i32, _: i32, _: i32, lv: f64, nh: i32, _: f64, _: f64, cy: f64) -> f64 {
    walk(row, nh, lv, cy)
}
