//! Puts the marks into the instructor's own Moodle worksheet or Canvas gradebook.

mod layout;
mod sheet;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};

use self::layout::{Entrant, Layout};
use self::sheet::Sheet;
use super::download::{Student, System, composed};
use super::record::Record;

const KEPT: &str = "These marks were in the gradebook already, and stay as they are:";
const UNMARKED: &str = "These have no mark yet, and stay empty:";
const SEVERAL: &str = "These match more than one row of the grades, and get no mark:";
const NO_WORK: &str = "These are in the gradebook, but no work of theirs was graded:";
const NO_ROW: &str = "These were graded, but the gradebook has no row with their ID or group:";

pub struct Gradebook {
    sheet: Sheet,
    layout: Layout,
}

pub struct Filled {
    pub csv: Vec<u8>,
    /// What the instructor is to be told, in lines.
    pub remarks: Vec<String>,
}

impl Gradebook {
    /// `heading` is that of the column for the marks, if the instructor gave one.
    pub fn read(path: &Path, heading: Option<&str>) -> Result<Gradebook> {
        let read = Sheet::read(path)
            .and_then(|sheet| Ok(Gradebook { layout: Layout::of(&sheet, heading)?, sheet }));
        read.with_context(|| format!("couldn't use {} as the gradebook", path.display()))
    }

    pub fn fill(self, class: &[Record]) -> Result<Filled> {
        let groups = self.group_column(class);
        let Gradebook { mut sheet, layout } = self;
        let decimal_mark = if layout.has_decimal_comma { "," } else { "." };
        let mut lists = BTreeMap::<_, Vec<_>>::new();
        let mut list =
            |heading, title| lists.entry(heading).or_default().push(format!("  {title}"));
        let (mut matched, mut entered) = (BTreeSet::new(), 0);
        for Entrant { row, id, title, maximum } in &layout.entrants {
            let row = &mut sheet.rows[*row];
            let group = groups.map(|column| as_in_a_file_name(&row[column]));
            let is_theirs = |student: &Student| match &group {
                // Older versions name a group's work once for each member.
                Some(group)
                    if student.name.starts_with(&format!("{group}-")) && student.id == *id =>
                {
                    true
                }
                Some(group) => student.name == *group,
                None => student.id == *id,
            };
            let records = class.iter().filter(|it| it.student.system() == Some(layout.system));
            let records = Vec::from_iter(records.filter(|it| is_theirs(&it.student)));
            matched.extend(records.iter().map(|it| &it.file));
            let mark = match records[..] {
                [record] => record.marks.map(|it| it.out_of(*maximum).to_string()).ok_or(UNMARKED),
                [] => Err(NO_WORK),
                _ => Err(SEVERAL),
            };
            let mark = mark.map(|mark| mark.replace('.', decimal_mark));
            let cell = &mut row[layout.column];
            if layout.system == System::Moodle && !layout.has_decimal_comma {
                *cell = cell.replace(',', ".");
            }
            match (cell.trim(), mark) {
                ("", Ok(mark)) => (*cell, entered) = (mark, entered + 1),
                ("", Err(why)) => list(why, title.clone()),
                (kept, Ok(mark)) => {
                    list(KEPT, format!("{title} has {kept}, and the work earns {mark}"))
                }
                (kept, Err(_)) => {
                    list(KEPT, format!("{title} has {kept}, and no work with a mark"))
                }
            }
        }
        for record in class.iter().filter(|it| !matched.contains(&it.file)) {
            list(NO_ROW, record.student.title_and_id());
        }
        let (heading, rows) = (&sheet.headings[layout.column], layout.entrants.len());
        let mut remarks = vec![format!(
            "Gave {entered} of the gradebook's {rows} students a mark in \"{heading}\"."
        )];
        for (heading, titles) in lists {
            remarks.extend([heading.to_string()].into_iter().chain(titles));
        }
        Ok(Filled { csv: sheet.to_csv()?, remarks })
    }

    /// In Moodle's group work, a download has the groups' names and numbers, and not the students'.
    fn group_column(&self, class: &[Record]) -> Option<usize> {
        let names = BTreeSet::from_iter(
            class.iter().map(|it| &it.student.name).filter(|it| !it.is_empty()),
        );
        // In another language it is known by its cells. Only a marker can come between it and the marks.
        let has_groups = |&column: &usize| {
            let is_group = |row: &&Vec<String>| row[column] != row[1];
            let mut rows = self.sheet.rows.iter().filter(is_group);
            rows.any(|row| names.contains(&as_in_a_file_name(&row[column])))
        };
        let by_cells = || (2..self.layout.column).rev().take(2).find(has_groups);
        let column = self.sheet.columns("Group").first().copied().or_else(by_cells);
        column.filter(|_| self.layout.system == System::Moodle)
    }
}

/// A group's name, as Moodle puts it in a download.
fn as_in_a_file_name(group: &str) -> String {
    let group = composed(group.trim()).replace('_', " ");
    group.replace(['&', '<', '>', '"', '`', '|', '\'', ':', '\\', '/'], "")
}
