//! A one-line edit box, as Tk's entry widget looks and behaves. Entry and the turtle's dialogs use it.

use std::ops::Range;

use crate::canvas::backend::event::Event;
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
    /// Whether it takes the keys, and shows its caret.
    pub focused: bool,
    /// The width, in digits. At 0 or less the box is as wide as its text.
    pub columns: i64,
    text: Vec<char>,
    /// How many characters are before the caret.
    caret: usize,
    /// How many characters have scrolled out on the left.
    scrolled: usize,
    /// The end of the selection that the caret is not at, if there is a selection.
    anchor: Option<usize>,
    /// What the button went down on, while it is down: a gap, or after a double click a word.
    grabbed: Option<Range<usize>>,
}

impl Field {
    /// An empty box with room for `columns` digits.
    pub fn new(columns: i64, font: Font, fill: Rgb) -> Field {
        Field {
            font,
            fill,
            ink: Rgb::BLACK,
            focused: true,
            columns,
            text: Vec::new(),
            caret: 0,
            scrolled: 0,
            anchor: None,
            grabbed: None,
        }
    }

    /// What the box holds.
    pub fn text(&self) -> String {
        self.text.iter().collect()
    }

    /// Replaces the text. As in Tk, the caret stays where it was.
    pub fn set_text(&mut self, text: &str) {
        self.text = text.chars().collect();
        (self.caret, self.grabbed) = (self.caret.min(self.text.len()), None);
        self.anchor = self.anchor.map(|anchor| anchor.min(self.text.len()));
        self.scrolled = self.scrolled.min(self.first_to_show(self.text.len()));
    }

    /// Selects the whole text, so that typing replaces it.
    pub fn select_all(&mut self) {
        self.anchor = Some(0);
        self.move_caret(self.text.len());
    }

    /// Edits as the key asks.
    pub fn press(&mut self, key: &Key) {
        let (caret, end) = (self.caret, self.text.len());
        let selection = self.selection();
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
        (self.anchor, self.grabbed) = (None, None);
        let caret = range.start + usize::from(typed.is_some());
        self.text.splice(range, typed);
        self.move_caret(caret);
    }

    /// Whether `position` is inside the box centred on `center`.
    pub fn contains(&self, center: Xy, position: Xy) -> bool {
        self.area(center).contains(position)
    }

    /// Moves the caret or selects, as the mouse asks. The event's position is on the canvas.
    pub fn point(&mut self, center: Xy, event: &Event) {
        let left = self.area(center).left + INSET;
        let reached = match (event, &self.grabbed) {
            (&Event::Press(position, 1), _) if self.contains(center, position) => {
                self.grab(self.gap_at(position.0 - left, 0))
            }
            (Event::DoubleClick((x, _)), Some(_)) => self.grab(self.word_at(x - left)),
            (Event::Drag((x, _)), Some(gap)) if gap.is_empty() => self.gap_at(x - left, 1),
            (Event::Drag((x, _)), Some(_)) => self.word_at(x - left),
            (Event::Release(_, 1), _) => return self.grabbed = None,
            _ => return,
        };
        let grabbed = self.grabbed.clone().unwrap_or_default();
        let (anchor, caret) = match reached.start < grabbed.start {
            true => (grabbed.end, reached.start),
            false => (grabbed.start, reached.end.max(grabbed.end)),
        };
        self.anchor = Some(anchor);
        self.move_caret(caret);
    }

    fn grab(&mut self, characters: Range<usize>) -> Range<usize> {
        self.grabbed.insert(characters).clone()
    }

    /// The gap between characters that is nearest to `x`, up to `beyond` of them out of sight.
    fn gap_at(&self, x: f64, beyond: usize) -> Range<usize> {
        let shown = self.shown();
        let gaps = shown.start.saturating_sub(beyond)..=self.text.len().min(shown.end + beyond);
        let off_by = |gap: usize| (self.x_of(gap) - x).abs();
        let gap = gaps.min_by(|&a, &b| off_by(a).total_cmp(&off_by(b))).unwrap_or(0);
        gap..gap
    }

    /// As in Tk, a run of letters, digits and `_`, or a run of other characters.
    fn word_at(&self, x: f64) -> Range<usize> {
        let Some(last) = self.text.len().checked_sub(1) else { return 0..0 };
        let start = self.gap_at(x, 0).start.min(last);
        let in_word = |index: usize| self.text[index].is_alphanumeric() || self.text[index] == '_';
        let differs = |&index: &usize| in_word(index) != in_word(start);
        let before = (0..start).rfind(differs).map_or(0, |index| index + 1);
        before..(start..=last).find(differs).unwrap_or(last + 1)
    }

    /// How far a gap is from the start of the text that shows.
    fn x_of(&self, gap: usize) -> f64 {
        match gap < self.scrolled {
            true => -self.width_of(gap..self.scrolled),
            false => self.width_of(self.scrolled..gap),
        }
    }

    fn selection(&self) -> Option<Range<usize>> {
        let anchor = self.anchor.filter(|&anchor| anchor != self.caret)?;
        Some(anchor.min(self.caret)..anchor.max(self.caret))
    }

    /// The picture of the box, centred on `center`.
    pub fn item(&self, center: Xy) -> Item {
        let (area, focused) = (self.area(center), self.focused);
        let (left, top, height) = (area.left + INSET, area.top + INSET, self.font.line_height());
        let shown = self.shown();
        let (ring, inside) =
            (if focused { Rgb::BLACK } else { Rgb::WIDGET }, area.grown(-1.0, -1.0));
        let mut parts = vec![
            Item::block((area.left, area.top), (area.width(), area.height()), ring),
            bevel((inside.left, inside.top), (inside.width(), inside.height()), self.fill, true),
        ];
        if let Some(selection) = self.selection().filter(|_| focused) {
            let [from, to] = [selection.start, selection.end]
                .map(|gap| self.x_of(gap.clamp(shown.start, shown.end)));
            if from < to {
                parts.push(Item::block((left + from, top), (to - from, height), SELECTION));
            }
        }
        if focused && (shown.start..=shown.end).contains(&self.caret) {
            let caret = (left + self.x_of(self.caret) - 1.0, top);
            parts.push(Item::block(caret, (2.0, height), Rgb::BLACK));
        }
        let text: String = self.text[shown].iter().map(|&character| printable(character)).collect();
        let label = Label::new(&text, (left, top), Anchor::TopLeft, self.font, self.ink);
        parts.push(Item::Text(Box::new(label)));
        Item::Group(parts)
    }

    fn area(&self, center: Xy) -> Area {
        let size = (self.room() + 2.0 * INSET, self.font.line_height() + 2.0 * INSET);
        Area::centered(center, size)
    }

    /// The width there is for text.
    fn room(&self) -> f64 {
        match self.columns {
            ..=0 if !self.text.is_empty() => self.width_of(0..self.text.len()),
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The words are those that Tk selects.
    #[test]
    fn a_double_click_selects_a_word() {
        let words = [(1, "ab"), (2, " "), (5, "-"), (7, "e_f"), (10, "  "), (12, "."), (20, "5")];
        for (index, word) in words {
            let mut field = Field::new(30, Font::new("courier", 12, "").unwrap(), Rgb::WHITE);
            field.set_text("ab cd-e_f  g.5");
            let at = (f64::from(index * 10 + 2), 0.0);
            for event in [Event::Press(at, 1), Event::DoubleClick(at), Event::Drag(at)] {
                field.point((150.0, 0.0), &event);
            }
            assert_eq!(&field.text()[field.selection().unwrap()], word);
        }
    }
}
