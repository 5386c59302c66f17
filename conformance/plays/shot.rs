use turtle::*;

static TICKS: Global<i32> = Global::new(|| 0);

fn tick(enemy: Turtle) {
    TICKS.set(TICKS.get() + 1);
    enemy.forward(2);
    ontimer(move || tick(enemy), 100);
}

fn fire(bullet: Turtle) {
    let before = TICKS.get();
    bullet.sety(300);
    println!(
        "{}",
        if TICKS.get() - before >= 5 { "the enemy moved on" } else { "the enemy froze" }
    );
    bye();
}

pub fn main() {
    let bullet = Turtle::new();
    let enemy = Turtle::new();
    bullet.speed(1);
    enemy.speed(0);
    onkey(move || fire(bullet), "space");
    listen();
    tick(enemy);
    println!("ready");
    done();
}
