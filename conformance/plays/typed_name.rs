use graphics::*;

pub fn main() {
    let win = GraphWin::new("Typed name", 200, 200);
    let entry = Entry::new(Point::new(100, 40), 12).draw(&win);
    println!("ready");
    win.get_mouse();
    println!("player {}", entry.get_text());
    entry.undraw();
    for _ in 0..12 {
        println!("key {}", win.check_key().unwrap_or_default());
        update_with(60);
    }
}
