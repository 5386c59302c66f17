//! What the user did to a window.

use std::path::PathBuf;

use super::key::Key;
use crate::canvas::draw::geometry::Xy;

/// One thing the user did. Positions are window pixels, and buttons 1 to 3 are left, middle, right.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A button went down.
    Press(Xy, u8),
    /// The press just before this was the second of a double click. A script makes none.
    DoubleClick(Xy),
    /// The pointer moved with a button down.
    Drag(Xy),
    /// A button came up.
    Release(Xy, u8),
    /// A key went down.
    KeyDown(Key),
    /// A key that is held down typed again.
    KeyRepeat(Key),
    /// A key came up.
    KeyUp(Key),
    /// The window has this new width and height.
    Resize(usize, usize),
    /// A script answered a dialog, or cancelled it.
    Answer(Option<String>),
    /// A script asks for the picture to be saved.
    Save(PathBuf),
    /// The user closed the window.
    Close,
}

impl Event {
    /// The key, if this is an event of the keyboard.
    pub fn key(&self) -> Option<&Key> {
        match self {
            Event::KeyDown(key) | Event::KeyRepeat(key) | Event::KeyUp(key) => Some(key),
            _ => None,
        }
    }

    /// Where the pointer is, if this is an event of the mouse.
    pub fn position_mut(&mut self) -> Option<&mut Xy> {
        match self {
            Event::Press(at, _)
            | Event::DoubleClick(at)
            | Event::Drag(at)
            | Event::Release(at, _) => Some(at),
            _ => None,
        }
    }
}

/// The kinds of input that a program is ready for. A script hands over no others.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Interest {
    /// Clicks and drags.
    pub mouse: bool,
    /// Keys.
    pub keys: bool,
    /// Replies to a dialog.
    pub answers: bool,
}

impl Interest {
    /// Whether the event is of one of these kinds.
    pub fn includes(&self, event: &Event) -> bool {
        match event {
            Event::Press(..) | Event::DoubleClick(_) | Event::Drag(_) | Event::Release(..) => {
                self.mouse
            }
            Event::KeyDown(_) | Event::KeyRepeat(_) | Event::KeyUp(_) => self.keys,
            Event::Answer(_) => self.answers,
            Event::Resize(..) | Event::Save(_) | Event::Close => true,
        }
    }

    /// The kinds that either has.
    pub fn and(self, other: Interest) -> Interest {
        let (mouse, keys) = (self.mouse || other.mouse, self.keys || other.keys);
        Interest { mouse, keys, answers: self.answers || other.answers }
    }

    /// Completes "the program is waiting for".
    pub(super) fn describe(&self) -> &'static str {
        match (self.answers, self.mouse, self.keys) {
            (true, ..) => "an answer",
            (_, true, true) => "a click or a key",
            (_, true, false) => "a click",
            (_, false, true) => "a key",
            (_, false, false) => "no input",
        }
    }
}
