//! Grades a class for each lab: right submissions get full marks, and each wrong one loses just the
//! steps that it should. The right ones are in `samples/`, and the wrong ones are edits of those.
//!
//! A class takes a minute or two, so these tests are `#[ignore]`d and `.ci/course` runs them.
//! `PROOF_ONLY=text` keeps just the submissions with that text in their names.

mod grid;
mod hints;
mod tessellation;
mod tictactoe;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

/// Text that occurs once in a submission, and what to put in its place.
type Edit<'a> = (&'a str, &'a str);

struct Class {
    lab: &'static str,
    /// It is kept, to be looked at.
    dir: PathBuf,
    /// Each submission's row of `grades.csv`, from the first step on.
    expected: BTreeMap<String, String>,
    /// Submissions, each with some words that its page must have.
    advice: BTreeMap<String, String>,
    /// How many seconds one run may take, if not as many as usual.
    time_limit: Option<&'static str>,
}

impl Class {
    fn new(lab: &'static str) -> Class {
        let test = thread::current().name().unwrap().replace("::", "-");
        let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join("proof").join(test);
        fs::remove_dir_all(&dir).ok();
        Class { lab, dir, expected: BTreeMap::new(), advice: BTreeMap::new(), time_limit: None }
    }

    fn folder(&self, name: &str) -> PathBuf {
        self.dir.join("submissions").join(name)
    }

    /// Hands in `base`, which is `solution`, `starter` or a sample, with these edits.
    /// `outcomes` has a letter for each step: see [`outcome`]. After a colon may come words that
    /// the student must be told.
    fn add(&mut self, name: &str, outcomes: &str, base: &str, edits: &[Edit]) {
        if !name.contains(&env::var("PROOF_ONLY").unwrap_or_default()) {
            return;
        }
        let course = Path::new(env!("CARGO_MANIFEST_DIR"));
        let from = match base {
            "solution" => course.join("..").join(self.lab),
            "starter" => course.join("..").join(self.lab).join("starter"),
            sample => course.join("samples").join(self.lab).join(sample),
        };
        let to = self.folder(name).join("src");
        fs::create_dir_all(&to).unwrap();
        let mut matches = vec![0; edits.len()];
        for file in fs::read_dir(from.join("src")).unwrap().map(Result::unwrap) {
            let mut text = fs::read_to_string(file.path()).unwrap();
            for (&(old, new), count) in edits.iter().zip(&mut matches) {
                *count += text.matches(old).count();
                text = text.replace(old, new);
            }
            fs::write(to.join(file.file_name()), text).unwrap();
        }
        assert!(
            matches.iter().all(|&count| count == 1),
            "{name}: its edits match {matches:?} times"
        );
        let (letters, advice) = outcomes.split_once(": ").unwrap_or((outcomes, ""));
        let row = Vec::from_iter(letters.replace(' ', "").chars().map(outcome)).join(",");
        self.advice.insert(name.to_string(), advice.to_string());
        self.expected.insert(name.to_string(), row);
    }

    /// Grades the class, and compares every row. The first `total` steps count.
    fn grade(&self, total: usize) {
        if self.expected.is_empty() {
            return;
        }
        let mut course = Command::new(env!("CARGO_BIN_EXE_course"));
        course.env("COURSE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("course-cache"));
        course.args(["grade", self.lab, "submissions", "out"]).current_dir(&self.dir);
        course.envs(self.time_limit.map(|seconds| ("GRAPHICS_TIME_LIMIT", seconds)));
        assert!(course.status().unwrap().success());
        let mut table = csv::Reader::from_path(self.dir.join("out/grades.csv")).unwrap();
        let steps = table.headers().unwrap().iter().filter(|name| name.starts_with("step")).count();
        let (mut expected, mut wrong) = (self.expected.clone(), Vec::new());
        for row in table.records().map(Result::unwrap) {
            let outcomes = expected.remove(&row[0]).expect("a row for a submission");
            let passed = outcomes.split(',').take(total).filter(|&o| o == "passed").count();
            let percent = (10_000.0 * passed as f64 / total as f64).round() / 100.0;
            let wanted = format!("{},{passed},{total},{outcomes},{percent}", &row[0]);
            let found = Vec::from_iter(row.iter().take(4 + steps)).join(",");
            if found != wanted {
                wrong.push(format!("expected {wanted}\n     got {found}"));
            }
            let page = fs::read_to_string(self.dir.join("out").join(&row[row.len() - 1])).unwrap();
            let (told, advice) = (page.split("<h2>").next().unwrap(), &self.advice[&row[0]]);
            if !told.contains(advice) || told.contains(env!("CARGO_TARGET_TMPDIR")) {
                wrong.push(format!("{} is not told {advice:?}, or is told a path", &row[0]));
            }
        }
        assert!(expected.is_empty(), "no row for {expected:?}");
        assert!(
            wrong.is_empty(),
            "{}\nSee {}/out/index.html",
            wrong.join("\n"),
            self.dir.display()
        );
    }
}

fn outcome(letter: char) -> &'static str {
    match letter {
        '+' => "passed",
        'x' => "failed",
        '-' => "not written",
        'c' => "crashed",
        't' => "timed out",
        'o' => "too much output",
        'm' => "too much memory",
        'b' => "does not build",
        _ => panic!("{letter} stands for no outcome"),
    }
}

#[test]
fn start_leaves_a_folder_with_files_alone() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("README.md"), "mine").unwrap();
    let mut course = Command::new(env!("CARGO_BIN_EXE_course"));
    let output = course.args(["start", "grid_lab"]).arg(dir.path()).output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("already has files"));
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(dir.path().join("README.md")).unwrap(), "mine");
}
