//! Divides a download among its students.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::entry::{Date, Entry, Folder, MOST_COPIED, climbs_out, has_extension};
use super::gather::plain_name;
use super::systems::{self, Label, Student};
use crate::disk::hash;
use crate::grade::source::Starter;

/// How deep in folders and zips a download is looked for.
const MOST_WRAPPERS: usize = 5;

/// All that one student handed in at their latest attempt.
pub struct Submission {
    pub student: Student,
    pub(super) files: Entry,
    pub origin: Origin,
    /// How it was found, in sentences.
    pub notes: Vec<String>,
}

/// What tells an old download from new work, when the system does not.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// A hash of where it lies, unless that is in a zip.
    pub place: Option<u64>,
    /// Of its newest file, if it is from a course system.
    pub date: Option<Date>,
}

impl Submission {
    /// A number that changes whenever the submission does, if it is in a zip.
    pub fn stamp(&self) -> Option<u64> {
        Some(hash((&self.student, self.files.stamp()?)))
    }
}

/// `path` is a class or one student's work, as a folder or as a file. The instructor's `others`
/// may lie within it.
pub fn submissions(
    path: &Path,
    others: &[PathBuf],
    starter: &Starter,
    scratch: &Path,
) -> Result<Vec<Submission>> {
    let unreadable = || format!("couldn't read {}", path.display());
    let whole = path.canonicalize().with_context(unreadable)?;
    ensure!(
        !others.contains(&whole),
        "{} cannot hold both the submissions and the grades",
        path.display()
    );
    let mut entry = Entry::open(&whole, others).with_context(unreadable)?;
    let mut class = Class { starter, scratch, students: BTreeMap::new() };

    // The path to `main.rs`, to `src` or to the crate says whose it is only further up.
    let mut names = whole.iter().rev().map(|name| name.to_string_lossy().into_owned());
    let mut name = names.next().unwrap_or_default();
    while let above = Folder::from([(name.clone(), entry.clone())])
        && class.is_one_project(&above)
        && let Some(parent) = names.next()
    {
        (name, entry) = (parent, Entry::Folder(above));
    }
    class.add_top(&name, entry).with_context(unreadable)?;
    ensure!(!class.students.is_empty(), "{} has no submissions in it", path.display());
    let place = (!has_extension(&whole.to_string_lossy(), "zip")).then_some(&*whole);
    let mut found =
        Vec::from_iter(class.students.into_values().map(|it| latest_attempt(it, place)));
    if found.iter().any(|it| !it.student.title().is_ascii() && it.files.has_guessed_name()) {
        eprintln!(
            "The zip's names are in a Windows code page, which it does not state. If one looks \
             wrong, unpack the zip on the computer that made it, and grade that folder afresh."
        );
    }
    // Nor does a zip that is named for the crate say whose it is.
    if let [only] = &mut found[..]
        && ["src", &starter.package].contains(&only.student.key.as_str())
        && whole.is_dir()
    {
        only.student = Student::called(&name);
    }
    Ok(found)
}

struct Class<'a> {
    starter: &'a Starter,
    scratch: &'a Path,
    /// By each student's key.
    students: BTreeMap<String, Vec<(Label, Entry)>>,
}

