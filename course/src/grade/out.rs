//! The folder of grades. It keeps each student's result, so that a later run can add to the class.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::download::Student;
use super::record::{PAGES, Record};
use crate::disk::{self, hash};

const RESULTS: &str = "results";
const LEDGER: &str = "ledger.json";
const LONGEST_NAME: usize = 40;

#[derive(Default, Serialize, Deserialize)]
struct Ledger {
    assignment: String,
    /// The hash of each file that was written beside `results`. A file that has one of these holds no edit.
    written: BTreeSet<u64>,
}

pub struct Out {
    dir: PathBuf,
    ledger: Ledger,
    /// The highest number that a record's file starts with.
    last_number: u64,
    _lock: File,
}

impl Out {
    /// Also returns the records that the folder has.
    pub fn open(dir: &Path, assignment: &str) -> Result<(Out, Vec<Record>)> {
        let (shown, results) = (dir.display(), dir.join(RESULTS));
        let lock = disk::lock(&results, || eprintln!("Waiting for another run to leave {shown}."))?;
        fs::create_dir_all(dir.join(PAGES))
            .with_context(|| format!("couldn't write in {shown}"))?;
        let ledger = fs::read(results.join(LEDGER)).unwrap_or_default();
        let new = Ledger { assignment: assignment.into(), ..Ledger::default() };
        let ledger = serde_json::from_slice(&ledger).unwrap_or(new);
        let theirs = &ledger.assignment;
        ensure!(theirs == assignment, "{shown} has the grades for {theirs}: choose another folder");

        let mut out = Out { dir: dir.into(), ledger, last_number: 0, _lock: lock };
        let mut records = Vec::new();
        for entry in fs::read_dir(&results)? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let Some(file) = name.strip_suffix(".json") else { continue };
            let Some(Ok(number)) = file.split('-').next().map(str::parse::<u32>) else { continue };
            out.last_number = out.last_number.max(number.into());
            let bytes =
                fs::read(&path).with_context(|| format!("couldn't read {}", path.display()))?;
            match Record::read(file, &bytes) {
                Ok(record) => records.push(record),
                Err(why) => eprintln!("Skipped {}, which is damaged: {why}.", path.display()),
            }
        }
        records.sort_by(|a, b| a.file.cmp(&b.file));
        Ok((out, records))
    }

    /// A name for a new record's files. It is numbered, since a student's name may hold anything.
    pub fn new_file(&mut self, student: &Student) -> String {
        self.last_number += 1;
        let [name, id] = [student.title(), &student.id].map(|it| it.chars().take(LONGEST_NAME));
        let name = String::from_iter(name.chain([' ']).chain(id));
        let words = name.split(|letter: char| !letter.is_alphanumeric());
        let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        format!("{:03}-{name}", self.last_number)
    }

    pub fn record_path(&self, record: &Record) -> PathBuf {
        self.dir.join(RESULTS).join(format!("{}.json", record.file))
    }

    pub fn has_page(&self, record: &Record) -> bool {
        self.dir.join(record.page()).is_file()
    }

    pub fn read_page(&self, record: &Record) -> Result<Vec<u8>> {
        let path = self.dir.join(record.page());
        fs::read(&path).with_context(|| format!("couldn't read {}", path.display()))
    }

    /// Notes whose grades the folder holds, before the first of them is saved.
    pub fn claim(&self) -> Result<()> {
        disk::replace(&self.dir.join(RESULTS).join(LEDGER), &serde_json::to_vec(&self.ledger)?)
    }

    /// The page is missing while the record changes, so one that is there is always the record's.
    pub fn save(&self, record: &Record, page: &str) -> Result<()> {
        fs::remove_file(self.dir.join(record.page())).ok();
        self.save_record(record)?;
        disk::replace(&self.dir.join(record.page()), page.as_bytes())
    }

    pub fn save_record(&self, record: &Record) -> Result<()> {
        disk::replace(&self.record_path(record), &serde_json::to_vec(record)?)
    }

    /// Writes a file such as `grades.csv`, or the first of `grades-2.csv` and so on that can be
    /// written with no loss. Returns its name.
    pub fn write_new(&mut self, stem: &str, ending: &str, bytes: &[u8]) -> Result<String> {
        self.remember(bytes)?;
        for name in numbered(stem, ending) {
            let path = self.dir.join(&name);
            let why = match fs::read(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    return disk::replace(&path, bytes).map(|()| name);
                }
                Ok(old) if old == bytes => return Ok(name),
                Ok(old) if !self.wrote(&old) => "it has been edited, or another version wrote it",
                Ok(_) if disk::replace(&path, bytes).is_ok() => return Ok(name),
                _ => "it cannot be replaced, perhaps because it is open in another program",
            };
            eprintln!("Kept {name} as it is: {why}.");
        }
        unreachable!("the names have no end")
    }

    /// Writes `index.html`. One that was not written here is renamed first.
    pub fn write_index(&mut self, index: &str) -> Result<()> {
        self.remember(index.as_bytes())?;
        let path = self.dir.join("index.html");
        if fs::read(&path).is_ok_and(|old| !self.wrote(&old)) {
            let mut names = numbered("index-old", "html");
            let name = names.find(|it| !self.dir.join(it).exists()).expect("the names have no end");
            fs::rename(&path, self.dir.join(&name))?;
            eprintln!("Kept the index.html that was there as {name}.");
        }
        disk::replace(&path, index.as_bytes())
    }

    fn remember(&mut self, bytes: &[u8]) -> Result<()> {
        self.ledger.written.insert(hash(bytes));
        self.claim()
    }

    fn wrote(&self, bytes: &[u8]) -> bool {
        self.ledger.written.contains(&hash(bytes))
    }
}

