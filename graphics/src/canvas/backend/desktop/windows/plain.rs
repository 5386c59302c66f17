//! What Windows' key messages mean.

use crate::canvas::backend::desktop::input::Input;
use crate::canvas::backend::desktop::stroke::Stroke;

/// The virtual key of both Shift keys, and their scan codes.
const SHIFT: u32 = 0x10;
const LEFT_SHIFT: u32 = 0x2a;
const RIGHT_SHIFT: u32 = 0x36;

/// Marks the keys right of the space bar, among others.
const EXTENDED: u32 = 0x100;

/// What is known when a key goes down.
pub struct KeyDown {
    pub virtual_key: u32,
    /// With the bit that marks an extended key.
    pub scan_code: u32,
    /// The characters that Windows made of it.
    pub typed: String,
    /// The character on the key's cap.
    pub cap: Option<char>,
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
}

impl KeyDown {
    pub fn stroke(self) -> Stroke {
        let KeyDown { virtual_key, scan_code, typed, cap, shift, control, alt } = self;
        let is_printable = typed.chars().any(|character| !character.is_control());
        // AltGr is Ctrl and Alt together.
        let shortcut = (control || alt) && !(control && alt && is_printable);
        let text = match cap {
            Some(cap) if shortcut && !is_printable && shift => cap.into(),
            Some(cap) if shortcut && !is_printable => cap.to_lowercase().collect(),
            _ => typed,
        };
        Stroke { code: scan_code, command: command(virtual_key, scan_code), text, shift, shortcut }
    }
}

/// Passes on that a key came up. Of two Shift keys that are down, Windows reports only the last.
pub fn key_up(virtual_key: u32, scan_code: u32, input: &mut Input) {
    input.key_up(scan_code);
    if virtual_key == SHIFT {
        input.key_up(LEFT_SHIFT);
        input.key_up(RIGHT_SHIFT);
    }
}

/// Takes the text from `units`, unless the second half of a character is still to come.
pub fn take_text(units: &mut Vec<u16>) -> String {
    if let Some(0xd800..0xdc00) = units.last() {
        return String::new();
    }
    char::decode_utf16(units.drain(..)).flatten().collect()
}

/// Tk's name for a key that never types. With Num Lock off, the keypad has the arrows' codes.
fn command(virtual_key: u32, scan_code: u32) -> Option<String> {
    let name = match virtual_key {
        0x08 => "BackSpace",
        0x09 => "Tab",
        0x0c => "Clear",
        0x0d => "Return",
        SHIFT if scan_code & !EXTENDED == RIGHT_SHIFT => "Shift_R",
        SHIFT => "Shift_L",
        0x11 if scan_code & EXTENDED != 0 => "Control_R",
        0x11 => "Control_L",
        0x12 if scan_code & EXTENDED != 0 => "Alt_R",
        0x12 => "Alt_L",
        0x13 => "Pause",
        0x14 => "Caps_Lock",
        0x1b => "Escape",
        0x21 => "Prior",
        0x22 => "Next",
        0x23 => "End",
        0x24 => "Home",
        0x25 => "Left",
        0x26 => "Up",
        0x27 => "Right",
        0x28 => "Down",
        0x2d => "Insert",
        0x2e => "Delete",
        0x5b => "Win_L",
        0x5c => "Win_R",
        0x5d => "Menu",
        0x70..=0x7e => &format!("F{}", virtual_key - 0x6f),
        0x90 => "Num_Lock",
        0x91 => "Scroll_Lock",
        _ => return None,
    };
    Some(name.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::backend::desktop::tests::{events_of, keys_down};
    use crate::canvas::backend::event::Event;
    use crate::canvas::backend::key::Key;

    fn press(held: &str, virtual_key: u32, scan_code: u32, typed: &str) -> String {
        let [shift, control, alt] = ["shift", "ctrl", "alt"].map(|name| held.contains(name));
        let (typed, cap) = (typed.to_string(), char::from_u32(virtual_key));
        let down = KeyDown { virtual_key, scan_code, typed, cap, shift, control, alt };
        keys_down(|input| down.stroke().send(input))
    }

    #[test]
    fn a_key_that_types_is_named_by_its_character() {
        assert_eq!(press("", 0x41, 0x1e, "a"), "a:a");
        assert_eq!(press("shift", 0x31, 0x02, "!"), "exclam:!");
        assert_eq!(press("", 0x68, 0x48, "8"), "8:8");
        assert_eq!(press("", 0xdc, 0x29, ""), "", "a dead key");
        assert_eq!(press("", 0x58, 0x2d, "^x"), "asciicircum:^ x:x");
    }

    #[test]
    fn ctrl_and_alt_type_nothing_but_altgr_does() {
        assert_eq!(press("ctrl", 0x43, 0x2e, "\u{3}"), "c:");
        assert_eq!(press("ctrl shift", 0x43, 0x2e, "\u{3}"), "C:");
        assert_eq!(press("ctrl", 0x20, 0x39, " "), "space:");
        assert_eq!(press("alt", 0x41, 0x1e, "a"), "a:");
        assert_eq!(press("ctrl alt", 0x41, 0x1e, ""), "a:");
        assert_eq!(press("ctrl alt", 0x51, 0x10, "@"), "at:@");
    }

    #[test]
    fn the_other_keys_have_tks_names() {
        assert_eq!(press("", 0x0d, 0x1c, "\r"), "Return:");
        assert_eq!(press("", 0x26, 0x48, ""), "Up:", "on the keypad");
        assert_eq!(press("alt", 0x12, 0x138, ""), "Alt_R:");
        assert_eq!(press("shift", 0x10, 0x36, ""), "Shift_R:");
        assert_eq!(press("", 0x5b, 0x15b, ""), "Win_L:");
        assert_eq!(press("", 0x7b, 0x58, ""), "F12:");
        assert_eq!(press("shift", 0x09, 0x0f, "\t"), "ISO_Left_Tab:");
    }

    #[test]
    fn one_release_lets_go_of_both_shift_keys() {
        let [left, right] = ["Shift_L", "Shift_R"].map(|name| Key::named(name).unwrap());
        let events = events_of(1, |input| {
            input.key_down(0x2a, left.clone());
            input.key_down(0x36, right.clone());
            key_up(0x10, 0x36, input);
        });
        assert_eq!(events[2..], [Event::KeyUp(right), Event::KeyUp(left)]);
    }

    #[test]
    fn half_a_character_waits_for_the_other() {
        let mut units = vec![0xd83d];
        assert_eq!(take_text(&mut units), "");
        units.push(0xde00);
        assert_eq!((take_text(&mut units), units), ("😀".to_string(), vec![]));
    }
}
