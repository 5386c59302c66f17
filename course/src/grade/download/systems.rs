//! How each course system names what a student handed in.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex_lite::Regex;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use yaml_rust2::{Yaml, YamlLoader};

use super::entry::{Entry, Folder};
use crate::grade::source::{self, pattern};

const MOODLE: &str = "moodle/";
const CANVAS: &str = "canvas/";
/// The number of a Canvas upload is padded to this many, so that it sorts as text.
const UPLOAD_DIGITS: usize = 20;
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

/// The systems that marks and feedback can go back to.
#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Moodle,
    Canvas,
}

impl Student {
    /// One who is known only by the name of a folder or a file.
    pub fn called(submission: &str) -> Student {
        Student {
            key: composed(submission),
            submission: composed(submission),
            ..Student::default()
        }
    }

    pub fn title(&self) -> &str {
        if self.name.is_empty() { &self.submission } else { &self.name }
    }

    pub fn title_and_id(&self) -> String {
        let id = if self.id.is_empty() { String::new() } else { format!(" ({})", self.id) };
        self.title().to_string() + &id
    }

    /// Whether a course system says who this is.
    pub fn is_identified(&self) -> bool {
        !(self.id.is_empty() && self.name.is_empty())
    }

    pub fn system(&self) -> Option<System> {
        let systems = [(MOODLE, System::Moodle), (CANVAS, System::Canvas)];
        systems.into_iter().find(|(start, _)| self.key.starts_with(start)).map(|(_, it)| it)
    }

    /// The first release kept accents as they were spelt, and had a Canvas student's name in the key.
    pub fn renew_key(&mut self) {
        let is_canvas = self.attempt.len() == UPLOAD_DIGITS && self.attempt.parse::<u128>().is_ok();
        self.key = if is_canvas { format!("{CANVAS}{}", self.id) } else { composed(&self.key) };
    }
}

/// One spelling of each accent. macOS writes `é` as `e` and a mark.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// What is left of a name without its case, spaces and punctuation.
pub fn letters(name: &str) -> String {
    composed(name).to_lowercase().matches(char::is_alphanumeric).collect()
}

/// Whose a file or a folder is.
pub struct Label {
    pub student: Student,
    /// The name that the student gave it. It is empty for a folder that holds what they handed in.
    pub file: String,
    /// Whether a later attempt takes the place of all earlier files, or only of those of its names.
    pub replaces_all: bool,
    /// What went wrong in reading it, in a sentence.
    pub note: Option<String>,
}

impl Label {
    fn new(student: Student, file: &str) -> Label {
        Label { student, file: file.into(), replaces_all: false, note: None }
    }
}

/// Reads the names in a folder. A group's work has a label for each member, and a name that no
/// system made has none.
pub fn labels(folder: &Folder) -> Vec<(&String, &Entry, Vec<Label>)> {
    let list = folder.get(GRADESCOPE_LIST).map(read_list);
    // Canvas makes only files, but an instructor may have unpacked the zips among them.
    let is_canvas =
        folder.iter().any(|(name, entry)| entry.as_folder().is_none() && canvas(name).is_some());
    let label = |name: &str, entry| {
        let label = moodle(name).or_else(|| blackboard(name, entry));
        let label = label.or_else(|| canvas(name).filter(|_| is_canvas));
        label.into_iter().chain(list.iter().flat_map(|list| gradescope(name, list))).collect()
    };
    let entries = folder.iter().filter(|(name, _)| *name != GRADESCOPE_LIST);
    entries.map(|(name, entry)| (name, entry, label(&composed(name), entry))).collect()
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
    Label::new(student, file)
}

/// `Full Name_ID_assignsubmission_file`, as a folder or in front of a file's name.
fn moodle(name: &str) -> Option<Label> {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^((.*?)_(\d+))_assignsubmission_[a-z]*_?(.*)$"));
    let [submission, name, id, file] = NAME.captures(name)?.extract().1.map(String::from);
    let student =
        Student { key: format!("{MOODLE}{id}"), submission, name, id, ..Student::default() };
    Some(Label::new(student, &file))
}

/// `lastfirst[_LATE]_USERID_FILEID_name[-N].ext`, or `lastfirst_USERID_text.html` for typed text.
/// `N` may be a UUID. In anonymous grading, the name starts with `[LATE_]anon_ID`.
fn canvas(name: &str) -> Option<Label> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        let student = r"(?:(LATE_)?(anon_[a-z\d]+)|(.*?)(_LATE)?_(\d+))";
        let file = r"(?:(\d+)_(.+?)(?:-\d+)?(\.[^.]*)?|(text|link)\.html)";
        pattern(&format!("(?i)^{student}_{file}$"))
    });
    static UUID: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}"));
    let name = UUID.replace_all(name, "");
    let found = NAME.captures(&name)?;
    let [late_anonymous, anonymous, name, late, id, upload, stem, extension, typed] =
        std::array::from_fn(|group| found.get(group + 1).map_or("", |part| part.as_str()));
    let id = [anonymous, id].concat();
    let student = Student {
        key: format!("{CANVAS}{id}"),
        submission: if anonymous.is_empty() { format!("{name}_{id}") } else { id.clone() },
        name: name.into(),
        id,
        late: [late, late_anonymous] != ["", ""],
        attempt: format!("{upload:0>UPLOAD_DIGITS$}"),
    };
    Some(Label::new(student, &[stem, extension, typed].concat()))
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
    Some(Label { replaces_all: true, ..Label::new(student, file) })
}

/// `submission_N`, whose students are named in the list.
fn gradescope(folder: &str, list: &Result<Yaml>) -> Vec<Label> {
    let nameless = |why| {
        let note = Some(format!("It has no name, since {GRADESCOPE_LIST} {why}."));
        let label = Label { note, ..Label::new(Student::called(folder), "") };
        Vec::from_iter(folder.starts_with("submission_").then_some(label))
    };
    let list = match list {
        Ok(list) if list[folder][":submitters"][0].is_badvalue() => {
            return nameless("lacks it".into());
        }
        Ok(list) => list,
        Err(why) => return nameless(format!("could not be read: {why}")),
    };
    let text = |value: &Yaml| match value {
        Yaml::Integer(number) => number.to_string(),
        other => composed(other.as_str().unwrap_or_default()),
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
        Label { replaces_all: true, ..Label::new(student, "") }
    };
    list[folder][":submitters"].as_vec().into_iter().flatten().map(label).collect()
}

fn read_list(entry: &Entry) -> Result<Yaml> {
    YamlLoader::load_from_str(&read_text(entry)?)?.pop().context("it is empty")
}

fn read_text(entry: &Entry) -> Result<String> {
    let bytes = entry.read(&mut { MOST_READ })?.context("it is too large")?;
    Ok(source::text(&bytes).into_owned())
}
