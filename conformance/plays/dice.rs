use graphics::*;

const SIZE: f64 = 60.0;

fn draw_pip(win: &GraphWin, x: f64, y: f64) {
    let pip = Circle::new(Point::new(x, y), 5);
    pip.set_fill("black");
    pip.draw(win);
}

fn draw_die(win: &GraphWin, x: f64, y: f64, value: usize) {
    let face = Rectangle::new(
        Point::new(x - SIZE / 2.0, y - SIZE / 2.0),
        Point::new(x + SIZE / 2.0, y + SIZE / 2.0),
    );
    face.set_fill("white");
    face.draw(win);
    let gap = SIZE / 4.0;
    if value % 2 == 1 {
        draw_pip(win, x, y);
    }
    if value > 1 {
        draw_pip(win, x - gap, y - gap);
        draw_pip(win, x + gap, y + gap);
    }
    if [4, 5, 6].contains(&value) {
        draw_pip(win, x - gap, y + gap);
        draw_pip(win, x + gap, y - gap);
    }
    if value == 6 {
        draw_pip(win, x - gap, y);
        draw_pip(win, x + gap, y);
    }
}

pub fn main() {
    let count: i32 = input("How many dice? ").trim().parse().unwrap();
    let win = GraphWin::new("Dice", 80 * count, 160);
    win.set_background("dark green");
    let message = Text::new(Point::new(40 * count, 130), "Click to roll");
    message.set_text_color("white");
    message.draw(&win);
    let mut tally = [0; 6];
    let mut total = 0;
    println!("ready");
    for turn in 1..5 {
        win.get_mouse();
        let mut values = Vec::new();
        for i in 0..count {
            let value = random::randint(1, 6);
            draw_die(&win, 40.0 + 80.0 * i as f64, 60.0, value);
            values.push(value);
            tally[value - 1] += 1;
            total += value;
        }
        message.set_text(format!("Total: {total}"));
        println!("roll {turn} {values:?}");
    }
    for face in 0..6 {
        println!("{} {}", face + 1, "*".repeat(tally[face]));
    }
    println!("mean {:.2}", total as f64 / (4 * count) as f64);
    win.close();
}
