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
use super::download::{Student, System, composed, letters};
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
            // Older versions of Moodle name a group's work once for each member.
            let is_theirs = |Student { name, id: number, .. }: &Student| match &group {
                Some(it) => name == it || (number == id && name.starts_with(&format!("{it}-"))),
                None => number == id,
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
                (kept, mark) => {
                    let earned = mark.unwrap_or("no mark".into());
                    list(KEPT, format!("{title} has {kept}, and the grades give {earned}"));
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
        let Gradebook { sheet, layout } = self;
        if layout.system != System::Moodle || !sheet.columns("Grade").is_empty() {
            return sheet.columns("Group").pop().filter(|_| layout.system == System::Moodle);
        }
        // In another language, work is a group's if no one's number goes with their name. In blind
        // marking that name is the word for a participant.
        let students = || class.iter().map(|it| &it.student);
        let is_alone = layout.entrants.iter().any(|Entrant { row, id, .. }| {
            let names =
                [&sheet.rows[*row][1], sheet.rows[*row][0].trim_end_matches(id)].map(letters);
            students().any(|it| it.id == *id && names.contains(&letters(&it.name)))
        });
        // Only a marker can come between the groups and the marks.
        let earlier = layout.column.saturating_sub(2);
        let groups =
            BTreeSet::from_iter(sheet.rows.iter().map(|it| as_in_a_file_name(&it[earlier])));
        let has_marker = students().any(|it| it.is_identified() && groups.contains(&it.name));
        (!is_alone).then_some(earlier + usize::from(!has_marker))
    }
}

/// A group's name, as Moodle puts it in a download.
fn as_in_a_file_name(group: &str) -> String {
    let group = composed(group.trim()).replace('_', " ");
    group.replace(['&', '<', '>', '"', '`', '|', '\'', ':', '\\', '/'], "")
}
