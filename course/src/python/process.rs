//! The Python process, and the pipes to it.

use std::env;
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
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
    "pipe" "sources" "errors" "ending" "link" "system" "tk"
    "shapes" "graph_win" "vec2d" "screen" "turtles" "modules" "program"
};

const USUAL: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };
const ADVICE: &str = "Install Python 3.10 or later, or set PYTHON to the path of one";

pub struct Python {
    child: Child,
    replies: ChildStdin,
    messages: BufReader<ChildStdout>,
    line: Vec<u8>,
    has_spoken: bool,
}

impl Python {
    /// An error says that there is no Python.
    pub fn start(program: &Path) -> Result<Python, String> {
        let names: Vec<OsString> = match env::var_os("PYTHON").filter(|name| !name.is_empty()) {
            Some(name) => vec![name],
            None => USUAL.iter().map(OsString::from).collect(),
        };
        let spawn = |name| {
            Command::new(name)
                .arg("-c")
                .arg(format!("import sys; exec(sys.stdin.buffer.read({}))", BOOT.len()))
                // Otherwise a set of strings has another order in every run.
                .env("PYTHONHASHSEED", "0")
                .env("PYTHONIOENCODING", "utf-8")
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
        };
        let mut child = (names.iter().find_map(|name| spawn(name).ok()))
            .ok_or_else(|| format!("cannot start `{}`. {ADVICE}", names[0].display()))?;
        let (mut replies, messages) = child.stdin.take().zip(child.stdout.take()).expect("pipes");
        replies.write_all(BOOT.as_bytes()).ok();
        let messages = BufReader::new(messages);
        let mut python = Python { child, replies, messages, line: Vec::new(), has_spoken: false };
        python.send(&json!([program.to_string_lossy(), STAND_INS]));
        Ok(python)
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
                    Ok(message) => {
                        self.has_spoken = true;
                        return message;
                    }
                    Err(cause) => break format!("cannot make sense of a call: {cause}"),
                },
                _ if self.has_spoken => break "Python crashed".to_string(),
                _ => break format!("the Python here is too old, or does not start. {ADVICE}"),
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
