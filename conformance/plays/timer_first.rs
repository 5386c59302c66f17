use turtle::*;

static SIDES: Global<i32> = Global::new(|| 0);

fn tick() {
    if SIDES.get() >= 5 {
        return;
    }
    ontimer(tick, 100);
    let start = pos();
    forward(100);
    left(90);
    SIDES.set(SIDES.get() + 1);
    if SIDES.get() <= 5 {
        println!("side {} is {} long", SIDES.get(), distance_pos(start).round());
    } else {
        println!("the interrupted side is finished");
    }
}

pub fn main() {
    speed(2);
    ontimer(tick, 0);
    done();
}
