use graphics::*;

pub fn main() {
    let win = GraphWin::new("Key lag", 200, 200);
    for frame in 0..4 {
        input(format!("frame {frame}: "));
        println!("{}", win.check_key().unwrap_or("nothing".to_string()));
    }
}
