use turtle::*;

static PAUSED: Global<bool> = Global::new(|| false);

fn pause() {
    PAUSED.set(!PAUSED.get());
    println!("{}", if PAUSED.get() { "paused" } else { "going on" });
    while PAUSED.get() {
        update();
        sleep(0.05);
    }
}

fn frame() {
    if !PAUSED.get() {
        forward(2);
        left(3);
    }
    ontimer(frame, 20);
}

pub fn main() {
    tracer(0);
    onkey(pause, "p");
    listen();
    frame();
    update();
    println!("ready");
    done();
}
