//! Chooses the work to grade among all the Rust that a student handed in.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::gather::{Gathered, RustFolder, gather, plain_name};
use super::students::Submission;
use crate::grade::source::{self, MAIN, Sources, Starter};

const MOST_LISTED: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Work {
    /// Under the names that they are built with.
    #[serde(with = "source::stored")]
    pub files: Sources,
    /// The name of its package, if that is not the assignment's.
    pub other_package: Option<String>,
    /// Whether something that was handed in could not be read.
    pub is_partial: bool,
    /// What was done to find it, in sentences.
    pub notes: Vec<String>,
}

/// Work that might be the one to grade.
struct Candidate {
    path: String,
    work: Work,
}

/// Returns the work, or what a person must look at.
pub fn find_work(
    submission: &Submission,
    starter: &Starter,
    scratch: &Path,
) -> Result<Work, String> {
    let folder = submission.files.as_folder().expect("a submission is a folder");
    let gathered = gather(folder, scratch).map_err(|why| format!("{why:#}."));
    let found = gathered.and_then(|gathered| choose(gathered, starter));
    let mut work =
        found.map_err(|problem| [&[problem], &submission.notes[..]].concat().join(" "))?;
    work.notes.splice(0..0, submission.notes.iter().cloned());
    Ok(work)
}

fn choose(gathered: Gathered, starter: &Starter) -> Result<Work, String> {
    let Gathered { places, mut unread, mut others } = gathered;
    unread.truncate(MOST_LISTED);
    let (mut found, mut has_stray_rust) = (Vec::new(), false);
    for place in places {
        let candidates = candidates(&place, starter);
        if candidates.is_empty() {
            has_stray_rust = true;
            others.splice(0..0, place.files.keys().map(|name| format!("{}{name}", place.path)));
        }
        found.extend(candidates);
    }
    let is_begun = |work: &Work| starter.written(&work.files).next().is_some();
    prefer(&mut found, is_begun);
    // A starter that another version of this program made is known by its `todo!()`s.
    prefer(&mut found, |work| !starter.has_all_todos(&work.files));
    prefer(&mut found, |work| work.other_package.is_none());
    drop_copies(&mut found, starter);

    let problem = match &mut found[..] {
        [] if others.is_empty() && unread.is_empty() => "Nothing was handed in.".into(),
        [] if others.is_empty() => "No work was found.".into(),
        [] => format!("No work was found, only {}.", list(others)),
        [only] if !is_begun(&only.work) && (has_stray_rust || !unread.is_empty()) => {
            format!("Only the untouched starter was found, in {}.", only.path)
        }
        [Candidate { work, .. }] => {
            if !is_begun(work) {
                work.notes.push("This is the untouched starter.".into());
            }
            work.is_partial = !unread.is_empty();
            work.notes.extend(unread);
            return Ok(work.clone());
        }
        several => {
            let paths = list(several.iter().map(|candidate| candidate.path.clone()).collect());
            format!("There is more than one candidate: {paths}. Remove all but one.")
        }
    };
    Err([vec![problem], unread].concat().join(" "))
}

/// Keeps only the candidates that are `good`, if any is.
fn prefer(candidates: &mut Vec<Candidate>, good: impl Fn(&Work) -> bool) {
    if candidates.iter().any(|candidate| good(&candidate.work)) {
        candidates.retain(|candidate| good(&candidate.work));
    }
}

/// Drops each candidate that has nothing of the student's which another lacks.
fn drop_copies(candidates: &mut Vec<Candidate>, starter: &Starter) {
    candidates.sort_by_key(|candidate| candidate.work.files.len());
    let written = |candidate: &Candidate| {
        BTreeSet::from_iter(starter.written(&candidate.work.files).map(<[u8]>::to_vec))
    };
    let mut kept: Vec<(BTreeSet<_>, Candidate)> = Vec::new();
    while let Some(candidate) = candidates.pop() {
        let own = written(&candidate);
        if !kept.iter().any(|(other, _)| own.is_subset(other)) {
            kept.retain(|(other, _)| !other.is_subset(&own));
            kept.push((own, candidate));
        }
    }
    candidates.extend(kept.into_iter().map(|(_, candidate)| candidate));
    candidates.sort_by(|a, b| a.path.cmp(&b.path));
}

fn list(mut names: Vec<String>) -> String {
    if names.len() > MOST_LISTED {
        let more = names.split_off(MOST_LISTED).len();
        names.push(format!("and {more} more"));
    }
    names.join(", ")
}

/// One candidate for each program in the place. There are none if it is not about the assignment.
fn candidates(place: &RustFolder, starter: &Starter) -> Vec<Candidate> {
    let other_package = place.package.clone().filter(|name| *name != starter.package);
    let files = place.files.clone();
    let mut work = Work { files, other_package, is_partial: false, notes: Vec::new() };
    if !place.is_src {
        work.files.retain(|name, _| !starter.examples.contains(name) && name != "build.rs");
    }
    restore_names(&mut work, place.is_src, starter);

    let modules = source::modules(&work.files);
    let mut programs = Vec::from_iter(work.files.iter().filter(|(name, bytes)| {
        let is_top =
            name.strip_suffix(".rs").is_some_and(|it| !it.contains('/') && !modules.contains(it));
        is_top && source::defines(bytes, "main") && !starter.has(bytes)
    }));
    if place.is_src && programs.iter().any(|(name, _)| *name == MAIN) {
        programs.retain(|(name, _)| *name == MAIN);
    }
    if programs.is_empty() {
        let is_relevant = work.files.iter().any(|(name, bytes)| {
            starter.src.contains_key(name)
                || starter.items.iter().any(|it| source::defines(bytes, it))
        });
        let path = if place.path.is_empty() { "the loose files" } else { &place.path }.into();
        return Vec::from_iter(is_relevant.then_some(Candidate { path, work }));
    }
    let with_program = |&(program, bytes): &(&String, &Vec<u8>)| {
        let mut work = work.clone();
        work.files.retain(|name, _| programs.iter().all(|(other, _)| name != *other));
        work.files.insert(MAIN.into(), bytes.clone());
        let file = if place.is_src && program == MAIN { "" } else { program };
        Candidate { path: format!("{}{file}", place.path), work }
    };
    programs.iter().map(with_program).collect()
}

/// Gives `main-1.rs`, `Cell.rs` and `lastname_grid.rs` the names that the compiler looks for.
fn restore_names(work: &mut Work, is_src: bool, starter: &Starter) {
    let modules = source::modules(&work.files).into_iter().map(|module| module + ".rs");
    let wanted = BTreeSet::from_iter(modules.chain(starter.src.keys().cloned()));
    let mut names = Vec::from_iter(work.files.keys().filter(|name| !name.contains('/')).cloned());
    names.sort_by_key(|name| plain_name(name).1);
    for name in names {
        let (plain, copy) = plain_name(&name);
        let last_word = plain.rsplit(['_', '-', ' ']).next().unwrap_or_default();
        let spellings = [plain.clone(), plain.to_lowercase(), last_word.to_lowercase()];
        let new = spellings.into_iter().find(|it| wanted.contains(it)).unwrap_or(plain.clone());
        // In a `src` folder, the file that cargo reads is the one that the student tested.
        let is_later_copy = !is_src && copy > 0;
        let replaces = work.files.get(&new).map(|old| is_later_copy || starter.has(old));
        if new != name && replaces != Some(false) {
            if replaces.is_some() {
                work.notes.push(format!("{name} was taken in place of {new}."));
            }
            let bytes = work.files.remove(&name).expect("it is one of the files");
            work.files.insert(new, bytes);
        }
    }
}