/// `grades.csv`, `grades-2.csv`, and so on.
fn numbered(stem: &str, ending: &str) -> impl Iterator<Item = String> {
    (1_u64..).map(move |number| match number {
        1 => format!("{stem}.{ending}"),
        _ => format!("{stem}-{number}.{ending}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(dir: &Path) -> Out {
        Out::open(dir, "lab").unwrap().0
    }

    #[test]
    fn only_a_table_that_was_written_here_is_replaced() {
        let dir = tempfile::tempdir().unwrap();
        let read = |name| fs::read(dir.path().join(name)).unwrap();
        assert_eq!(open(dir.path()).write_new("grades", "csv", b"a,1").unwrap(), "grades.csv");
        assert_eq!(open(dir.path()).write_new("grades", "csv", b"a,2").unwrap(), "grades.csv");

        fs::write(dir.path().join("grades.csv"), b"Zo\xeb;2;style\r\n").unwrap();
        assert_eq!(open(dir.path()).write_new("grades", "csv", b"a,3").unwrap(), "grades-2.csv");
        assert_eq!(open(dir.path()).write_new("grades", "csv", b"a,4").unwrap(), "grades-2.csv");
        fs::write(dir.path().join("grades-2.csv"), b"a,4,style").unwrap();
        assert_eq!(open(dir.path()).write_new("grades", "csv", b"a,5").unwrap(), "grades-3.csv");
        assert_eq!(read("grades.csv"), b"Zo\xeb;2;style\r\n");
        assert_eq!(read("grades-2.csv"), b"a,4,style");
        assert_eq!(read("grades-3.csv"), b"a,5");
    }

    #[test]
    fn new_grades_are_kept_when_the_old_file_cannot_be_replaced() {
        let dir = tempfile::tempdir().unwrap();
        open(dir.path()).write_new("grades", "csv", b"old").unwrap();
        // Excel lets others read a file that it has open, but not write or delete it.
        #[cfg(windows)]
        let _excel = {
            use std::os::windows::fs::OpenOptionsExt;
            File::options().read(true).share_mode(1).open(dir.path().join("grades.csv")).unwrap()
        };
        #[cfg(not(windows))]
        fs::create_dir(dir.path().join("grades.part")).unwrap();
        assert_eq!(open(dir.path()).write_new("grades", "csv", b"new").unwrap(), "grades-2.csv");
        assert_eq!(fs::read(dir.path().join("grades.csv")).unwrap(), b"old");
        assert_eq!(fs::read(dir.path().join("grades-2.csv")).unwrap(), b"new");
    }

    #[test]
    fn the_results_of_the_first_release_open_whole() {
        let dir = tempfile::tempdir().unwrap();
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/class/first_release");
        fs::create_dir(dir.path().join(RESULTS)).unwrap();
        for file in fs::read_dir(fixture.join(RESULTS)).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), dir.path().join(RESULTS).join(file.file_name())).unwrap();
        }
        let (_, records) = Out::open(dir.path(), "line.py").unwrap();
        let row = |it: &Record| format!("{}|{:?}|{}", it.student.key, it.percent(), it.note());
        let expected = [
            "Élève C|Some(100.0)|",
            "canvas/2|Some(0.0)|",
            "moodle/1|Some(100.0)|Earlier work had 0 of 1.",
            "moodle/4|None|No work was found, only essay.pdf.",
        ];
        assert_eq!(Vec::from_iter(records.iter().map(row)), expected);
    }

    #[test]
    fn a_folder_holds_the_grades_of_one_assignment() {
        let dir = tempfile::tempdir().unwrap();
        open(dir.path()).claim().unwrap();
        let error = Out::open(dir.path(), "house.py").err().unwrap();
        assert!(error.to_string().contains("has the grades for lab"));
    }
}
