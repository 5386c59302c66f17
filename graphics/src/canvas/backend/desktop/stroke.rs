//! Tk's names for keys, where X11 is not there to give them.

use super::input::Input;
use crate::canvas::backend::key::Key;

/// A key going down.
pub struct Stroke {
    /// The platform's number for the key.
    pub code: u32,
    /// Its name, if it is a key that never types, such as `Up`.
    pub command: Option<String>,
    /// Its characters. A dead key has none, and the next key may have two.
    pub text: String,
    pub shift: bool,
    /// Whether it is pressed with Ctrl, Alt or Cmd. It keeps its name then, and types nothing.
    pub shortcut: bool,
}

impl Stroke {
    pub fn send(self, input: &mut Input) {
        if let Some(name) = self.command {
            let name = if name == "Tab" && self.shift { "ISO_Left_Tab".into() } else { name };
            return input.key_down(self.code, Key { name, text: None });
        }
        let mut keys = keys_typing(&self.text);
        let Some(last) = keys.pop() else { return };
        keys.into_iter().for_each(|key| input.tap(key));
        input.key_down(self.code, Key { text: last.text.filter(|_| !self.shortcut), ..last });
    }
}

/// The keys that would type `text`, without its control characters.
pub fn keys_typing(text: &str) -> Vec<Key> {
    text.chars().map(Key::typing).filter(|key| key.text.is_some()).collect()
}
