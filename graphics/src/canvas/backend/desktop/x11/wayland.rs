//! Makes do with what minifb reports, for when another crate has switched its Wayland support on.
//! A click that is shorter than a frame is missed, and a program cannot move or resize a window.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use minifb::{InputCallback, Key as Place, MouseButton, MouseMode, Window};

use crate::canvas::backend::desktop::input::Input;
use crate::canvas::backend::desktop::platform::{Corner, Native, Size};
use crate::canvas::backend::key::Key;
use crate::canvas::draw::geometry::Xy;

const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];

#[derive(Clone)]
struct Polled(Rc<RefCell<State>>);

struct State {
    input: Input,
    opened: Instant,
    down: [bool; 3],
    position: Xy,
    /// minifb reports a character, and then the key that typed it if that is one it knows.
    typed: Option<Key>,
}

pub fn attach(window: &mut Window, input: Input) -> Box<dyn Native> {
    let polled = Polled::new(input);
    window.set_input_callback(Box::new(polled.clone()));
    Box::new(polled)
}

impl Polled {
    fn new(input: Input) -> Polled {
        let opened = Instant::now();
        let state = State { input, opened, down: [false; 3], position: (0.0, 0.0), typed: None };
        Polled(Rc::new(RefCell::new(state)))
    }

    /// Passes on a character that no key came for.
    fn tap_typed(&self) {
        let State { input, typed, .. } = &mut *self.0.borrow_mut();
        typed.take().into_iter().for_each(|key| input.tap(key));
    }
}

impl Native for Polled {
    fn size(&self, window: &Window) -> Size {
        window.get_size()
    }

    fn place(&self, _: Corner, _: Size) {}

    fn catch_up(&mut self, window: &Window) -> bool {
        self.tap_typed();
        if !window.is_active() {
            self.0.borrow_mut().input.lose_focus();
        }
        let Some((x, y)) = window.get_mouse_pos(MouseMode::Pass) else { return true };
        let State { input, opened, down, position, .. } = &mut *self.0.borrow_mut();
        let before = std::mem::replace(position, (x.into(), y.into()));
        if *position != before && down.contains(&true) {
            input.drag(*position);
        }
        for (number, (button, down)) in (1..).zip(BUTTONS.into_iter().zip(down)) {
            match (std::mem::replace(down, window.get_mouse_down(button)), *down) {
                (false, true) => input.press(*position, number, opened.elapsed()),
                (true, false) => input.release(*position, number),
                _ => {}
            }
        }
        true
    }
}

impl InputCallback for Polled {
    fn add_char(&mut self, character: u32) {
        self.tap_typed();
        self.0.borrow_mut().typed = char::from_u32(character).map(Key::typing);
    }

    fn set_key_state(&mut self, place: Place, down: bool) {
        let State { input, typed, .. } = &mut *self.0.borrow_mut();
        if !down {
            input.key_up(place as u32);
        } else if let Some(key) = command(place).or_else(|| typed.take()) {
            input.key_down(place as u32, key);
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
    use crate::canvas::backend::desktop::{outbox::Inbox, scale::Scale};
    use crate::canvas::backend::event::Event;

    #[test]
    fn a_key_is_named_by_its_character_or_else_by_its_place() {
        let taps = [
            (Some('a'), Some(Place::Q), "a"),
            (Some('!'), Some(Place::Key1), "exclam"),
            (Some('é'), None, "eacute"),
            (None, Some(Place::Enter), "Return"),
        ];
        for (character, place, name) in taps {
            let inbox = Inbox::new();
            let mut polled = Polled::new(Input::new(inbox.outbox(1), Scale(1)));
            if let Some(character) = character {
                polled.add_char(character.into());
            }
            if let Some(place) = place {
                polled.set_key_state(place, true);
                polled.set_key_state(place, false);
            }
            polled.tap_typed();
            let key = Key::named(name).unwrap();
            assert_eq!(inbox.take_all(), [Event::KeyDown(key.clone()), Event::KeyUp(key)]);
        }
    }
}
