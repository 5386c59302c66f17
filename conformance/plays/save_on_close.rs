use turtle::*;

static SCORE: Global<i32> = Global::new(|| 0);

fn hit() {
    SCORE.set(SCORE.get() + 1);
    println!("score {}", SCORE.get());
}

pub fn main() {
    let screen = Screen::new();
    let runner = Turtle::new();
    screen.onkey(hit, "space");
    screen.listen();
    println!("ready");
    while screen.is_open() {
        runner.forward(30);
        runner.left(50);
        screen.update();
        sleep(0.02);
    }
    println!("saved {}", SCORE.get());
}
