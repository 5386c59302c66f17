//! Which keys to press.

use std::collections::BTreeSet;
use std::mem;

use calls::Call;
use fastrand::Rng;
use graphics::canvas::Key;

use crate::python::messages::Source;

/// These are kept for the end, since they often end a program.
const QUITTING: [&str; 3] = ["q", "Q", "Escape"];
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

    pub fn has_untried(&self) -> bool {
        self.ordinary().iter().any(|&key| !self.pressed.contains(key))
    }

    /// Every key once, and then any.
    pub fn press(&mut self, dice: &mut Rng) -> String {
        let mut keys = self.ordinary();
        if self.has_untried() {
            keys.retain(|&key| !self.pressed.contains(key));
        } else if keys.is_empty() || dice.u8(..8) == 0 {
            keys = STRAYS.to_vec();
        }
        let key = keys[dice.usize(..keys.len())].to_string();
        self.tap(key)
    }

    /// A key that is still untried.
    pub fn farewell(&mut self) -> Option<String> {
        let mut keys = self.ordinary().into_iter().chain(self.known());
        let key = keys.find(|&key| !self.pressed.contains(key))?.to_string();
        Some(self.tap(key))
    }

    fn tap(&mut self, key: String) -> String {
        // A game that hears a key go down and up does something for as long as it is held.
        let line = match self.bound.iter().filter(|(bound, _)| *bound == key).count() {
            2 => format!("press {key}\nwait 100\nrelease {key}\n"),
            _ => format!("key {key}\n"),
        };
        self.pressed.insert(key);
        line
    }

    fn known(&self) -> Vec<&str> {
        match self.bound.is_empty() {
            true => self.named.iter().map(String::as_str).collect(),
            false => self.bound.iter().map(|(key, _)| &key[..]).filter(|k| !k.is_empty()).collect(),
        }
    }

    fn ordinary(&self) -> Vec<&str> {
        self.known().into_iter().filter(|key| !QUITTING.contains(key)).collect()
    }
}

/// Tk's name for the key, if a keyboard has it.
fn key_named(word: &str) -> Option<String> {
    let is_typable = word.chars().all(|character| character.is_ascii_graphic()) || word == " ";
    Some(Key::named(word).ok().filter(|_| is_typable)?.name)
}
