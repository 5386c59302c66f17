use turtle::*;

static MOVING: Global<bool> = Global::new(|| false);
static DEPTH: Global<i32> = Global::new(|| 0);

fn go() {
    MOVING.set(true);
    DEPTH.set(DEPTH.get() + 1);
    while MOVING.get() {
        forward(100);
        left(180);
    }
    DEPTH.set(DEPTH.get() - 1);
    if DEPTH.get() == 0 {
        println!("stopped");
        bye();
    }
}

fn stop() {
    MOVING.set(false);
}

pub fn main() {
    speed(1);
    onkeypress(go, "Right");
    onkeyrelease(stop, "Right");
    listen();
    println!("ready");
    done();
}
