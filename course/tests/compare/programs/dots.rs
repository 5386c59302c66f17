use graphics::*;

pub fn main() {
    let win = GraphWin::new("Dots", 300, 200);
    let label = Text::new(Point::new(150, 15), "Click").draw(&win);
    let mut dots = Vec::new();
    for count in 1..5 {
        let click = win.get_mouse();
        let dot = Circle::new(Point::new(click.get_x(), click.get_y()), 8);
        dot.set_fill("orange");
        dot.draw(&win);
        dots.push(dot);
        if dots.len() > 2 {
            dots.remove(0).undraw();
        }
        label.set_text(format!("{:?}", count as f64 * 2.5));
    }
    win.get_mouse();
    label.undraw();
    for dot in &dots {
        dot.undraw();
    }
}
