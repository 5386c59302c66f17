//! Lays out and paints a text item.

use super::font::Font;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy, snap};
use crate::canvas::draw::raster::surface::Surface;

/// Accents take no room, so without a limit any number of them would be painted on one spot.
const MAX_STACKED: u32 = 16;

/// Which point of a text's box stands at its position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    /// Each line is centred too, as in graphics.py. The other anchors align lines on the left.
    Center,
    /// Tk's `nw`.
    TopLeft,
    /// Tk's `sw`.
    BottomLeft,
    /// Tk's `s`.
    Bottom,
    /// Tk's `se`.
    BottomRight,
}

/// Text on a canvas.
#[derive(Clone, Debug)]
pub struct Label {
    pub(in crate::canvas) at: Xy,
    pub(in crate::canvas) font: Font,
    pub(in crate::canvas) color: Rgb,
    anchor: Anchor,
    /// Each line with its width.
    lines: Vec<(String, f64)>,
    size: Xy,
}

/// Characters that follow each other on one line, with no tab between them.
pub struct Run {
    pub text: String,
    /// On the baseline.
    pub start: Xy,
    pub width: f64,
}

impl Label {
    /// Lays out `text`, in which `\n` starts a line and `\t` goes to the next tab stop.
    pub fn new(text: &str, at: Xy, anchor: Anchor, font: Font, color: Rgb) -> Label {
        let measure =
            |line: &str| line.chars().fold(0.0, |x, character| after(&font, x, character));
        let lines: Vec<_> =
            text.split('\n').map(|line| (line.to_string(), measure(line))).collect();
        let widest = lines.iter().fold(0.0, |widest: f64, line| widest.max(line.1));
        let size = (widest, lines.len() as f64 * font.line_height());
        Label { at, font, color, anchor, lines, size }
    }

    /// The position of the right side of the text's box.
    pub fn right(&self) -> f64 {
        self.area().right
    }

    /// Width and height of the text's box.
    pub fn size(&self) -> Xy {
        self.size
    }

    fn area(&self) -> Area {
        let ((x, y), (width, height)) = (snap(self.at), self.size);
        let corner = match self.anchor {
            Anchor::Center => (x - (width / 2.0).floor(), y - (height / 2.0).floor()),
            Anchor::TopLeft => (x, y),
            Anchor::BottomLeft => (x, y - height),
            Anchor::Bottom => (x - (width / 2.0).floor(), y - height),
            Anchor::BottomRight => (x - width, y - height),
        };
        Area::new(corner, self.size)
    }

    /// Accents and italics reach outside the box, though never by more than this.
    fn overhang(&self) -> f64 {
        self.font.pixels() * 2.0
    }

    pub(in crate::canvas) fn bounds(&self) -> Area {
        let area = self.area();
        Area::around(&[(area.left, area.top), (area.right, area.bottom)], self.overhang())
    }

    /// The parts of the text that can show in `view`.
    pub(in crate::canvas) fn runs(&self, view: Area) -> Vec<Run> {
        let near =
            Area::around(&[(view.left, view.top), (view.right, view.bottom)], self.overhang());
        let (area, font) = (self.area(), &self.font);
        let mut runs: Vec<Run> = Vec::new();
        for (number, (line, width)) in self.lines.iter().enumerate() {
            let baseline =
                area.top + number as f64 * font.line_height() + font.ascent_and_descent().0;
            let indent = if self.anchor == Anchor::Center {
                ((self.size.0 - width) / 2.0).floor()
            } else {
                0.0
            };
            let (mut x, mut in_run, mut stacked) = (0.0, false, 0);
            for character in line.chars() {
                let (start, next) = ((area.left + indent + x, baseline), after(font, x, character));
                if start.0 >= near.right || baseline < near.top || baseline >= near.bottom {
                    break;
                }
                stacked = if next == x { stacked + 1 } else { 0 };
                let shows =
                    near.contains(start) && !character.is_control() && stacked <= MAX_STACKED;
                match runs.last_mut() {
                    Some(run) if shows && in_run => {
                        run.text.push(character);
                        run.width += next - x;
                    }
                    _ if shows => runs.push(Run { text: character.into(), start, width: next - x }),
                    _ => {}
                }
                (x, in_run) = (next, shows);
            }
        }
        runs
    }

    /// The bars that underline a run or strike it through.
    pub(in crate::canvas) fn bars(&self, run: &Run) -> impl Iterator<Item = Area> {
        let (ascent, descent) = self.font.ascent_and_descent();
        let size = (run.width, (ascent / 12.0).round().max(1.0));
        let bar = |below: f64| Area::new((run.start.0, run.start.1 + below.floor()), size);
        let under = self.font.underline.then(|| bar(descent / 2.0));
        under.into_iter().chain(self.font.overstrike.then(|| bar(-ascent * 0.3 - 1.0)))
    }

    pub(in crate::canvas) fn paint(&self, surface: &mut Surface) {
        for run in self.runs(surface.clip()) {
            let (mut x, y) = run.start;
            for character in run.text.chars() {
                let glyph = self.font.glyph(character);
                let area = Area::new(
                    (x + glyph.area.left, y + glyph.area.top),
                    (glyph.area.width(), glyph.area.height()),
                );
                let width = glyph.area.width() as usize;
                surface.blend(area, |x, y| {
                    u32::from(glyph.coverage[y * width + x]) << 24 | self.color.0
                });
                x += self.font.advance(character);
            }
            self.bars(&run).for_each(|bar| surface.fill(bar, self.color));
        }
    }
}

/// Where the next character starts, if `character` starts `x` pixels into its line.
fn after(font: &Font, x: f64, character: char) -> f64 {
    match character {
        '\t' => {
            let stop = (8.0 * font.advance('0')).max(1.0);
            ((x / stop).floor() + 1.0) * stop
        }
        _ if character.is_control() => x,
        _ => x + font.advance(character),
    }
}
