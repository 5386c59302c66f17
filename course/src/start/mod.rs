//! Makes a student's crate: the starter, the steps, and a copy of the libraries.

mod program;
mod update;

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::assignment::{Assignment, Lab};
use crate::embedded;

const PYTHON_NOTE: &str = "
## The same in Python

The `python` folder has the finished program, for you to translate.
";

/// Paths, and what is to be written to them.
pub type Files = Vec<(PathBuf, Vec<u8>)>;

#[derive(clap::Args)]
pub struct Args {
    /// grid_lab, tictactoe_lab, tessellation_project, or a Python program to translate
    assignment: Assignment,
    /// A folder that is new or empty, or a Python program's crate whose plays are to be renewed
    dir: PathBuf,
    /// Adds a lab's solution in Python, to be translated
    #[arg(long)]
    with_python: bool,
}

/// Whom a crate is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Student {
        with_python: bool,
    },
    /// Its crate has steps for the hidden plays too.
    Grader,
}

pub struct Started {
    pub files: Files,
    /// Lines to print: what is handed out, and what is left unchecked.
    pub remarks: Vec<String>,
}

pub fn run(Args { assignment, dir, with_python }: Args) -> Result<()> {
    let earlier = match fs::read_dir(&dir).map(|mut entries| entries.next()) {
        Ok(None) => None,
        Ok(Some(_)) => Some(update::Earlier::find(&assignment, &dir)?),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => bail!("{} cannot be the folder: {error}", dir.display()),
    };
    let Started { files, mut remarks } = files(&assignment, Audience::Student { with_python })?;
    if let Some(earlier) = earlier {
        remarks.extend(earlier.update(files)?);
        remarks.push(format!("Brought the plays in {} up to date.", dir.display()));
    } else {
        write(&files, &dir)?;
        remarks.push(format!(
            "Made {}. Read its README.md, and run `cargo test` there.",
            dir.display()
        ));
    }
    writeln!(io::stdout(), "{}", remarks.join("\n")).ok();
    Ok(())
}

/// All that a started crate holds. For a Python program, this plays it.
pub fn files(assignment: &Assignment, audience: Audience) -> Result<Started> {
    let (Started { mut files, remarks }, checkers): (_, &[&str]) = match assignment {
        Assignment::Lab(lab) => {
            let files = lab_files(*lab, audience == Audience::Student { with_python: true });
            (Started { files, remarks: Vec::new() }, &["steps"])
        }
        Assignment::Program(path) => (program::files(path, audience)?, &["sights", "steps"]),
    };
    files.extend(cargo_files(assignment, checkers));
    // Cargo keeps the versions that it needs from our lock file, and drops the rest.
    for part in ["Cargo.lock", "rustfmt.toml", "docs/from-python.md", "docs/from-python"] {
        files.extend(embedded::files(part, part));
    }
    let libraries = ["graphics", "turtle"].map(|name| ("", name));
    for (above, name) in checkers.iter().map(|&name| ("course/", name)).chain(libraries) {
        for part in [format!("{name}/Cargo.toml"), format!("{name}/src")] {
            files.extend(embedded::files(&format!("{above}{part}"), &format!("libraries/{part}")));
        }
    }
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        files.extend(embedded::files(licence, &format!("libraries/{licence}")));
    }
    // Mac and Windows take names that differ only in case for one name.
    let mut taken = BTreeSet::new();
    match files.iter().find(|(path, _)| !taken.insert(path.as_os_str().to_ascii_lowercase())) {
        Some((path, _)) => bail!("the crate needs the name {}: rename that file", path.display()),
        None => Ok(Started { files, remarks }),
    }
}

fn lab_files(lab: Lab, with_python: bool) -> Files {
    let part = |from, to| embedded::files(&format!("{}/{from}", lab.name()), to);
    let mut files = [part("starter", ""), part("tests/steps", "tests/steps")].concat();
    if with_python {
        files.extend(part("python", "python"));
        let readme = files.iter_mut().find(|(path, _)| path == Path::new("README.md"));
        readme.expect("a starter has a README.md").1.extend(PYTHON_NOTE.bytes());
    }
    files
}

/// The manifest, the test that guards it, and the settings. The steps use the crates `checkers`.
fn cargo_files(assignment: &Assignment, checkers: &[&str]) -> Files {
    let (libraries, has_lib): (&[&str], _) = match assignment {
        Assignment::Lab(Lab::Grid) => (&["classic-graphics"], true),
        Assignment::Lab(Lab::Tictactoe) => (&["classic-turtle"], true),
        Assignment::Lab(Lab::Tessellation) => (&["classic-graphics"], false),
        Assignment::Program(_) => (&["classic-graphics", "classic-turtle"], false),
    };
    let lines =
        |names: &[&str], line: fn(&&str) -> String| String::from_iter(names.iter().map(line));
    let mut manifest = format!(
        include_str!("../../templates/manifest.toml"),
        name = assignment.package(),
        dependencies = lines(libraries, |name| format!("{name}.workspace = true\n")),
        dev_dependencies = lines(checkers, |name| format!("{name}.path = \"libraries/{name}\"\n")),
        lib = if has_lib { "[lib]\ntest = false\ndoctest = false\n\n" } else { "" },
        version = env!("CARGO_PKG_VERSION"),
        rust_version = env!("CARGO_PKG_RUST_VERSION"),
        license = env!("CARGO_PKG_LICENSE"),
    );
    if checkers.contains(&"sights") {
        manifest += include_str!("../../templates/program/profile.toml");
    }
    let test = include_str!("../../templates/manifest.rs");
    let test = test.replace("LIBRARIES", &format!("{libraries:?}"));
    vec![
        ("Cargo.toml".into(), manifest.into()),
        ("tests/manifest.rs".into(), test.into()),
        (".gitignore".into(), "/target\n".into()),
    ]
}

pub fn write(files: &Files, dir: &Path) -> Result<()> {
    for (path, bytes) in files {
        let path = dir.join(path);
        fs::create_dir_all(path.parent().unwrap_or(dir))
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("couldn't write {}", path.display()))?;
    }
    Ok(())
}
