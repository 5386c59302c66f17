use turtle::*;

pub fn main() {
    listen();
    update();
    input("ready\n");
    println!("{}", textinput("Game over", "Your name:").unwrap_or_default());
}
