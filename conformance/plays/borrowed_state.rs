use turtle::*;

struct Game {
    stride: i32,
}

static GAME: Global<Game> = Global::new(|| Game { stride: 40 });

fn lengthen() {
    GAME.with(|game| game.stride += 5);
    println!("stride {}", GAME.with(|game| game.stride));
}

pub fn main() {
    let walker = Turtle::new();
    walker.speed(1);
    onkey(lengthen, "Up");
    listen();
    println!("ready");
    while GAME.with(|game| game.stride) < 60 {
        GAME.with(|game| walker.forward(game.stride));
        walker.left(90);
    }
    println!("finished");
}
