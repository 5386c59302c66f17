//! One student's result, as it is kept in `results/`. A field that an earlier release did not write
//! has a default.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::builder::ListedStep;
use super::download::{Origin, Student, Work};
use super::judge::{Judgement, PASSED};

pub const PAGES: &str = "students";
const EARLIER_WORK: &str = "Earlier work had";

/// It holds the student's work, which can so be graded again by other steps.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    /// The name of its file and of its page, without the ending.
    #[serde(skip)]
    pub file: String,
    pub student: Student,
    /// Of the submission in which the work was found.
    pub stamp: Option<u64>,
    #[serde(default)]
    pub origin: Origin,
    /// Or what a person must look at.
    pub work: Result<Work, String>,
    /// Whether the marks are still those of the work that this has replaced.
    #[serde(skip)]
    pub has_new_work: bool,
    /// A hash of each work that another has replaced.
    #[serde(default)]
    pub replaced: Vec<u64>,
    /// Of the steps that it was graded by, once it is graded.
    pub edition: Option<u64>,
    /// One for each step, or none if there was no work.
    pub outcomes: Vec<String>,
    /// It has none until a person looks.
    pub marks: Option<Marks>,
    /// Why it lost the first step that it did, in a few words.
    #[serde(default)]
    pub reason: String,
    pub notes: Vec<String>,
    /// A sentence for each earlier mark, the oldest first.
    #[serde(default)]
    history: Vec<String>,
    /// The first release kept this in place of `history`.
    #[serde(skip_serializing)]
    earlier_marks: Option<Marks>,
}

/// For the steps that count.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub passed: usize,
    pub total: usize,
    /// What the failed steps earned all the same, where a passed one earns 1.
    #[serde(default)]
    pub credit: f64,
}

impl Marks {
    pub fn is_full(self) -> bool {
        self.passed == self.total
    }

    pub fn percent(self) -> f64 {
        self.rounded(100.0 * (self.passed as f64 + self.credit) / self.total as f64, 100.0)
    }

    /// The percent, as a mark out of `maximum`.
    pub fn out_of(self, maximum: f64) -> f64 {
        self.rounded(self.percent() * maximum / 100.0, maximum)
    }

    /// To two decimals, but never up to the maximum.
    fn rounded(self, mark: f64, maximum: f64) -> f64 {
        let below_maximum = ((maximum * 100.0).round() - 1.0).max(0.0);
        if self.is_full() { maximum } else { (mark * 100.0).round().min(below_maximum) / 100.0 }
    }
}

/// `4 of 6`, or `4 of 6 (91.5%)` if a failed step earned something.
impl Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of {}", self.passed, self.total)?;
        if self.credit > 0.0 { write!(f, " ({}%)", self.percent()) } else { Ok(()) }
    }
}

impl Record {
    /// One that is yet to be graded.
    pub fn new(file: String, student: Student, work: Result<Work, String>) -> Record {
        Record {
            file,
            student,
            stamp: None,
            origin: Origin::default(),
            work,
            has_new_work: false,
            replaced: Vec::new(),
            edition: None,
            outcomes: Vec::new(),
            marks: None,
            reason: String::new(),
            notes: Vec::new(),
            history: Vec::new(),
            earlier_marks: None,
        }
    }

    /// Reads one that any release wrote.
    pub fn read(file: &str, json: &[u8]) -> serde_json::Result<Record> {
        let mut record = Record { file: file.into(), ..serde_json::from_slice(json)? };
        record.student.renew_key();
        record.history.extend(record.earlier_marks.map(|it| format!("{EARLIER_WORK} {it}.")));
        Ok(record)
    }

    /// Takes the result of grading by the steps of `edition`, and notes the mark that it replaces.
    pub fn settle(&mut self, judgement: &Judgement, steps: &[ListedStep], edition: u64) {
        let counted = steps.iter().zip(&judgement.results).filter(|(step, _)| step.counts);
        let (passed, lost): (Vec<_>, Vec<_>) =
            counted.map(|(_, result)| result).partition(|result| result.outcome == PASSED);
        let marks = judgement.is_marked.then(|| Marks {
            passed: passed.len(),
            total: passed.len() + lost.len(),
            credit: lost.iter().map(|result| result.credit).sum(),
        });
        if let Some(old) = self.marks.filter(|_| self.has_new_work || self.marks != marks) {
            let cause = match self.edition {
                _ if self.has_new_work => EARLIER_WORK,
                Some(other) if other != edition => "Before the assignment changed, it had",
                _ => "An earlier run gave it",
            };
            self.history.push(format!("{cause} {old}."));
        }
        self.marks = marks;
        self.edition = (!judgement.is_unfinished).then_some(edition);
        self.outcomes = judgement.results.iter().map(|result| result.outcome.clone()).collect();
        self.reason = lost.first().map(|result| result.summary.clone()).unwrap_or_default();
        self.notes = judgement.notes.clone();
    }

    /// Where its page is, from the folder of grades.
    pub fn page(&self) -> String {
        format!("{PAGES}/{}.html", self.file)
    }

    pub fn passed(&self, step: usize) -> bool {
        self.outcomes.get(step).is_some_and(|outcome| outcome == PASSED)
    }

    pub fn percent(&self) -> Option<f64> {
        self.marks.map(Marks::percent)
    }

    /// For the instructor.
    pub fn note(&self) -> String {
        [&self.notes[..], &self.history].concat().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_never_rounded_up_to_the_maximum() {
        let marks = |passed, total, credit| Marks { passed, total, credit };
        assert_eq!(marks(4, 6, 0.0).percent(), 66.67);
        assert_eq!(marks(1, 4, 1.5).percent(), 62.5);
        assert_eq!(marks(1, 4, 1.5).out_of(8.0), 5.0);
        assert_eq!(marks(9, 10, 0.99999).percent(), 99.99);
        assert_eq!(marks(9, 10, 0.99999).out_of(2.0), 1.99);
        assert_eq!(marks(3, 3, 0.0).out_of(7.5), 7.5);
        assert_eq!(marks(0, 3, 0.0).out_of(10.0).to_string(), "0");
    }
}
