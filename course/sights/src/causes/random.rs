//! Finds the call at which two programs' random numbers get out of step. Both start from one seed,
//! so they get the same numbers for as long as they ask for them in the same way.

use std::cmp::Ordering;

use crate::blaming::finding::{Account, Evidence, Finding};
use crate::judging::record::{RandomCall, Record};
use crate::judging::text::tokens;
use crate::pair::{Language, Pair};
use crate::report::wording::plain;

/// What a call asks for, however it is spelt.
#[derive(PartialEq)]
enum Request<'a> {
    /// One of so many integers. The first of them does not change which numbers come later.
    OneOf(f64),
    Fraction,
    Other(&'a str, Vec<f64>),
}

/// The first call that differs, among those made up to the calls that `finding` blames.
pub fn out_of_step(records: Pair<&Record>, finding: &Finding) -> Option<Finding> {
    let blamed = finding.accounts.map(|account| account.call);
    let all = records.map(|record| &record.random_calls[..]);
    let made =
        Pair::from_fn(|side| &all[side][..all[side].partition_point(|it| it.call <= blamed[side])]);
    let requests = all.map(|calls| Vec::from_iter(calls.iter().map(request)));
    let common = made.python.len().min(made.rust.len());
    let Some(index) = (0..common).find(|&index| requests.python[index] != requests.rust[index])
    else {
        return match made.python.len().cmp(&made.rust.len()) {
            // A program that lacks a shape has no call up to which its numbers could be counted.
            _ if matches!(finding.evidence, Evidence::Missing | Evidence::Unshown) => None,
            Ordering::Equal => other_bounds(made),
            // One may just be ahead, and the other about to make the same calls.
            _ if requests.python == requests.rust => None,
            _ => Some(one_more_like_the_others(records, made)),
        };
    };
    let from = |side: Language, skipped: usize| requests[side].iter().skip(index + skipped).take(3);
    let has_one_more = |side: Language| {
        from(side, 1).next().is_some()
            && from(side, 1).zip(from(side.other(), 0)).all(|(a, b)| a == b)
            && made[side].len() > made[side.other()].len()
    };
    let accounts = Pair::from_fn(|side| calls(&all[side][index]));
    let is_swap = requests.map(|it| it.get(index + 1)).python == requests.rust.get(index)
        && requests.rust.get(index + 1) == requests.python.get(index);
    Some(if is_swap {
        Finding::new("Two calls are in the other order.", accounts)
    } else if has_one_more(Language::Python) {
        Finding::new(LEFT_OUT, accounts)
    } else if has_one_more(Language::Rust) {
        Finding::new(ONE_MORE, accounts)
    } else if [&all.python[index], &all.rust[index]]
        .iter()
        .filter(|it| it.name == "randint")
        .count()
        == 1
    {
        Finding::new("`randint(a, b)` can give b, and `randrange` cannot.", accounts)
    } else {
        Finding::new(OTHER_CALL, accounts)
    })
}

const LEFT_OUT: &str =
    "The translation leaves this call out. It is needed even if its number is not.";
const ONE_MORE: &str = "The translation makes a call that the original does not.";
const OTHER_CALL: &str = "This is the first call that differs.";

/// The calls agree as far as they go, so the lines that make them must tell which one is extra.
fn one_more_like_the_others(records: Pair<&Record>, made: Pair<&[RandomCall]>) -> Finding {
    let lines = Pair::from_fn(|side| {
        Vec::from_iter(made[side].iter().map(|it| records[side].line(it.call)))
    });
    let common = made.python.len().min(made.rust.len());
    let starts_a_line = |side: Language, index: usize| {
        index == 0 || lines[side].get(index) != lines[side].get(index - 1)
    };
    let parting = (1..common).find(|&index| {
        starts_a_line(Language::Python, index) != starts_a_line(Language::Rust, index)
    });
    let index = parting.map_or(common, |index| index - 1);
    let accounts = made.map(|made| match (made.get(index), made.last()) {
        (Some(call), _) => calls(call),
        (None, Some(last)) => Account::new("makes no more calls after", last.call),
        (None, None) => Account::new("has made no call to the libraries' `random`", 0),
    });
    Finding::new(if made.python.len() > made.rust.len() { LEFT_OUT } else { ONE_MORE }, accounts)
}

/// The numbers are in step, but the last call shifts them: `randrange(6)` for `randint(1, 6)`.
fn other_bounds(made: Pair<&[RandomCall]>) -> Option<Finding> {
    let last = Pair { python: made.python.last()?, rust: made.rust.last()? };
    let lowest = last.map(|call| match (call.name, &numbers(call)[..]) {
        ("randint" | "randrange", &[lowest, _, ..]) => Some((lowest, 0.0)),
        ("randrange", _) => Some((0.0, 0.0)),
        ("uniform" | "gauss", &[a, b]) => Some((a, b)),
        _ => None,
    });
    (lowest.python? != lowest.rust?).then(|| Finding::new(OTHER_CALL, last.map(|call| calls(call))))
}

fn calls(call: &RandomCall) -> Account {
    Account::new(format!("calls {}({})", call.name, plain(call.arguments)), call.call)
}

fn numbers(call: &RandomCall) -> Vec<f64> {
    tokens(call.arguments).iter().filter_map(|token| token.value).collect()
}

fn request<'a>(call: &RandomCall<'a>) -> Request<'a> {
    match (call.name, &numbers(call)[..]) {
        ("randint", &[a, b]) => Request::OneOf(b - a + 1.0),
        ("randrange" | "choice", &[count]) => Request::OneOf(count),
        ("randrange", &[a, b]) => Request::OneOf(b - a),
        ("randrange", &[a, b, step]) => Request::OneOf(((b - a) / step).ceil()),
        ("random" | "uniform", _) => Request::Fraction,
        ("gauss", _) => Request::Other("gauss", Vec::new()),
        (name, numbers) => Request::Other(name, numbers.to_vec()),
    }
}
