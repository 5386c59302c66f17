//! Which keys to press.

use std::collections::BTreeSet;
use std::mem;

use calls::Call;
use graphics::canvas::Key;

use super::taste::Taste;
use super::trial::Gesture;
use crate::python::messages::Source;

/// A program must also cope with keys that mean nothing to it.
const STRAYS: [&str; 6] = ["a", "e", "7", "space", "Return", "Up"];

#[derive(Default)]
pub struct Keys {
    /// The keys that the program's text names, which is all there is to go by for `getKey`.
    named: BTreeSet<String>,
    /// The turtle's handlers, by key and method. The key is empty for a handler of any key.
    bound: BTreeSet<(String, String)>,
    is_listening: bool,
    was_polled: bool,
    pressed: BTreeSet<String>,
    last: Option<String>,
}

impl Keys {
    pub fn read(&mut self, source: &Source) {
        self.named.extend(source.strings.iter().filter_map(|word| key_named(word)));
        for word in &source.compared {
            // It may be compared with `key.lower()`.
            let (first, rest) = word.split_at_checked(1).unwrap_or_default();
            self.named
                .extend(key_named(word).or_else(|| key_named(&(first.to_uppercase() + rest))));
        }
    }

    pub fn watch(&mut self, call: &Call) {
        match call.name.as_str() {
            "checkKey" => self.was_polled = true,
            "listen" => self.is_listening = true,
            "clear" if call.on == "screen" => self.bound.clear(),
            "onkey" | "onkeypress" => {
                let key = call.arg(1).as_str().and_then(key_named).unwrap_or_default();
                let binding = (key, call.name.clone());
                _ = match call.arg(0).is_null() {
                    true => self.bound.remove(&binding),
                    false => self.bound.insert(binding),
                };
            }
            _ => {}
        }
    }

    /// Whether the program has handlers, or has polled since this was last asked.
    pub fn take_interest(&mut self) -> bool {
        mem::take(&mut self.was_polled) || (self.is_listening && !self.bound.is_empty())
    }

    pub fn has_pressed(&self) -> bool {
        self.last.is_some()
    }

    /// The last key again if it `has_helped`. Otherwise every key that is to the player's taste
    /// once, and then any.
    pub fn press(&mut self, taste: &mut Taste, has_helped: bool) -> Gesture {
        let bound = self.bound.iter().map(|(key, _)| key).filter(|key| !key.is_empty());
        let takes_any = self.bound.iter().all(|(key, _)| key.is_empty());
        let known = bound.chain(self.named.iter().filter(|_| takes_any));
        let mut keys = Vec::from_iter(known.map(String::as_str).filter(|key| taste.likes(key)));
        if keys.iter().any(|&key| !self.pressed.contains(key)) {
            keys.retain(|&key| !self.pressed.contains(key));
        } else if keys.is_empty() || taste.chance(1) {
            keys = STRAYS.to_vec();
        }
        let key = self.last.take().filter(|_| has_helped || taste.chance(taste.repeats));
        let key = key.unwrap_or_else(|| keys[taste.dice.usize(..keys.len())].into());
        self.pressed.insert(key.clone());
        self.last = Some(key.clone());
        // A game that hears a key go down and up does something for as long as it is held.
        match self.bound.iter().filter(|(bound, _)| *bound == key).count() {
            2 => Gesture::Hold(key),
            _ => Gesture::Key(key),
        }
    }
}

/// Tk's name for the key, if a keyboard has it.
fn key_named(word: &str) -> Option<String> {
    let is_typable = word.chars().all(|character| character.is_ascii_graphic()) || word == " ";
    Some(Key::named(word).ok().filter(|_| is_typable)?.name)
}
