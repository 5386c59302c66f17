//! Compares two programs, given as text, in a folder of their own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::translations::Translations;
use crate::{assert_says, course, empty_folder, write};

/// A folder with a Python program, `game.py`.
pub struct Pair {
    name: &'static str,
    pub folder: PathBuf,
    options: Vec<String>,
}

/// How `course` ended, and all that it printed.
pub struct Report {
    pub code: i32,
    pub text: String,
}

impl Pair {
    /// No other test may use `name`, which must do as the name of a crate.
    pub fn new(name: &'static str, python: &str) -> Pair {
        let folder = empty_folder(&format!("pairs/{name}"));
        Pair { name, folder, options: Vec::new() }.file("game.py", python)
    }

    pub fn file(self, name: &str, contents: impl AsRef<[u8]>) -> Pair {
        write(self.folder.join(name), contents);
        self
    }

    pub fn options(mut self, options: &[&str]) -> Pair {
        self.options = options.iter().map(|option| option.to_string()).collect();
        self
    }

    /// Plays only this script, which spares the search for plays. In it, `|` ends a line.
    pub fn script(self, script: &str) -> Pair {
        self.file("only.script", script.replace('|', "\n")).options(&["--script", "only.script"])
    }

    /// The second program is `other/mine.py`.
    pub fn against_python(&self, source: &str) -> Report {
        self.against(&write(self.folder.join("other/mine.py"), source))
    }

    /// The source must have a `pub fn main`, and its file is named after the pair. To build several
    /// programs at the cost of one, use [`Translations`] and [`Pair::against`].
    pub fn against_rust(&self, source: &str) -> Report {
        let built = Translations::build(self.name, [(self.name, source.to_string())]);
        self.against(&built.program(self.name))
    }

    pub fn against_itself(&self) -> Report {
        self.against("game.py".as_ref())
    }

    pub fn against(&self, other: &Path) -> Report {
        Report::of(course(&self.folder).args(["compare", "game.py"]).arg(other).args(&self.options))
    }

    /// Starts a crate in the folder `crate`.
    pub fn start(&self) -> Report {
        Report::of(course(&self.folder).args(["start", "game.py", "crate"]))
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.join(name)).expect(name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.folder.join(name).exists()
    }
}

impl Report {
    pub fn of(command: &mut Command) -> Report {
        let output = command.output().unwrap();
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        Report { code: output.status.code().unwrap(), text }
    }

    #[track_caller]
    pub fn ends_with(self, code: i32) -> Report {
        assert_eq!(self.code, code, "in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Report {
        assert_says(&self.text, words);
        self
    }

    #[track_caller]
    pub fn does_not_say(self, words: &str) -> Report {
        assert!(!self.text.contains(words), "{words:?} in:\n{}", self.text);
        self
    }
}
