use graphics::*;

pub fn main() {
    let win = GraphWin::new("Stray clicks", 200, 200);
    println!("ready");
    println!("{}", win.get_key());
    for _ in 0..3 {
        match win.check_mouse() {
            Some(click) => println!("{click}"),
            None => println!("None"),
        }
    }
}
