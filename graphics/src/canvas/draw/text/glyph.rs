//! The letters in use, each measured and turned into anti-aliased pixels once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use ab_glyph_rasterizer::{Rasterizer, point};
use once_cell::sync::{Lazy, OnceCell};

use super::font::Font;
use super::outline::Outline;
use crate::canvas::draw::bitmap::{Bitmap, lock};
use crate::canvas::draw::geometry::Area;

/// The letters are forgotten when they come to take this much memory.
const MAX_BYTES: f64 = 200e6;

#[derive(Default)]
struct Cache {
    letters: HashMap<(Font, char), Arc<Letter>>,
    bytes: f64,
}

pub struct Letter {
    /// The whole pixels from its start to the start of the next.
    pub advance: f64,
    /// It is made when the letter is first painted.
    pub glyph: OnceCell<Glyph>,
}

impl Font {
    pub(super) fn letter(&self, character: char) -> Arc<Letter> {
        static CACHE: Lazy<Mutex<Cache>> = Lazy::new(Mutex::default);
        let cache = &mut *lock(&CACHE);
        if cache.bytes > MAX_BYTES {
            *cache = Cache::default();
        }
        let measure = || {
            cache.bytes += size_of::<Letter>() as f64 + 4.0 * self.pixels().powi(2);
            let advance = if character.is_control() { 0.0 } else { self.fitted(character).advance };
            Arc::new(Letter { advance, glyph: OnceCell::new() })
        };
        Arc::clone(cache.letters.entry((*self, character)).or_insert_with(measure))
    }
}

pub struct Glyph {
    /// Relative to the letter's start on the baseline.
    pub area: Area,
    /// The letter in black. The alpha of a pixel says how much of it the letter covers.
    pub ink: Bitmap,
}

impl Glyph {
    pub fn new(mut outline: Outline) -> Glyph {
        let mut area = Area::default();
        outline.each_point(|at| {
            let (x, y) = (f64::from(at.x), f64::from(at.y));
            area = area.union(&Area::new((x.floor(), y.floor()), (1.0, 1.0)));
        });
        outline.each_point(|at| *at -= point(area.left as f32, area.top as f32));

        let (width, height) = (area.width() as usize, area.height() as usize);
        let mut rasterizer = Rasterizer::new(width, height);
        for curve in outline.curves {
            match curve[..] {
                [a, b] => rasterizer.draw_line(a, b),
                [a, b, c] => rasterizer.draw_quad(a, b, c),
                [a, b, c, d] => rasterizer.draw_cubic(a, b, c, d),
                _ => unreachable!("a curve has two to four points"),
            }
        }
        let mut ink = Bitmap::new(width, height);
        rasterizer.for_each_pixel(|index, part| {
            ink.pixels[index] = u32::from((part * 255.0).round() as u8) << 24;
        });
        Glyph { area, ink }
    }
}
