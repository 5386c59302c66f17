//! Which face draws a character, and how its letter is fitted into the room that Tk gives it.

use std::sync::Once;

use ab_glyph_rasterizer::point;
use once_cell::sync::OnceCell;
use ttf_parser::{Face, GlyphId};

use super::font::{Family, Font, UNITS};
use super::outline::Outline;
use super::{system_fonts, widths};

/// Three families in four styles.
const FACES: usize = 12;

/// Of every letter of Courier.
const MONO_WIDTH: f64 = 1229.0;

impl Font {
    /// A character's outline in pixels, with `y` downwards. Its advance is a whole number.
    pub(super) fn fitted(&self, character: char) -> Outline {
        let mut outline = self
            .built_in(character)
            .or_else(|| system_fonts::find(character, self.bold, self.italic))
            .unwrap_or_else(|| {
                report_missing(character);
                self.squeezed(character, Outline::read(dejavu(0), GlyphId(0)))
            });
        let unit = (self.pixels() / UNITS) as f32;
        outline.each_point(|at| *at = point(at.x * unit, -at.y * unit));
        // Hinting fits the proportional fonts to a whole number of pixels first. FreeType then
        // rounds twice: to a 64th of a pixel, and to a pixel.
        let size = if self.family == Family::Mono { self.pixels() } else { self.pixels().round() };
        outline.advance = ((outline.advance * size / UNITS * 64.0).round() / 64.0).round();
        outline
    }

    /// From the font's own face, or else from the first that has the character.
    fn built_in(&self, character: char) -> Option<Outline> {
        let mut faces = [self.face()].into_iter().chain(0..FACES).map(dejavu);
        let (face, glyph) = faces.find_map(|face| Some((face, face.glyph_index(character)?)))?;
        Some(self.squeezed(character, Outline::read(face, glyph)))
    }

    /// Gives a DejaVu letter the size of Tk's. One too narrow to be stretched that far is centred.
    fn squeezed(&self, character: char, mut outline: Outline) -> Outline {
        let (usual_across, down) = match (self.family, self.bold) {
            (Family::Sans, false) => (0.89, 0.96),
            (Family::Sans, true) => (0.85, 0.96),
            (Family::Serif, false) => (0.79, 0.90),
            (Family::Serif, true) => (0.76, 0.90),
            (Family::Mono, _) => (1.0, 0.93),
        };
        let natural = outline.advance;
        let room = match widths::measured(character, self.face()) {
            Some(width) => width,
            None if self.family == Family::Mono && natural > 0.0 => MONO_WIDTH,
            None => natural * usual_across,
        };
        let across = match character {
            _ if natural == 0.0 => 1.0,
            // The pieces of frames and bars must touch.
            '─'..='▟' => room / natural,
            _ => (room / natural).min(1.05),
        };
        let indent = ((room - natural * across) / 2.0) as f32;
        outline.each_point(|at| *at = point(indent + at.x * across as f32, at.y * down));
        Outline { advance: room, ..outline }
    }

    fn face(&self) -> usize {
        self.family as usize * 4 + usize::from(self.bold) + usize::from(self.italic) * 2
    }
}

fn dejavu(index: usize) -> &'static Face<'static> {
    use dejavu::{sans, sans_mono, serif};
    static PARSED: [OnceCell<Face>; FACES] = [const { OnceCell::new() }; FACES];
    let files = [
        [sans::regular, sans::bold, sans::oblique, sans::bold_oblique],
        [serif::regular, serif::bold, serif::italic, serif::bold_italic],
        [sans_mono::regular, sans_mono::bold, sans_mono::oblique, sans_mono::bold_oblique],
    ];
    PARSED[index].get_or_init(|| {
        Face::parse(files[index / 4][index % 4](), 0).expect("DejaVu is a valid font")
    })
}

fn report_missing(character: char) {
    static REPORTED: Once = Once::new();
    REPORTED.call_once(|| {
        eprintln!(
            "No font on this computer can draw {character:?} (U+{:04X}). \
             It shows as a box, like any other character that is missing.",
            u32::from(character)
        );
    });
}
