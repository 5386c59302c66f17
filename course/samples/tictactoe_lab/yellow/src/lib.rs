pub fn cell_center_x(_: i32, col: i32, nv: i32, _: f64, _: i32, lh: f64, cx: f64, _: f64) -> f64 {
    cx + lh * (2 * col - nv - 2) as f64 / (2 * nv + 2) as f64
}

pub fn cell_center_y(row: i32, _: i32, _: i32, lv: f64, nh: i32, _: f64, _: f64, cy: f64) -> f64 {
    cy + lv * (2 * row - nh - 2) as f64 / (2 * nh + 2) as f64
}
