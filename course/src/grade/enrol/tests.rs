//! Downloads arrive one after another. Nothing is built: each work is known by its one number.

use std::fs::{self, File};
use std::io::Write;
use std::time::{Duration, UNIX_EPOCH};

use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::*;
use crate::grade::download::{find_work, submissions};
use crate::grade::record::Marks;
use crate::grade::source::{self, MAIN, Starter};

const MOODLE: &str = "Student A_1_assignsubmission_file/main.rs";

struct Term(tempfile::TempDir);

impl Term {
    fn new() -> Term {
        Term(tempfile::tempdir().unwrap())
    }

    /// Grades a zip or a folder whose files are from this day of the month. Returns the class.
    fn grade(&self, download: &str, day: u8, files: &[(&str, u8)]) -> String {
        let (dir, path) = (self.0.path(), self.0.path().join(download));
        let files = files.iter().map(|(name, work)| (name, format!("fn main() {{ {work} }}")));
        if download.ends_with(".zip") {
            let mut zip = ZipWriter::new(File::create(&path).unwrap());
            let date = DateTime::from_date_and_time(2020, 1, day, 0, 0, 0).unwrap();
            for (name, text) in files {
                zip.start_file(name, SimpleFileOptions::default().last_modified_time(date))
                    .unwrap();
                zip.write_all(text.as_bytes()).unwrap();
            }
            zip.finish().unwrap();
        } else {
            for (name, text) in files {
                crate::start::write(&vec![(name.into(), text.into())], &path).unwrap();
                let file = fs::OpenOptions::new().write(true).open(path.join(name)).unwrap();
                file.set_modified(UNIX_EPOCH + Duration::from_secs(86_400) * day.into()).unwrap();
            }
        }
        let starter = Starter::new("lab".into(), &vec![("src/main.rs".into(), Vec::new())]);
        let (mut out, mut class) = Out::open(&dir.join("out"), "lab").unwrap();
        let found = submissions(&path, &[], &starter, dir).unwrap();
        enrol(found, &mut class, &mut out, |it| find_work(it, &starter, dir)).unwrap();
        let rows = class.iter_mut().map(|record| {
            let work = record.work.as_ref().map(|work| source::tokens(&work.files[MAIN]).remove(5));
            record.marks = work.is_ok().then_some(Marks { passed: 1, total: 1, credit: 0.0 });
            record.edition = Some(1);
            out.save_record(record).unwrap();
            format!("{}: {}", record.student.submission, work.unwrap_or("none".into()))
        });
        Vec::from_iter(rows).join(", ")
    }
}

#[test]
fn an_older_moodle_download_does_not_undo_a_later_one() {
    for ending in [".zip", ""] {
        let term = Term::new();
        let grade = |day, work| term.grade(&format!("{day}{ending}"), day, &[(MOODLE, work)]);
        assert_eq!(
            [grade(5, 2), grade(1, 1), grade(9, 3)],
            [2, 2, 3].map(|it| format!("Student A_1: {it}"))
        );
    }
    // A student may go back to earlier work, which only a later zip can show.
    let term = Term::new();
    for (zip, day, work, kept) in [("a", 1, 1, 1), ("b", 1, 2, 2), ("a", 1, 1, 2), ("c", 3, 1, 1)] {
        let class = term.grade(&format!("{zip}.zip"), day, &[(MOODLE, work)]);
        assert_eq!(class, format!("Student A_1: {kept}"));
    }
}

#[test]
fn a_full_download_does_not_undo_a_repair_but_a_new_attempt_does() {
    for (first, second) in
        [(MOODLE, MOODLE), ("a_1_10_main.rs", "a_1_11_main-1.rs"), ("a.rs", "a.rs")]
    {
        let term = Term::new();
        term.grade("first.zip", 1, &[(first, 1)]);
        assert!(term.grade("unpacked", 2, &[(first, 2)]).ends_with(": 2"));
        assert!(term.grade("again.zip", 3, &[(first, 1)]).ends_with(": 2"));
        assert!(term.grade("again", 3, &[(first, 1)]).ends_with(": 2"));
        assert!(term.grade("second.zip", 4, &[(second, 3)]).ends_with(": 3"));
    }
    let term = Term::new();
    term.grade("unpacked", 2, &[("a_1_10_main.rs", 2)]);
    assert_eq!(term.grade("never graded.zip", 1, &[("a_1_10_main.rs", 1)]), "a_1: 2");
}

#[test]
fn an_edit_in_a_folder_can_be_undone() {
    let term = Term::new();
    for (day, work) in [(1, 1), (2, 2), (3, 1)] {
        assert_eq!(term.grade("class", day, &[(MOODLE, work)]), format!("Student A_1: {work}"));
    }
}

#[test]
fn a_file_with_a_students_name_joins_their_row() {
    let (composed, decomposed) = ("Zo\u{eb} A_1_assignsubmission_file/main.rs", "zoe\u{308} a.rs");
    let term = Term::new();
    term.grade("class.zip", 1, &[(composed, 1)]);
    assert_eq!(term.grade("late", 2, &[(decomposed, 2)]), "Zoë A_1: 2");
    assert_eq!(term.grade("class.zip", 3, &[(composed, 1)]), "Zoë A_1: 2");

    let term = Term::new();
    term.grade("early", 1, &[(decomposed, 1)]);
    assert_eq!(term.grade("early again", 1, &[("zo\u{eb} a.rs", 2)]), "zoë a: 2");
    assert_eq!(term.grade("class.zip", 2, &[(composed, 3)]), "Zoë A_1: 3");

    let term = Term::new();
    for _ in 0..2 {
        assert_eq!(term.grade("class", 1, &[(MOODLE, 1), ("Student A.rs", 2)]), "Student A_1: 2");
    }
}

#[test]
fn a_name_that_two_students_have_is_left_for_a_person() {
    let term = Term::new();
    term.grade("class.zip", 1, &[(MOODLE, 1), ("Student A_2_assignsubmission_file/main.rs", 2)]);
    let class = term.grade("late", 2, &[("Student A.rs", 3), ("Student A_2.rs", 4)]);
    assert_eq!(class, "Student A_1: 1, Student A_2: 4, Student A: none");
}
