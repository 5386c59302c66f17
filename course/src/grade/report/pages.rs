//! The table of the class, and each student's own page. Neither needs any other file.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Report, Row};
use crate::grade::builder::ListedStep;
use crate::grade::judge::{PASSED, StepResult};
use crate::grade::record::Record;
use crate::grade::source;

/// Reports of plays are left out of a page once they would make it larger than this.
const MOST_REPORTED: usize = 3 << 20;

impl Report<'_> {
    /// `table` is the name of the CSV file with the same grades.
    pub fn index(&self, table: &str) -> String {
        let has_ids = self.has_any(|row| row.record.student.id.clone());
        let marked =
            Vec::from_iter(self.rows.iter().map(|row| row.record).filter(|it| it.marks.is_some()));
        let mean = marked.iter().filter_map(|it| it.percent()).sum::<f64>() / marked.len() as f64;
        let heading = |name: &str| html! { th scope="col" { button { (name) } } };
        let body = html! {
            p { (self.unmarked_in_words()) " The same grades are in " a href=(table) { (table) } "." }
            p.filters {
                input #search type="search" placeholder="Search" aria-label="Search";
                select #show aria-label="Show" {
                    option value="" { "Everyone" }
                    option value="unmarked" { "Needs a person" }
                    option value="short" { "Not full marks" }
                    option value="late" { "Late" }
                    option value="identical" { "Identical work" }
                    @for (index, step) in self.steps.iter().enumerate() {
                        option value={ "lost-" (index) } { "Did not pass " (title(step)) }
                    }
                }
                output #count {}
            }
            table {
                thead {
                    tr {
                        (heading("Student"))
                        @if has_ids { (heading("ID")) }
                        (heading("Percent"))
                        (heading("Passed"))
                        (heading("Why, and notes"))
                        @for step in self.steps { (heading(&title(step))) }
                    }
                    tr.class {
                        th scope="row" { "The class" }
                        @if has_ids { td {} }
                        td { @if !marked.is_empty() { (format!("mean {mean:.1}")) } }
                        td {}
                        td { "How many passed each step, of those with a mark:" }
                        @for step in 0..self.steps.len() {
                            @let passed = marked.iter().filter(|record| record.passed(step)).count();
                            td.step {
                                (passed) " of " (marked.len())
                                meter max=(marked.len()) value=(passed) {}
                            }
                        }
                    }
                }
                tbody { @for row in &self.rows { (self.row(row, has_ids)) } }
            }
            script { (PreEscaped(include_str!("../../../templates/report.js"))) }
        };
        page(&format!("Grades for {}", self.title), body)
    }

    fn row(&self, Row { record, identical_to }: &Row, has_ids: bool) -> Markup {
        let student = &record.student;
        let kinds = [
            ("unmarked", record.marks.is_none()),
            ("short", record.marks.is_some_and(|marks| !marks.is_full())),
            ("late", student.late),
            ("identical", !identical_to.is_empty()),
        ];
        let kinds = kinds.into_iter().filter(|&(_, is)| is).map(|(kind, _)| kind.to_string());
        let lost = (0..record.outcomes.len()).filter(|&step| !record.passed(step));
        let kinds = Vec::from_iter(kinds.chain(lost.map(|step| format!("lost-{step}"))));
        html! {
            tr data-kinds=(kinds.join(" ")) {
                th scope="row" title=(student.submission) {
                    a href=(record.page()) { bdi { (student.title()) } }
                }
                @if has_ids { td { (student.id) } }
                @if let Some(marks) = record.marks {
                    td.marks data-number=(marks.percent()) { (marks.percent()) }
                    td.marks { (marks.passed) " of " (marks.total) }
                } @else {
                    td.marks.unmarked data-number="-1" { "no mark" } td {}
                }
                td.notes {
                    @if !record.reason.is_empty() { div.reason { (record.reason) } }
                    @if student.late { b { "Late. " } }
                    @if !identical_to.is_empty() { b { "Identical to " (identical_to) ". " } }
                    (record.note())
                }
                @for step in 0..self.steps.len() {
                    @match record.outcomes.get(step) {
                        Some(outcome) => td.step.(class(outcome)) { (outcome) },
                        None => td {},
                    }
                }
            }
        }
    }
}

