//! Runs an assignment's steps on each submission of a class.

mod builder;
mod complete;
mod download;
mod enrol;
mod feedback;
mod gradebook;
mod judge;
mod library;
mod messages;
mod out;
mod private;
mod record;
mod report;
mod source;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;

use self::builder::Builder;
use self::download::find_work;
use self::gradebook::Gradebook;
use self::judge::Judge;
use self::out::Out;
use self::record::Record;
use self::report::Report;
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
    /// Your Moodle grading worksheet or Canvas gradebook. OUT/gradebook.csv is a copy with the marks.
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column for the marks, where that is not plain
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
}

pub fn run(Args { assignment, submissions, out: dir, gradebook, column }: Args) -> Result<()> {
    let others = Vec::from_iter(gradebook.iter().chain([&dir]).flat_map(|it| it.canonicalize()));
    let gradebook = gradebook.map(|path| Gradebook::read(&path, column.as_deref())).transpose()?;
    let start::Started { files: started, remarks } =
        start::files(&assignment, start::Audience::Grader)?;
    remarks.iter().flat_map(|remark| remark.lines()).for_each(say);
    let starter = Starter::new(assignment.package(), &started);
    let builder = Builder::new(assignment.package(), started)?;
    let _supervisor = Supervisor::new()?;
    let scratch = builder.scratch.path();
    let submissions = download::submissions(&submissions, &others, &starter, scratch)?;

    let title = assignment.to_string();
    let (mut out, mut class) = Out::open(&dir, &title)?;
    if class.iter().any(|it| it.edition.is_some_and(|edition| edition != builder.edition)) {
        say(&format!(
            "The assignment, its plays or the version of course has changed since {} was graded. \
             Everyone is graded again, and a mark that changes is kept in its row's note. For a \
             new assignment, use a new folder.",
            dir.display()
        ));
    }
    let find = |submission: &_| find_work(submission, &starter, scratch);
    enrol::enrol(submissions, &mut class, &mut out, find)?.iter().for_each(|line| say(line));
    let (mut class, waiting): (Vec<_>, Vec<_>) =
        class.into_iter().partition(|it| it.edition == Some(builder.edition) && out.has_page(it));
    let kept = class.len();

    let steps = builder.steps()?;
    out.claim()?;
    let workers = cores().min(MAX_WORKERS).min(waiting.len()).max(1);
    let judge =
        Judge { builder: &builder, starter: &starter, steps: &steps, threads: cores() / workers };
    let graded = grade_all(&waiting, workers, &judge, &title, &out)?;
    let pairs = waiting.iter().zip(&graded);
    let changed = pairs.filter(|(old, new)| old.marks.is_some() && old.percent() != new.percent());
    let changed = match changed.count() {
        0 => String::new(),
        1 => "1 mark changed. ".into(),
        count => format!("{count} marks changed. "),
    };
    class.extend(graded);
    class.sort_by_key(|it| (it.student.title().to_lowercase(), it.student.key.clone()));

    let report = Report::new(&assignment, &starter, &steps, &class);
    let mut written = vec![out.write_new("grades", "csv", &report.table()?)?];
    out.write_index(&report.index(&written[0]))?;
    written.push(out.write_new("feedback", "zip", &feedback::zip(&class, &out)?)?);
    if let Some(gradebook) = gradebook {
        let filled = gradebook.fill(&class)?;
        written.push(out.write_new("gradebook", "csv", &filled.csv)?);
        filled.remarks.iter().for_each(|line| say(line));
    } else if dir.join("gradebook.csv").exists() {
        say("gradebook.csv is from an earlier run. Give --gradebook to bring it up to date.");
    }
    say(&format!("Wrote {} and index.html in {}.", written.join(", "), dir.display()));
    let (graded, unmarked) = (waiting.len(), report.unmarked_in_words());
    say(&format!("{graded} graded now, {kept} kept from before. {changed}{unmarked}"));
    Ok(())
}

/// Grades each student's work, and saves the result and their page.
fn grade_all(
    waiting: &[Record],
    workers: usize,
    judge: &Judge,
    title: &str,
    out: &Out,
) -> Result<Vec<Record>> {
    let bar = ProgressBar::new(waiting.len() as u64);
    let graded = in_parallel(waiting, workers, |record| {
        let (mut record, judgement) = (record.clone(), judge.judge(&record.work)?);
        // After Ctrl-C the work seems to have crashed, or not to have been built.
        limits::check_interrupt()?;
        record.settle(&judgement, judge.steps, judge.builder.edition);
        out.save(&record, &report::student_page(title, judge.steps, &record, &judgement.results))?;
        bar.inc(1);
        let line = format!("[{}/{}] {}", bar.position(), waiting.len(), report::summary(&record));
        bar.suspend(|| say(&line));
        Ok(record)
    });
    bar.finish_and_clear();
    let kept = "The finished results are kept. Run this again to go on, and to write the table.";
    graded.map_err(|why| anyhow!("{why:#}\n{kept}"))
}

/// Prints a line that may hold a student's words. A closed pipe must not stop the grading.
fn say(line: &str) {
    writeln!(io::stdout(), "{}", line.replace(char::is_control, " ")).ok();
}
