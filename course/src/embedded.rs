//! The project's files that this program carries with it, so that it needs no clone.

use std::path::Path;

use crate::start::Files;

/// Each file's path in the repository, and its bytes. `build.rs` chooses them.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// The repository's file or whole folder `from`, whose place is to be `to`.
pub fn files(from: &str, to: &str) -> Files {
    let files = Files::from_iter(FILES.iter().filter_map(|&(path, bytes)| {
        let rest = Path::new(path).strip_prefix(from).ok()?;
        Some((Path::new(to).components().chain(rest.components()).collect(), bytes.to_vec()))
    }));
    assert!(!files.is_empty(), "build.rs does not embed {from}");
    files
}
