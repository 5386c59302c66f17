use graphics::*;

struct Button {
    x: f64,
    active: bool,
    label: Text,
}

impl Button {
    fn new(win: &GraphWin, x: f64, label: &str) -> Button {
        Rectangle::new(Point::new(x - 0.4, 0.2), Point::new(x + 0.4, 0.8)).draw(win);
        let label = Text::new(Point::new(x, 0.5), label).draw(win);
        Button { x, active: true, label }
    }

    fn set_active(&mut self, active: bool) {
        self.active = active;
        self.label.set_fill(if active { "black" } else { "grey" });
    }

    fn clicked(&self, point: &Point) -> bool {
        self.active && (point.get_x() - self.x).abs() < 0.4 && (point.get_y() - 0.5).abs() < 0.3
    }
}

pub fn main() {
    let win = GraphWin::new("Counter", 300, 200);
    win.set_coords(0, 0, 3, 2);
    let mut less = Button::new(&win, 0.5, "Less");
    let more = Button::new(&win, 1.5, "More");
    let display = Text::new(Point::new(1.5, 1.5), 0).draw(&win);
    let mut count = 0;
    println!("ready");
    while win.is_open() {
        less.set_active(count > 0);
        if let Some(click) = win.check_mouse() {
            if more.clicked(&click) {
                count += 1;
            } else if less.clicked(&click) {
                count -= 1;
            }
            println!("click at {:.2} {:.2}, count {count}", click.get_x(), click.get_y());
        }
        let key = win.check_key().unwrap_or_default();
        if key == "Escape" {
            win.close();
        } else if !key.is_empty() {
            println!("key {key}");
        }
        display.set_text(count);
        update_with(30);
    }
    println!("ended on {}", display.get_text());
}
