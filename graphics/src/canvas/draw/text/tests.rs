use super::font::{Family, Font};

#[test]
fn common_families_get_their_kind_of_letters() {
    let kinds = [
        (Family::Mono, "Consolas, Monaco, menlo, Courier New, Lucida Console, SF Mono, monospace"),
        (Family::Mono, "Andale Mono, Cascadia Code, DejaVu Sans Mono, Lucida Sans Typewriter"),
        (Family::Serif, "Georgia, TIMES NEW ROMAN, Cambria, Palatino Linotype, Book Antiqua"),
        (Family::Serif, "Baskerville, Century Schoolbook, American Typewriter, serif, SimSun"),
        (Family::Sans, "Arial, Verdana, Comic Sans MS, Century Gothic, Microsoft Sans Serif"),
        (Family::Sans, "sans-serif, Arial Unicode MS, Segoe UI, Impact, no such family"),
    ];
    for (kind, names) in kinds {
        for name in names.split(", ") {
            assert_eq!(Family::named(name), kind, "{name}");
        }
    }
}

#[test]
fn the_pieces_of_a_frame_span_the_room_they_take() {
    for family in ["Arial", "Times", "Courier"] {
        let font = Font::new(family, 60, "").unwrap();
        let xs: Vec<f64> = font.outline('─').iter().map(|curve| curve[0].0).collect();
        assert!(xs.iter().any(|&x| x <= 0.0), "{family}");
        assert!(xs.iter().any(|&x| x >= font.advance('─')), "{family}");
    }
}
