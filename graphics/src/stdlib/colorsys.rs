//! Python's `colorsys` module: colours by hue. All amounts go from 0 to 1.
//!
//! A turtle takes the result as it is: `t.color(colorsys::hsv_to_rgb(hue, 1, 1))`. A shape needs
//! whole numbers up to 255:
//!
//! ```
//! # use graphics::*;
//! let (r, g, b) = colorsys::hsv_to_rgb(0.5, 1, 1);
//! let color = color_rgb((r * 255.0) as i32, (g * 255.0) as i32, (b * 255.0) as i32);
//! assert_eq!(color, "#00ffff");
//! ```

use crate::Number;
use crate::arguments::finite;
use crate::error::{GraphicsError, OrFail};

/// Red, green and blue, from hue, saturation and value. Python: `colorsys.hsv_to_rgb(h, s, v)`.
///
/// ```
/// # use graphics::*;
/// assert_eq!(colorsys::hsv_to_rgb(0.25, 1, 1), (0.5, 1.0, 0.0));
/// ```
#[track_caller]
#[must_use]
pub fn hsv_to_rgb(h: impl Number, s: impl Number, v: impl Number) -> (f64, f64, f64) {
    let (sixths, s, v) = (finite(h, "the hue").or_fail() * 6.0, s.to_f64(), v.to_f64());
    // In each sixth of the wheel one amount is full, one is least, and one moves between them.
    let faded = |by: f64| v * (1.0 - s * by);
    let (least, falling, rising) = (faded(1.0), faded(sixths.fract()), faded(1.0 - sixths.fract()));
    match sixths.trunc().rem_euclid(6.0) as u8 {
        0 => (v, rising, least),
        1 => (falling, v, least),
        2 => (least, v, rising),
        3 => (least, falling, v),
        4 => (rising, least, v),
        _ => (v, least, falling),
    }
}

/// Red, green and blue, from hue, lightness and saturation. Python: `colorsys.hls_to_rgb(h, l, s)`.
///
/// ```
/// # use graphics::*;
/// assert_eq!(colorsys::hls_to_rgb(0, 0.75, 1), (1.0, 0.5, 0.5));
/// ```
#[track_caller]
#[must_use]
pub fn hls_to_rgb(h: impl Number, l: impl Number, s: impl Number) -> (f64, f64, f64) {
    let (h, l, s) = (finite(h, "the hue").or_fail(), l.to_f64(), s.to_f64());
    let most = if l <= 0.5 { l * (1.0 + s) } else { l + s - l * s };
    let least = 2.0 * l - most;
    // The three amounts follow one curve, a third of the wheel apart.
    let amount = |offset: f64| match (h + offset).rem_euclid(1.0) {
        _ if s == 0.0 => l,
        place if place < 1.0 / 6.0 => least + (most - least) * place * 6.0,
        place if place < 0.5 => most,
        place if place < 2.0 / 3.0 => least + (most - least) * (2.0 / 3.0 - place) * 6.0,
        _ => least,
    };
    (amount(1.0 / 3.0), amount(0.0), amount(-1.0 / 3.0))
}

/// Hue, saturation and value, from red, green and blue. Python: `colorsys.rgb_to_hsv(r, g, b)`.
///
/// ```
/// # use graphics::*;
/// assert_eq!(colorsys::rgb_to_hsv(0, 0.5, 0.5), (0.5, 1.0, 0.5));
/// ```
#[track_caller]
#[must_use]
pub fn rgb_to_hsv(r: impl Number, g: impl Number, b: impl Number) -> (f64, f64, f64) {
    let (hue, least, most) = hue_and_extremes(r.to_f64(), g.to_f64(), b.to_f64());
    (hue, saturation(most - least, most), most)
}

/// Hue, lightness and saturation, from red, green and blue. Python: `colorsys.rgb_to_hls(r, g, b)`.
///
/// ```
/// # use graphics::*;
/// assert_eq!(colorsys::rgb_to_hls(0, 0.5, 0.5), (0.5, 0.25, 1.0));
/// ```
#[track_caller]
#[must_use]
pub fn rgb_to_hls(r: impl Number, g: impl Number, b: impl Number) -> (f64, f64, f64) {
    let (hue, least, most) = hue_and_extremes(r.to_f64(), g.to_f64(), b.to_f64());
    let lightness = (most + least) / 2.0;
    let widest = if lightness <= 0.5 { most + least } else { 2.0 - most - least };
    (hue, lightness, saturation(most - least, widest))
}

/// A colour's hue, which is 0 for a grey, and the least and the most of its amounts.
fn hue_and_extremes(r: f64, g: f64, b: f64) -> (f64, f64, f64) {
    let (least, most) = (r.min(g).min(b), r.max(g).max(b));
    let lack = |amount: f64| (most - amount) / (most - least);
    let sixths = match most {
        _ if most == least => 0.0,
        _ if most == r => lack(b) - lack(g),
        _ if most == g => 2.0 + lack(r) - lack(b),
        _ => 4.0 + lack(g) - lack(r),
    };
    ((sixths / 6.0).rem_euclid(1.0), least, most)
}

/// The spread of a colour's amounts, as a share of the widest that they could have.
#[track_caller]
fn saturation(spread: f64, widest: f64) -> f64 {
    match (spread, widest) {
        (0.0, _) => Ok(0.0),
        (_, 0.0) => Err(GraphicsError::new("division by zero (each amount goes from 0 to 1)")),
        _ => Ok(spread / widest),
    }
    .or_fail()
}
