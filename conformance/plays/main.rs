//! `plays NAME` runs the Rust twin of `NAME.py`, which says what it is. `run.py` compares the two.

#![expect(clippy::needless_range_loop, reason = "the twins follow Python line for line")]

mod borrowed_state;
mod both_crates;
mod buttons;
mod dice;
mod form;
mod held_key;
mod hold_to_move;
mod key_lag;
mod keys_before_dialog;
mod pause_key;
mod pong;
mod quiz;
mod save_on_close;
mod shot;
mod snake;
mod spiral;
mod squares;
mod start_and_stop;
mod stray_clicks;
mod timer_first;
mod typed_name;

fn main() {
    match std::env::args().nth(1).unwrap_or_default().as_str() {
        "borrowed_state" => borrowed_state::main(),
        "both_crates" => both_crates::main(),
        "buttons" => buttons::main(),
        "dice" => dice::main(),
        "form" => form::main(),
        "held_key" => held_key::main(),
        "hold_to_move" => hold_to_move::main(),
        "key_lag" => key_lag::main(),
        "keys_before_dialog" => keys_before_dialog::main(),
        "pause_key" => pause_key::main(),
        "pong" => pong::main(),
        "quiz" => quiz::main(),
        "save_on_close" => save_on_close::main(),
        "shot" => shot::main(),
        "snake" => snake::main(),
        "spiral" => spiral::main(),
        "squares" => squares::main(),
        "start_and_stop" => start_and_stop::main(),
        "stray_clicks" => stray_clicks::main(),
        "timer_first" => timer_first::main(),
        "typed_name" => typed_name::main(),
        name => panic!("there is no play named {name:?}"),
    }
}