impl Class<'_> {
    /// Decides whether what the instructor named is a class, or one student's work.
    fn add_top(&mut self, name: &str, entry: Entry) -> Result<()> {
        let is_zip = entry.as_folder().is_none() && has_extension(name, "zip");
        let mut inside = match &entry {
            Entry::Folder(folder) => Some(folder.clone()),
            _ if is_zip => Some(entry.unzip(self.scratch, &mut 0)?),
            _ => None,
        };
        let mut parent = if is_zip { &name[..name.len() - ".zip".len()] } else { name }.to_string();
        let mut is_wrapped = is_zip;
        // Zipping a folder puts one level round a class, and so may unpacking a zip.
        while let Some((only, Entry::Folder(inner))) = inside.as_ref().and_then(only_container)
            && inside.as_ref().is_some_and(|it| labelled(it) == 0 && !self.is_one_project(it))
            && (is_wrapped || *only == parent || only.ends_with("submissions"))
        {
            is_wrapped &= !only.ends_with("submissions");
            (parent, inside) = (only.clone(), Some(inner.clone()));
        }

        let alone = Folder::from([(name.to_string(), entry)]);
        let is_one = |inside: &Folder| {
            labelled(inside) == 0 && (labelled(&alone) > 0 || self.is_one_project(inside))
        };
        match inside.filter(|inside| !is_one(inside)) {
            Some(inside) => self.add(&parent, &inside),
            None => self.add("", &alone),
        }
        Ok(())
    }

    /// Adds a folder in which each entry is a student's, or is itself a system's download.
    fn add(&mut self, parent: &str, folder: &Folder) {
        let is_alone = only_container(folder).is_some();
        for (name, entry, mut labels) in systems::labels(folder) {
            if climbs_out(name) {
                eprintln!("Skipped {name:?}, whose path leads out of the zip.");
                continue;
            }
            if labels.is_empty() {
                if let Some((name, inner)) = self.download_in(name, entry, is_alone) {
                    self.add(&name, &inner);
                    continue;
                }
                labels.push(systems::plain(parent, name, entry));
            }
            for label in labels {
                let pieces = self.students.entry(label.student.key.clone()).or_default();
                pieces.push((label, entry.clone()));
            }
        }
    }

    /// The system's download that this entry is or wraps, with its name.
    fn download_in(&self, name: &str, entry: &Entry, is_alone: bool) -> Option<(String, Folder)> {
        let mut room = if is_alone { MOST_COPIED } else { 0 };
        // Among other students, one name in Canvas's form may be only `lab_1_2_final.rs`.
        let least = if is_alone { 1 } else { 2 };
        let (mut name, mut entry) = (name.to_string(), entry.clone());
        for _ in 0..MOST_WRAPPERS {
            let folder = match entry {
                Entry::Folder(folder) => folder,
                _ if has_extension(&name, "zip") => entry.unzip(self.scratch, &mut room).ok()?,
                _ => return None,
            };
            if labelled(&folder) >= least || name.ends_with("-submissions") {
                return Some((name, folder));
            }
            let (only, inner) = only_container(&folder)?;
            (name, entry) = (only.clone(), inner.clone());
        }
        None
    }

    /// Whether the folder is a crate, or its loose files, or has the crate and at most one thing more.
    fn is_one_project(&self, folder: &Folder) -> bool {
        let inner = |name: &str| folder.get(name).and_then(Entry::as_folder);
        let is_ours = |name: &String| self.starter.src.contains_key(&plain_name(name).0);
        let has_crate = inner(&self.starter.package).is_some_and(|it| self.is_one_project(it));
        inner("src").is_some_and(|src| src.keys().any(|name| plain_name(name).0.ends_with(".rs")))
            || (folder.keys().any(is_ours) && containers(folder).count() <= 1)
            || (has_crate && containers(folder).count() <= 2)
    }
}

/// How many students a course system has named in the folder.
fn labelled(folder: &Folder) -> usize {
    let labels = systems::labels(folder).into_iter().flat_map(|(_, _, labels)| labels);
    BTreeSet::from_iter(labels.map(|label| label.student.key)).len()
}

/// The folders and the zips in a folder.
fn containers(folder: &Folder) -> impl Iterator<Item = (&String, &Entry)> {
    folder.iter().filter(|(name, entry)| entry.as_folder().is_some() || has_extension(name, "zip"))
}

/// The one folder or zip in a folder that has no Rust of its own.
fn only_container(folder: &Folder) -> Option<(&String, &Entry)> {
    let has_rust = folder.keys().any(|name| has_extension(name, "rs") && !climbs_out(name));
    let mut containers = containers(folder);
    containers.next().filter(|_| !has_rust && containers.next().is_none())
}

/// Puts together one student's pieces, of which there is at least one. `place` is the folder or
/// file that the instructor named.
fn latest_attempt(mut pieces: Vec<(Label, Entry)>, place: Option<&Path>) -> Submission {
    // The last piece speaks for the student, so one that has their name goes last.
    pieces
        .sort_by_key(|(label, _)| (label.student.attempt.clone(), !label.student.name.is_empty()));
    let last = &pieces[pieces.len() - 1].0;
    let (student, mut notes) = (last.student.clone(), Vec::from_iter(last.note.clone()));
    let (mut files, mut earlier) = (Folder::new(), BTreeSet::new());
    for (label, entry) in pieces {
        match entry {
            _ if label.replaces_all && label.student.attempt != student.attempt => {
                earlier.insert(label.student.attempt);
            }
            Entry::Folder(folder) if label.file.is_empty() => {
                if folder.keys().any(|name| files.contains_key(name)) {
                    files.insert(format!("copy {}", files.len()), Entry::Folder(folder));
                } else {
                    files.extend(folder);
                }
            }
            entry => drop(files.insert(label.file, entry)),
        }
    }
    if !earlier.is_empty() {
        notes.push(format!("This is the latest of {} attempts.", earlier.len() + 1));
    }
    let files = Entry::Folder(files);
    let origin = Origin {
        place: place.map(|place| hash((place, &student.key))),
        date: files.date().filter(|_| student.is_identified()),
    };
    Submission { student, files, origin, notes }
}
