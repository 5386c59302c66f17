//! Each download is tried both as a folder and as a zip.

use std::io::{Cursor, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::grade::source::{self, Starter};

type Listing<'a> = [(&'a str, &'a [u8])];
type Found = (Student, Result<Work, String>);

const STARTER_MAIN: &[u8] = b"// A hint.\nfn main() { todo!(\"main\") }";
const STARTER_CELL: &[u8] = b"pub struct Cell;\nimpl Cell { fn new() { todo!() } }";
const STARTER_LIB: &[u8] = b"mod cell;";
const RIGHT: &[u8] = b"fn main() { right() }";
const OTHER: &[u8] = b"fn main() { other() }";
const CELL: &[u8] = b"pub struct Cell(u8);";

fn zip(files: &Listing) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn write(dir: &Path, files: &Listing) {
    crate::start::write(&files.iter().map(|&(name, it)| (name.into(), it.into())).collect(), dir)
        .unwrap();
}

fn find(path: &Path) -> Vec<Found> {
    let started = [
        ("src/main.rs", STARTER_MAIN),
        ("src/lib.rs", STARTER_LIB),
        ("src/cell.rs", STARTER_CELL),
        ("examples/cells.rs", OTHER),
    ];
    let starter = Starter::new("lab".into(), &started.map(|(a, b)| (a.into(), b.into())).into());
    let scratch = tempfile::tempdir().unwrap();
    let all =
        submissions(path, &[path.canonicalize().unwrap().join("out")], &starter, scratch.path())
            .unwrap();
    all.iter().map(|it| (it.student.clone(), find_work(it, &starter, scratch.path()))).collect()
}

/// Writes the files, and grades what is at `path` among them.
fn find_among(files: &Listing, path: &str) -> Vec<Found> {
    let dir = tempfile::tempdir().unwrap();
    write(dir.path(), files);
    find(&dir.path().join(path))
}

fn class(files: &Listing) -> Vec<Found> {
    let found = find_among(files, "");
    assert_eq!(found, find_among(&[("download.zip", &zip(files))], "download.zip"));
    found
}

/// The work of one student of a class.
fn work(files: &Listing) -> Result<Work, String> {
    let names = Vec::from_iter(files.iter().map(|(name, _)| format!("a/{name}")));
    let mut files = Vec::from_iter(names.iter().zip(files).map(|(name, file)| (&name[..], file.1)));
    files.push(("b/main.rs", RIGHT));
    class(&files).remove(0).1
}

#[track_caller]
fn assert_has(work: &Result<Work, String>, files: &Listing) {
    let texts = |files: &Listing| {
        Vec::from_iter(files.iter().map(|(name, it)| format!("{name}: {}", source::text(it))))
    };
    let found = work.as_ref().unwrap().files.iter().map(|(name, it)| (&name[..], &it[..]));
    assert_eq!(texts(&Vec::from_iter(found)), texts(files));
}

#[track_caller]
fn assert_problem(work: &Result<Work, String>, words: &str) {
    let problem = work.as_ref().unwrap_err();
    assert!(problem.contains(words), "{problem}");
}

/// `submission|name|id|late` for each student, all of whom must have the right work.
#[track_caller]
fn students(found: &[Found]) -> Vec<String> {
    let describe = |(student, work): &Found| {
        assert_has(work, &[("main.rs", RIGHT)]);
        let Student { submission, name, id, late, .. } = student;
        format!("{submission}|{name}|{id}|{}", if *late { "late" } else { "" })
    };
    found.iter().map(describe).collect()
}

mod layouts;
mod packaging;
