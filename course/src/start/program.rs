//! The part of a started crate that comes from a Python program.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use super::Files;
use crate::assignment::Assignment;
use crate::compare::{Options, Original};
use crate::limits::Supervisor;

const IMAGE_ENDINGS: [&str; 4] = [".gif", ".pgm", ".png", ".ppm"];

/// Plays the program, and keeps what it showed for the crate's one step.
pub fn files(program: &Path) -> Result<Files> {
    let assignment = Assignment::Program(program.into());
    let _supervisor = Supervisor::new()?;
    let original = Original::play(program, &Options::default())?;
    ensure!(!original.run.shows_nothing(), "{assignment} shows nothing, so any work would pass");
    let own = own_files(program, &original)?;

    let mut stored = original.files()?;
    stored.extend(own.iter().map(|(path, bytes)| (Path::new("python").join(path), bytes.clone())));
    let list = format!("&[\n{}]\n", String::from_iter(stored.iter().map(|(path, _)| entry(path))));
    stored.push(("list.rs".into(), list.into()));

    let mut readme = include_str!("../../templates/program/README.md").to_string();
    let mut files = own;
    let picture = tempfile::Builder::new().suffix(".png").tempfile()?.into_temp_path();
    if original.last_picture(&picture)? {
        files.push(("expected.png".into(), fs::read(&picture)?));
        readme += "\n![The last picture that the Python shows](expected.png)\n";
    }
    let step = include_str!("../../templates/program/step.rs");
    files.extend([
        ("README.md".into(), readme.replace("PROGRAM", &assignment.to_string()).into()),
        ("src/main.rs".into(), "fn main() {}\n".into()),
        ("tests/steps/main.rs".into(), step.replace("PACKAGE", &assignment.package()).into()),
        (".gitattributes".into(), "tests/original/** -text\n".into()),
    ]);
    files.extend(
        stored.into_iter().map(|(to, bytes)| (Path::new("tests/original").join(to), bytes)),
    );
    Ok(files)
}

/// The line of Rust that compiles a stored file into the step, on any system.
fn entry(path: &Path) -> String {
    let path = Vec::from_iter(path.iter().map(|part| part.to_string_lossy())).join("/");
    format!("    ({path:?}, include_bytes!({path:?})),\n")
}

/// The program, its script and input, the files that it opened, and those that it might open in
/// another game. Their paths start from its folder.
fn own_files(program: &Path, original: &Original) -> Result<Files> {
    let program = std::path::absolute(program)?;
    let folder = program.parent().context("a file has a folder")?;
    let read = |path: &Path| {
        let path = folder.join(path);
        fs::read(&path).with_context(|| format!("couldn't read {}", path.display()))
    };
    let mut paths = BTreeSet::from_iter(original.outcome.modules.iter().cloned());
    paths.insert(PathBuf::from(program.strip_prefix(folder)?));
    let source = paths.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?.join(&b'\n');
    let source = String::from_utf8_lossy(&source);

    let settings = ["script", "input"].map(|ending| program.with_extension(ending));
    let is_wanted = |entry: &DirEntry| {
        entry.depth() == 0
            || settings.iter().any(|path| path == entry.path())
            || is_named(entry, &source)
    };
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_wanted).flatten() {
        if entry.path().is_file() {
            paths.insert(entry.path().strip_prefix(folder)?.into());
        }
    }
    paths.extend(original.outcome.files.iter().filter(|it| folder.join(it).is_file()).cloned());
    let with_bytes = |path: PathBuf| {
        let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(is_inside, "{} cannot be handed out: move it beside the program", path.display());
        read(&path).map(|bytes| (path, bytes))
    };
    paths.into_iter().map(with_bytes).collect()
}

/// Whether `source` imports this module, or has a string that may lead to this folder or image.
fn is_named(entry: &DirEntry, source: &str) -> bool {
    let name = entry.file_name().to_string_lossy();
    let starts_a_name =
        |text: &str| ['"', '\'', '/'].iter().any(|c| source.contains(&format!("{c}{text}")));
    if entry.file_type().is_dir() {
        return !name.starts_with('.') && starts_a_name(&name);
    }
    if let Some(module) = name.strip_suffix(".py") {
        let imports = source.lines().filter(|line| line.contains("import "));
        return entry.depth() == 1
            && imports.flat_map(|line| line.split([' ', ','])).any(|word| word == module);
    }
    // A program works out names such as `die6.gif`, and `cards/ace.gif`.
    let start = name.split(|letter: char| letter == '.' || letter.is_ascii_digit()).next();
    IMAGE_ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending))
        && (entry.depth() > 1 || start.is_some_and(starts_a_name))
}
