//! Runs an assignment's steps on each submission of a class.

mod builder;
mod complete;
mod download;
mod judge;
mod out;
mod report;
mod source;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;

use self::builder::Builder;
use self::download::{Submission, find_work};
use self::judge::Judge;
use self::out::{Out, Record};
use self::source::Starter;
use crate::assignment::Assignment;
use crate::limits::{self, Supervisor};
use crate::parallel::{cores, in_parallel};
use crate::start;

/// Only one can build at a time, so more would just wait.
const MAX_WORKERS: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// grid_lab, tictactoe_lab, tessellation_project, or a Python program to translate
    assignment: Assignment,
    /// A class as it was downloaded, or one student's work: a folder, a zip or a file
    submissions: PathBuf,
    /// Where to write grades.csv and the pages. A later run adds to what is there.
    out: PathBuf,
}

/// Each student's record, by their key.
type Class = BTreeMap<String, Record>;

pub fn run(Args { assignment, submissions, out: dir }: Args) -> Result<()> {
    let started = start::files(&assignment, false)?;
    let starter = Starter::new(assignment.package(), &started);
    let builder = Builder::new(assignment.package(), started)?;
    let _supervisor = Supervisor::new()?;
    let scratch = builder.scratch.path();
    let submissions = download::submissions(&submissions, &dir, &starter, scratch)?;

    let title = assignment.to_string();
    let (mut out, records) = Out::open(&dir, &title)?;
    let mut class = Class::from_iter(records.into_iter().map(|it| (it.student.key.clone(), it)));
    for submission in &submissions {
        limits::check_interrupt()?;
        enrol(submission, &mut class, &mut out, &starter, scratch);
    }
    let (mut records, waiting): (Vec<_>, Vec<_>) =
        class.into_values().partition(|it| it.edition == Some(builder.edition) && out.has_page(it));
    let unchanged = records.len();

    let steps = builder.steps()?;
    out.claim()?;
    let cores = cores();
    let workers = cores.min(MAX_WORKERS).min(waiting.len()).max(1);
    let judge =
        Judge { builder: &builder, starter: &starter, steps: &steps, threads: cores / workers };
    let bar = ProgressBar::new(waiting.len() as u64);
    let graded = in_parallel(&waiting, workers, |record| {
        let record = grade(record.clone(), &judge, &title, &out)?;
        bar.inc(1);
        let line = format!("[{}/{}] {}", bar.position(), waiting.len(), report::summary(&record));
        bar.suspend(|| say(&line));
        Ok(record)
    });
    bar.finish_and_clear();
    let kept = "The finished results are kept. Run this again to go on, and to write the table.";
    records.extend(graded.map_err(|why| anyhow!("{why:#}\n{kept}"))?);

    let report = report::Report::new(&assignment, &starter, &steps, records);
    let table = out.write_table(&report.table()?)?;
    out.write_index(&report.index(&table))?;
    let graded = waiting.len();
    say(&format!("Wrote {table} and index.html in {}.", dir.display()));
    say(&format!(
        "{graded} graded now, {unchanged} kept from before. {}",
        report.unmarked_in_words()
    ));
    Ok(())
}

/// Puts a submission in the class. Its record stays as it is if the work has not changed.
fn enrol(
    submission: &Submission,
    class: &mut Class,
    out: &mut Out,
    starter: &Starter,
    scratch: &Path,
) {
    let (student, stamp) = (&submission.student, submission.stamp());
    let old = class.get(&student.key);
    if let Some(old) = old.filter(|old| old.marks.is_some()) {
        if stamp.is_some() && stamp == old.stamp {
            return;
        }
        if old.student.attempt > student.attempt {
            let (name, path) = (student.title(), out.record_path(old));
            say(&format!("{name}: kept a later attempt. To drop it, delete {}.", path.display()));
            return;
        }
    }
    let work = find_work(submission, starter, scratch);
    let (file, earlier_marks) = match old {
        Some(old) if old.work == work && old.student == *student => return,
        Some(old) if old.work == work => (old.file.clone(), old.earlier_marks),
        Some(old) => (old.file.clone(), old.marks.or(old.earlier_marks)),
        None => (out.new_file(student), None),
    };
    let record = Record { stamp, earlier_marks, ..Record::new(file, student.clone(), work) };
    class.insert(student.key.clone(), record);
}

/// Grades one student's work, and saves the result and their page.
fn grade(mut record: Record, judge: &Judge, title: &str, out: &Out) -> Result<Record> {
    let judgement = judge.judge(&record.work)?;
    // On Windows, Ctrl-C also reaches the steps, which would then seem to have crashed.
    limits::check_interrupt()?;
    record.edition = Some(judge.builder.edition);
    record.outcomes = judgement.verdicts.iter().map(|verdict| verdict.outcome.clone()).collect();
    record.notes = judgement.notes;
    let counted = Vec::from_iter((0..judge.steps.len()).filter(|&step| judge.steps[step].counts));
    let passed = counted.iter().filter(|&&step| record.passed(step)).count();
    record.marks = judgement.is_marked.then_some((passed, counted.len()));
    out.save(&record, &report::student_page(title, judge.steps, &record, &judgement.verdicts))?;
    Ok(record)
}

/// Prints a line that may hold a student's words. A closed pipe must not stop the grading.
fn say(line: &str) {
    writeln!(io::stdout(), "{}", line.replace(char::is_control, " ")).ok();
}
