use turtle::*;

static LOG: Global<Vec<&str>> = Global::new(Vec::new);

fn count(word: &str) -> i32 {
    LOG.get().into_iter().filter(|&logged| logged == word).count() as i32
}

fn frame() -> i32 {
    let before = count("down");
    sleep(0.25);
    update();
    count("down") - before
}

pub fn main() {
    tracer(0);
    onkeypress(|| LOG.with(|log| log.push("down")), "Up");
    onkeyrelease(|| LOG.with(|log| log.push("up")), "Up");
    onkeypress(|| LOG.with(|log| log.push("space")), "space");
    listen();
    frame();
    println!("ready");
    while frame() < 4 {}
    println!("four in one frame");
    while count("space") == 0 {
        frame();
    }
    println!("later presses: {}", frame() + frame() + frame());
    let log = LOG.get();
    println!("first: {}", log[..6].join(" "));
    println!("last: {}", log[log.len() - 5..].join(" "));
    println!("presses with no release: {}", count("down") - count("up"));
}
