//! Tk's key events where X11 is not there to name them.
//!
//! minifb reports a key's place going down, then the characters it types, then the place coming up.
//! Tk names a key by its character, so a key that may type one waits for it.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::{InputCallback, Key as Place, Window};

use super::os_window::Outbox;
use crate::canvas::backend::event::Event;
use crate::canvas::backend::key::Key;

#[derive(Clone)]
pub struct Keyboard(Rc<RefCell<State>>);

struct State {
    outbox: Outbox,
    waiting: Option<Place>,
    held: Vec<(Place, Key)>,
    /// The first half of a character that takes two UTF-16 units.
    surrogate: Option<u16>,
}

impl Keyboard {
    fn new(outbox: Outbox) -> Keyboard {
        Keyboard(Rc::new(RefCell::new(State {
            outbox,
            waiting: None,
            held: Vec::new(),
            surrogate: None,
        })))
    }

    pub fn attach(window: &mut Window, outbox: Outbox) -> Keyboard {
        let keyboard = Keyboard::new(outbox);
        window.set_input_callback(Box::new(keyboard.clone()));
        keyboard
    }

    /// Stops waiting for a character. A letter that typed none, as with Control, keeps its name.
    pub fn finish(&self) {
        let mut state = self.0.borrow_mut();
        if let Some(place) = state.waiting.take() {
            let name = format!("{place:?}").replace("Key", "").to_lowercase();
            if name.len() == 1 {
                state.press(place, Key { name, text: None });
            }
        }
    }
}

impl State {
    fn press(&mut self, place: Place, key: Key) {
        if !self.held.iter().any(|held| held.0 == place) {
            self.held.push((place, key.clone()));
            self.outbox.send(Event::KeyDown(key));
        } else if !key.name.contains('_') {
            // Only modifiers have `_` in their names, and macOS reports them all whenever one changes.
            self.outbox.send(Event::KeyRepeat(key));
        }
    }
}

impl InputCallback for Keyboard {
    fn set_key_state(&mut self, place: Place, down: bool) {
        self.finish();
        let mut state = self.0.borrow_mut();
        if !down {
            if let Some(index) = state.held.iter().position(|held| held.0 == place) {
                let (_, key) = state.held.remove(index);
                state.outbox.send(Event::KeyUp(key));
            }
        } else if let Some(key) = command(place) {
            state.press(place, key);
        } else {
            state.waiting = Some(place);
        }
    }

    fn add_char(&mut self, unit: u32) {
        let mut state = self.0.borrow_mut();
        let character = match (state.surrogate.take(), unit) {
            (_, 0xd800..0xdc00) => return state.surrogate = Some(unit as u16),
            (Some(first), 0xdc00..0xe000) => {
                char::decode_utf16([first, unit as u16]).next().and_then(Result::ok)
            }
            // macOS types these for arrows and function keys.
            (_, 0xf700..0xf900) => None,
            _ => char::from_u32(unit),
        };
        let Some(key) = character.filter(|character| !character.is_control()).map(Key::typing)
        else {
            return;
        };
        match state.waiting.take() {
            Some(place) => state.press(place, key),
            None => [Event::KeyDown(key.clone()), Event::KeyUp(key)]
                .into_iter()
                .for_each(|event| state.outbox.send(event)),
        }
    }
}

/// The key at `place`, if it is one that types nothing.
fn command(place: Place) -> Option<Key> {
    let name = match place {
        Place::Enter | Place::NumPadEnter => "Return",
        Place::Backspace => "BackSpace",
        Place::LeftShift => "Shift_L",
        Place::RightShift => "Shift_R",
        Place::LeftCtrl => "Control_L",
        Place::RightCtrl => "Control_R",
        Place::LeftAlt => "Alt_L",
        Place::RightAlt => "Alt_R",
        Place::LeftSuper => "Super_L",
        Place::RightSuper => "Super_R",
        Place::CapsLock => "Caps_Lock",
        Place::NumLock => "Num_Lock",
        Place::ScrollLock => "Scroll_Lock",
        Place::PageUp => "Prior",
        Place::PageDown => "Next",
        // The rest, such as Up, Escape and F1, are spelled as in Tk.
        _ => &format!("{place:?}"),
    };
    Key::named(name).ok().filter(|key| key.text.is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The events for one tap of `place` that types `units`.
    fn tap(place: Place, units: &[u32]) -> Vec<Event> {
        let (sender, events) = std::sync::mpsc::channel();
        let mut keyboard = Keyboard::new(Outbox { id: 0, sender });
        keyboard.set_key_state(place, true);
        units.iter().for_each(|&unit| keyboard.add_char(unit));
        keyboard.set_key_state(place, false);
        events.try_iter().map(|(_, event)| event).collect()
    }

    #[test]
    fn keys_get_tks_names() {
        let taps: [(Place, &[u32], &str, Option<char>); 9] = [
            (Place::A, &[0x41], "A", Some('A')),
            (Place::Q, &[0x61], "a", Some('a')),
            (Place::Key1, &[0x21], "exclam", Some('!')),
            (Place::Space, &[0x20], "space", Some(' ')),
            (Place::Unknown, &[0xe9], "eacute", Some('é')),
            (Place::E, &[0xd83d, 0xde00], "U1F600", Some('😀')),
            (Place::Enter, &[0x0d], "Return", None),
            (Place::Up, &[0xf700], "Up", None),
            (Place::C, &[0x03], "c", None),
        ];
        for (place, units, name, text) in taps {
            let key = Key { name: name.to_string(), text };
            assert_eq!(tap(place, units), [Event::KeyDown(key.clone()), Event::KeyUp(key)]);
        }
    }
}
