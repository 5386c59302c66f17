//! The students' pages in one zip, each named so that Moodle or Canvas hands it to its student.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::download::System;
use super::out::Out;
use super::record::Record;
use super::say;

/// The same pages always give the same bytes.
pub fn zip(class: &[Record], out: &Out) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for record in class {
        let is_alone = class.iter().filter(|it| it.student.key == record.student.key).count() == 1;
        let address = address(record).filter(|_| is_alone);
        if address.is_none() && class.iter().any(|it| it.student.system().is_some()) {
            say(&format!("The feedback cannot be addressed, so send {} yourself.", record.page()));
        }
        // Both systems pass over a name with no underscore in it.
        let name = address.unwrap_or(format!("{}.html", record.file));
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1)))?;
        zip.write_all(&out.read_page(record)?)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Both systems split a name at its underscores, and look for the numbers among its parts.
fn address(record: &Record) -> Option<String> {
    let (student, id) = (&record.student, &record.student.id);
    Some(match student.system()? {
        System::Moodle => {
            let name = student.name.replace(['_', '\\'], " ");
            format!("{name}_{id}_assignsubmission_file/feedback.html")
        }
        System::Canvas => {
            // Canvas takes a comment only on a file that was handed in.
            let upload = student.attempt.parse::<u128>().ok().filter(|&number| number > 0)?;
            let name = String::from_iter(student.name.matches(char::is_alphabetic));
            format!("{name}_{id}_{upload}_feedback.html").trim_start_matches('_').into()
        }
    })
}
