//! A table of text, as a course system or a spreadsheet saves it.

use std::cmp::Reverse;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};

const MOST_MEBIBYTES: u64 = 50;
/// A line with fewer cells than this is a title, if it comes before the headings.
const FEWEST_HEADINGS: usize = 3;

pub struct Sheet {
    pub headings: Vec<String>,
    /// Each has a cell for each heading, and something in one of them.
    pub rows: Vec<Vec<String>>,
    has_byte_order_mark: bool,
}

impl Sheet {
    pub fn read(path: &Path) -> Result<Sheet> {
        ensure!(
            fs::metadata(path)?.len() <= MOST_MEBIBYTES << 20,
            "it is over {MOST_MEBIBYTES} MiB"
        );
        let bytes = fs::read(path)?;
        let (text, _, is_garbled) = UTF_8.decode(&bytes);
        ensure!(
            !is_garbled && !text.contains('\0'),
            "it is not text in UTF-8. Download it again, or in Excel save it as \"CSV UTF-8\""
        );
        // Excel's separator depends on the country. The right one finds the headings first.
        let readings = [b',', b';', b'\t'].into_iter().filter_map(|it| from_headings(&text, it));
        let best = readings.min_by_key(|(start, rows)| (*start, Reverse(rows[0].len())));
        let (_, mut rows) = best.context("it has no row of headings")?;
        let headings = rows.remove(0);
        rows.retain(|row| filled(row) > 0);
        for row in &mut rows {
            let fits = filled(row.get(headings.len()..).unwrap_or_default()) == 0;
            ensure!(fits, "the row of {:?} has more cells than there are headings", row[0]);
            row.resize(headings.len(), String::new());
        }
        Ok(Sheet { headings, rows, has_byte_order_mark: Encoding::for_bom(&bytes).is_some() })
    }

    /// The columns that have this heading, in any case.
    pub fn columns(&self, heading: &str) -> Vec<usize> {
        let plain = |heading: &str| crate::grade::download::composed(heading.trim()).to_lowercase();
        (0..self.headings.len()).filter(|&it| plain(&self.headings[it]) == plain(heading)).collect()
    }

    /// In UTF-8 and with commas, which both systems read.
    pub fn to_csv(&self) -> Result<Vec<u8>> {
        let start = if self.has_byte_order_mark { "\u{feff}" } else { "" };
        let mut csv = csv::Writer::from_writer(Vec::from(start));
        for row in [&self.headings].into_iter().chain(&self.rows) {
            csv.write_record(row)?;
        }
        Ok(csv.into_inner()?)
    }
}

/// Where the headings start in the text, and the rows from there on.
fn from_headings(text: &str, separator: u8) -> Option<(u64, Vec<Vec<String>>)> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).flexible(true);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows =
        records.map(|it| (it.position().cloned(), Vec::from_iter(it.iter().map(String::from))));
    let (starts, rows): (Vec<_>, _) =
        rows.skip_while(|(_, row)| filled(row) < FEWEST_HEADINGS).unzip();
    Some((starts.first()?.as_ref()?.byte(), rows))
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}
