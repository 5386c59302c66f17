//! Asks for numbers, and checks them.

use std::process::exit;

use graphics::try_input;

const MAX_WINDOW_SIDE: f64 = 8192.0;

/// A larger number would not fit in the integers that random places are chosen from.
const MAX_NUMBER: f64 = 1e18;

/// A tiling of more tiles than this would take too long and too much memory.
const MAX_TILES: f64 = 400_000.0;

/// What is wrong with an answer. Where Python raises it, Rust returns it in an `Err`.
pub struct WrongAnswer(pub String);

/// Asks one question. The end of the input ends the program.
pub fn ask(what: &str) -> String {
    match try_input(format!(" Enter {what}: ")) {
        Ok(answer) => answer,
        Err(_) => {
            println!();
            exit(0);
        }
    }
}

/// The whole number in some text, if any. It is a float, so that halving it loses nothing.
fn whole_number(text: &str) -> Option<f64> {
    let number: f64 = text.trim().parse().ok()?;
    if number.fract() == 0.0 { Some(number) } else { None }
}

/// Asks for the window's `"width"` or `"height"`. A wrong one ends the program with code 1.
pub fn ask_window_side(name: &str) -> f64 {
    let side = whole_number(&ask(&format!("window {name}"))).unwrap_or(0.0);
    if side <= 0.0 {
        println!("ERROR: {name} must be > 0");
        exit(1);
    }
    if side > MAX_WINDOW_SIDE {
        println!("ERROR: {name} must be <= {MAX_WINDOW_SIDE}");
        exit(1);
    }
    side
}

/// Asks for a whole number.
fn ask_number(what: &str) -> Result<f64, WrongAnswer> {
    let Some(number) = whole_number(&ask(what)) else {
        return Err(WrongAnswer(format!("{what} must be a whole number.")));
    };
    if number.abs() > MAX_NUMBER {
        return Err(WrongAnswer(format!("{what} is too far from 0.")));
    }
    Ok(number)
}

/// Asks for a whole number above 0.
fn ask_size(what: &str) -> Result<f64, WrongAnswer> {
    // `?` hands an `Err` on to the caller, as an exception would travel in Python.
    let size = ask_number(what)?;
    if size <= 0.0 {
        return Err(WrongAnswer(format!("{what} must be > 0.")));
    }
    Ok(size)
}

/// Asks for the upper left corner and the side of a square.
pub fn ask_square() -> Result<(f64, f64, f64), WrongAnswer> {
    let x = ask_number("x-value of upper-left square")?;
    let y = ask_number("y-value of upper-left square")?;
    let side = ask_size("side length")?;
    Ok((x, y, side))
}

/// Asks for the centre and the size of a ring, a hexagon or an octagon.
pub fn ask_centered(size_name: &str) -> Result<(f64, f64, f64), WrongAnswer> {
    let x = ask_number("x-value of center")?;
    let y = ask_number("y-value of center")?;
    let size = ask_size(size_name)?;
    Ok((x, y, size))
}

/// Asks for the width of a ring, which must fit in its radius.
pub fn ask_ring_width(radius: f64) -> Result<f64, WrongAnswer> {
    let ring_width = ask_size("ring width")?;
    if ring_width > radius {
        return Err(WrongAnswer("ring width should not be larger than ring radius.".to_string()));
    }
    Ok(ring_width)
}

/// Asks for the size of the tiles for a window of this width and height.
pub fn ask_tile(size_name: &str, width: f64, height: f64) -> Result<f64, WrongAnswer> {
    let size = ask_size(size_name)?;
    if width * height / (size * size) > MAX_TILES {
        return Err(WrongAnswer(format!("{size_name} is too small for a window this large.")));
    }
    Ok(size)
}
