//! Step 2: the test cases that the student adds.

use std::collections::{BTreeMap, BTreeSet};

use steps::{Check, Failure, Step};

const TESTS_IN_THE_HANDOUT: usize = 8;

/// `source` is the program's `main.rs`, in which a test that tests nothing new can be seen.
pub fn check(step: &mut Step, source: &str) -> Check {
    step.doing("ran the program, and read what `test_suite` printed");
    let run = step.try_run("answer 0\nanswer 0\nanswer 100\nanswer 100", "");
    let reports = run.output.lines().filter_map(|line| line.trim().strip_prefix("Test at line "));
    let results = Vec::from_iter(reports.filter_map(|report| report.split_once(' ')));
    if let Some((line, _)) = results.iter().find(|(_, result)| !result.starts_with("ok")) {
        let hint = "Either the function or the test is wrong. Work the centre out on paper.";
        return Err(step.failure("that every test is ok", format!("line {line} FAILED"), hint));
    }

    let mut times_run = BTreeMap::new();
    for (line, _) in &results {
        *times_run.entry(line.parse().unwrap_or(0)).or_default() += 1;
    }
    let count = different_tests(source, &times_run);
    // With no window yet, it may have crashed in the tests.
    if count <= TESTS_IN_THE_HANDOUT && run.pictures.is_empty() {
        step.ended_well(&run)?;
    }
    if results.len() == TESTS_IN_THE_HANDOUT {
        return Err(Failure::not_written("more test cases, at the end of `test_suite`"));
    }
    step.expect(
        count > TESTS_IN_THE_HANDOUT,
        format!("the handout's {TESTS_IN_THE_HANDOUT} tests, and more of your own"),
        format!("{count} different tests"),
        "A test compares what a function gives with what you worked out, for a new case. Try the \
         top row, a grid that is not at (0, 0), and one that is not square.",
    )
}

/// Counts the tests that ran, but for those that cannot fail or that only repeat another.
fn different_tests(source: &str, times_run: &BTreeMap<usize, usize>) -> usize {
    let lines = Vec::from_iter(source.lines().map(code_of));
    let (all, mut seen, mut count) = (lines.concat(), BTreeSet::new(), 0);
    for (&number, &times) in times_run {
        let from_here = lines.get(number.wrapping_sub(1)..).unwrap_or_default();
        let calls = from_here.first().map_or(0, |line| line.matches("print_test(").count());
        if calls == 0 {
            count += times;
        }
        for test in from_here.concat().split("print_test(").skip(1).take(calls).map(argument) {
            if cannot_fail(test, &all) {
                continue;
            }
            if names(test).any(|name| !test.contains(&format!("{name}("))) {
                // With a variable in it, a line in a loop is a new case each time.
                count += times / calls;
            } else if seen.insert(BTreeSet::from_iter(test.split("==").map(String::from))) {
                count += 1;
            }
        }
    }
    count
}

/// A line without its comments and spaces.
fn code_of(line: &str) -> String {
    let line = line.split("//").next().unwrap_or_default();
    let outside_comments = line.split("/*").filter_map(|part| part.rsplit("*/").next());
    outside_comments.flat_map(str::split_whitespace).collect()
}

/// The start of `code`, up to the bracket that closes the call.
fn argument(code: &str) -> &str {
    let mut depth = 1;
    let end = code.find(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    });
    code[..end.unwrap_or(code.len())].trim_end_matches(',')
}

/// The functions and variables that some code names.
fn names(code: &str) -> impl Iterator<Item = &str> {
    let words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let names = words.filter(|word| word.starts_with(|first: char| !first.is_ascii_digit()));
    names.filter(|name| !["true", "false"].contains(name))
}

/// Whether a test comes out the same whatever the functions give.
fn cannot_fail(test: &str, all_code: &str) -> bool {
    let is_constant = |name: &str| {
        let start = format!("let{name}=");
        let mut values = all_code.split(&start).skip(1).filter_map(|rest| rest.split(';').next());
        all_code.contains(&start) && values.all(|value| names(value).next().is_none())
    };
    test.split("||").any(|part| part == "true")
        || test.split_once("==").is_some_and(|(left, right)| left == right)
        || names(test).all(is_constant)
}
