use graphics::*;

pub fn main() {
    let win = GraphWin::new_with("Bounce", 400, 200, false);
    let ball = Circle::new(Point::new(200, 100), 10);
    ball.set_fill("blue");
    ball.draw(&win);
    let mut dx = 5;
    for _ in 0..600 {
        ball.move_by(dx, 0);
        let x = ball.get_center().get_x();
        if x >= 390.0 || x <= 10.0 {
            dx = -dx;
        }
        if win.check_key().unwrap_or_default() == "g" {
            ball.set_fill("green");
        }
        update_with(30);
    }
    ball.move_by(200.0 - ball.get_center().get_x(), 0);
    win.close();
}
