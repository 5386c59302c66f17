//! Every whole program in the guide, "From Python", does the same as the Python before it.
//!
//! This needs Python, and the libraries as `cargo build --workspace --lib` leaves them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What is played to a program whose Python has each name. That is quicker than making up plays.
const EVENTS: &[(&str, &str)] = &[
    ("Entry", "click 100 50\ntype 1.5\nclick 9 9\ntype x\n"),
    ("getMouse", "click 60 120\nclick 150 30\nclick 20 20\n"),
    ("checkMouse", "wait 150\nclick 60 120\n"),
    ("checkKey", "wait 150\nkey q\n"),
    ("onscreenclick", "wait 150\nclick 60 120\nwait 150\nclick 400 300\n"),
    ("onkey", "wait 150\nkey Up\nwait 200\nkey Up\n"),
    ("while True", "wait 300\nclose\n"),
];
const TYPED: &str = "Ada\n";

/// A Rust block that has a `main`, and the last Python block before it.
struct Pair {
    /// The page, and the line at which the Rust begins.
    name: String,
    python: String,
    rust: String,
}

fn pages() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/from-python");
    let topics = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    topics.chain([folder.with_extension("md")]).collect()
}

fn pairs(page: &Path) -> Vec<Pair> {
    let text = fs::read_to_string(page).unwrap().replace('\r', "");
    let (mut pairs, mut python, mut line) = (Vec::new(), None, 1);
    for piece in text.split("```") {
        let name = format!("{}-{line}", page.file_stem().unwrap().display());
        match piece.split_once('\n') {
            Some(("python", code)) => {
                assert!(python.replace(code).is_none(), "no Rust for the Python before {name}");
            }
            Some(("rust" | "rust,no_run", code)) if code.contains("fn main()") => {
                let python = python.take().unwrap_or_else(|| panic!("no Python for {name}"));
                pairs.push(Pair { name, python: python.into(), rust: code.into() });
            }
            _ => {}
        }
        line += piece.matches('\n').count();
    }
    assert!(python.is_none(), "no Rust for the last Python of {page:?}");
    pairs
}

/// Runs a command in `folder`. If it fails, the error is all that it printed.
fn run(command: &mut Command, folder: &Path) -> Result<(), String> {
    let output = command.current_dir(folder).env_remove("DISPLAY").output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if output.status.success() { Ok(()) } else { Err(format!("In {folder:?}:\n{printed}")) }
}

fn compare(pair: &Pair) -> Result<(), String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("guide").join(&pair.name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    let events = EVENTS.iter().filter(|(name, _)| pair.python.contains(name));
    let script: String = events.map(|&(_, events)| events).collect();
    let files = [("main.py", &*pair.python), ("main.rs", &pair.rust)];
    for (name, text) in files.into_iter().chain([("script", &*script), ("typed", TYPED)]) {
        fs::write(folder.join(name), text).unwrap();
    }

    let course = Path::new(env!("CARGO_BIN_EXE_course"));
    let build = course.parent().unwrap().display();
    let program = format!("main{}", std::env::consts::EXE_SUFFIX);
    let mut rustc = Command::new("rustc");
    rustc.args(["main.rs", "--edition=2024", &format!("-Ldependency={build}/deps")]);
    for name in ["graphics", "turtle"] {
        rustc.arg(format!("--extern={name}={build}/lib{name}.rlib"));
    }
    run(&mut rustc, &folder)?;
    let arguments = ["compare", "main.py", &program, "--script", "script", "--input", "typed"];
    run(Command::new(course).args(arguments), &folder)
}

#[test]
#[ignore = "needs Python, and the libraries to be built"]
fn every_whole_program_does_the_same_as_its_python() {
    let pairs: Vec<Pair> = pages().iter().flat_map(|page| pairs(page)).collect();
    assert!(!pairs.is_empty(), "the guide has no whole program");
    let failures: Vec<String> = pairs.iter().filter_map(|pair| compare(pair).err()).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
