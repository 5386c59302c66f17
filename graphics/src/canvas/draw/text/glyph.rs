//! A letter as anti-aliased pixels.

use ab_glyph_rasterizer::{Rasterizer, point};

use super::outline::{Curve, Outline};
use crate::canvas::draw::bitmap::OPAQUE;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy};
use crate::canvas::draw::raster::surface::{Surface, mix};

/// A letter whose box has more pixels than this is large.
const MAX_DOTS: usize = 10_000;

/// How much of each pixel a letter covers.
pub struct Glyph {
    /// Relative to the letter's start on the baseline.
    area: Area,
    coverage: Box<[u8]>,
    /// The pixels with any ink, unless the letter is large. They are much the quicker to paint.
    dots: Option<Box<[Dot]>>,
}

struct Dot {
    x: usize,
    y: usize,
    /// In the top byte.
    alpha: u32,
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
            match curve {
                Curve::Line([a, b]) => rasterizer.draw_line(a, b),
                Curve::Quadratic([a, b, c]) => rasterizer.draw_quad(a, b, c),
                Curve::Cubic([a, b, c, d]) => rasterizer.draw_cubic(a, b, c, d),
            }
        }
        let mut coverage = vec![0; width * height].into_boxed_slice();
        rasterizer.for_each_pixel(|index, part| coverage[index] = (part * 255.0).round() as u8);
        let dot = |(index, &part): (usize, &u8)| {
            (part > 0).then(|| Dot {
                x: index % width,
                y: index / width,
                alpha: u32::from(part) << 24,
            })
        };
        let dots = (coverage.len() <= MAX_DOTS)
            .then(|| coverage.iter().enumerate().filter_map(dot).collect());
        Glyph { area, coverage, dots }
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.coverage.len() + self.dots.as_deref().map_or(0, size_of_val)
    }

    /// Paints the letter that starts at `(x, y)` on the baseline.
    pub fn paint(&self, surface: &mut Surface, (x, y): Xy, color: Rgb) {
        let Area { left, top, right, bottom } = self.area;
        let area = Area { left: x + left, top: y + top, right: x + right, bottom: y + bottom };
        if let Some(dots) = &self.dots
            && let Some((pixels, width)) = surface.pixels_from(area)
        {
            // Unoptimised, this pattern is several times as fast as an iterator.
            let (mut dots, ink) = (&**dots, OPAQUE | color.0);
            while let [dot, rest @ ..] = dots {
                let pixel = &mut pixels[dot.y * width + dot.x];
                if *pixel != ink {
                    *pixel = mix(dot.alpha | color.0, *pixel);
                }
                dots = rest;
            }
        } else {
            let width = (right - left) as usize;
            surface.blend(area, |x, y| (self.coverage[y * width + x] as u32) << 24 | color.0);
        }
    }
}
