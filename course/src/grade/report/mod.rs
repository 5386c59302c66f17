//! The class's results, as `grades.csv` and as pages.

mod pages;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;

pub use self::pages::student_page;
use super::builder::ListedStep;
use super::judge::PASSED;
use super::record::Record;
use super::source::{self, Sources, Starter};
use crate::assignment::Assignment;
use crate::embedded;

const OURS: &str = "our solution";
const MOST_NAMED: usize = 3;

pub struct Report<'a> {
    title: String,
    steps: &'a [ListedStep],
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    record: &'a Record,
    /// Whose work is the same, or nothing.
    identical_to: String,
}

/// A column that follows the steps, if any row has something in it. `percent` is always there.
type Column = (&'static str, fn(&Row) -> String);

const COLUMNS: [Column; 7] = [
    ("percent", |row| row.record.percent().map(|it| it.to_string()).unwrap_or_default()),
    ("name", |row| row.record.student.name.clone()),
    ("id", |row| row.record.student.id.clone()),
    ("late", |row| if row.record.student.late { "late" } else { "" }.into()),
    ("identical_to", |row| row.identical_to.clone()),
    ("note", |row| row.record.note()),
    ("page", |row| row.record.page()),
];

impl<'a> Report<'a> {
    pub fn new(
        assignment: &Assignment,
        starter: &Starter,
        steps: &'a [ListedStep],
        records: &'a [Record],
    ) -> Report<'a> {
        let ours = Vec::from_iter(solutions(assignment).iter().map(|it| starter.fingerprint(it)));
        let fingerprint = |record: &Record| starter.fingerprint(&record.work.as_ref().ok()?.files);
        let prints = Vec::from_iter(records.iter().map(fingerprint));
        let identical_to = |index: usize| {
            let Some(print) = prints[index] else { return String::new() };
            // The members of a group share one submission.
            let own = &records[index].student.submission;
            let others = records.iter().zip(&prints).filter(|(other, other_print)| {
                **other_print == Some(print) && other.student.submission != *own
            });
            let mut names = Vec::from_iter(ours.contains(&Some(print)).then(|| OURS.to_string()));
            names.extend(others.map(|(other, _)| other.student.submission.clone()));
            if names.len() > MOST_NAMED + 1 {
                let more = names.split_off(MOST_NAMED).len();
                names.push(format!("and {more} more"));
            }
            names.join(", ")
        };
        let identical = Vec::from_iter((0..records.len()).map(identical_to));
        let rows = records.iter().zip(identical);
        let rows = rows.map(|(record, identical_to)| Row { record, identical_to }).collect();
        Report { title: assignment.to_string(), steps, rows }
    }

    /// `grades.csv`. Without the byte order mark, Excel would not read it as UTF-8.
    pub fn table(&self) -> Result<Vec<u8>> {
        let mut table = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let columns = Vec::from_iter(
            COLUMNS.iter().filter(|&&(name, cell)| name == "percent" || self.has_any(cell)),
        );
        let steps = self.steps.iter().map(|step| step.name.as_str());
        let others = columns.iter().map(|&&(name, _)| name);
        table.write_record(
            ["submission", "passed", "total"].into_iter().chain(steps).chain(others),
        )?;
        let total = self.steps.iter().filter(|step| step.counts).count();
        for row in &self.rows {
            let Record { student, marks, outcomes, .. } = row.record;
            let passed = marks.map(|it| it.passed.to_string()).unwrap_or_default();
            let mut cells = vec![student.submission.clone(), passed, total.to_string()];
            cells.extend(
                (0..self.steps.len()).map(|it| outcomes.get(it).cloned().unwrap_or_default()),
            );
            cells.extend(columns.iter().map(|(_, cell)| cell(row)));
            table.write_record(cells.into_iter().map(as_text))?;
        }
        Ok(table.into_inner()?)
    }

    pub fn unmarked_in_words(&self) -> String {
        match self.rows.iter().filter(|row| row.record.marks.is_none()).count() {
            0 => "0 rows need a person to look.".into(),
            1 => "1 row has no mark, and needs a person to look: see its note.".into(),
            count => {
                format!("{count} rows have no mark, and need a person to look: see their notes.")
            }
        }
    }

    fn has_any(&self, cell: fn(&Row) -> String) -> bool {
        self.rows.iter().any(|row| !cell(row).is_empty())
    }
}

/// One line for the terminal.
pub fn summary(record: &Record) -> String {
    let has_only_count = record.marks.is_some_and(|marks| !marks.is_full() && marks.credit == 0.0);
    let failure = record.outcomes.iter().find(|outcome| has_only_count && *outcome != PASSED);
    let why = failure.map(|outcome| format!(" ({outcome})")).unwrap_or_default();
    let marks = record.marks.map_or("no mark".into(), |marks| marks.to_string());
    format!("{}: {marks}{why}. {}", record.student.title(), record.note()).trim_end().into()
}

/// The right answers that are published with this program.
fn solutions(assignment: &Assignment) -> Vec<Sources> {
    let Assignment::Lab(lab) = assignment else { return Vec::new() };
    let mut files = embedded::files(&format!("course/samples/{}", lab.name()), "");
    files.extend(embedded::files(&format!("{}/src", lab.name()), "solution/src"));
    let names = BTreeSet::from_iter(files.iter().filter_map(|(path, _)| path.iter().next()));
    names.into_iter().map(|name| source::under(Path::new(name).join("src"), &files)).collect()
}

/// Keeps a spreadsheet from taking a cell for a formula.
fn as_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{cell}") } else { cell }
}
