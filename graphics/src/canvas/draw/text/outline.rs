//! The shape of a letter as a font file gives it.

use ab_glyph_rasterizer::{Point, point};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::font::UNITS;

/// Closed paths, relative to the letter's start on the baseline.
pub struct Outline {
    /// Each has its two ends and, between them, up to two points that pull it aside.
    pub curves: Vec<Vec<Point>>,
    /// From the letter's start to the next one's.
    pub advance: f64,
}

/// The same curve with two points that pull.
pub fn to_cubic(curve: &[Point]) -> [Point; 4] {
    let toward =
        |from: Point, to: Point| point((from.x + 2.0 * to.x) / 3.0, (from.y + 2.0 * to.y) / 3.0);
    match *curve {
        [a, pull, b] => [a, toward(a, pull), toward(b, pull), b],
        [a, b, c, d] => [a, b, c, d],
        _ => [curve[0], curve[0], curve[1], curve[1]],
    }
}

impl Outline {
    /// In [`UNITS`] to the font size, with `y` upwards.
    pub fn read(face: &Face, glyph: GlyphId) -> Outline {
        let mut tracer = Tracer::default();
        if face.outline_glyph(glyph, &mut tracer).is_none() {
            tracer.curves.clear();
        }
        let scale = UNITS / f64::from(face.units_per_em());
        let advance = f64::from(face.glyph_hor_advance(glyph).unwrap_or(0)) * scale;
        let mut outline = Outline { curves: tracer.curves, advance };
        outline.each_point(|at| *at = point(at.x * scale as f32, at.y * scale as f32));
        outline
    }

    pub fn each_point(&mut self, visit: impl FnMut(&mut Point)) {
        self.curves.iter_mut().flatten().for_each(visit);
    }
}

#[derive(Default)]
struct Tracer {
    curves: Vec<Vec<Point>>,
    start: Point,
    pen: Point,
}

impl Tracer {
    fn curve(&mut self, pulls: &[Point], end: Point) {
        self.curves.push([&[self.pen], pulls, &[end]].concat());
        self.pen = end;
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        (self.start, self.pen) = (point(x, y), point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.curve(&[], point(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve(&[point(x1, y1)], point(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.curve(&[point(x1, y1), point(x2, y2)], point(x, y));
    }

    fn close(&mut self) {
        self.line_to(self.start.x, self.start.y);
    }
}
