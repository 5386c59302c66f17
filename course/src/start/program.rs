//! The part of a started crate that comes from a Python program.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};

use super::{Audience, Files, Started};
use crate::assignment::{Assignment, identifier};
use crate::limits::Supervisor;
use crate::original::given::{self, Options, is_hidden};
use crate::original::{Original, Played};

/// Has the program and its files as they were played, whatever becomes of the student's copies.
pub const STORED_PYTHON: &str = "tests/original/python";
pub const STORED_PLAYS: &str = "tests/original/plays";

/// Plays the program, and keeps what it showed in each play for a step of the crate.
pub fn files(program: &Path, audience: Audience) -> Result<Started> {
    let assignment = Assignment::Program(program.into());
    let is_grader = audience == Audience::Grader;
    let _supervisor = Supervisor::new()?;
    let original = Original::play(program, &Options::default(), is_grader)?;
    let (mut plays, mut runs) = (Vec::new(), Vec::new());
    for played in original.sound_plays().filter(|it| is_grader || !is_hidden(&it.play)) {
        let run = played.run()?;
        if !run.shows_nothing() {
            plays.push(played);
            runs.push(run);
        }
    }
    let shows_nothing = format!("{assignment} shows nothing, so any work would pass");
    ensure!(!plays.is_empty(), original.first_problem().unwrap_or(shows_nothing));

    let own = own_files(&original, &plays)?;
    let mut remarks = original.remarks();
    if !is_grader {
        let names = Vec::from_iter(own.iter().map(|(path, _)| path.display().to_string()));
        let steps = Vec::from_iter(plays.iter().map(|it| it.play.name.as_str()));
        remarks.insert(0, format!("Files handed out: {}", names.join(", ")));
        remarks.insert(1, format!("Plays handed out: {}", steps.join(", ")));
    }
    let mut files = own.clone();
    files.extend(own.into_iter().map(|(path, bytes)| (Path::new(STORED_PYTHON).join(path), bytes)));
    files.extend(steps(&assignment, &plays));

    let mut readme = include_str!("../../templates/program/README.md").to_string();
    let picture = tempfile::Builder::new().suffix(".png").tempfile()?.into_temp_path();
    if runs[0].save_last_picture(&picture)? {
        files.push(("expected.png".into(), fs::read(&picture)?));
        readme += "\n![The last picture that the Python shows in the first play](expected.png)\n";
    }
    files.extend([
        ("README.md".into(), readme.replace("PROGRAM", &assignment.to_string()).into()),
        ("src/main.rs".into(), "fn main() {}\n".into()),
        ("tests/original/unreached.txt".into(), original.unreached(&plays).join("\n").into()),
        (".gitattributes".into(), "tests/original/** -text\n".into()),
    ]);
    Ok(Started { files, remarks })
}

/// A test for each play, and the files that it reads.
fn steps(assignment: &Assignment, plays: &[&Played]) -> Files {
    let main = include_str!("../../templates/program/main.rs");
    let (mut main, mut files) = (main.replace("PACKAGE", &assignment.package()), Files::new());
    for (Played { play, run, .. }, number) in plays.iter().zip(1..) {
        let (name, seed) = (identifier(&format!("{number} {}", play.name)), play.seed);
        main += &format!(
            "\n#[test]\nfn step_{name}() {{\n    \
             LAB.check_program(|step| check::play(step, \"{name}\", {seed}));\n    \
             check::count_as_passed();\n}}\n"
        );
        for (ending, text) in [("script", &play.script), ("input", &play.input), ("run", run)] {
            files.push((format!("{STORED_PLAYS}/{name}.{ending}").into(), text.clone().into()));
        }
    }
    let check = include_str!("../../templates/program/check.rs");
    files.push(("tests/steps/check.rs".into(), check.into()));
    files.push(("tests/steps/main.rs".into(), main.into()));
    files
}

/// The program, what it imports, names or reads in these plays, and the user's plays among them.
fn own_files(Original { python, named, .. }: &Original, plays: &[&Played]) -> Result<Files> {
    let mut paths = BTreeSet::from_iter(plays.iter().flat_map(|it| &it.files));
    paths.extend(named.iter().chain([&python.program]));
    paths.retain(|it| it.is_relative() && python.folder.join(it).exists() && *it != Path::new("."));

    let mut files = Files::new();
    for &path in &paths {
        let (file, shown) = (python.folder.join(path), path.display());
        let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        if file.is_file() {
            ensure!(is_inside, "{shown} cannot be handed out: move it beside the program");
            let bytes = fs::read(file).with_context(|| format!("couldn't read {shown}"))?;
            files.push((path.clone(), bytes));
        } else if is_inside && !paths.iter().any(|it| it.parent() == Some(path)) {
            files.push((path.join(".gitkeep"), Vec::new()));
        }
    }
    for Played { play, .. } in plays.iter().filter(|it| !it.is_made_up && !is_hidden(&it.play)) {
        let name = if play.name == given::MAIN { String::new() } else { format!("{}.", play.name) };
        for (ending, text) in [("script", &play.script), ("input", &play.input)] {
            let path = python.program.with_extension(format!("{name}{ending}"));
            if !text.is_empty() && !paths.contains(&path) {
                files.push((path, text.clone().into()));
            }
        }
    }
    Ok(files)
}
