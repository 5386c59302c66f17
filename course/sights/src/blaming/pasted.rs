//! A picture of the Python's window looks right, but is no translation of it.

use super::finding::{Account, Finding};
use crate::judging::edit::{Content, Edit};
use crate::judging::record::Record;
use crate::pair::Pair;

/// The difference, if the translation has shown an image that is larger than any of the Python's.
/// `agreed` are the indices of the last sights that were found alike.
pub fn pasted_image(records: Pair<&Record>, agreed: Pair<usize>) -> Option<Finding> {
    let size = |edit: &Edit| edit.image.as_ref().map_or((0, 0), |image| image.size());
    let area = |edit: &Edit| size(edit).0 * size(edit).1;
    let largest = records.python.edits.iter().map(area).max()?;
    let shown = &records.rust.edits[..records.rust.sights[agreed.rust].shown];
    let image = shown.iter().find(|edit| area(edit) > largest)?;
    let shape = records.python.edits.iter().rfind(|it| matches!(it.content, Content::Item(_)))?;
    let (width, height) = size(image);
    let accounts = Pair {
        python: Account::with_lead("draws shapes", "The last of them comes from", shape.call),
        rust: Account::new(
            format!("shows an image of {width} x {height} pixels in their place"),
            image.call,
        ),
    };
    Some(Finding::new("an image in place of shapes", accounts))
}
