//! A one-line edit box, as Tk's entry widget looks and behaves. Entry and the turtle's dialogs use it.

use std::ops::Range;

use crate::canvas::backend::key::Key;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy};
use crate::canvas::draw::item::Item;
use crate::canvas::draw::text::font::Font;
use crate::canvas::draw::text::label::{Anchor, Label};

/// From the box's edge to its text: a focus ring, a border and a pixel of padding.
const INSET: f64 = 3.0;

const SELECTION: Rgb = Rgb(0xc3c3c3);

/// The text being edited, and how it looks.
#[derive(Clone)]
pub struct Field {
    /// Of the text.
    pub font: Font,
    /// Behind the text.
    pub fill: Rgb,
    /// Of the text.
    pub ink: Rgb,
    /// The width, in digits. At 0 the box is as wide as its text.
    columns: usize,
    text: Vec<char>,
    /// How many characters are before the caret.
    caret: usize,
    /// How many characters have scrolled out on the left.
    scrolled: usize,
    all_selected: bool,
}

impl Field {
    /// An empty box with room for `columns` digits.
    pub fn new(columns: usize, font: Font, fill: Rgb) -> Field {
        Field {
            font,
            fill,
            ink: Rgb::BLACK,
            columns,
            text: Vec::new(),
            caret: 0,
            scrolled: 0,
            all_selected: false,
        }
    }

    /// What the box holds.
    pub fn text(&self) -> String {
        self.text.iter().collect()
    }

    /// Replaces the text. As in Tk, the caret stays where it was.
    pub fn set_text(&mut self, text: &str) {
        self.text = text.chars().collect();
        self.caret = self.caret.min(self.text.len());
        self.scrolled = self.scrolled.min(self.first_to_show(self.text.len()));
    }

    /// Selects the whole text, so that typing replaces it.
    pub fn select_all(&mut self) {
        self.all_selected = true;
        self.move_caret(self.text.len());
    }

    /// Edits as the key asks.
    pub fn press(&mut self, key: &Key) {
        let (caret, end) = (self.caret, self.text.len());
        let selection = self.all_selected.then_some(0..end);
        let (range, typed) = match (key.name.trim_start_matches("KP_"), key.text) {
            (_, Some(character)) => (selection.unwrap_or(caret..caret), Some(character)),
            ("BackSpace", _) => (selection.unwrap_or(caret.saturating_sub(1)..caret), None),
            ("Delete", _) => (selection.unwrap_or(caret..end.min(caret + 1)), None),
            ("Left", _) => (caret.saturating_sub(1)..caret.saturating_sub(1), None),
            ("Right", _) => (end.min(caret + 1)..end.min(caret + 1), None),
            ("Home", _) => (0..0, None),
            ("End", _) => (end..end, None),
            _ => return,
        };
        self.all_selected = false;
        let caret = range.start + usize::from(typed.is_some());
        self.text.splice(range, typed);
        self.move_caret(caret);
    }

    /// Moves the caret to a click, if that is inside the box centred on `center`, and says whether it was.
    pub fn click(&mut self, center: Xy, position: Xy) -> bool {
        let area = self.area(center);
        if !area.contains(position) {
            return false;
        }
        let shown = self.shown();
        let off_by = |caret: usize| {
            (area.left + INSET + self.width_of(shown.start..caret) - position.0).abs()
        };
        self.caret =
            (shown.start..=shown.end).min_by(|&a, &b| off_by(a).total_cmp(&off_by(b))).unwrap_or(0);
        self.all_selected = false;
        true
    }

    /// The picture of the box, centred on `center`.
    pub fn item(&self, center: Xy, focused: bool) -> Item {
        let area = self.area(center);
        let (left, top, height) = (area.left + INSET, area.top + INSET, self.font.line_height());
        let shown = self.shown();
        let mut parts = vec![
            Item::block(
                (area.left, area.top),
                (area.width(), area.height()),
                if focused { Rgb::BLACK } else { Rgb::WIDGET },
            ),
            bevel(
                (area.left + 1.0, area.top + 1.0),
                (area.width() - 2.0, area.height() - 2.0),
                self.fill,
                true,
            ),
        ];
        if focused && self.all_selected && !shown.is_empty() {
            parts.push(Item::block((left, top), (self.width_of(shown.clone()), height), SELECTION));
        }
        if focused && (shown.start..=shown.end).contains(&self.caret) {
            parts.push(Item::block(
                (left + self.width_of(shown.start..self.caret) - 1.0, top),
                (2.0, height),
                Rgb::BLACK,
            ));
        }
        let text: String = self.text[shown].iter().map(|&character| printable(character)).collect();
        parts.push(Item::Text(Box::new(Label::new(
            &text,
            (left, top),
            Anchor::TopLeft,
            self.font,
            self.ink,
        ))));
        Item::Group(parts)
    }

    fn area(&self, center: Xy) -> Area {
        let size = (self.room() + 2.0 * INSET, self.font.line_height() + 2.0 * INSET);
        Area::new(
            (center.0.round() - (size.0 / 2.0).floor(), center.1.round() - (size.1 / 2.0).floor()),
            size,
        )
    }

    /// The width there is for text.
    fn room(&self) -> f64 {
        match self.columns {
            0 if !self.text.is_empty() => self.width_of(0..self.text.len()),
            columns => columns.max(1) as f64 * self.font.advance('0'),
        }
    }

    fn width_of(&self, range: Range<usize>) -> f64 {
        self.text[range].iter().map(|&character| self.font.advance(printable(character))).sum()
    }

    /// How many of `characters` fit in the box.
    fn fitting<'a>(&self, characters: impl Iterator<Item = &'a char>) -> usize {
        let mut room = self.room();
        let fits = |&&character: &&char| {
            room -= self.font.advance(printable(character));
            room >= 0.0
        };
        characters.take_while(fits).count()
    }

    fn shown(&self) -> Range<usize> {
        self.scrolled..self.scrolled + self.fitting(self.text[self.scrolled..].iter())
    }

    /// The least scrolling that shows the text just before `end`.
    fn first_to_show(&self, end: usize) -> usize {
        end - self.fitting(self.text[..end].iter().rev())
    }

    fn move_caret(&mut self, caret: usize) {
        self.caret = caret;
        let most = caret.min(self.first_to_show(self.text.len()));
        self.scrolled = self.scrolled.max(self.first_to_show(caret)).min(most);
    }
}

/// A box has one line and no tab stops.
fn printable(character: char) -> char {
    if character.is_control() { ' ' } else { character }
}

/// A block with the one-pixel border by which Tk makes it look sunken or raised.
pub fn bevel(corner: Xy, (width, height): Xy, color: Rgb, sunken: bool) -> Item {
    let shade = |change: fn(u32) -> u32| {
        Rgb::from_channels(color.channels().map(|part| change(part.into()).min(255) as u8))
    };
    let (dark, light) =
        (shade(|part| part * 6 / 10), shade(|part| (part * 14 / 10).max((255 + part) / 2)));
    let (top_left, bottom_right) = if sunken { (dark, light) } else { (light, dark) };
    Item::Group(vec![
        Item::block(corner, (width, height), bottom_right),
        Item::block(corner, (width - 1.0, height - 1.0), top_left),
        Item::block((corner.0 + 1.0, corner.1 + 1.0), (width - 2.0, height - 2.0), color),
    ])
}
