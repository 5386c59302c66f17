use turtle::*;

static RUNNING: Global<bool> = Global::new(|| false);

fn go() {
    RUNNING.set(true);
    println!("walking");
    while RUNNING.get() {
        forward(100);
        left(120);
    }
    println!("stopped");
}

fn stop() {
    RUNNING.set(false);
}

pub fn main() {
    speed(1);
    onkey(go, "space");
    onkey(stop, "s");
    listen();
    println!("ready");
    done();
}
