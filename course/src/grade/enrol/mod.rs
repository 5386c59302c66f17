//! Gives each submission its row in the class, and decides whether it replaces the work there.

#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::download::{Date, Student, Submission, Work, letters};
use super::out::Out;
use super::record::Record;
use crate::disk::hash;
use crate::limits;

/// Unpacking one download may take this many seconds.
const SAME_TIME: u64 = 60;

/// A record stays as it is if its work has not changed. `find_work` reads a submission.
/// Returns a line for each submission that was passed over.
pub fn enrol(
    mut submissions: Vec<Submission>,
    class: &mut Vec<Record>,
    out: &mut Out,
    find_work: impl Fn(&Submission) -> Result<Work, String>,
) -> Result<Vec<String>> {
    let mut remarks = Vec::new();
    let students = class.iter().map(|it| &it.student);
    let names = Names::of(students.chain(submissions.iter().map(|it| &it.student)));
    // What the instructor has added to a download comes after it.
    submissions.sort_by_key(|it| !it.student.is_identified());
    for mut submission in submissions {
        limits::check_interrupt()?;
        let (key, name) = (submission.student.key.clone(), submission.student.submission.clone());
        let owners = names.owners(&submission.student);
        let with_key = |key: &str| class.iter().position(|it| it.student.key == key);
        let row = match owners[..] {
            [owner] => with_key(owner),
            _ => with_key(&key)
                .or_else(|| class.iter().position(|it| names.owners(&it.student) == [&key])),
        };
        if let (Some(row), [_]) = (row, &owners[..]) {
            submission.student = class[row].student.clone();
            submission.notes.push(format!("This work was given by name, as {name}."));
        }
        let old = row.map(|row| &mut class[row]);
        let stamp = submission.stamp();
        if old.as_ref().is_some_and(|it| it.marks.is_some() && stamp.is_some() && stamp == it.stamp)
        {
            continue;
        }
        let work = match owners.len() {
            0 | 1 => find_work(&submission),
            count => Err(format!(
                "{count} students are called {name}. Name this work as the column `submission` \
                 names its student, and drop this row."
            )),
        };
        match old {
            Some(old) if is_outdated(&submission, &work, old) => remarks.push(format!(
                "{}: kept a later attempt, or work that was repaired. To drop it, delete {}.",
                old.student.title(),
                out.record_path(old).display()
            )),
            Some(old) => update(old, submission, work, out)?,
            None => {
                let mut record =
                    Record::new(out.new_file(&submission.student), submission.student, work);
                (record.stamp, record.origin) = (stamp, submission.origin);
                class.push(record);
            }
        }
    }
    Ok(remarks)
}

/// The keys of the students whom a course system has named, by each name that they go by.
struct Names(BTreeMap<String, BTreeSet<String>>);

impl Names {
    fn of<'a>(students: impl Iterator<Item = &'a Student>) -> Names {
        let mut names = BTreeMap::<_, BTreeSet<_>>::new();
        for student in students.filter(|student| student.is_identified()) {
            for name in [&student.name, &student.submission] {
                names.entry(letters(name)).or_default().insert(student.key.clone());
            }
        }
        names.remove("");
        Names(names)
    }

    /// Who may be meant by one who is known only by the name of a file.
    fn owners(&self, student: &Student) -> Vec<&String> {
        let keys = self.0.get(&letters(&student.submission));
        keys.filter(|_| !student.is_identified()).into_iter().flatten().collect()
    }
}

fn update(old: &mut Record, new: Submission, work: Result<Work, String>, out: &Out) -> Result<()> {
    let is_moved = (old.stamp, old.origin) != (new.stamp(), new.origin);
    (old.stamp, old.origin) = (new.stamp(), new.origin);
    if old.work == work && old.student == new.student {
        return if is_moved && old.edition.is_some() { out.save_record(old) } else { Ok(()) };
    }
    let old_version = version(&old.student, &old.work);
    if version(&new.student, &work) != old_version {
        old.replaced.push(old_version);
        old.has_new_work = true;
    }
    (old.student, old.work, old.edition) = (new.student, work, None);
    Ok(())
}

fn version(student: &Student, work: &Result<Work, String>) -> u64 {
    hash((&student.attempt, work.as_ref().map(|work| &work.files)))
}

/// Whether a submission is from before the record's work, which is a later attempt or a repair.
fn is_outdated(new: &Submission, work: &Result<Work, String>, old: &Record) -> bool {
    use Date::{OnDisk, Zipped};
    let new_version = version(&new.student, work);
    // An instructor may well undo an edit.
    let is_edited_in_place = new.origin.place.is_some() && new.origin.place == old.origin.place;
    let was_replaced = old.replaced.contains(&new_version) && !is_edited_in_place;
    let has_attempts = !new.student.attempt.is_empty();
    match (new.student.attempt.cmp(&old.student.attempt), old.origin.date, new.origin.date) {
        _ if new_version == version(&old.student, &old.work) => false,
        // Deleting the latest file is one way to repair work that got no mark.
        (Ordering::Less, _, Some(OnDisk(_))) if old.marks.is_none() => was_replaced,
        (Ordering::Less, ..) => true,
        (Ordering::Greater, ..) => was_replaced,
        // Two copies of one attempt differ only if the unpacked one was repaired.
        (_, Some(OnDisk(_)), Some(Zipped(_))) if has_attempts => true,
        // Moodle does not number attempts, so the dates must tell.
        (_, Some(Zipped(old)), Some(Zipped(new))) if !has_attempts && old != new => new < old,
        (_, Some(OnDisk(then)), Some(OnDisk(new))) if new + SAME_TIME < then => {
            old.marks.is_some() || was_replaced
        }
        _ => was_replaced,
    }
}
