//! The second program: builds it if need be, finds its source, and has it judged.

use std::env;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;
use sights::{Subject, Verdict};
use tempfile::{NamedTempFile, TempDir};

use crate::assignment::is_python;
use crate::limits::{self, Allowance};
use crate::original::{Belongings, Played};
use crate::python::Conclusion;

/// A first build also fetches and compiles every dependency.
const BUILD: Allowance = Allowance { seconds: 1800, gibibytes: 16 };

pub struct Translation {
    /// The original's files, and a Python program's own.
    pub belongings: Belongings,
    /// It is a Python program if this is `None`.
    rust: Option<Built>,
}

struct Built {
    program: PathBuf,
    /// Where its source may be.
    roots: Vec<PathBuf>,
}

impl Translation {
    /// `other` is a crate's folder, a built program or a Python program.
    pub fn find(other: &Path, original: &Belongings) -> Result<Translation> {
        if is_python(other) {
            let mut belongings = Belongings::of(other)?;
            // Both get the same data, but each has its own modules.
            for (name, file) in &original.files {
                let own =
                    Some(belongings.folder.join(name)).filter(|it| is_python(it) && it.exists());
                belongings.files.insert(name.clone(), own.unwrap_or(file.clone()));
            }
            return Ok(Translation { belongings, rust: None });
        }
        let (name, path) = (other.display(), path::absolute(other)?);
        let krate = path.join("Cargo.toml").is_file().then_some(&*path);
        let program = if let Some(krate) = krate {
            build(krate, &original.program).with_context(|| format!("{name} cannot be compared"))?
        } else {
            let is_source = path.extension().is_some_and(|end| end == "rs" || end == "toml");
            let spellings = [path.clone(), path.with_extension(env::consts::EXE_EXTENSION)];
            spellings.into_iter().find(|path| path.is_file() && !is_source).with_context(|| {
                format!("{name} is not a crate's folder, a built program or a Python program")
            })?
        };
        let roots = roots(&program, krate)?;
        Ok(Translation { belongings: original.clone(), rust: Some(Built { program, roots }) })
    }

    /// Also returns the files that a Python program asked for.
    pub fn judge(&self, played: &Played) -> Result<(Verdict, Vec<PathBuf>)> {
        let original = played.run()?;
        let judge =
            |subject: &Subject, scratch: &Path| subject.judge(&original, &played.play, scratch);
        let Some(Built { program, roots }) = &self.rust else {
            let (verdict, outcome) = self.belongings.host(&[], judge)?;
            let outcome = outcome.unwrap_or_default();
            if let Conclusion::NotComparable { .. } = outcome.ending {
                bail!(self.belongings.problem(&outcome.ending).unwrap_or_default());
            }
            return Ok((verdict, outcome.files));
        };
        let prepare = |top: &Path| {
            let mut command = Command::new(program);
            command.current_dir(self.belongings.copy_into(top)?);
            Ok(command)
        };
        let subject = Subject { prepare: &prepare, roots, guard: limits::guard };
        let verdict = judge(&subject, TempDir::new()?.path());
        limits::check_interrupt()?;
        Ok((verdict.with_context(|| format!("couldn't run {}", program.display()))?, Vec::new()))
    }
}

/// A program names its files from the root of its workspace.
fn roots(program: &Path, krate: Option<&Path>) -> Result<Vec<PathBuf>> {
    // Beside a program, cargo lists the files that it was built from, wherever `target` is.
    let list = fs::read_to_string(program.with_extension("d")).unwrap_or_default();
    let list = list.split_once(": ").unwrap_or_default().1.replace("\\ ", "\0");
    let mut files = Vec::from_iter(list.split_whitespace());
    files.sort_by_key(|file| !file.ends_with("main.rs"));
    let mut starts = Vec::from_iter(krate.map(PathBuf::from));
    starts.extend(files.iter().map(|file| PathBuf::from(file.replace('\0', " "))));
    starts.extend([program.into(), env::current_dir()?]);
    Ok(starts.iter().flat_map(|start| start.ancestors()).map(Path::to_path_buf).collect())
}

/// Returns the crate's program, or the one with the Python's name if it has several.
fn build(folder: &Path, python: &Path) -> Result<PathBuf> {
    let messages = NamedTempFile::new()?;
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--message-format=json-render-diagnostics"]).current_dir(folder);
    cargo.stdout(File::create(&messages)?);
    let status = limits::run(cargo, BUILD)?
        .map_err(|exceeded| anyhow!("cargo was stopped. {}", exceeded.message))?;
    ensure!(status.success(), "it does not build");

    let messages = fs::read_to_string(messages)?;
    let messages = messages.lines().flat_map(serde_json::from_str::<Value>);
    let programs = Vec::from_iter(
        messages.filter_map(|message| Some(PathBuf::from(message["executable"].as_str()?))),
    );
    let namesake = programs.iter().find(|program| program.file_stem() == python.file_stem());
    match (&programs[..], namesake) {
        ([program], _) | (_, Some(program)) => Ok(program.clone()),
        ([], _) => bail!("it has no program: is src/main.rs missing?"),
        ([first, ..], _) => {
            bail!("it has several programs. Name one of them, such as {}", first.display())
        }
    }
}
