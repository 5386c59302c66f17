//! What AppKit's numbers mean. It measures in points, from the bottom left of a view or monitor.

use std::time::Duration;

use crate::canvas::backend::desktop::input::Input;
use crate::canvas::backend::desktop::platform::{Corner, Size};
use crate::canvas::backend::desktop::stroke::Stroke;
use crate::canvas::draw::geometry::Xy;

/// Among an event's modifier flags.
const SHIFT: usize = 1 << 17;
const CONTROL: usize = 1 << 18;
const COMMAND: usize = 1 << 20;

/// Each modifier key's code, its name, and the flag that is set while that very key is down.
const MODIFIERS: [(u16, &str, usize); 8] = [
    (0x3b, "Control_L", 0x1),
    (0x38, "Shift_L", 0x2),
    (0x3c, "Shift_R", 0x4),
    (0x37, "Meta_L", 0x8),
    (0x36, "Meta_R", 0x10),
    (0x3a, "Alt_L", 0x20),
    (0x3d, "Alt_R", 0x40),
    (0x3e, "Control_R", 0x2000),
];

#[derive(Clone, Copy)]
pub enum Motion {
    Press(Duration),
    Drag,
    Release,
}

/// AppKit also reports the mouse on the title bar, which is not the program's business.
#[derive(Default)]
pub struct Mouse {
    pressed_in_view: bool,
}

impl Mouse {
    /// Passes on what AppKit's `button` did at `point`, in a view of size `view`.
    pub fn send(&mut self, motion: Motion, button: isize, point: Xy, view: Xy, input: &mut Input) {
        let button = match button {
            0 => 1,
            1 => 3,
            2 => 2,
            _ => return,
        };
        let position = (point.0, view.1 - point.1);
        if let Motion::Press(_) = motion {
            self.pressed_in_view =
                (0.0..view.0).contains(&position.0) && (0.0..view.1).contains(&position.1);
        }
        match motion {
            _ if !self.pressed_in_view => {}
            Motion::Press(time) => input.press(position, button, time),
            Motion::Drag => input.drag(position),
            Motion::Release => input.release(position, button),
        }
    }
}

/// The origin and size of the frame that puts a view of `size` at `corner`. The title bar is as
/// high as the present `frame` is higher than the present `view`.
pub fn frame_for(corner: Corner, size: Size, frame: Xy, view: Xy, monitor_height: f64) -> (Xy, Xy) {
    let outer = (size.0 as f64 + frame.0 - view.0, size.1 as f64 + frame.1 - view.1);
    ((corner.0 as f64, monitor_height - corner.1 as f64 - outer.1), outer)
}

/// A key that went down with these characters, and those it has without modifiers. Option types,
/// as AltGr does elsewhere: many keyboards have `@` and `[` nowhere else.
pub fn stroke(code: u16, flags: usize, typed: String, unmodified: String) -> Stroke {
    let shortcut = flags & (CONTROL | COMMAND) != 0;
    let command = unmodified.chars().next().and_then(command);
    let mut text = if shortcut { unmodified } else { typed };
    // The rest of AppKit's function keys.
    text.retain(|character| !('\u{f700}'..'\u{f900}').contains(&character));
    Stroke { code: code.into(), command, text, shift: flags & SHIFT != 0, shortcut }
}

/// Passes on that a modifier key went down or came up.
pub fn send_modifier(code: u16, flags: usize, input: &mut Input) {
    let Some(&(_, name, flag)) = MODIFIERS.iter().find(|known| known.0 == code) else { return };
    if flags & flag == 0 {
        return input.key_up(code.into());
    }
    Stroke { command: Some(name.into()), ..stroke(code, flags, String::new(), String::new()) }
        .send(input);
}

/// Tk's name for a key that never types, from the character that AppKit gives it.
fn command(character: char) -> Option<String> {
    let name = match u32::from(character) {
        0x03 | 0x0d => "Return",
        0x09 | 0x19 => "Tab",
        0x1b => "Escape",
        0x7f => "BackSpace",
        0xf700 => "Up",
        0xf701 => "Down",
        0xf702 => "Left",
        0xf703 => "Right",
        key @ 0xf704..=0xf712 => &format!("F{}", key - 0xf703),
        0xf727 | 0xf746 => "Insert",
        0xf728 => "Delete",
        0xf729 => "Home",
        0xf72b => "End",
        0xf72c => "Prior",
        0xf72d => "Next",
        0xf739 => "Clear",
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

    const OPTION: usize = 1 << 19;

    /// The events for a drag in a view of 500 by 400.
    fn drag(button: isize, from: Xy, to: Xy) -> Vec<Event> {
        let steps =
            [(Motion::Press(Duration::ZERO), from), (Motion::Drag, to), (Motion::Release, to)];
        let mut mouse = Mouse::default();
        events_of(1, |input| {
            for (motion, point) in steps {
                mouse.send(motion, button, point, (500.0, 400.0), input);
            }
        })
    }

    fn press(flags: usize, typed: &str, unmodified: &str) -> String {
        keys_down(|input| stroke(0, flags, typed.into(), unmodified.into()).send(input))
    }

    #[test]
    fn the_corners_of_the_view_are_the_first_and_last_pixel() {
        let last = (499.0, 399.0);
        assert_eq!(
            drag(0, (0.0, 400.0), (499.5, 0.5)),
            [Event::Press((0.0, 0.0), 1), Event::Drag(last), Event::Release(last, 1)]
        );
    }

    #[test]
    fn a_drag_may_leave_the_view_but_not_begin_on_the_title_bar() {
        assert_eq!(drag(1, (9.0, 390.0), (9.0, 414.0))[2], Event::Release((9.0, -14.0), 3));
        assert_eq!(drag(0, (9.0, 414.0), (9.0, 390.0)), []);
    }

    #[test]
    fn the_frame_has_room_for_the_title_bar() {
        assert_eq!(
            frame_for((520, 300), (400, 300), (720.0, 703.0), (720.0, 675.0), 900.0),
            ((520.0, 272.0), (400.0, 328.0))
        );
    }

    #[test]
    fn cmd_and_ctrl_type_nothing_but_option_does() {
        assert_eq!(press(SHIFT, "V", "V"), "V:V");
        assert_eq!(press(COMMAND, "v", "v"), "v:");
        assert_eq!(press(CONTROL, "\u{3}", "c"), "c:");
        assert_eq!(press(OPTION, "@", "l"), "at:@");
        assert_eq!(press(OPTION, "", "e"), "", "a dead key");
    }

    #[test]
    fn the_other_keys_have_tks_names() {
        let keys = ["\r", "\u{7f}", "\u{f700}", "\u{f70f}", "\u{f713}"];
        assert_eq!(
            keys.map(|key| press(0, key, key)),
            ["Return:", "BackSpace:", "Up:", "F12:", ""]
        );
        assert_eq!(press(SHIFT, "\u{19}", "\u{19}"), "ISO_Left_Tab:");
    }

    #[test]
    fn each_shift_key_goes_down_and_up_by_itself() {
        let changes = [(0x38, SHIFT | 0x2), (0x3c, SHIFT | 0x6), (0x38, SHIFT | 0x4)];
        let events = events_of(1, |input| {
            changes.into_iter().for_each(|(code, flags)| send_modifier(code, flags, input))
        });
        let [left, right] = ["Shift_L", "Shift_R"].map(|name| Key::named(name).unwrap());
        assert_eq!(
            events,
            [Event::KeyDown(left.clone()), Event::KeyDown(right), Event::KeyUp(left)]
        );
    }
}
