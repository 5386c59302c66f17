//! Hints for a number that is wrong. Each needs the right numbers, and the right code as well.

use crate::judging::text::tokens;
use crate::pair::Pair;
use crate::running::source::Sources;

const DIVISION: &str = "This may be integer division. `7 / 2` is 3.5 in Python and 3 in Rust, \
    so write `7.0 / 2.0`, or `n as f64 / 2.0`.";
const FLOOR: &str = "Python's `//` is integer division that rounds down, also for a negative \
    number. In Rust, write `a.div_euclid(b)` for integers and `(a / b).floor()` for floats.";
const REMAINDER: &str = "`%` of a negative number is negative in Rust, and not in Python. \
    Write `a.rem_euclid(b)`.";
const HALF: &str = "Python's `round` takes a half to the even number, so `round(2.5)` is 2. \
    Write `round_ties_even()` for `round()`.";
const DIGITS: &str = "Python's `round(x, 3)` gives a number, which is written with no zeros at its \
    end. Round the number as the guide's page on numbers shows, and write it with `{:?}`.";
const POINT_ZERO: &str = "Python writes a whole float as 5.0, and Rust's `{}` as 5. Write `{:?}`.";
const INTEGER: &str =
    "Python has an integer here, and Rust a float. Use an integer, or write `{}`.";
const TRUTH: &str = "Python writes True and False, and Rust writes true and false.";
const QUOTES: &str =
    "Python puts the strings of a list in single quotes, and `{:?}` in double ones.";

/// For what Python wrote and what Rust wrote in its place.
pub fn for_texts(texts: Pair<&str>, sources: Pair<&Sources>) -> Option<&'static str> {
    if texts.python.replace("True", "true").replace("False", "false") == texts.rust {
        return Some(TRUTH);
    }
    if texts.python.contains("['") && texts.python.replace('\'', "\"") == texts.rust {
        return Some(QUOTES);
    }
    let mut pairs = tokens(texts.python).into_iter().zip(tokens(texts.rust));
    let (python, rust) = pairs.find(|(python, rust)| python.text != rust.text)?;
    if python.value? != rust.value? {
        return for_numbers(python.value?, rust.value?, sources);
    }
    match (python.text.strip_prefix(rust.text), rust.text.strip_prefix(python.text)) {
        (Some(".0"), _) => Some(POINT_ZERO),
        (_, Some(".0")) => Some(INTEGER),
        (_, Some(_)) if python.text.contains('.') && sources.python.has("round(") => Some(DIGITS),
        _ => None,
    }
}

pub fn for_numbers(python: f64, rust: f64, sources: Pair<&Sources>) -> Option<&'static str> {
    let is_equal = |a: f64, b: f64| (a - b).abs() < 1e-4;
    let is_whole = |number: f64| is_equal(number, number.round());
    let has_floats = |code: &str| {
        code.contains("f64")
            || tokens(code).iter().any(|it| it.value.is_some() && it.text.contains('.'))
    };
    let divides = |code: &&str| code.replace("//", "").contains('/');
    let divides_integers = sources.rust.code().filter(divides).any(|code| !has_floats(code));
    let is_by_one = is_whole(python) && is_equal((python - rust).abs(), 1.0);

    if is_equal(python, rust) {
        None
    } else if !is_whole(python) && is_whole(rust) && (python - rust).abs() < 1.0 {
        let python_divides = sources.python.code().any(|code| divides(&code));
        (python_divides && divides_integers).then_some(DIVISION)
    } else if is_by_one
        && python % 2.0 == 0.0
        && rust.abs() > python.abs()
        && sources.rust.has(".round()")
    {
        sources.python.has("round(").then_some(HALF)
    } else if rust < 0.0 && python >= 0.0 {
        // The two differ by the number that they were divided by.
        let divisor = python - rust;
        let is_divisor =
            |text: &str| tokens(text).get(1).is_some_and(|it| it.value == Some(divisor));
        let is_name = |text: &str| text.starts_with(char::is_alphabetic) && python != -rust;
        let mut after_signs = sources.rust.code().flat_map(|code| code.split(" % ").skip(1));
        after_signs.any(|text| is_name(text) || is_divisor(text)).then_some(REMAINDER)
    } else {
        let is_cut_towards_zero = is_by_one && python < rust && rust <= 0.0 && divides_integers;
        let is_not_cut = !is_whole(rust) && is_equal(python, rust.floor());
        (sources.python.has("//") && (is_cut_towards_zero || is_not_cut)).then_some(FLOOR)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hint([python, rust]: [&str; 2], code: [&str; 2]) -> Option<&'static str> {
        let sources = [("a.py", code[0]), ("a.rs", code[1])]
            .map(|(name, code)| Sources(vec![(name.into(), code.into())]));
        for_texts(Pair { python, rust }, Pair { python: &sources[0], rust: &sources[1] })
    }

    #[test]
    fn each_slip_gets_its_hint() {
        for (texts, code, wanted) in [
            (["Area: 25.0.", "Area: 25."], ["", ""], POINT_ZERO),
            (["3 of 7", "3.0 of 7"], ["", ""], INTEGER),
            (["won: True", "won: true"], ["", ""], TRUTH),
            (["['a']", "[\"a\"]"], ["", ""], QUOTES),
            (["mean 3.5", "mean 3"], ["a / b", "a / b"], DIVISION),
            (["-4", "-3"], ["a // 2", "a / 2"], FLOOR),
            (["3", "3.5"], ["a // 2", "a / 2.0"], FLOOR),
            (["day 5", "day -2"], ["d % 7", "d % 7"], REMAINDER),
            (["2", "3"], ["round(x)", "x.round()"], HALF),
            (["1.0", "1.000"], ["round(x, 3)", "{:.3}"], DIGITS),
        ] {
            assert_eq!(hint(texts, code), Some(wanted), "{texts:?}");
        }
    }

    #[test]
    fn other_slips_get_none() {
        for (texts, code) in [
            (["Score: 10", "score: 10"], ["a / b", "a / b"]),
            (["Score: 10", "Score: 11"], ["a // b % 7", "a / b % 7"]),
            (["2", "3"], ["x + 1", "x.round()"]),
            (["3", "4"], ["round(x)", "x.round()"]),
            (["3.5", "3"], ["a / b", "(a / 2.0) as i32"]),
            (["3.5", "3"], ["3.5", "a / b"]),
            (["3.5", "9"], ["a / b", "a / b"]),
            (["5", "-2"], ["d % 3", "d % 3"]),
            (["5", "-5"], ["d % n", "-d % n"]),
            (["1.0", "1.000"], ["f'{x:.1f}'", "{:.3}"]),
            (["it's", "it\"s"], ["", ""]),
        ] {
            assert_eq!(hint(texts, code), None, "{texts:?} {code:?}");
        }
    }
}
