//! What a student is set: one of the labs, or a Python program to translate.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};

#[derive(Clone, PartialEq)]
pub enum Assignment {
    Lab(Lab),
    Program(PathBuf),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Lab {
    Grid,
    Tictactoe,
    Tessellation,
}

impl Lab {
    const ALL: [Lab; 3] = [Lab::Grid, Lab::Tictactoe, Lab::Tessellation];

    /// Of its folder, its package and its program.
    pub fn name(self) -> &'static str {
        match self {
            Lab::Grid => "grid_lab",
            Lab::Tictactoe => "tictactoe_lab",
            Lab::Tessellation => "tessellation_project",
        }
    }
}

impl Assignment {
    /// The name of a started crate's package, and of its program.
    pub fn package(&self) -> String {
        match self {
            Assignment::Lab(lab) => lab.name().into(),
            // With `my` in front, no name starts with a digit, is reserved, or is a dependency's.
            Assignment::Program(path) => {
                identifier(&format!("my {}", path.file_stem().unwrap_or_default().display()))
            }
        }
    }
}

/// The words of `text`, as a name in Rust's style.
pub fn identifier(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("_").to_lowercase()
}

pub fn is_python(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    ending == "py" || ending == "pyw"
}

/// The lab's name, or the name of the program's file.
impl Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Assignment::Lab(lab) => f.write_str(lab.name()),
            Assignment::Program(path) => path.file_name().unwrap_or_default().display().fmt(f),
        }
    }
}

impl FromStr for Assignment {
    type Err = Error;

    fn from_str(text: &str) -> Result<Assignment> {
        if let Some(lab) = Lab::ALL.into_iter().find(|lab| lab.name() == text) {
            return Ok(Assignment::Lab(lab));
        }
        let path = Path::new(text);
        if !is_python(path) {
            let labs = Lab::ALL.map(Lab::name).join(", ");
            bail!("give a Python program, such as house.py, or one of the labs: {labs}");
        }
        ensure!(path.is_file(), "there is no such file");
        Ok(Assignment::Program(path.into()))
    }
}
