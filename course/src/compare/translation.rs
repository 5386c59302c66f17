//! Builds the Rust program if need be, finds its source, and plays it.

use std::env;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;
use sights::{Subject, Verdict};
use tempfile::{NamedTempFile, TempDir};

use super::{Original, workplace};
use crate::limits::{self, Limits};

/// A first build also fetches and compiles every dependency.
const BUILD: Limits = Limits { seconds: 1800, gibibytes: 16 };

pub struct Translation {
    program: PathBuf,
    /// The crate's folder, if that is what was named.
    folder: Option<PathBuf>,
}

impl Translation {
    /// `rust` is a crate's folder or a built program.
    pub fn find(rust: &Path, python: &Path) -> Result<Translation> {
        let (name, path) = (rust.display(), path::absolute(rust)?);
        if path.join("Cargo.toml").is_file() {
            let program =
                build(&path, python).with_context(|| format!("{name} cannot be compared"))?;
            return Ok(Translation { program, folder: Some(path) });
        }
        let is_source = path.extension().is_some_and(|end| end == "rs" || end == "toml");
        let spellings = [path.clone(), path.with_extension(env::consts::EXE_EXTENSION)];
        let program = (spellings.into_iter().find(|path| path.is_file() && !is_source))
            .with_context(|| format!("{name} is neither a crate's folder nor a built program"))?;
        Ok(Translation { program, folder: None })
    }

    pub fn judge(&self, original: &Original) -> Result<Verdict> {
        let prepare = |folder: &Path| {
            let mut command = Command::new(&self.program);
            let copy = workplace::make(&original.program, self.folder.as_deref(), folder);
            command.current_dir(copy.map_err(std::io::Error::other)?);
            Ok(command)
        };
        let subject = Subject { prepare: &prepare, roots: &self.roots()?, guard: limits::guard };
        Ok(subject.judge(&original.run, &original.play, TempDir::new()?.path())?)
    }

    /// Where its source may be. A program names its files from the root of its workspace.
    fn roots(&self) -> Result<Vec<PathBuf>> {
        // Beside a program, cargo lists the files that it was built from, wherever `target` is.
        let list = fs::read_to_string(self.program.with_extension("d")).unwrap_or_default();
        let list = list.split_once(": ").unwrap_or_default().1.replace("\\ ", "\0");
        let mut files = Vec::from_iter(list.split_whitespace());
        files.sort_by_key(|file| !file.ends_with("main.rs"));
        let mut starts = Vec::from_iter(self.folder.clone());
        starts.extend(files.iter().map(|file| PathBuf::from(file.replace('\0', " "))));
        starts.extend([self.program.clone(), env::current_dir()?]);
        Ok(starts.iter().flat_map(|start| start.ancestors()).map(Path::to_path_buf).collect())
    }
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
