//! Where Moodle's grading worksheet and Canvas's gradebook have their students and their marks.

use anyhow::{Context, Result, bail, ensure};

use super::sheet::Sheet;
use crate::grade::download::System;
use crate::grade::source::pattern;

const NEITHER: &str = "it is neither Moodle's grading worksheet, whose rows start like \
    \"Participant 101\", nor Canvas's gradebook, whose headings start with \"Student,ID\"";

pub struct Layout {
    pub system: System,
    /// The one for the marks.
    pub column: usize,
    pub entrants: Vec<Entrant>,
    /// Whether marks are written as `7,5`.
    pub has_decimal_comma: bool,
}

/// A student's row.
pub struct Entrant {
    pub row: usize,
    pub id: String,
    /// For the instructor to know them by.
    pub title: String,
    pub maximum: f64,
}

impl Layout {
    /// `heading` is that of the column for the marks, if the instructor gave one.
    pub fn of(sheet: &Sheet, heading: Option<&str>) -> Result<Layout> {
        let names = [sheet.columns("Student"), sheet.columns("LastName")].concat();
        match (&names[..], &sheet.columns("ID")[..]) {
            (&[name, ..], &[id, ..]) => canvas(sheet, heading, name, id),
            _ => moodle(sheet, heading),
        }
    }
}

fn moodle(sheet: &Sheet, heading: Option<&str>) -> Result<Layout> {
    let participant = pattern(r"^\D+(\d+)$");
    let id = |row: &[String]| Some(participant.captures(row[0].trim())?[1].to_string());
    ensure!(sheet.rows.iter().any(|row| id(row).is_some()), NEITHER);
    let column = only(sheet.columns(heading.unwrap_or("Grade")), heading, sheet.headings.iter())?;
    let maxima = sheet.columns("Maximum Grade").pop().unwrap_or(column + 1);
    let maximum = |row: &[String]| row.get(maxima).cloned().unwrap_or_default();
    let entrant = |(row, cells): (usize, &Vec<String>)| {
        let id = id(cells).with_context(|| format!("{:?} is not a participant", cells[0]))?;
        let maximum = points(&maximum(cells)).with_context(|| {
            let heading = &sheet.headings[column];
            format!("the column after {heading:?} must have the maximum grade, and not a scale")
        })?;
        Ok(Entrant { row, title: format!("{} ({id})", cells[1]), id, maximum })
    };
    let entrants = sheet.rows.iter().enumerate().map(entrant).collect::<Result<_>>()?;
    // A Moodle in English reads 7,5 as 7, so there a comma is Excel's doing.
    let has_decimal_comma =
        sheet.columns("Grade").is_empty() && maximum(&sheet.rows[0]).contains(',');
    Ok(Layout { system: System::Moodle, column, entrants, has_decimal_comma })
}

fn canvas(sheet: &Sheet, heading: Option<&str>, name: usize, id: usize) -> Result<Layout> {
    let numbered = pattern(r"^(.*?) *\(\d+\)$");
    let title =
        |column: usize| Some(numbered.captures(sheet.headings[column].trim())?[1].to_lowercase());
    let assignments = Vec::from_iter((0..sheet.headings.len()).filter(|&it| title(it).is_some()));
    let mut columns = heading.map_or(assignments.clone(), |heading| sheet.columns(heading));
    if let (Some(heading), []) = (heading, &columns[..]) {
        columns.extend(assignments.iter().filter(|&&it| title(it) == Some(heading.to_lowercase())));
    }
    let column = only(columns, heading, assignments.iter().map(|&it| &sheet.headings[it]))?;

    let is_points = |row: &&Vec<String>| row[name].trim().eq_ignore_ascii_case("Points Possible");
    let possible =
        &sheet.rows.iter().find(is_points).context("it has no row of Points Possible")?[column];
    let maximum = points(possible)
        .with_context(|| format!("{:?} must have its Points Possible", sheet.headings[column]))?;
    let mut entrants = Vec::new();
    for (row, cells) in sheet.rows.iter().enumerate() {
        let (name, id) = (cells[name].trim(), cells[id].trim());
        ensure!(
            id.bytes().all(|it| it.is_ascii_digit()),
            "the ID of {name} is {id:?}, which Excel may have made of it. Download the file again"
        );
        if !is_points(&cells) && (name, id) != ("", "") {
            entrants.push(Entrant { row, id: id.into(), title: format!("{name} ({id})"), maximum });
        }
    }
    let has_decimal_comma = possible.rfind(',') > possible.rfind('.');
    Ok(Layout { system: System::Canvas, column, entrants, has_decimal_comma })
}

/// The column, if there is just one.
fn only<'a>(
    columns: Vec<usize>,
    heading: Option<&str>,
    choices: impl Iterator<Item = &'a String>,
) -> Result<usize> {
    let problem = match (&columns[..], heading) {
        (&[column], _) => return Ok(column),
        (_, None) => "it is not plain which column is for the marks".into(),
        (_, Some(heading)) => format!("{} columns are called {heading:?}", columns.len()),
    };
    let choices = String::from_iter(choices.map(|heading| format!("\n  {heading}")));
    bail!("{problem}. Give --column and one of these headings, in quotes:{choices}")
}

/// Reads `10`, `10.00`, `10,00` or `1,000.00`.
fn points(cell: &str) -> Result<f64> {
    let (whole, decimals) = cell.trim().rsplit_once(['.', ',']).unwrap_or((cell.trim(), ""));
    ensure!(
        decimals.len() != 3,
        "{cell:?} may have thousands or decimals, so write it with neither"
    );
    let number = format!("{}.{decimals}", whole.replace(['.', ',', ' ', '\u{a0}'], "")).parse();
    number
        .ok()
        .filter(|&it: &f64| it > 0.0)
        .with_context(|| format!("{cell:?} is no number above 0"))
}
