//! The shapes of letters, as anti-aliased pixels and as outlines.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use ab_glyph::{Font as _, OutlineCurve, Point, PxScale};

use super::font::{Family, Font, UNITS};
use crate::canvas::draw::bitmap::lock;
use crate::canvas::draw::geometry::{Area, Xy};

/// The cache starts again when it holds this many pixels.
const CACHE_PIXELS: usize = 4 << 20;

/// How much of each pixel a letter covers.
#[derive(Default)]
pub struct Glyph {
    /// Relative to the letter's start on the baseline.
    pub area: Area,
    pub coverage: Vec<u8>,
}

#[derive(Default)]
struct Cache {
    glyphs: HashMap<(Font, char), Arc<Glyph>>,
    pixels: usize,
}

impl Font {
    pub(super) fn glyph(&self, character: char) -> Arc<Glyph> {
        static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
        let mut cache = lock(&CACHE);
        if let Some(glyph) = cache.glyphs.get(&(*self, character)) {
            return Arc::clone(glyph);
        }
        if cache.pixels > CACHE_PIXELS {
            *cache = Cache::default();
        }
        let glyph = Arc::new(self.rasterise(character).unwrap_or_default());
        cache.pixels += glyph.coverage.len() + size_of::<Glyph>();
        cache.glyphs.insert((*self, character), Arc::clone(&glyph));
        glyph
    }

    /// A letter's outline as cubic curves, relative to its start on the baseline.
    pub(in crate::canvas) fn outline(&self, character: char) -> Vec<[Xy; 4]> {
        let face = self.face_for(character);
        let Some(outline) = face.outline(face.glyph_id(character)) else { return Vec::new() };
        let (scale, indent) = self.fit(character);
        let place =
            |point: Point| (indent + f64::from(point.x) * scale.0, -f64::from(point.y) * scale.1);
        let toward = |from: Point, to: Point| Point {
            x: (from.x + 2.0 * to.x) / 3.0,
            y: (from.y + 2.0 * to.y) / 3.0,
        };
        let cubic = |curve: OutlineCurve| match curve {
            OutlineCurve::Line(a, b) => [a, a, b, b],
            OutlineCurve::Quad(a, pull, b) => [a, toward(a, pull), toward(b, pull), b],
            OutlineCurve::Cubic(a, b, c, d) => [a, b, c, d],
        };
        outline.curves.into_iter().map(|curve| cubic(curve).map(place)).collect()
    }

    fn rasterise(&self, character: char) -> Option<Glyph> {
        let face = self.face_for(character);
        let ((scale, indent), height) = (self.fit(character), face.height_unscaled());
        let scale = PxScale { x: scale.0 as f32 * height, y: scale.1 as f32 * height };
        let outline = face.outline_glyph(
            face.glyph_id(character).with_scale_and_position(scale, (indent as f32, 0.0)),
        )?;
        let bounds = outline.px_bounds();
        let width = bounds.width() as usize;
        let mut coverage = vec![0; width * bounds.height() as usize];
        outline.draw(|x, y, covered| {
            coverage[y as usize * width + x as usize] = (covered * 255.0).round() as u8
        });
        let corner = (f64::from(bounds.min.x), f64::from(bounds.min.y));
        Some(Glyph {
            area: Area::new(corner, (bounds.width().into(), bounds.height().into())),
            coverage,
        })
    }

    /// How to give a DejaVu letter the size of Tk's: pixels per font unit across and down, and the
    /// indent that centres a letter too narrow to be stretched that far.
    fn fit(&self, character: char) -> (Xy, f64) {
        let face = self.face_for(character);
        let (natural, room) = (
            f64::from(face.h_advance_unscaled(face.glyph_id(character))),
            self.advance_in_units(character),
        );
        let across = if natural > 0.0 { (room / natural).min(1.05) } else { 1.0 };
        let down = match self.family {
            Family::Sans => 0.96,
            Family::Serif => 0.90,
            Family::Mono => 0.93,
        };
        let unit = self.pixels() / UNITS;
        ((across * unit, down * unit), (room - natural * across) * unit / 2.0)
    }
}
