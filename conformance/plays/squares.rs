use turtle::*;

static CLICKS: Global<i32> = Global::new(|| 0);

fn square(x: f64, y: f64) {
    CLICKS.set(CLICKS.get() + 1);
    let number = CLICKS.get();
    teleport(x, y);
    for _ in 0..4 {
        forward(40);
        left(90);
    }
    if number == 1 {
        println!("square 1 is over");
    } else {
        println!(
            "square {number} {}",
            if distance(x, y) < 0.001 { "is whole" } else { "is spoiled" }
        );
    }
}

pub fn main() {
    speed(1);
    onscreenclick(square);
    println!("ready");
    done();
}
