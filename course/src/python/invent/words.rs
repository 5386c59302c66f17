//! What to type into a dialog or an entry box.

use calls::Call;
use fastrand::Rng;
use graphics::canvas::Rgb;

use crate::python::messages::{At, Source};

#[derive(Default)]
pub struct Words {
    compared: Vec<String>,
    colors: Vec<String>,
    conversions: Vec<At>,
}

impl Words {
    pub fn read(&mut self, Source { compared, strings, conversions, .. }: Source) {
        let is_word = |word: &String| !word.is_empty() && word.chars().all(char::is_alphanumeric);
        self.compared.extend(compared.into_iter().filter(is_word));
        self.colors.extend(strings.into_iter().filter(is_word).filter(|it| Rgb::parse(it).is_ok()));
        self.conversions.extend(conversions);
    }

    /// A number does for a name too.
    pub fn entry(&self, dice: &mut Rng) -> String {
        let word = dice.choice(&self.compared).filter(|_| self.conversions.is_empty());
        word.cloned().unwrap_or_else(|| dice.u8(2..10).to_string())
    }

    /// An answer that the dialog accepts, and that the program is likely to.
    pub fn answer(&self, (file, line): At, dialog: &Call, dice: &mut Rng) -> String {
        let prompt = format!("{} {}", dialog.text(0), dialog.text(1)).to_lowercase();
        let said: Vec<&str> = prompt.split(|letter: char| !letter.is_alphanumeric()).collect();
        let is_converted =
            self.conversions.iter().any(|at| ((file, line)..(file, line + 4)).contains(at));
        if dialog.name == "numinput" || is_converted {
            return number(dialog, &said, dice).to_string();
        }
        let offered = self.compared.iter().filter(|word| said.contains(&&*word.to_lowercase()));
        let word = match dice.choice(Vec::from_iter(offered)) {
            None if prompt.contains("colo") => dice.choice(&self.colors).map_or("red", |it| it),
            word => word.or_else(|| dice.choice(&self.compared)).map_or("5", |it| it),
        };
        word.to_string()
    }
}

/// A small one, since it may be the depth of a recursion.
fn number(dialog: &Call, said: &[&str], dice: &mut Rng) -> f64 {
    let [default, least, most] = [2, 3, 4].map(|index| dialog.arg(index).as_f64());
    let mentioned = said.iter().filter_map(|word| word.parse::<u32>().ok()).map(f64::from);
    let small = f64::from(dice.u8(3..7));
    let number = default.or(dice.choice(Vec::from_iter(mentioned))).unwrap_or(small);
    number.max(least.unwrap_or(number)).min(most.unwrap_or(f64::MAX))
}
