//! Reads the Rust out of one student's files, from every folder and zip that has some.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use super::entry::{Entry, Folder, MOST_COPIED, climbs_out, has_extension};
use crate::grade::source::{self, Sources, pattern};

const MOST_MEBIBYTES: u64 = 20;
const MOST_FILES: usize = 2000;
const MOST_ZIPS: usize = 20;
const OTHER_ARCHIVES: [&str; 7] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz"];

/// A folder with Rust files directly in it.
pub struct RustFolder {
    /// From the top of the submission. It is empty, or ends with a slash.
    pub path: String,
    pub is_src: bool,
    /// The name in its `Cargo.toml`.
    pub package: Option<String>,
    pub files: Sources,
}

#[derive(Default)]
pub struct Gathered {
    pub places: Vec<RustFolder>,
    /// A sentence about each thing that could hold work, and was not read.
    pub unread: Vec<String>,
    /// The paths of the files that are not Rust.
    pub others: Vec<String>,
}

/// Fails if a source cannot be read, or if there are too many.
pub fn gather(folder: &Folder, scratch: &Path) -> Result<Gathered> {
    let mut search = Search {
        found: Gathered::default(),
        scratch,
        source_room: MOST_MEBIBYTES << 20,
        zip_room: MOST_COPIED,
        files: 0,
        zips: 0,
    };
    search.visit("", folder, None)?;
    Ok(search.found)
}

/// A Rust file's name without what a download or an editor added to it, and which copy it is:
/// `main-2.rs`, `main (2).rs` and `main-2.RS.txt` are all copy 2 of `main.rs`.
pub fn plain_name(name: &str) -> (String, u64) {
    static COPY: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)^(.*?)(?:(?:-| ?\()(\d+)\)?)?\.rs(?:\.txt|\.rs)?$"));
    let Some(found) = COPY.captures(name) else { return (name.into(), 0) };
    let number = found.get(2).and_then(|number| number.as_str().parse().ok());
    (format!("{}.rs", &found[1]), number.unwrap_or(0))
}

fn is_rust(name: &str, entry: &Entry) -> bool {
    entry.as_folder().is_none() && !climbs_out(name) && plain_name(name).0.ends_with(".rs")
}

struct Search<'a> {
    found: Gathered,
    scratch: &'a Path,
    source_room: u64,
    zip_room: u64,
    files: usize,
    zips: usize,
}

impl Search<'_> {
    /// `package` is that of the folder above, which a `src` folder belongs to.
    fn visit(&mut self, path: &str, folder: &Folder, package: Option<String>) -> Result<()> {
        let is_src = format!("/{path}").to_lowercase().ends_with("/src/");
        let package = self.package(folder).or(package.filter(|_| is_src));
        let mut files = Sources::new();
        for (name, entry) in folder.iter().filter(|(name, entry)| is_rust(name, entry)) {
            self.take(path, name, entry, &mut files)?;
        }
        let has_rust = !files.is_empty();
        let modules = source::modules(&files);
        for (name, entry) in folder.iter().filter(|(name, entry)| !is_rust(name, entry)) {
            let whole = format!("{path}{name}");
            let is_source = has_rust && (is_src || modules.contains(name));
            match entry {
                Entry::Refused(why) => self.skip(&whole, why),
                Entry::Folder(_) if is_source => self.take(path, name, entry, &mut files)?,
                Entry::Folder(_) if ["benches", "examples", "tests"].contains(&name.as_str()) => {}
                Entry::Folder(inner) => self.visit(&format!("{whole}/"), inner, package.clone())?,
                _ if has_extension(name, "zip") => match self.unzip(entry) {
                    Ok(inner) => self.visit(&format!("{whole}/"), &inner, None)?,
                    Err(why) => self.skip(&whole, &why.to_string()),
                },
                _ if OTHER_ARCHIVES.iter().any(|end| has_extension(name, end)) => {
                    self.skip(&whole, "only zips are unpacked");
                }
                _ if is_source => self.take(path, name, entry, &mut files)?,
                _ => self.found.others.push(whole),
            }
        }
        if has_rust {
            self.found.places.push(RustFolder { path: path.into(), is_src, package, files });
        }
        Ok(())
    }

    /// Reads a file or a whole folder, which is at `name` in the folder `path`.
    fn take(&mut self, path: &str, name: &str, entry: &Entry, into: &mut Sources) -> Result<()> {
        match entry {
            Entry::Folder(folder) => {
                for (inner, entry) in folder {
                    self.take(path, &format!("{name}/{inner}"), entry, into)?;
                }
            }
            Entry::Refused(why) if name.contains("../") => self.skip(&format!("{path}{name}"), why),
            _ => {
                self.files += 1;
                ensure!(self.files <= MOST_FILES, "There are more than {MOST_FILES} source files");
                let bytes = entry
                    .read(&mut self.source_room)
                    .with_context(|| format!("Couldn't read {path}{name}"))?
                    .with_context(|| format!("The sources are larger than {MOST_MEBIBYTES} MiB"))?;
                // Windows takes what comes before a colon for a drive, and a backslash for a slash.
                into.insert(name.replace([':', '\\'], "_"), bytes);
            }
        }
        Ok(())
    }

    fn unzip(&mut self, entry: &Entry) -> Result<Folder> {
        self.zips += 1;
        ensure!(self.zips <= MOST_ZIPS, "a submission may have {MOST_ZIPS} zips");
        entry.unzip(self.scratch, &mut self.zip_room)
    }

    fn skip(&mut self, path: &str, why: &str) {
        self.found.unread.push(format!("Couldn't read {path}: {why}."));
    }

    fn package(&mut self, folder: &Folder) -> Option<String> {
        static NAME: LazyLock<Regex> =
            LazyLock::new(|| pattern(r#"(?m)^name *= *["']([A-Za-z_][\w-]*)["']"#));
        let manifest = folder.get("Cargo.toml")?.read(&mut self.source_room).ok()??;
        NAME.captures(&source::text(&manifest)).map(|found| found[1].replace('-', "_"))
    }
}
