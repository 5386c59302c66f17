//! Entry boxes, and the keyboard focus among those of a window.

use std::cell::RefCell;

use super::figure::Kind;
use super::point::anchored;
use super::{GraphicsObject, Point};
use crate::Number;
use crate::arguments::whole;
use crate::canvas::{Event, Field, Font, Key, Rgb, Xy};
use crate::error::OrFail;

const GRAY: Rgb = Rgb(0x808080);

shape! {
    /// A box that the user types in. Python: `Entry`.
    ///
    /// The box drawn last takes the keys, until a click or Tab chooses another. A click in a box
    /// is not a click in the window.
    ///
    /// ```
    /// # use graphics::*; testing::headless(); testing::send("type Ada\nclick 5 5");
    /// # let win = GraphWin::default();
    /// let name = Entry::new(Point::new(100, 100), 10).draw(&win);
    /// win.get_mouse(); // the user types, and then clicks
    /// assert_eq!(name.get_text(), "Ada");
    /// ```
    Entry, "Entry::new(Point::new(50, 50), 10)"
}

anchored!(Entry, "Entry::new(Point::new(50, 50), 10)");

impl Entry {
    /// An empty box centred on `anchor`, as wide as `width` digits. Python: `Entry(anchor, width)`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(Entry::new(Point::new(50, 50), 10).get_text(), "");
    /// ```
    #[track_caller]
    #[must_use = "it is not shown until you draw it"]
    pub fn new(anchor: impl AsRef<Point>, width: impl Number) -> Entry {
        let field = Field::new(whole(width, "the width").or_fail(), Font::sans(12), GRAY);
        Entry(GraphicsObject::new(Kind::Entry(Box::new(field)), vec![anchor.as_ref().xy()]))
    }

    /// Changes the box, given its field and its centre in pixels.
    fn change<T>(&self, change: impl FnOnce(&mut Field, Xy) -> T) -> T {
        self.edit_quietly(|figure, pixels| match &mut figure.kind {
            Kind::Entry(field) => change(field, pixels[0]),
            _ => unreachable!("an Entry holds an entry"),
        })
    }

    fn has_focus(&self) -> bool {
        matches!(&self.figure().kind, Kind::Entry(field) if field.focused)
    }
}

/// The entry boxes drawn in one window, in the order that Tab visits them.
#[derive(Default)]
pub(crate) struct Form(RefCell<Vec<Entry>>);

impl Form {
    pub fn add(&self, entry: &GraphicsObject) {
        self.0.borrow_mut().push(Entry(entry.share()));
        self.focus(self.0.borrow().len() - 1);
    }

    pub fn remove(&self, object: &GraphicsObject) {
        self.0.borrow_mut().retain(|entry| entry.0 != *object);
    }

    pub fn clear(&self) {
        self.0.take();
    }

    pub fn has_entries(&self) -> bool {
        !self.0.borrow().is_empty()
    }

    /// Gives the focus to the box that a click is in, and says whether there is one.
    pub fn click(&self, position: Xy) -> bool {
        let is_hit = |entry: &Entry| entry.change(|field, center| field.contains(center, position));
        let hit = self.0.borrow().iter().rposition(is_hit);
        hit.inspect(|&index| self.focus(index)).is_some()
    }

    /// Gives a mouse event to the box that has the focus.
    pub fn point(&self, event: &Event) {
        if let Some(entry) = self.0.borrow().iter().find(|entry| entry.has_focus()) {
            entry.change(|field, center| field.point(center, event));
        }
    }

    pub fn press(&self, key: &Key) {
        let entries = self.0.borrow();
        let (count, current) = (entries.len(), entries.iter().position(Entry::has_focus));
        let next = match (key.name.as_str(), current) {
            ("Tab" | "ISO_Left_Tab", None) if count > 0 => 0,
            ("Tab", Some(index)) => (index + 1) % count,
            ("ISO_Left_Tab", Some(index)) => (index + count - 1) % count,
            (_, Some(index)) => return entries[index].change(|field, _| field.press(key)),
            (_, None) => return,
        };
        self.focus(next);
        entries[next].change(|field, _| field.select_all());
    }

    fn focus(&self, chosen: usize) {
        for (index, entry) in self.0.borrow().iter().enumerate() {
            if entry.has_focus() != (index == chosen) {
                entry.change(|field, _| field.focused = index == chosen);
            }
        }
    }
}
