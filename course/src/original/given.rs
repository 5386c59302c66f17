//! Reads the plays that a user gives: those beside the program, or one named on the command line.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use graphics::canvas::Script;
use sights::Play;

use super::Belongings;

/// The name of the play of `game.script` and `game.input`.
pub const MAIN: &str = "main";

#[derive(clap::Args, Default)]
pub struct Options {
    /// Plays only this script, in place of those beside the program and the made-up ones
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// What is typed on the terminal [default: the .input file of the script, or of the program]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// For random numbers, and for making up plays [default: a script's `seed` line, or 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
}

#[derive(Default)]
struct PlayFiles {
    script: Option<PathBuf>,
    input: Option<PathBuf>,
}

impl Options {
    pub fn seed(&self) -> i64 {
        self.seed.unwrap_or(1)
    }

    pub fn plays(&self, python: &Belongings) -> Result<Vec<Play>> {
        let mut beside = beside(python)?;
        if let Some(script) = &self.script {
            let own = Some(script.with_extension("input")).filter(|input| input.is_file());
            let input = self.input.clone().or(own).or_else(|| beside.remove("")?.input);
            let files = PlayFiles { script: Some(script.clone()), input };
            let play = read(&script.display().to_string(), &files, self.seed())?;
            return Ok(vec![Play { seed: self.seed.unwrap_or(play.seed), ..play }]);
        }
        if self.input.is_some() {
            beside.entry(String::new()).or_default().input = self.input.clone();
        }
        let name = |name: &str| if name.is_empty() { MAIN } else { name }.to_string();
        beside.iter().map(|(key, files)| read(&name(key), files, self.seed())).collect()
    }
}

/// Whether students never get this play.
pub fn is_hidden(play: &Play) -> bool {
    play.name.starts_with("hidden")
}

/// The name of the play that a file belongs to, such as `win` for `game.win.script` beside
/// `game.py`. It is empty for `game.script`.
pub fn play_of(file: &Path, program: &Path) -> Option<String> {
    let lower = |path: &Path| Some(path.file_stem()?.to_string_lossy().to_lowercase() + ".");
    let ending = file.extension()?.to_ascii_lowercase();
    let name = lower(file)?.strip_prefix(&lower(program)?)?.trim_end_matches('.').to_string();
    // `game.v2.script` is the play of `game.v2.py`, if there is such a program.
    let is_of_another = !name.is_empty() && file.with_extension("py").exists();
    ((ending == "script" || ending == "input") && !is_of_another).then_some(name)
}

/// The files of the plays beside the program, by the plays' names.
fn beside(python: &Belongings) -> Result<BTreeMap<String, PlayFiles>> {
    let mut plays = BTreeMap::<_, PlayFiles>::new();
    for entry in fs::read_dir(&python.folder)? {
        let file = entry?.path();
        let Some(name) = play_of(&file, &python.program) else { continue };
        let files = plays.entry(name).or_default();
        match file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("script")) {
            true => files.script = Some(file),
            false => files.input = Some(file),
        }
    }
    Ok(plays)
}

/// `seed` is for a script that has no `seed` line.
fn read(name: &str, files: &PlayFiles, seed: i64) -> Result<Play> {
    let script = files.script.as_deref().map(Script::read).transpose()?;
    let seed = script.and_then(|script| script.seed).unwrap_or(seed);
    Ok(Play { name: name.into(), script: text(&files.script)?, input: text(&files.input)?, seed })
}

fn text(file: &Option<PathBuf>) -> Result<String> {
    let Some(file) = file else { return Ok(String::new()) };
    let bytes = fs::read(file).with_context(|| format!("couldn't read {}", file.display()))?;
    // A byte order mark chooses UTF-16, which Windows PowerShell's `>` writes.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into())
}
