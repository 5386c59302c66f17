//! How each course system names what a student handed in.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex_lite::Regex;
use serde::{Deserialize, Serialize};
use yaml_rust2::{Yaml, YamlLoader};

use super::entry::{Entry, Folder};
use crate::grade::source::pattern;

const GRADESCOPE_LIST: &str = "submission_metadata.yml";
/// For a receipt, or Gradescope's list.
const MOST_READ: u64 = 100 << 20;

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct Student {
    /// What is the same for this student in every download of the assignment.
    pub key: String,
    /// The first column of the table.
    pub submission: String,
    /// It is empty if the download does not give it, as are `id` and `attempt`.
    pub name: String,
    pub id: String,
    pub late: bool,
    /// A later attempt sorts after an earlier one.
    pub attempt: String,
}

impl Student {
    /// One who is known only by the name of a folder or a file.
    pub fn called(submission: &str) -> Student {
        Student { key: submission.into(), submission: submission.into(), ..Student::default() }
    }

    pub fn title(&self) -> &str {
        if self.name.is_empty() { &self.submission } else { &self.name }
    }
}

/// Whose a file or a folder is.
pub struct Label {
    pub student: Student,
    /// The name that the student gave it. It is empty for a folder that holds what they handed in.
    pub file: String,
    /// Whether a later attempt takes the place of all earlier files, or only of those of its names.
    pub replaces_all: bool,
}

/// Reads the names in a folder. A group's work has a label for each member, and a name that no
/// system made has none.
pub fn labels(folder: &Folder) -> Vec<(&String, &Entry, Vec<Label>)> {
    let list = folder.get(GRADESCOPE_LIST).and_then(|list| {
        read_list(list).inspect_err(|why| eprintln!("Couldn't read {GRADESCOPE_LIST}: {why}")).ok()
    });
    // Canvas makes only files, but an instructor may have unpacked the zips among them.
    let is_canvas =
        folder.iter().any(|(name, entry)| entry.as_folder().is_none() && canvas(name).is_some());
    let label = |name: &str, entry| {
        let label = moodle(name).or_else(|| blackboard(name, entry));
        let label = label.or_else(|| canvas(name).filter(|_| is_canvas));
        label.into_iter().chain(list.iter().flat_map(|list| gradescope(name, list))).collect()
    };
    let entries = folder.iter().filter(|(name, _)| *name != GRADESCOPE_LIST);
    entries.map(|(name, entry)| (name, entry, label(name, entry))).collect()
}

/// For a name that [`labels`] makes nothing of. GitHub Classroom puts each `slug-login` in
/// `slug-submissions`.
pub fn plain(parent: &str, name: &str, entry: &Entry) -> Label {
    let (submission, file) = match entry {
        Entry::Folder(_) => (name, ""),
        _ => (name.rsplit_once('.').map_or(name, |(stem, _)| stem), name),
    };
    let slug = parent.strip_suffix("-submissions");
    let login = slug.and_then(|slug| submission.strip_prefix(slug)?.strip_prefix('-'));
    let student = Student { id: login.unwrap_or_default().into(), ..Student::called(submission) };
    Label { student, file: file.into(), replaces_all: false }
}

/// `Full Name_ID_assignsubmission_file`, as a folder or in front of a file's name.
fn moodle(name: &str) -> Option<Label> {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^((.*?)_(\d+))_assignsubmission_[a-z]*_?(.*)$"));
    let [submission, name, id, file] = NAME.captures(name)?.extract().1.map(String::from);
    let student =
        Student { key: format!("moodle/{id}"), submission, name, id, ..Student::default() };
    Some(Label { student, file, replaces_all: false })
}

/// `lastfirst[_LATE]_USERID_FILEID_name[-N].ext`, or `lastfirst_USERID_text.html` for typed text.
fn canvas(name: &str) -> Option<Label> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?i)^(.*?)(_LATE)?_(\d+)_(?:(\d+)_(.+?)(?:-\d+)?(\.[^.]*)?|(text|link)\.html)$")
    });
    let found = NAME.captures(name)?;
    let [name, late, id, upload, stem, extension, typed] =
        [1, 2, 3, 4, 5, 6, 7].map(|group| found.get(group).map_or("", |part| part.as_str()));
    let student = Student {
        name: name.into(),
        id: id.into(),
        late: !late.is_empty(),
        attempt: format!("{upload:0>20}"),
        ..Student::called(&format!("{name}_{id}"))
    };
    Some(Label { student, file: [stem, extension, typed].concat(), replaces_all: false })
}

/// `Title_user_attempt_DATE_name.ext`, and a receipt `Title_user_attempt_DATE.txt`.
fn blackboard(name: &str, entry: &Entry) -> Option<Label> {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(.*?_([^_]+))_attempt_(\d{4}(?:-\d\d){5})_?(.*)$"));
    static RECEIPT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[^:\n]*: *(.*) \((.*)\)"));
    let [submission, user, attempt, file] = NAME.captures(name)?.extract().1;
    let receipt = if file == ".txt" { read_text(entry).unwrap_or_default() } else { String::new() };
    let [name, id] = RECEIPT.captures(&receipt).map_or(["", user], |found| found.extract().1);
    // The key has the title too, since nothing shows where a user name with `_` in it starts.
    let student = Student {
        name: name.into(),
        id: id.into(),
        attempt: attempt.into(),
        ..Student::called(submission)
    };
    let file = if file == ".txt" { "receipt.txt" } else { file };
    Some(Label { student, file: file.into(), replaces_all: true })
}

/// `submission_N`, whose students are named in the list.
fn gradescope(folder: &str, list: &Yaml) -> Vec<Label> {
    let text = |value: &Yaml| match value {
        Yaml::Integer(number) => number.to_string(),
        other => other.as_str().unwrap_or_default().into(),
    };
    let attempt = format!("{} {folder:>40}", text(&list[folder][":created_at"]));
    let label = |person: &Yaml| {
        let [name, sid, email] = [":name", ":sid", ":email"].map(|field| text(&person[field]));
        let student = Student {
            key: format!("gradescope/{name}/{sid}/{email}"),
            name,
            id: if sid.is_empty() { email } else { sid },
            attempt: attempt.clone(),
            ..Student::called(folder)
        };
        Label { student, file: String::new(), replaces_all: true }
    };
    list[folder][":submitters"].as_vec().into_iter().flatten().map(label).collect()
}

fn read_list(entry: &Entry) -> Result<Yaml> {
    let text = read_text(entry)?;
    YamlLoader::load_from_str(text.trim_start_matches('\u{feff}'))?.pop().context("it is empty")
}

fn read_text(entry: &Entry) -> Result<String> {
    let bytes = entry.read(&mut { MOST_READ })?.context("it is too large")?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
