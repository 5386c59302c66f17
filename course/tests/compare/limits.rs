//! Endless and flooding programs, in either language, are ended and leave no process behind.

use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use crate::pair::Pair;
use crate::translations::Translations;
use crate::{assert_says, compare, course, ends_with, write};

/// Makes a test of each pair of programs, with the exit code and words of the report.
macro_rules! pairs {
    ($($name:ident: $python:literal, $rust:literal, $code:literal, $words:literal;)*) => {
        static BUILT: LazyLock<Translations> = LazyLock::new(|| {
            let source = |body| format!("use turtle::*;\npub fn main() {{\n{body}\n}}");
            Translations::build("limits", [$((stringify!($name), source($rust))),*])
        });
        $(
            #[test]
            #[ignore = "needs Python"]
            fn $name() {
                assert_says(&run(stringify!($name), $python, $code), $words);
            }
        )*
    };
}

pairs! {
    both_spin_for_ever: "while True: left(5)", "loop { left(5); }", 0, "same";
    both_draw_for_ever: "while True: forward(90); left(91)", "loop { forward(90); left(91); }", 0, "still drawing";
    endless_drawings_differ: "while True: forward(90); left(91)", "loop { forward(90); left(92); }", 1, "line";
    python_catches_everything: "while True:\n try: left(5)\n except: pass", "loop { left(5); }", 0, "same";
    python_hangs: "forward(9)\nwhile True: pass", "forward(9);", 2, "endless.py:2";
    python_floods: "while True: print('spam' * 999)", "forward(9);", 2, "print";
    python_leaves_a_process:
        "import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'])\nforward(9)",
        "forward(9);", 0, "same";
    rust_hangs: "forward(9)", "forward(9); loop { std::thread::park(); }", 1, "seconds";
    rust_floods: "forward(9)", "loop { println!(\"{}\", \"spam\".repeat(999)); }", 1, "spam";
    rust_draws_for_ever: "forward(90)", "loop { forward(90); left(91); }", 1, "rust_draws_for_ever.rs:3";
    rust_overflows_its_stack: "forward(9)", "main(); forward(9);", 1, "stack";
    rust_leaves_a_process:
        "forward(9)", "std::process::Command::new(\"sleep\").arg(\"99\").spawn().unwrap(); forward(9);", 0, "same";
}

fn run(name: &str, python: &str, code: i32) -> String {
    let folder = BUILT.folder(name);
    let python = write(folder.join("endless.py"), format!("from turtle import *\n{python}\n"));
    let mut command = compare(&folder, &python, &BUILT.program(name));
    if name.ends_with("hangs") {
        command.env("GRAPHICS_TIME_LIMIT", "8");
    }
    let report = ends_with(code, command.env("STARTED_BY", mark(name)));
    println!("{report}");
    assert!(report.len() < 10_000, "the report is flooded too");
    assert!(soon(|| processes_of(name) == 0), "a process was left behind");
    report
}

#[test]
#[ignore = "needs Python"]
fn ctrl_c_stops_it() {
    let pair = Pair::new("ctrl_c", "print(1)").file("only.script", "");
    let pair = pair.file("endless.py", "import threading\nthreading.Event().wait()");
    let mut command = course(&pair.folder);
    command.args(["compare", "game.py", "endless.py", "--script", "only.script"]);
    let child = command.env("STARTED_BY", mark("ctrl_c")).stderr(Stdio::piped()).spawn().unwrap();
    // It heeds Ctrl-C by the time that it has started a process of its own.
    assert!(soon(|| processes_of("ctrl_c") > 1));
    ends_with(0, Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())));
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_says(&String::from_utf8_lossy(&output.stderr), "interrupted");
    assert!(soon(|| processes_of("ctrl_c") == 0), "a process was left behind");
}

/// Whatever a test's command starts inherits this, and is known by it.
fn mark(test: &str) -> String {
    format!("{}-{test}", std::process::id())
}

/// A process takes a moment to come or to go.
fn soon(holds: impl Fn() -> bool) -> bool {
    (0..200).any(|_| {
        thread::sleep(Duration::from_millis(100));
        holds()
    })
}

fn processes_of(test: &str) -> usize {
    let setting = format!("STARTED_BY={}", mark(test)).into();
    let mut system = System::new();
    let details = ProcessRefreshKind::nothing().with_environ(UpdateKind::Always).without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
    system.processes().values().filter(|process| process.environ().contains(&setting)).count()
}
