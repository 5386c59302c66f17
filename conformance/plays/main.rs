//! `plays NAME` runs the Rust twin of `NAME.py`, which says what it is. `run.py` compares the two.

#![expect(clippy::needless_range_loop, reason = "the twins follow Python line for line")]

mod borrowed_state;
mod buttons;
mod dice;
mod form;
mod held_key;
mod key_lag;
mod pong;
mod quiz;
mod save_on_close;
mod snake;
mod spiral;
mod stray_clicks;
mod typed_name;

fn main() {
    match std::env::args().nth(1).unwrap_or_default().as_str() {
        "borrowed_state" => borrowed_state::main(),
        "buttons" => buttons::main(),
        "dice" => dice::main(),
        "form" => form::main(),
        "held_key" => held_key::main(),
        "key_lag" => key_lag::main(),
        "pong" => pong::main(),
        "quiz" => quiz::main(),
        "save_on_close" => save_on_close::main(),
        "snake" => snake::main(),
        "spiral" => spiral::main(),
        "stray_clicks" => stray_clicks::main(),
        "typed_name" => typed_name::main(),
        name => panic!("there is no play named {name:?}"),
    }
}
