//! A table with a place for every character. Unoptimised, it is many times faster than a `HashMap`.

const PAGE: usize = 1024;
const PAGES: usize = char::MAX as usize / PAGE + 1;

type Page<T> = Box<[Option<T>]>;

pub struct CharMap<T> {
    pages: Box<[Option<Page<T>>]>,
}

impl<T> CharMap<T> {
    pub fn new() -> CharMap<T> {
        CharMap { pages: nothing(PAGES) }
    }

    pub fn get(&self, character: char) -> Option<&T> {
        self.pages[character as usize / PAGE].as_ref()?[character as usize % PAGE].as_ref()
    }

    /// The place of a character, to read or to fill.
    pub fn place(&mut self, character: char) -> &mut Option<T> {
        let page = match &mut self.pages[character as usize / PAGE] {
            Some(page) => page,
            none => none.insert(nothing(PAGE)),
        };
        &mut page[character as usize % PAGE]
    }
}

fn nothing<T>(count: usize) -> Box<[Option<T>]> {
    std::iter::repeat_with(|| None).take(count).collect()
}
