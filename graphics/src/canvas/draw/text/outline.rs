//! The shape of a letter as a font file gives it.

use ab_glyph_rasterizer::{Point, point};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::font::UNITS;

#[derive(Clone, Copy)]
pub enum Curve {
    Line([Point; 2]),
    Quadratic([Point; 3]),
    Cubic([Point; 4]),
}

/// Closed paths, relative to the letter's start on the baseline.
pub struct Outline {
    pub curves: Vec<Curve>,
    /// From the letter's start to the next one's.
    pub advance: f64,
}

impl Curve {
    pub fn points(&mut self) -> &mut [Point] {
        match self {
            Curve::Line(points) => points,
            Curve::Quadratic(points) => points,
            Curve::Cubic(points) => points,
        }
    }

    pub fn to_cubic(self) -> [Point; 4] {
        let toward = |from: Point, to: Point| {
            point((from.x + 2.0 * to.x) / 3.0, (from.y + 2.0 * to.y) / 3.0)
        };
        match self {
            Curve::Line([a, b]) => [a, a, b, b],
            Curve::Quadratic([a, pull, b]) => [a, toward(a, pull), toward(b, pull), b],
            Curve::Cubic(points) => points,
        }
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
        self.curves.iter_mut().flat_map(Curve::points).for_each(visit);
    }
}

#[derive(Default)]
struct Tracer {
    curves: Vec<Curve>,
    start: Point,
    pen: Point,
}

impl Tracer {
    /// Moves the pen, and gives where it was and where it is.
    fn step(&mut self, x: f32, y: f32) -> [Point; 2] {
        [std::mem::replace(&mut self.pen, point(x, y)), self.pen]
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        (self.start, self.pen) = (point(x, y), point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let ends = self.step(x, y);
        self.curves.push(Curve::Line(ends));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let [from, to] = self.step(x, y);
        self.curves.push(Curve::Quadratic([from, point(x1, y1), to]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let [from, to] = self.step(x, y);
        self.curves.push(Curve::Cubic([from, point(x1, y1), point(x2, y2), to]));
    }

    fn close(&mut self) {
        self.line_to(self.start.x, self.start.y);
    }
}
