//! A change to a global is made or refused, and never lost.

use std::process::Command;

use super::compile;
use crate::run;

/// The type of a global `G`, and a line that would change only a copy of it.
const LOST_CHANGES: &[(&str, &str)] = &[
    ("Vec<i32>", "G.get().push(1)"),
    ("Vec<i32>", "G.get()[0] += 1"),
    ("Vec<i32>", "G.get().sort()"),
    ("Vec<i32>", "random::shuffle(&mut G.get())"),
    ("Vec<i32>", "let mut list = G.get(); list.clear()"),
    ("Vec<i32>", "for n in &mut G.get() { *n += 1 }"),
    ("Vec<i32>", "for n in G.get().iter_mut() { *n += 1 }"),
    ("Vec<Turtle>", "G.get().push(Turtle::new())"),
    ("Vec<graphics::Circle>", "G.get().pop()"),
    ("Vec<String>", "G.get()[0].push('a')"),
    ("Vec<(i32, i32)>", "G.get()[0].0 = 1"),
    ("Vec<Vec<i32>>", "G.get()[1][1] = 4"),
    ("Vec<Vec<i32>>", "G.get()[1].push(4)"),
    ("Vec<Vec<i32>>", "for mut row in G.get() { row.reverse() }"),
    ("Vec<[i32; 2]>", "for mut pair in G.get() { pair[0] += 1 }"),
    ("Vec<Ball>", "G.get()[0].fall()"),
    ("Vec<Ball>", "for mut ball in G.get() { ball.fall() }"),
    ("[i32; 2]", "G.get()[0] += 1"),
    ("[i32; 2]", "G.get().swap(0, 1)"),
    ("[[char; 3]; 3]", "G.get()[1][1] = 'X'"),
    ("[[char; 3]; 3]", "for mut row in G.get() { row[0] = 'X' }"),
    ("[Vec<i32>; 3]", "G.get()[0].pop()"),
    ("[Ball; 3]", "for mut ball in G.get() { ball.speed = 0.0 }"),
    ("String", "G.get().push('a')"),
    ("String", "let mut word = G.get(); word += \"a\""),
    ("Ball", "G.get().speed *= -1.0"),
    ("Ball", "G.get().fall()"),
    ("Option<Ball>", "G.get().take()"),
    ("Option<Vec<i32>>", "G.get().as_mut().unwrap().push(1)"),
    ("(Vec<i32>, Vec<i32>)", "G.get().0.push(1)"),
    ("(String, i32)", "G.get().1 += 1"),
    ("HashMap<i32, i32>", "G.get().insert(1, 2)"),
    ("HashMap<i32, i32>", "*G.get().entry(1).or_insert(0) += 1"),
    ("BTreeMap<i32, Vec<i32>>", "G.get().get_mut(&1).unwrap().push(2)"),
    ("HashSet<i32>", "G.get().remove(&1)"),
    ("VecDeque<i32>", "G.get().pop_front()"),
    ("Dot", "G.get().x += 1.0"),
    ("Dot", "G.get().step()"),
    ("Dot", "let mut dot = G.get(); dot.step()"),
    ("(Dot, i32)", "G.get().0.step()"),
    ("Option<Dot>", "if let Some(mut dot) = G.get() { dot.step() }"),
    ("Option<String>", "G.get().take()"),
    ("Option<[i32; 2]>", "G.get().as_mut().unwrap()[0] = 1"),
    ("([i32; 2], i32)", "G.get().0[0] = 1"),
    ("Vec<Dot>", "for mut dot in G.get() { dot.step() }"),
    ("Vec<Dot>", "G.get().into_iter().for_each(|mut dot| dot.step())"),
    ("[Dot; 3]", "for mut dot in G.get() { dot.x = 0.0 }"),
    ("VecDeque<Dot>", "for mut dot in G.get() { dot.step() }"),
    ("Vec<Vec<Dot>>", "for row in G.get() { for mut dot in row { dot.step() } }"),
    ("[[Ball; 3]; 3]", "for row in G.get() { for mut ball in row { ball.fall() } }"),
    ("Vec<Vec<Vec<i32>>>", "for grid in G.get() { for mut row in grid { row.push(1) } }"),
    ("Vec<String>", "for mut word in G.get() { word.push('a') }"),
    ("[String; 2]", "for mut word in G.get() { word.clear() }"),
    ("Vec<(String, i32)>", "for mut pair in G.get() { pair.1 += 1 }"),
    ("Vec<(i32, Dot)>", "for (_, mut dot) in G.get() { dot.step() }"),
    ("Vec<(i32, i32, Vec<i32>)>", "for (_, _, mut list) in G.get() { list.push(1) }"),
    ("Vec<HashSet<i32>>", "for mut seen in G.get() { seen.clear() }"),
    ("HashMap<i32, Vec<i32>>", "for (_, mut list) in G.get() { list.push(1) }"),
    ("BTreeMap<i32, Dot>", "for mut entry in G.get() { entry.1.step() }"),
];

#[test]
#[ignore = "needs the libraries to be built"]
fn a_change_to_what_get_gives_is_refused_with_an_error_that_says_with() {
    let mut source = String::new();
    for (index, (kind, change)) in LOST_CHANGES.iter().enumerate() {
        let global = format!("static G: Global<{kind}> = Global::new(|| todo!());");
        source += &format!("fn change_{index}() {{ {global} {change}; }}\n");
    }
    source += "use {std::collections::*, turtle::*};
        #[derive(Clone)] struct Ball { speed: f64 }
        impl Ball { fn fall(&mut self) {} }
        #[derive(Clone, Copy)] struct Dot { x: f64 }
        impl Dot { fn step(&mut self) {} }
        fn main() {}";
    let (_, errors) = compile(&source, &["--emit=metadata", "--error-format=short"]);
    for (line, change) in (1..).zip(LOST_CHANGES) {
        let error = errors.lines().find(|error| error.starts_with(&format!("main.rs:{line}:")));
        let says_with = |error: &str| error.contains("with<") || error.contains("`with`");
        assert!(error.is_some_and(says_with), "{change:?}: {error:?}");
    }
}

#[test]
#[ignore = "needs the libraries to be built"]
fn every_function_takes_what_get_gives() {
    let (_, errors) = compile(include_str!("global_arguments.rs"), &["--emit=metadata"]);
    assert!(errors.is_empty(), "{errors}");
}

/// No test runs on the main thread, so this one needs a program of its own.
#[test]
#[ignore = "needs the libraries to be built"]
fn main_shares_no_global_with_another_thread_but_its_tests_start_afresh() {
    let source = "use {graphics::*, std::thread::spawn};
        static SCORE: Global<i32> = Global::new(|| 0);
        static LIVES: Global<i32> = Global::new(|| 3);
        fn main() {
            SCORE.set(random::randint(1, 6));
            testing::run_all(\"\", || assert_eq!(SCORE.get(), 0));
            spawn(|| LIVES.set(random::randint(1, 6))).join().unwrap();
            spawn(|| SCORE.get()).join().unwrap_err();
            LIVES.get();
        }";
    let (folder, errors) = compile(source, &[]);
    assert_eq!(errors, "");
    let errors = run(&mut Command::new(folder.join("main")), &folder, "").errors;
    assert_eq!(errors.matches("threads cannot share one").count(), 2, "{errors}");
    assert!(errors.contains("at main.rs:8:") && errors.contains("at main.rs:9:"), "{errors}");
}
