//! Asks for numbers, and checks them.

use std::process::exit;

use graphics::try_input;

const MAX_WINDOW_SIDE: f64 = 8192.0;

/// A tiling of more tiles than this would take too long and too much memory.
const MAX_TILES: f64 = 400_000.0;

/// Asks one question. The end of the input ends the program.
pub fn ask(what: &str) -> String {
    let Ok(answer) = try_input(format!(" Enter {what}: ")) else {
        println!();
        exit(0);
    };
    answer
}

/// Asks for the window's `"width"` or `"height"`. A wrong one ends the program with code 1.
pub fn ask_window_side(name: &str) -> f64 {
    let side = ask_number(&format!("window {name}")).unwrap_or(0.0);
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

/// Asks for a whole number. It is returned as a float, so that halving it loses nothing.
fn ask_number(what: &str) -> Result<f64, String> {
    match ask(what).trim().parse::<i64>() {
        Ok(number) => Ok(number as f64),
        Err(_) => Err(format!("{what} must be a whole number of at most 18 digits.")),
    }
}

fn ask_size(what: &str) -> Result<f64, String> {
    // `?` hands an error on to the caller, as an exception would travel in Python.
    let size = ask_number(what)?;
    if size <= 0.0 {
        return Err(format!("{what} must be > 0."));
    }
    Ok(size)
}

/// Asks for the numbers that a selection needs, in the order that its function takes them.
pub fn ask_parameters(selection: i32, window_area: f64) -> Result<Vec<f64>, String> {
    let (place, size_name) = match selection {
        1 | 5 | 9 => ("upper-left square", "side length"),
        2 | 6 | 10 => ("center", "radius"),
        13 => return Ok(vec![]),
        _ => ("center", "long diagonal"),
    };
    let mut numbers = Vec::new();
    if selection <= 8 {
        numbers.push(ask_number(&format!("x-value of {place}"))?);
        numbers.push(ask_number(&format!("y-value of {place}"))?);
    }
    let size = ask_size(size_name)?;
    numbers.push(size);
    if selection == 2 {
        let ring_width = ask_size("ring width")?;
        if ring_width > size {
            return Err("ring width should not be larger than ring radius.".to_string());
        }
        numbers.push(ring_width);
    }
    if selection >= 9 && window_area / (size * size) > MAX_TILES {
        return Err(format!("{size_name} is too small for a window this large."));
    }
    Ok(numbers)
}
