//! What the tests of the platforms' input share.

use super::input::Input;
use super::outbox::Inbox;
use super::scale::Scale;
use crate::canvas::backend::event::Event;
use crate::canvas::backend::key::Key;

/// The events that `act` makes.
pub fn events_of(scale: usize, act: impl FnOnce(&mut Input)) -> Vec<Event> {
    let inbox = Inbox::new();
    act(&mut Input::new(inbox.outbox(1), Scale(scale)));
    inbox.take_all()
}

/// The name and the text of each key that goes down, as in `a:a` or `Up:`.
pub fn keys_down(act: impl FnOnce(&mut Input)) -> String {
    let describe = |event| match event {
        Event::KeyDown(Key { name, text }) => Some(format!("{name}:{}", String::from_iter(text))),
        _ => None,
    };
    events_of(1, act).into_iter().filter_map(describe).collect::<Vec<_>>().join(" ")
}
