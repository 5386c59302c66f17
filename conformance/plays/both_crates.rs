use graphics::GraphWin;
use turtle::ontimer;

fn tick(count: i32) {
    println!("tick {count}");
    if count < 3 {
        ontimer(move || tick(count + 1), 100);
    }
}

pub fn main() {
    tick(1);
    println!("{}", GraphWin::new("Panel", 200, 200).get_mouse());
}
