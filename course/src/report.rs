//! Writes `grades.csv`, and `index.html` with its pictures.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::start;

const LONGEST_MESSAGE: usize = 5000;

pub struct Step {
    /// Of its test, such as `step_1_cell`.
    pub name: String,
    /// Extra credit does not count towards the marks.
    pub counts: bool,
}

/// How one step went.
#[derive(Clone)]
pub struct Verdict {
    /// `passed`, or what went wrong in a word or two.
    pub outcome: String,
    pub message: String,
    /// PNG files.
    pub pictures: Vec<Vec<u8>>,
}

/// One submission, with a verdict for each step.
pub struct Row {
    pub name: String,
    pub verdicts: Vec<Verdict>,
}

impl Verdict {
    pub fn new(outcome: &str, message: &str) -> Verdict {
        let message = message.chars().take(LONGEST_MESSAGE).collect();
        Verdict { outcome: outcome.to_string(), message, pictures: Vec::new() }
    }

    fn passed(&self) -> bool {
        self.outcome == "passed"
    }

    fn class(&self) -> &'static str {
        match self.outcome.as_str() {
            "passed" => "passed",
            "not written" => "unwritten",
            _ => "failed",
        }
    }
}

impl Row {
    /// The verdicts that count towards the marks.
    fn counted<'a>(&'a self, steps: &'a [Step]) -> impl Iterator<Item = &'a Verdict> {
        self.verdicts.iter().zip(steps).filter(|(_, step)| step.counts).map(|(verdict, _)| verdict)
    }

    /// How many steps it passed, and out of how many.
    fn marks(&self, steps: &[Step]) -> (usize, usize) {
        (
            self.counted(steps).filter(|verdict| verdict.passed()).count(),
            self.counted(steps).count(),
        )
    }

    /// One line for the terminal.
    pub fn summary(&self, steps: &[Step]) -> String {
        let (passed, total) = self.marks(steps);
        let failure = self.counted(steps).find(|verdict| !verdict.passed());
        let why = failure.map(|verdict| format!(" ({})", verdict.outcome)).unwrap_or_default();
        format!("{}: {passed} of {total}{why}", self.name).replace(char::is_control, " ")
    }
}

pub fn write(lab: &str, steps: &[Step], rows: &[Row], out: &Path) -> Result<()> {
    let mut pictures = Vec::new();
    for (number, row) in rows.iter().enumerate() {
        for (step, verdict) in steps.iter().zip(&row.verdicts) {
            let names = (0..).map(|index| picture_name(number, step, index).into());
            pictures.extend(names.zip(verdict.pictures.iter().cloned()));
        }
    }
    start::write(&pictures, out)?;
    replace(&out.join("index.html"), page(lab, steps, rows).into_string().as_bytes())?;
    replace(&out.join("grades.csv"), &table(steps, rows)?)
}

/// Writes beside `path` and renames, so that a failure leaves earlier grades as they were.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("part");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    fs::remove_file(&draft).ok();
    written.with_context(|| format!("couldn't write {}", path.display()))
}

/// By number, since a student's name may hold anything.
fn picture_name(number: usize, step: &Step, index: usize) -> String {
    format!("pictures/{}-{}-{}.png", number + 1, step.name, index + 1)
}

fn table(steps: &[Step], rows: &[Row]) -> Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let names = steps.iter().map(|step| step.name.as_str());
    table.write_record(["submission", "passed", "total"].into_iter().chain(names))?;
    for row in rows {
        let (passed, total) = row.marks(steps);
        let outcomes = row.verdicts.iter().map(|verdict| as_text(&verdict.outcome));
        let start = [as_text(&row.name), passed.to_string(), total.to_string()];
        table.write_record(start.into_iter().chain(outcomes))?;
    }
    Ok(table.into_inner()?)
}

/// Keeps a spreadsheet from taking a cell for a formula.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{cell}") } else { cell.to_string() }
}

fn page(lab: &str, steps: &[Step], rows: &[Row]) -> Markup {
    let title = |step: &Step| {
        step.name.trim_start_matches("step_").replacen('_', ". ", 1).replace('_', " ")
    };
    let marks = |row: &Row| {
        let (passed, total) = row.marks(steps);
        format!("{passed} of {total}")
    };
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                title { "Grades for " (lab) }
                style { (PreEscaped(include_str!("../templates/report.css"))) }
            }
            body {
                h1 { "Grades for " (lab) }
                table {
                    tr { th { "Submission" } th { "Marks" } @for step in steps { th { (title(step)) } } }
                    @for (number, row) in rows.iter().enumerate() {
                        tr {
                            td { a href={ "#submission-" (number + 1) } { (row.name) } }
                            td { (marks(row)) }
                            @for verdict in &row.verdicts { td.(verdict.class()) { (verdict.outcome) } }
                        }
                    }
                }
                @for (number, row) in rows.iter().enumerate() {
                    h2 id={ "submission-" (number + 1) } { bdi { (row.name) } ": " (marks(row)) }
                    div.steps {
                        @for (index, (step, verdict)) in steps.iter().zip(&row.verdicts).enumerate() {
                            @let is_new = row.verdicts[..index].iter().all(|v| v.message != verdict.message);
                            section {
                                h3.(verdict.class()) { (title(step)) ": " (verdict.outcome) }
                                @if is_new && !verdict.message.is_empty() { pre { (verdict.message) } }
                                @for index in 0..verdict.pictures.len() {
                                    @let file = picture_name(number, step, index);
                                    a href=(file) { img src=(file) alt={ "What was drawn in " (title(step)) }; }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn class(name: &str, message: &str) -> ([Step; 2], [Row; 1]) {
        let steps = [("step_1_a", true), ("step_2_b", false)];
        let verdicts = vec![Verdict::new("failed", message), Verdict::new("passed", "")];
        (
            steps.map(|(name, counts)| Step { name: name.into(), counts }),
            [Row { name: name.into(), verdicts }],
        )
    }

    #[test]
    fn a_name_is_no_formula_and_extra_credit_is_no_mark() {
        let (steps, rows) = class("=1+1, \"Zoë\"", "");
        assert_eq!(
            String::from_utf8(table(&steps, &rows).unwrap()).unwrap(),
            "submission,passed,total,step_1_a,step_2_b\n\"'=1+1, \"\"Zoë\"\"\",0,1,failed,passed\n"
        );
    }

    #[test]
    fn names_and_output_are_no_markup() {
        let (steps, rows) = class("<b>name", "</pre><script>");
        let page = page("lab", &steps, &rows).into_string();
        assert!(page.contains("&lt;b&gt;name") && page.contains("&lt;/pre&gt;&lt;script&gt;"));
        assert!(!page.contains("<b>") && !page.contains("<script>"));
    }
}
