//! What the tests of the platforms' input share.

use super::input::Input;
use super::outbox::Outbox;
use super::scale::Scale;
use crate::canvas::backend::event::Event;
use crate::canvas::backend::key::Key;

/// The events that `act` makes.
pub fn events_of(scale: usize, act: impl FnOnce(&mut Input)) -> Vec<Event> {
    let (sender, events) = std::sync::mpsc::channel();
    act(&mut Input::new(Outbox { id: 1, sender }, Scale(scale)));
    events.try_iter().map(|(_, event)| event).collect()
}

/// The name and the text of each key that goes down, as in `a:a` or `Up:`.
pub fn keys_down(act: impl FnOnce(&mut Input)) -> String {
    let describe = |event| match event {
        Event::KeyDown(Key { name, text }) => Some(format!("{name}:{}", String::from_iter(text))),
        _ => None,
    };
    events_of(1, act).into_iter().filter_map(describe).collect::<Vec<_>>().join(" ")
}
