//! Decides whether two texts are the same, but for the way in which their floats are spelt.

/// Floats that agree to this many digits are the same. Sums differ in the digits after them.
const DIGITS: usize = 12;

/// A number, or the text between two numbers.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub value: Option<f64>,
}

pub fn tokens(mut rest: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some(digit) = rest.find(|character: char| character.is_ascii_digit()) {
        let start = digit - usize::from(rest[..digit].ends_with('-'));
        let end = digit + number_length(&rest[digit..]);
        tokens.push(Token { text: &rest[..start], value: None });
        tokens.push(Token { text: &rest[start..end], value: rest[start..end].parse().ok() });
        rest = &rest[end..];
    }
    tokens.push(Token { text: rest, value: None });
    tokens
}

/// The length of the number with which `text` starts, with its fraction and its exponent.
fn number_length(text: &str) -> usize {
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    for links in [&["."][..], &["e-", "e+", "e"]] {
        let link = links.iter().find(|link| text[end..].starts_with(**link));
        if let Some(after) = link.map(|link| end + link.len()).filter(|&after| digits(after) > 0) {
            end = after + digits(after);
        }
    }
    end
}

pub fn are_alike(a: &str, b: &str) -> bool {
    if a == b {
        return true;
    }
    let (a, b) = (a.replace("NaN", "nan"), b.replace("NaN", "nan"));
    let (a, b) = (tokens(&a), tokens(&b));
    // A number that is spelt otherwise takes another share of the padding on either side of it.
    let is_respelt = |index: usize| index < a.len() && a[index].text != b[index].text;
    a.len() == b.len()
        && (0..a.len()).all(|index| match (a[index], b[index]) {
            (a, b) if a.text == b.text => true,
            (a, b) if a.value.is_some() => a.is_same_float(b),
            (a, b) => {
                (is_respelt(index + 1) || index > 0 && is_respelt(index - 1))
                    && a.text.trim_matches(' ') == b.text.trim_matches(' ')
            }
        })
}

/// How many lines at the start of two texts are alike.
pub fn common_lines(a: &str, b: &str) -> usize {
    a.split('\n').zip(b.split('\n')).take_while(|(a, b)| are_alike(a, b)).count()
}

/// The text with one spelling for each float, so that pictures of it can be compared.
pub fn with_plain_floats(text: &str) -> String {
    let spell = |token: Token| match token.value {
        Some(0.0) => token.text.trim_start_matches('-').to_string(),
        Some(value) if token.has_free_spelling() => {
            format!("{:?}", format!("{value:.0$e}", DIGITS - 1).parse().unwrap_or(value))
        }
        _ => token.text.to_string(),
    };
    tokens(text).into_iter().map(spell).collect()
}

impl Token<'_> {
    fn is_float(self) -> bool {
        self.text.contains(['.', 'e'])
    }

    /// Whether the language has chosen how it is written. A program has chosen to write `2.50`.
    fn has_free_spelling(self) -> bool {
        let digits = self.text.trim_start_matches(['-', '0', '.']).replace('.', "");
        self.is_float() && (self.text.contains('e') || digits.len() > DIGITS)
    }

    fn is_same_float(self, other: Token) -> bool {
        let (Some(a), Some(b)) = (self.value, other.value) else { return false };
        let unsigned = [self, other].map(|token| token.text.trim_start_matches('-'));
        if a == 0.0 && unsigned[0] == unsigned[1] {
            return true;
        }
        let last_digit = 10_f64.powf(a.abs().log10().floor() + 1.0 - DIGITS as f64);
        self.is_float()
            && other.is_float()
            && (self.has_free_spelling() || other.has_free_spelling())
            && (a - b).abs() < last_digit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_may_differ_in_their_last_digits_and_their_spelling() {
        for (python, rust) in [
            ("Total: 30.7.", "Total: 30.699999999999996."),
            ("30.0", "29.999999999999996"),
            ("0.1234567890124999", "0.1234567890125001"),
            ("To pay: 0.00", "To pay: -0.00"),
            ("|    0.00|", "|   -0.00|"),
            ("1e-05 1e+16", "1e-5 1e16"),
            ("1e-05", "0.00001"),
            ("nan", "NaN"),
        ] {
            assert!(are_alike(python, rust) && are_alike(rust, python), "{python}");
        }
        assert_eq!(with_plain_floats("30.699999999999996, -0.0, 2.50"), "30.7, 0.0, 2.50");
    }

    #[test]
    fn other_spellings_are_differences() {
        for (python, rust) in [
            ("5.0", "5"),
            ("2.5", "2.50"),
            ("0.3333333333333333", "0.333333"),
            ("0.12345678901", "0.12345678902"),
            ("1234567890123456", "1234567890123457"),
            ("-1.5", "1.5"),
            ("a 1.5", "a  1.5"),
            ("007", "7"),
            ("True", "true"),
        ] {
            assert!(!are_alike(python, rust) && !are_alike(rust, python), "{python}");
        }
    }
}