/// It says nothing of any other student, so it can be sent to this one.
pub fn student_page(
    assignment: &str,
    steps: &[ListedStep],
    record: &Record,
    results: &[StepResult],
) -> String {
    let body = html! {
        p.marks {
            @if let Some(marks) = record.marks {
                (marks.passed) " of " (marks.total) " steps passed. The mark is " (marks.percent()) "%."
            }
            @else { "There is no mark yet. A person needs to look at what was handed in." }
            @if record.student.late { " It was handed in late." }
        }
        @if !record.notes.is_empty() { ul { @for note in &record.notes { li { (note) } } } }
        @for section in sections(steps, results) { (section) }
        @if let Ok(work) = &record.work {
            h2 { "The source" }
            @for (name, bytes) in &work.files { (listing(name, bytes)) }
        }
    };
    page(&format!("{assignment}: {}", record.student.title_and_id()), html! { main { (body) } })
}

/// How each step went. Of the reports of plays, only the first is open.
fn sections(steps: &[ListedStep], results: &[StepResult]) -> Vec<Markup> {
    let lost = steps.iter().zip(results).filter(|(_, result)| result.outcome != PASSED);
    // A hidden play is summed up only if nothing else can tell the student what is wrong.
    let needed = lost.min_by_key(|(step, _)| step.is_hidden()).map(|(step, _)| &step.name);
    let (mut sections, mut told, mut reported) = (Vec::new(), BTreeSet::new(), 0);
    for (step, result) in steps.iter().zip(results) {
        let is_needed = needed == Some(&step.name);
        let body = if step.is_hidden() && !is_needed {
            html! { @if result.outcome != PASSED { p { "This play was not handed out, so it is not shown." } } }
        } else if step.is_hidden() {
            html! { p { "This play was not handed out. In a few words: " (result.summary) } }
        } else if !result.message.is_empty() && !told.insert(&result.message) {
            html! { p { "For the same reason as above." } (pictures(step, result)) }
        } else if result.html.is_empty() {
            html! { @if !result.message.is_empty() { pre { (result.message) } } (pictures(step, result)) }
        } else {
            reported += result.html.len();
            html! {
                details open[is_needed] {
                    summary { (result.summary) }
                    @if is_needed || reported <= MOST_REPORTED { (PreEscaped(&result.html)) }
                    @else { pre { (result.message) } }
                }
            }
        };
        sections.push(html! {
            section {
                h3.(class(&result.outcome)) {
                    (title(step)) ": " (result.outcome)
                    @if result.outcome != PASSED && result.credit > 0.0 {
                        ", but earns " ((result.credit * 100.0).floor()) "%"
                    }
                }
                (body)
            }
        });
    }
    sections
}

fn pictures(step: &ListedStep, result: &StepResult) -> Markup {
    html! {
        @for png in &result.pictures {
            img src={ "data:image/png;base64," (BASE64_STANDARD.encode(png)) }
                alt={ "A picture from step " (title(step)) };
        }
    }
}

fn listing(name: &str, bytes: &[u8]) -> Markup {
    let text = source::text(bytes);
    html! {
        h3.file { "src/" (name) }
        @if bytes.contains(&0) {
            p { "This file is not text." }
        } @else {
            // A browser drops the first new line of a `pre`, which must not be the file's own.
            div.listing {
                pre.numbers { @for number in 1..=text.lines().count() { (number) "\n" } }
                pre { "\n" (text) }
            }
        }
    }
}

fn page(heading: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { (heading) }
                style { (PreEscaped(include_str!("../../../templates/report.css"))) }
            }
            body { h1 { (heading) } (body) }
        }
    };
    page.into_string()
}

/// `step_1_cell` is `1. cell`.
fn title(step: &ListedStep) -> String {
    let (number, topic) = step.number_and_topic();
    format!("{number}. {}", topic.replace('_', " "))
}

fn class(outcome: &str) -> &'static str {
    match outcome {
        PASSED => "passed",
        "not written" => "unwritten",
        _ => "failed",
    }
}
