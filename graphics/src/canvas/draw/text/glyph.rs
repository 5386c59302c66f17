//! A letter as anti-aliased pixels.

use ab_glyph_rasterizer::{Rasterizer, point};

use super::outline::{Curve, Outline};
use crate::canvas::draw::bitmap::Bitmap;
use crate::canvas::draw::geometry::Area;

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
            match curve {
                Curve::Line([a, b]) => rasterizer.draw_line(a, b),
                Curve::Quadratic([a, b, c]) => rasterizer.draw_quad(a, b, c),
                Curve::Cubic([a, b, c, d]) => rasterizer.draw_cubic(a, b, c, d),
            }
        }
        let mut ink = Bitmap::new(width, height);
        rasterizer.for_each_pixel(|index, part| {
            ink.pixels[index] = u32::from((part * 255.0).round() as u8) << 24;
        });
        Glyph { area, ink }
    }
}
