//! The last resort for the mouse: minifb's button state, which misses clicks shorter than a frame.

use minifb::{MouseButton, MouseMode, Window};

use super::os_window::Outbox;
use crate::canvas::backend::event::Event;
use crate::canvas::draw::geometry::Xy;

#[derive(Default)]
pub struct PolledMouse {
    down: [bool; 3],
    position: Xy,
}

impl PolledMouse {
    pub fn poll(&mut self, window: &Window, outbox: &Outbox) {
        let Some((x, y)) = window.get_mouse_pos(MouseMode::Pass) else { return };
        let position = (f64::from(x).floor(), f64::from(y).floor());
        if position != self.position && self.down.contains(&true) {
            outbox.send(Event::Drag(position));
        }
        self.position = position;
        for (index, button) in
            [MouseButton::Left, MouseButton::Middle, MouseButton::Right].into_iter().enumerate()
        {
            if window.get_mouse_down(button) != self.down[index] {
                self.down[index] = !self.down[index];
                let event = if self.down[index] { Event::Press } else { Event::Release };
                outbox.send(event(position, index as u8 + 1));
            }
        }
    }
}
