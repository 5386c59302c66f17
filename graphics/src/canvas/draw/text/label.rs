//! Lays out a text item.

use super::font::Font;
use super::glyph::{Glyph, Letter};
use crate::canvas::draw::bitmap::Bitmap;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy, snap};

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
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// Its position.
    pub at: Xy,
    /// Its letters.
    pub font: Font,
    /// Its ink.
    pub color: Rgb,
    /// Which point of it is at the position.
    pub anchor: Anchor,
    /// Its words.
    pub text: Box<str>,
    size: Xy,
}

/// Characters that follow each other on one line, with no tab between them.
pub struct TextRun {
    pub text: String,
    /// On the baseline.
    pub start: Xy,
    pub width: f64,
}

impl Label {
    /// Lays out `text`, in which `\n` starts a line and `\t` goes to the next tab stop.
    pub fn new(text: &str, at: Xy, anchor: Anchor, font: Font, color: Rgb) -> Label {
        let widest = text.split('\n').map(|line| width(font, line)).fold(0.0, f64::max);
        let height = text.split('\n').count() as f64 * font.line_height();
        Label { at, font, color, anchor, text: text.into(), size: (widest, height) }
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

    /// Accents and italics reach outside their room, though never by more than this adds.
    fn with_overhang(&self, area: Area) -> Area {
        let reach = (self.font.pixels() * 2.0).ceil() + 3.0;
        area.grown(reach, reach)
    }

    pub(in crate::canvas) fn bounds(&self) -> Area {
        self.with_overhang(self.area())
    }

    /// Lays out the characters that can show in `view`: each with its letter, its start on the
    /// baseline, and whether it follows the one before.
    fn lay_out(&self, view: Area, mut visit: impl FnMut(char, &Letter, Xy, bool)) {
        let (near, area) = (self.with_overhang(view), self.area());
        let (ascent, descent) = self.font.ascent_and_descent();
        let centred = self.anchor == Anchor::Center && self.size.1 > ascent + descent;
        let mut baseline = area.top - descent;
        for line in self.text.split('\n') {
            baseline += ascent + descent;
            if !(near.top <= baseline && baseline < near.bottom) {
                continue;
            }
            let spare = if centred { self.size.0 - width(self.font, line) } else { 0.0 };
            let left = area.left + (spare / 2.0).floor();
            let (mut x, mut follows, mut stacked) = (0.0, false, 0);
            for character in line.chars() {
                if left + x >= near.right {
                    break;
                }
                let letter = self.font.letter(character);
                let next =
                    if character == '\t' { tab_stop(self.font, x) } else { x + letter.advance };
                stacked = if next == x { stacked + 1 } else { 0 };
                let shows =
                    left + x >= near.left && !character.is_control() && stacked <= MAX_STACKED;
                if shows {
                    visit(character, &letter, (left + x, baseline), follows);
                }
                (x, follows) = (next, shows);
            }
        }
    }

    /// The parts of the text that can show in `view`.
    pub(in crate::canvas) fn runs(&self, view: Area) -> Vec<TextRun> {
        let mut runs: Vec<TextRun> = Vec::new();
        self.lay_out(view, |character, letter, start, follows| match runs.last_mut() {
            Some(run) if follows => {
                run.text.push(character);
                run.width += letter.advance;
            }
            _ => runs.push(TextRun { text: character.into(), start, width: letter.advance }),
        });
        runs
    }

    /// The bars that underline a run or strike it through.
    pub(in crate::canvas) fn bars(&self, run: &TextRun) -> impl Iterator<Item = Area> {
        let (ascent, descent) = self.font.ascent_and_descent();
        let size = (run.width, (ascent / 12.0).round().max(1.0));
        let bar = |below: f64| Area::new((run.start.0, run.start.1 + below.floor()), size);
        let under = self.font.underline.then(|| bar(descent / 2.0));
        under.into_iter().chain(self.font.overstrike.then(|| bar(-ascent * 0.3 - 1.0)))
    }

    /// Visits the area and the ink of each letter that can show in `view`.
    pub(in crate::canvas) fn for_each_glyph(
        &self,
        view: Area,
        mut visit: impl FnMut(Area, &Bitmap),
    ) {
        self.lay_out(view, |character, letter, (x, y), _| {
            let glyph = letter.glyph.get_or_init(|| Glyph::new(self.font.fitted(character)));
            visit(glyph.area.relative_to((-x, -y)), &glyph.ink);
        });
    }
}

fn width(font: Font, line: &str) -> f64 {
    let after = |x, each| if each == '\t' { tab_stop(font, x) } else { x + font.advance(each) };
    line.chars().fold(0.0, after)
}

/// Where a tab leads from `x` pixels into its line.
fn tab_stop(font: Font, x: f64) -> f64 {
    let spacing = (8.0 * font.advance('0')).max(1.0);
    ((x / spacing).floor() + 1.0) * spacing
}
