//! Keeps a program's plays in the cache folder, until the program, a file that it uses, its plays
//! or this tool change.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sights::Play;

use super::{Belongings, Original, Played};
use crate::disk::{self, hash};

/// Older ones are deleted.
const MOST_PROGRAMS: usize = 100;

#[derive(Deserialize, Serialize)]
#[serde(remote = "Play")]
pub struct PlayFields {
    name: String,
    script: String,
    input: String,
    seed: i64,
}

type Fingerprints = BTreeMap<PathBuf, u64>;

/// The file for this program, when it is played as `wishes` say.
pub fn place(python: &Belongings, wishes: impl Hash) -> Result<PathBuf> {
    let tool = env::current_exe()?.metadata()?;
    let tool = (tool.len(), tool.modified()?, env::var_os("PYTHON"));
    let key = hash((tool, fingerprints(python), wishes));
    Ok(disk::cache()?.join(format!("plays/{key:016x}.json")))
}

pub fn load(place: &Path, python: &Belongings) -> Option<Original> {
    let (files, named, plays): (Fingerprints, Vec<PathBuf>, Vec<Played>) =
        serde_json::from_slice(&fs::read(place).ok()?).ok()?;
    let mut python = python.clone();
    python.add(files.keys());
    (fingerprints(&python) == files).then_some(Original { python, named, plays })
}

pub fn store(place: &Path, Original { python, named, plays }: &Original) -> Result<()> {
    let folder = place.parent().unwrap_or(place);
    fs::create_dir_all(folder)?;
    let mut others = Vec::from_iter(fs::read_dir(folder)?.flatten());
    others.sort_by_cached_key(|it| Reverse(it.metadata().and_then(|it| it.modified()).ok()));
    others.iter().skip(MOST_PROGRAMS).try_for_each(|old| fs::remove_file(old.path()))?;
    disk::replace(place, &serde_json::to_vec(&(fingerprints(python), named, plays))?)
}

/// Of what each file holds, or of the names in each folder.
fn fingerprints(python: &Belongings) -> Fingerprints {
    let fingerprint = |path: &Path| {
        let names = fs::read_dir(path).into_iter().flatten().flatten().map(|it| it.file_name());
        hash((
            path.is_dir(),
            BTreeSet::from_iter(names),
            path.is_file().then(|| fs::read(path).ok()),
        ))
    };
    python.files.iter().map(|(name, path)| (name.clone(), fingerprint(path))).collect()
}
