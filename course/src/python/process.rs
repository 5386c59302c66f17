//! The Python process, and the pipes to it.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use super::messages::{End, Message};

const BOOT: &str = include_str!("../../python/boot.py");

macro_rules! sources {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../python/standins/", $name, ".py")))),*]
    };
}

/// Each imports only those before it.
const STAND_INS: &[(&str, &str)] = sources! {
    "pipe" "probes" "sources" "errors" "ending" "link" "files" "survey" "system" "tk"
    "shapes" "graph_win" "vec2d" "screen" "turtles" "modules" "program"
};

const USUAL: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };
const ADVICE: &str = "Install Python 3.10 or later, or set PYTHON to the path of one";

pub struct Python {
    child: Child,
    replies: ChildStdin,
    messages: BufReader<ChildStdout>,
    line: Vec<u8>,
}

impl Python {
    /// Starts the first Python that will do. An error says what was found instead.
    pub fn start(program: &Path) -> Result<Python, String> {
        // A Mac's own `python3` is too old, and often hides a newer one.
        let numbered = (10..20).rev().map(|minor| format!("python3.{minor}").into());
        let names: Vec<OsString> = match env::var_os("PYTHON").filter(|name| !name.is_empty()) {
            Some(name) => vec![name],
            None => USUAL.iter().map(OsString::from).chain(numbered).collect(),
        };
        let mut found = Vec::new();
        for name in &names {
            let Ok(mut python) = Python::spawn(name) else { continue };
            let mut greeting = String::new();
            python.messages.read_line(&mut greeting).ok();
            match greeting.trim() {
                _ if greeting.is_empty() => {
                    found.push(format!("`{}` does not start", name.display()))
                }
                "" => {
                    python.send(&json!([program.to_string_lossy(), STAND_INS]));
                    return Ok(python);
                }
                objection => found.push(objection.into()),
            }
            python.kill();
        }
        if found.is_empty() {
            found.push(format!("there is no `{}`", names[0].display()));
        }
        Err(format!("{}. {ADVICE}", found.join(", and ")))
    }

    fn spawn(name: &OsStr) -> io::Result<Python> {
        let mut child = Command::new(name)
            .arg("-c")
            .arg(format!("import sys; exec(sys.stdin.buffer.read({}))", BOOT.len()))
            // Otherwise a set of strings has another order in every run.
            .env("PYTHONHASHSEED", env::var_os("COURSE_HASH_SEED").unwrap_or("0".into()))
            .env("PYTHONIOENCODING", "utf-8")
            // Otherwise Windows reads a file in its own code page, where Rust reads UTF-8.
            .env("PYTHONUTF8", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (mut replies, messages) = child.stdin.take().zip(child.stdout.take()).expect("pipes");
        replies.write_all(BOOT.as_bytes()).ok();
        Ok(Python { child, replies, messages: BufReader::new(messages), line: Vec::new() })
    }

    /// If Python has gone, the next [`receive`](Python::receive) says so.
    pub fn send(&mut self, reply: &Value) {
        self.replies.write_all(format!("{reply}\n").as_bytes()).ok();
    }

    pub fn receive(&mut self) -> Message {
        let problem = loop {
            self.line.clear();
            match self.messages.read_until(b'\n', &mut self.line) {
                Ok(1) => {} // With an empty line, Python only tries whether the host is still there.
                Ok(2..) => match serde_json::from_slice(&self.line) {
                    Ok(message) => return message,
                    Err(cause) => break format!("cannot make sense of a call: {cause}"),
                },
                _ => break "Python crashed".to_string(),
            }
        };
        Message::End(End::NotComparable(None, problem))
    }

    /// No `except` can catch this.
    pub fn kill(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
