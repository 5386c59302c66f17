//! What to type on the terminal, or into a dialog or an entry box.

use std::collections::BTreeSet;

use calls::Call;
use graphics::canvas::Rgb;

use super::taste::Taste;
use super::trial::{Gesture, Move};
use crate::python::messages::{At, Source};

const PLAIN: [&str; 6] = ["Blue sky", "apple", "Two Small words", "Zebra", "e", "level"];
/// Programs take apart what is typed in many ways, and may refuse all of these.
const ODD: [&str; 8] = ["", "0", "1", "-3", "3,4", "2 5", "3, 4, 5", "12/25/2020"];

#[derive(Default)]
pub struct Words {
    /// What the program compares something with.
    known: BTreeSet<String>,
    colors: BTreeSet<String>,
    /// What the program last compared some typed text with.
    rivals: Vec<String>,
    conversions: Vec<At>,
    has_floats: bool,
}

impl Words {
    pub fn read(&mut self, source: &Source) {
        self.known.extend(source.compared.iter().filter(|it| is_typable(it)).cloned());
        let colors = source.strings.iter().filter(|word| Rgb::parse(word).is_ok());
        self.colors.extend(colors.filter(|it| is_typable(it)).cloned());
        self.conversions.extend(&source.conversions);
        self.has_floats |= source.has_floats;
    }

    /// If one side of a comparison was typed in the last few moves, the other is worth typing.
    pub fn compare(&mut self, [left, right]: &[String; 2], moves: &mut [Move]) {
        for Move { gesture, rivals, .. } in moves.iter_mut().rev().take(4) {
            let Gesture::Type(_, text) = gesture else { continue };
            for (side, rival) in [(left, right), (right, left)] {
                if side.eq_ignore_ascii_case(text) && rival != side && is_typable(rival) {
                    rivals.push(rival.clone());
                    self.rivals.clone_from(rivals);
                }
            }
        }
    }

    /// An empty text leaves the box as it is.
    pub fn entry(&self, taste: &mut Taste) -> String {
        if !taste.likes("typing") {
            return String::new();
        }
        let is_number = !self.conversions.is_empty() && (!taste.is_wild || taste.chance(6));
        self.text(is_number, "", taste)
    }

    /// An answer that a dialog accepts.
    pub fn answer(&self, (file, line): At, asking: &Call, taste: &mut Taste) -> String {
        let prompt = asking.args.iter().take(2).filter_map(|text| text.as_str());
        let prompt = Vec::from_iter(prompt).join(" ").to_lowercase();
        if asking.name != "numinput" {
            let is_near = |at| ((file, line)..(file, line + 4)).contains(at);
            let tenths = match self.conversions.iter().find(|at| is_near(*at)) {
                Some(&at) if at == (file, line) => 10,
                Some(_) => 8,
                None if self.conversions.is_empty() => 1,
                None => 4,
            };
            return self.text(taste.chance(tenths), &prompt, taste);
        }
        let [default, least, most] = [2, 3, 4].map(|index| asking.arg(index).as_f64());
        let own = self.text(true, &prompt, taste).parse().unwrap_or(5.0);
        let number = default.filter(|_| taste.chance(5)).unwrap_or(own);
        // Numbers that are too small count up from the least.
        let number = least.filter(|&least| number < least).map_or(number, |it| it + number.abs());
        number.min(most.unwrap_or(f64::MAX)).to_string()
    }

    fn text(&self, is_number: bool, prompt: &str, taste: &mut Taste) -> String {
        let said: Vec<&str> = prompt.split(|letter: char| !letter.is_alphanumeric()).collect();
        let fits = |word: &&str| is_number == word.parse::<f64>().is_ok();
        let known = self.known.iter().map(String::as_str);
        let is_offered = |word: &&str| said.contains(&&*word.to_lowercase());
        let colors = self.colors.iter().map(String::as_str).chain(["red"]);
        // Each source of words is drawn on in so many cases of ten, if those before it were not.
        let sources: [(u8, Vec<&str>); 7] = [
            (if taste.is_wild { 3 } else { 0 }, ODD.into()),
            (if prompt.contains("colo") { 9 } else { 0 }, colors.clone().filter(fits).collect()),
            (2, self.rivals.iter().map(String::as_str).filter(fits).collect()),
            (8, known.clone().filter(is_offered).filter(fits).collect()),
            (if is_number { 3 } else { 0 }, said.iter().copied().filter(fits).collect()),
            (6, known.filter(fits).collect()),
            (2, colors.filter(fits).collect()),
        ];
        for (tenths, words) in sources {
            if let Some(word) = taste.dice.choice(words).filter(|_| taste.chance(tenths)) {
                return word.into();
            }
        }
        match taste.dice.u8(..10) {
            0..2 if !is_number => taste.dice.lowercase().into(),
            _ if !is_number => PLAIN[taste.dice.usize(..PLAIN.len())].into(),
            0..3 if self.has_floats && taste.likes("fractions") => {
                format!("{}.{}", taste.dice.u8(..9), taste.dice.u8(1..10))
            }
            3.. if !taste.likes("small numbers") => taste.dice.u8(8..100).to_string(),
            // It may be the depth of a recursion.
            _ => taste.dice.u8(2..8).to_string(),
        }
    }
}

/// A script's line cannot hold just any text, and a path might lead out of the program's copy.
fn is_typable(text: &str) -> bool {
    let is_path = text.len() > 1 && (text.contains(['/', '\\']) || text.contains(".."));
    !text.is_empty() && text.trim() == text && !text.contains(char::is_control) && !is_path
}
