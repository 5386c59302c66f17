//! The guide, "From Python". Its examples are doctests, and this checks the rest of it.

use std::fs;
use std::path::{Path, PathBuf};

use super::compile;

/// The path and the text of each page.
fn pages() -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/from-python");
    let topics = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = topics.chain([folder.with_extension("md")]);
    paths.map(|path| (path.canonicalize().unwrap(), fs::read_to_string(path).unwrap())).collect()
}

/// The guide is copied into every started crate, where nothing else of the docs is.
#[test]
fn every_link_leads_to_a_page_and_heading_of_the_guide() {
    let pages = pages();
    let anchor = |heading: &str| {
        let kept = heading.chars().filter(|&c| c.is_alphanumeric() || c == ' ');
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    for (path, text) in &pages {
        for link in text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path } else { &path.with_file_name(file) };
            let page = pages.iter().find(|page| target.canonicalize().is_ok_and(|it| it == page.0));
            let (_, page) = page.unwrap_or_else(|| panic!("{path:?} links to {link}"));
            let mut anchors = page.lines().filter_map(|line| line.strip_prefix("## ")).map(anchor);
            assert!(
                wanted.is_empty() || anchors.any(|it| it == wanted),
                "{path:?} links to {link}"
            );
        }
    }
}

/// `compile_fail` passes for any error, so this checks the message quoted after each mistake.
#[test]
#[ignore = "needs the libraries to be built, and quotes one version of rustc"]
fn it_quotes_the_compilers_real_messages() {
    let text: String = pages().into_iter().map(|(_, text)| text).collect();
    let mistakes: Vec<&str> = text.split("```rust,compile_fail\n").skip(1).collect();
    assert!(mistakes.len() >= 8);
    for mistake in mistakes {
        let [code, _, quoted, ..] = mistake.split("```").collect::<Vec<_>>()[..] else {
            panic!("{mistake}")
        };
        let (_, errors) = compile(&format!("fn main() {{\n{code}}}"), &["--emit=metadata"]);
        for line in quoted.strip_prefix("text\n").unwrap().lines() {
            assert!(errors.contains(line.trim()), "`{line}` is not in:\n{errors}");
        }
    }
}

/// What the rows take for granted.
const ITEMS: &str = "
    use {graphics::*, turtle::*, std::{collections::*, fs, process::Command}};
    struct Ball { speed: f64 }
    impl Ball { fn fall(&mut self) {} }
    trait New { fn new(_: f64) -> Ball { any() } }
    impl New for Ball {}
    struct Bomb { ball: Ball }
    impl std::ops::Deref for Bomb { type Target = Ball; fn deref(&self) -> &Ball { any() } }
    struct Board { label: Text, chosen: Circle }
    struct Game { balls: Vec<Ball>, current: usize }
    struct Snake { head: Turtle, body: Vec<Turtle> }
    impl Snake { fn create_body() -> Vec<Turtle> { any() } fn up(&mut self) {} }
    static SNAKE: Global<Snake> = Global::new(any);
    static PAUSED: Global<bool> = Global::new(any);
    fn pause() {}
    static BALLS: Global<Vec<Ball>> = Global::new(any);
    static BOARD: Global<[[i32; 4]; 4]> = Global::new(any);
    static HITS: Global<Vec<i32>> = Global::new(any);
    static PLAYER: Global<Ball> = Global::new(any);
    static SHOTS: Global<Vec<Circle>> = Global::new(any);
    static SPOT: Global<(i32, i32)> = Global::new(any);
    static SCORES: Global<Vec<(String, i32)>> = Global::new(any);
    static DICE: Global<[i32; 2]> = Global::new(any);
    static TURN: Global<Turn> = Global::new(any);
    static WINNER: Global<Option<String>> = Global::new(any);
    #[derive(Clone, Copy, PartialEq)] enum Turn { Cross, Nought }
    static WORD: Global<String> = Global::new(any);
    fn round(x: f64, _: usize) -> f64 { x }
    fn bounce(_: &mut Ball, _: &mut Ball) {}
    fn total(_: &[i32]) {}
    fn add_roll(_: &mut Vec<i32>) {}
    fn any<T>() -> T { todo!() }
    fn main() {}
";

/// The variables that the rows use, by type.
const VARIABLES: &[(&str, &str)] = &[
    ("n m", "i32"),
    ("x y", "f64"),
    ("i j", "usize"),
    ("c", "char"),
    ("found", "bool"),
    ("s key name text", "String"),
    ("chosen", "Option<i32>"),
    ("reply", "Option<String>"),
    ("pair", "(i32, i32)"),
    ("items more", "Vec<i32>"),
    ("sizes", "Vec<f64>"),
    ("words", "Vec<String>"),
    ("colors", "[&str; 2]"),
    ("pairs", "Vec<(i32, i32)>"),
    ("grid", "Vec<Vec<i32>>"),
    ("balls", "Vec<Ball>"),
    ("board", "Board"),
    ("game", "Game"),
    ("snake", "Snake"),
    ("prices", "[(&str, i32); 2]"),
    ("ages", "HashMap<String, i32>"),
    ("win", "GraphWin"),
    ("p p1 p2 p3", "Point"),
    ("points", "Vec<Point>"),
    ("ball", "Circle"),
    ("shapes", "Vec<Circle>"),
    ("label", "Text"),
    ("entry", "Entry"),
    ("image", "Image"),
    ("screen", "Screen"),
    ("t other player", "Turtle"),
    ("racers", "Vec<Turtle>"),
    ("pos", "Vec2D"),
];

/// For each row of each table, the code in the columns whose heading starts with "Rust".
fn rows(page: &str) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for table in page.split("\n\n").filter(|paragraph| paragraph.starts_with('|')) {
        let lines: Vec<&str> = table.lines().collect();
        for line in &lines[2..] {
            // A bar of Rust's own is written `\|`, so it never has a space before it.
            let cells = lines[0].split(" |").zip(line.split(" |"));
            let rust = cells.filter(|(heading, _)| heading.starts_with(" Rust"));
            let code = rust.flat_map(|(_, cell)| cell.split('`').skip(1).step_by(2));
            rows.push(code.map(|code| code.replace("\\|", "|")).collect());
        }
    }
    rows
}

/// A row's pieces of code follow each other in one function, which closes what they leave open.
#[test]
#[ignore = "needs the libraries to be built"]
fn the_rust_in_every_table_compiles() {
    let rows: Vec<_> = pages().iter().flat_map(|(_, page)| rows(page)).collect();
    assert!(rows.concat().len() >= 300);
    let mut variables = String::new();
    for (names, kind) in VARIABLES {
        variables.extend(names.split(' ').map(|name| format!("mut {name}: {kind}, ")));
    }
    let mut source = ITEMS.to_string();
    for (index, row) in rows.iter().enumerate() {
        let code = row.join("\n;").replace("...", "todo!()");
        let unclosed = code.matches('{').count() - code.matches('}').count();
        let ends = "todo!() };".repeat(unclosed);
        source += &format!("fn row_{index}({variables}) {{\n{code}\n;{ends} }}\n");
    }
    let (_, errors) = compile(&source, &["--emit=metadata"]);
    assert!(errors.is_empty(), "{errors}");
}
