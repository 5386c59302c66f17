//! Grades classes as they are downloaded, and grades them again in the ways that could lose a mark.
//!
//! These tests build the libraries, so they are `#[ignore]`d and `.ci/course` runs them.

mod keeping;
mod layouts;
mod plays;
mod returning;

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

type Files = Vec<(String, Vec<u8>)>;
/// A row of the table, by the names of its columns.
type Row = BTreeMap<String, String>;

/// An instructor's folder. It is kept, to be looked at.
struct Desk {
    assignment: &'static str,
    dir: PathBuf,
}

impl Desk {
    fn new(name: &str, assignment: &'static str) -> Desk {
        let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join("class").join(name);
        fs::remove_dir_all(&dir).ok();
        Desk { assignment, dir }
    }

    fn put(&self, files: &[Files]) {
        for (name, bytes) in files.concat() {
            let path = self.dir.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }

    fn command(&self, submissions: &str) -> Command {
        let mut course = Command::new(env!("CARGO_BIN_EXE_course"));
        course.args(["grade", self.assignment, submissions, "out"]).current_dir(&self.dir);
        course.env("COURSE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("course-cache"));
        course
    }

    fn grade(&self, submissions: &str) -> String {
        printed_by(&mut self.command(submissions))
    }

    fn page(&self, submission: &str) -> String {
        self.read(&self.rows("grades.csv")[submission]["page"])
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.dir.join("out").join(name)).unwrap()
    }

    fn rows(&self, table: &str) -> BTreeMap<String, Row> {
        let mut table = csv::Reader::from_path(self.dir.join("out").join(table)).unwrap();
        let rows = table.deserialize::<Row>().map(Result::unwrap);
        rows.map(|row| (row["submission"].clone(), row)).collect()
    }

    /// Each submission with `full`, `part`, `zero` or `none`.
    fn marks(&self, table: &str) -> Vec<String> {
        let mark = |row: &Row| match row["passed"].as_str() {
            "" => "none",
            "0" => "zero",
            passed if passed == row["total"] => "full",
            _ => "part",
        };
        self.rows(table).iter().map(|(name, row)| format!("{name}: {}", mark(row))).collect()
    }
}

/// All that a command which must succeed printed, the standard output last.
fn printed_by(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    assert!(output.status.success(), "{printed}");
    println!("{printed}");
    printed
}

/// The files of a folder of the repository, each with `prefix` before its name.
fn ours(folder: &str, prefix: &str) -> Files {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap).map(|file| {
        (format!("{prefix}{}", file.file_name().display()), fs::read(file.path()).unwrap())
    });
    files.collect()
}

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> Files {
    vec![(name.into(), bytes.into())]
}

fn zip(name: &str, files: &[Files]) -> Files {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files.concat() {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    file(name, zip.finish().unwrap().into_inner())
}
