//! Turns the presses and releases that a platform sees into the program's events.

use std::time::Duration;

use super::outbox::Outbox;
use super::scale::Scale;
use crate::canvas::backend::event::Event;
use crate::canvas::backend::key::Key;
use crate::canvas::draw::geometry::Xy;

/// One window's mouse and keyboard. Positions come in the monitor's pixels.
pub struct Input {
    outbox: Outbox,
    scale: Scale,
    /// A press of button 1 that a second may follow.
    first_click: Option<Click>,
    /// By the platform's code, for a key keeps its name even if Shift is let go before it.
    held: Vec<(u32, Key)>,
}

#[derive(Clone, Copy)]
struct Click {
    pixel: Xy,
    time: Duration,
}

/// Tk's rule: within half a second and five pixels.
fn is_double(first: Click, second: Click) -> bool {
    first.time.abs_diff(second.time) <= Duration::from_millis(500)
        && (first.pixel.0 - second.pixel.0).abs() <= 5.0
        && (first.pixel.1 - second.pixel.1).abs() <= 5.0
}

impl Input {
    pub fn new(outbox: Outbox, scale: Scale) -> Input {
        Input { outbox, scale, first_click: None, held: Vec::new() }
    }

    /// `time` is the system's, since a busy program reads its clicks late and all at once.
    pub fn press(&mut self, position: Xy, button: u8, time: Duration) {
        let click = Click { pixel: self.scale.pixel_at(position), time };
        self.outbox.send(Event::Press(click.pixel, button));
        match self.first_click.take() {
            _ if button != 1 => {}
            Some(first) if is_double(first, click) => {
                self.outbox.send(Event::DoubleClick(click.pixel))
            }
            _ => self.first_click = Some(click),
        }
    }

    pub fn drag(&self, position: Xy) {
        self.outbox.send(Event::Drag(self.scale.pixel_at(position)));
    }

    pub fn release(&self, position: Xy, button: u8) {
        self.outbox.send(Event::Release(self.scale.pixel_at(position), button));
    }

    /// A key went down, or is down and repeats.
    pub fn key_down(&mut self, code: u32, key: Key) {
        if self.held.iter().any(|held| held.0 == code) {
            self.outbox.send(Event::KeyRepeat(key));
        } else {
            self.held.push((code, key.clone()));
            self.outbox.send(Event::KeyDown(key));
        }
    }

    pub fn key_up(&mut self, code: u32) {
        if let Some(index) = self.held.iter().position(|held| held.0 == code) {
            self.outbox.send(Event::KeyUp(self.held.remove(index).1));
        }
    }

    /// A character that has no key to be released, as from an input method.
    pub fn tap(&self, key: Key) {
        self.outbox.send(Event::KeyDown(key.clone()));
        self.outbox.send(Event::KeyUp(key));
    }

    /// Lets go of every key, for the real releases will go to another window.
    pub fn lose_focus(&mut self) {
        for (_, key) in self.held.drain(..) {
            self.outbox.send(Event::KeyUp(key));
        }
    }

    /// The user closed the window in a way that minifb does not notice.
    pub fn close(&self) {
        self.outbox.send(Event::Close);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::backend::desktop::tests::events_of;

    /// How many double clicks there are among presses of (x, button, millisecond).
    fn doubles(scale: usize, presses: &[(f64, u8, u64)]) -> usize {
        let events = events_of(scale, |input| {
            for &(x, button, time) in presses {
                input.press((x, 0.0), button, Duration::from_millis(time));
            }
        });
        let is_double = |pair: &&[Event]| matches!(pair, [Event::Press(at, 1), Event::DoubleClick(same)] if at == same);
        events.windows(2).filter(is_double).count()
    }

    #[test]
    fn a_double_click_is_quick_close_and_of_button_1() {
        assert_eq!(doubles(1, &[(0.0, 1, 0), (5.0, 1, 500)]), 1);
        assert_eq!(doubles(1, &[(0.0, 1, 0), (0.0, 1, 501)]), 0);
        assert_eq!(doubles(1, &[(0.0, 1, 0), (6.0, 1, 100)]), 0);
        assert_eq!(doubles(2, &[(0.0, 1, 0), (11.0, 1, 100)]), 1);
        assert_eq!(doubles(1, &[(0.0, 3, 0), (0.0, 3, 100)]), 0);
        assert_eq!(doubles(1, &[(0.0, 1, 0), (0.0, 3, 50), (0.0, 1, 100)]), 0);
        assert_eq!(doubles(1, &[(0.0, 1, 0), (0.0, 1, 50), (0.0, 1, 100)]), 1);
    }

    #[test]
    fn a_key_comes_up_under_the_name_that_it_went_down_with() {
        let events = events_of(1, |input| {
            input.key_down(7, Key::typing('!'));
            input.key_down(7, Key::typing('1'));
            input.key_up(7);
        });
        assert_eq!(events.last(), Some(&Event::KeyUp(Key::typing('!'))));
    }

    #[test]
    fn a_held_key_repeats_each_time_and_comes_up_once() {
        let key = || Key::typing('!');
        let events = events_of(1, |input| {
            (0..3).for_each(|_| input.key_down(7, key()));
            input.key_up(8);
            input.lose_focus();
            input.key_up(7);
        });
        let expected = [Event::KeyDown, Event::KeyRepeat, Event::KeyRepeat, Event::KeyUp];
        assert_eq!(events, expected.map(|event| event(key())));
    }
}
