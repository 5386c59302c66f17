//! Makes a student's crate: the starter, the steps, and a copy of the libraries.

use std::fs;
use std::io::ErrorKind;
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
    /// A folder that is new or empty
    dir: PathBuf,
    /// Adds a lab's solution in Python, to be translated
    #[arg(long)]
    with_python: bool,
}

pub fn run(Args { assignment, dir, with_python }: Args) -> Result<()> {
    match fs::read_dir(&dir).map(|mut entries| entries.next()) {
        Ok(None) => {}
        Ok(Some(_)) => bail!("{} already has files in it: choose a new folder", dir.display()),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => bail!("{} cannot be the folder: {error}", dir.display()),
    }
    write(&files(&assignment, with_python)?, &dir)?;
    println!("Made {}. Read its README.md, and run `cargo test` there.", dir.display());
    Ok(())
}

/// All that a started crate holds. For a Python program, this plays it.
pub fn files(assignment: &Assignment, with_python: bool) -> Result<Files> {
    let &Assignment::Lab(lab) = assignment else { bail!("{assignment} is not a lab") };
    let mut files = lab_files(lab, with_python);
    files.extend(cargo_files(assignment));
    // Cargo keeps the versions that it needs from our lock file, and drops the rest.
    for part in ["Cargo.lock", "rustfmt.toml", "docs/from-python.md", "docs/from-python"] {
        files.extend(embedded::files(part, part));
    }
    for (from, to) in [("graphics", "graphics"), ("turtle", "turtle"), ("course/steps", "steps")] {
        for part in ["Cargo.toml", "src"] {
            let place = format!("libraries/{to}/{part}");
            files.extend(embedded::files(&format!("{from}/{part}"), &place));
        }
    }
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        files.extend(embedded::files(licence, &format!("libraries/{licence}")));
    }
    Ok(files)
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

/// The manifest, the test that guards it, and the settings.
fn cargo_files(assignment: &Assignment) -> Files {
    let (libraries, has_lib): (&[&str], _) = match assignment {
        Assignment::Lab(Lab::Grid) => (&["classic-graphics"], true),
        Assignment::Lab(Lab::Tictactoe) => (&["classic-turtle"], true),
        Assignment::Lab(Lab::Tessellation) => (&["classic-graphics"], false),
        Assignment::Program(_) => (&["classic-graphics", "classic-turtle"], false),
    };
    let manifest = format!(
        include_str!("../templates/manifest.toml"),
        name = assignment.package(),
        dependencies = libraries.join(".workspace = true\n") + ".workspace = true\n",
        dev_dependencies = "steps = { path = \"libraries/steps\" }\n",
        lib = if has_lib { "[lib]\ntest = false\ndoctest = false\n\n" } else { "" },
        version = env!("CARGO_PKG_VERSION"),
        rust_version = env!("CARGO_PKG_RUST_VERSION"),
        license = env!("CARGO_PKG_LICENSE"),
    );
    let test = include_str!("../templates/manifest.rs");
    let test = test.replace("LIBRARIES", &format!("{libraries:?}"));
    vec![
        ("Cargo.toml".into(), manifest.into()),
        ("tests/manifest.rs".into(), test.into()),
        (".cargo/config.toml".into(), include_str!("../templates/config.toml").into()),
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
