//! The fonts installed on this computer. They are listed when a character first needs one.

use std::cmp::Reverse;

use fontdb::{Database, FaceInfo, ID, Style};
use once_cell::sync::{Lazy, OnceCell};
use ttf_parser::{Face, GlyphId, RawFace, Tag, cmap};

use super::outline::Outline;

/// These come first, so that a sentence is not pieced together from fonts that each have part of it.
const PREFERRED: [&str; 7] = [
    "Microsoft YaHei",
    "Malgun Gothic",
    "PingFang SC",
    "Hiragino Sans GB",
    "Apple SD Gothic Neo",
    "Noto Sans CJK SC",
    "Segoe UI Emoji",
];

/// How far a letter leans for each unit of height, where a font has no italic.
const SLANT: f32 = 0.2;

struct Installed {
    id: ID,
    italic: bool,
    /// A copy of the face's table of characters, so that a search need not open every file again.
    characters: OnceCell<Vec<u8>>,
}

static DATABASE: Lazy<Database> = Lazy::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

static PLAIN: Lazy<Vec<Installed>> = Lazy::new(|| best_first(400));
static BOLD: Lazy<Vec<Installed>> = Lazy::new(|| best_first(700));

/// A character's outline in the best font that has one.
pub fn find(character: char, bold: bool, italic: bool) -> Option<Outline> {
    let faces = if bold { &BOLD } else { &PLAIN };
    let (face, mut outline) =
        faces.iter().find_map(|face| Some((face, face.outline(character)?)))?;
    if italic && !face.italic {
        outline.each_point(|at| at.x += at.y * SLANT);
    }
    Some(outline)
}

fn best_first(weight: u16) -> Vec<Installed> {
    // Apple's LastResort claims every character, and has only boxes.
    let mut faces: Vec<&FaceInfo> =
        DATABASE.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
    faces.sort_by_cached_key(|face| {
        let named = |name: &&str| face.families.iter().any(|family| family.0 == *name);
        (
            Reverse(PREFERRED.iter().rev().position(named)),
            face.style != Style::Normal,
            face.weight.0.abs_diff(weight),
            &face.post_script_name,
        )
    });
    let installed = |face: &FaceInfo| Installed {
        id: face.id,
        italic: face.style != Style::Normal,
        characters: OnceCell::new(),
    };
    faces.into_iter().map(installed).collect()
}

impl Installed {
    fn glyph(&self, character: char) -> Option<GlyphId> {
        let copy = |file: &[u8], index| {
            Some(RawFace::parse(file, index).ok()?.table(Tag::from_bytes(b"cmap"))?.to_vec())
        };
        let table = self
            .characters
            .get_or_init(|| DATABASE.with_face_data(self.id, copy).flatten().unwrap_or_default());
        let maps = cmap::Table::parse(table)?.subtables.into_iter();
        maps.filter(cmap::Subtable::is_unicode)
            .find_map(|map| map.glyph_index(character.into()).filter(|glyph| glyph.0 != 0))
    }

    fn outline(&self, character: char) -> Option<Outline> {
        let glyph = self.glyph(character)?;
        let outline = DATABASE.with_face_data(self.id, |file, index| {
            let face = Face::parse(file, index).ok()?;
            // Beside its pictures, a font of coloured emoji has outlines that enclose nothing.
            face.tables().sbix.is_none().then(|| Outline::read(&face, glyph))
        })??;
        let rightly_blank = character.is_whitespace() || outline.advance == 0.0;
        (rightly_blank || !outline.curves.is_empty()).then_some(outline)
    }
}
