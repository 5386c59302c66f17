//! Nearly everything here comes in twos: one for the original, and one for the translation.

use std::ops::{Index, IndexMut};

/// The translation counts as Rust, even when two Python programs are compared.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Python,
    Rust,
}

pub const LANGUAGES: [Language; 2] = [Language::Python, Language::Rust];

impl Language {
    pub fn other(self) -> Language {
        if self == Language::Python { Language::Rust } else { Language::Python }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Pair<T> {
    pub python: T,
    pub rust: T,
}

impl<T> Pair<T> {
    pub fn from_fn(mut make: impl FnMut(Language) -> T) -> Pair<T> {
        Pair { python: make(Language::Python), rust: make(Language::Rust) }
    }

    /// The pair in which `language` has `own`.
    pub fn with(language: Language, own: T, other: T) -> Pair<T> {
        match language {
            Language::Python => Pair { python: own, rust: other },
            Language::Rust => Pair { python: other, rust: own },
        }
    }

    pub fn map<'a, U>(&'a self, mut each: impl FnMut(&'a T) -> U) -> Pair<U> {
        Pair::from_fn(|language| each(&self[language]))
    }

    pub fn both(&self, holds: impl Fn(&T) -> bool) -> bool {
        holds(&self.python) && holds(&self.rust)
    }
}

impl<T> Index<Language> for Pair<T> {
    type Output = T;

    fn index(&self, language: Language) -> &T {
        if language == Language::Python { &self.python } else { &self.rust }
    }
}

impl<T> IndexMut<Language> for Pair<T> {
    fn index_mut(&mut self, language: Language) -> &mut T {
        if language == Language::Python { &mut self.python } else { &mut self.rust }
    }
}
