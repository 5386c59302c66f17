//! A paint program. Drag the brush to paint, and click to move it without painting.
//! The keys 1 to 4 choose a colour, `u` undoes and `c` clears.

use turtle::*;

fn main() {
    let screen = Screen::new();
    screen.title("Drag the brush. Keys: 1 to 4 for colours, u to undo, c to clear");
    screen.delay(0);
    let brush = Turtle::new_with("circle", None, None);
    brush.speed(0);
    brush.pensize(8);

    // `move` gives each closure its own name for the one brush.
    brush.ondrag(move |x, y| brush.goto(x, y));
    screen.onclick(move |x, y| brush.teleport(x, y));
    for (key, color) in [("1", "black"), ("2", "crimson"), ("3", "sea green"), ("4", "royal blue")]
    {
        screen.onkey(move || brush.color(color), key);
    }
    screen.onkey(move || brush.undo(), "u");
    screen.onkey(move || brush.clear(), "c");
    screen.listen();
    screen.mainloop();
}
