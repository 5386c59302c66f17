//! Folders and zips as one kind of tree. A file is read only when it is asked for.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Result, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use crate::disk::hash;

/// A zip inside a zip has to be copied out before it can be read.
pub const MOST_COPIED: u64 = 1 << 30;
const DEEPEST: usize = 50;

pub type Folder = BTreeMap<String, Entry>;

#[derive(Clone)]
pub enum Entry {
    Folder(Folder),
    OnDisk(PathBuf),
    Zipped {
        zip: Rc<RefCell<ZipArchive<BufReader<File>>>>,
        index: usize,
        size: u64,
        checksum: u32,
        /// The date and the time, packed so that a later one is larger.
        date: u32,
        /// Whether its name was in a code page, and so may have been misread.
        has_guessed_name: bool,
    },
    /// It is not read, for this reason.
    Refused(String),
}

/// When a file was changed. A zip has no time zone, so the two kinds cannot be compared.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Date {
    /// In seconds.
    OnDisk(u64),
    Zipped(u32),
}

impl Entry {
    /// Lists all that is at `path`, but for `others`.
    pub fn open(path: &Path, others: &[PathBuf]) -> io::Result<Entry> {
        on_disk(path, others, &[])
    }

    pub fn as_folder(&self) -> Option<&Folder> {
        if let Entry::Folder(folder) = self { Some(folder) } else { None }
    }

    /// The bytes of a file, or `None` if there are more than `room`, from which they are taken.
    pub fn read(&self, room: &mut u64) -> Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        Ok(self.copy(&mut bytes, room)?.then_some(bytes))
    }

    /// Lists a zip. One that is in another zip is copied to `scratch`, and takes up `room`.
    pub fn unzip(&self, scratch: &Path, room: &mut u64) -> Result<Folder> {
        if let Entry::OnDisk(path) = self {
            return zipped(File::open(path)?);
        }
        let mut copy = tempfile::tempfile_in(scratch)?;
        ensure!(self.copy(&mut copy, room)?, "zips in zips may hold {} GiB", MOST_COPIED >> 30);
        zipped(copy)
    }

    /// A number that changes whenever the contents do, if one can be had without reading them.
    pub fn stamp(&self) -> Option<u64> {
        match self {
            Entry::Folder(folder) => {
                let stamps = folder.iter().map(|(name, entry)| Some((name, entry.stamp()?)));
                stamps.collect::<Option<Vec<_>>>().map(hash)
            }
            Entry::OnDisk(_) => None,
            Entry::Zipped { size, checksum, .. } => Some(hash((size, checksum))),
            Entry::Refused(why) => Some(hash(why)),
        }
    }

    /// Of its newest file.
    pub fn date(&self) -> Option<Date> {
        match self {
            Entry::Folder(folder) => folder.values().filter_map(Entry::date).max(),
            Entry::OnDisk(path) => {
                // What is unpacked from a server in another time zone can seem to be from the future.
                let changed = path.metadata().ok()?.modified().ok()?.min(SystemTime::now());
                Some(Date::OnDisk(changed.duration_since(UNIX_EPOCH).ok()?.as_secs()))
            }
            Entry::Zipped { date, .. } => Some(Date::Zipped(*date)),
            Entry::Refused(_) => None,
        }
    }

    pub fn has_guessed_name(&self) -> bool {
        matches!(self, Entry::Zipped { has_guessed_name: true, .. })
            || self.as_folder().is_some_and(|it| it.values().any(Entry::has_guessed_name))
    }

    /// Returns whether it fitted. The size that a zip states is not trusted to be true.
    fn copy(&self, to: &mut impl Write, room: &mut u64) -> Result<bool> {
        let copied = match self {
            Entry::Folder(_) => bail!("it is a folder"),
            Entry::Refused(why) => bail!("{why}"),
            Entry::OnDisk(path) => io::copy(&mut File::open(path)?.take(*room + 1), to)?,
            Entry::Zipped { size, .. } if *size > *room => return Ok(false),
            Entry::Zipped { zip, index, .. } => {
                io::copy(&mut zip.borrow_mut().by_index(*index)?.take(*room + 1), to)?
            }
        };
        let fits = copied <= *room;
        *room = room.saturating_sub(copied);
        Ok(fits)
    }
}

/// Whether the name ends in a dot and `extension`, in either case.
pub fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case(extension))
}

/// Whether this is the name of something that a zip would put outside its own folder.
pub fn climbs_out(name: &str) -> bool {
    name.starts_with("../")
}

/// Hidden files, and those that macOS and Windows add.
fn is_litter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Whether this is a folder that is listed as empty, since it is large and not the student's work.
fn is_bulk(path: &[&str]) -> bool {
    matches!(path, [.., "target" | "libraries"]) && !matches!(path, [.., "src", _])
}

/// `within` is the way to `path` from the top of the download.
fn on_disk(path: &Path, others: &[PathBuf], within: &[&str]) -> io::Result<Entry> {
    // A link at the top is the instructor's. A student's could put any file on their page.
    let details = if within.len() <= 1 { path.metadata() } else { path.symlink_metadata() }?;
    if details.is_file() {
        return Ok(Entry::OnDisk(path.into()));
    }
    if !details.is_dir() {
        return Ok(link());
    }
    let mut folder = Folder::new();
    if !is_bulk(within) && within.len() < DEEPEST {
        for child in fs::read_dir(path)? {
            let child = child?;
            let name = child.file_name().to_string_lossy().into_owned();
            if !is_litter(&name) && !others.contains(&child.path()) {
                let entry = on_disk(&child.path(), others, &[within, &[&name]].concat());
                folder.insert(name, entry.unwrap_or_else(|why| Entry::Refused(why.to_string())));
            }
        }
    }
    Ok(Entry::Folder(folder))
}

fn link() -> Entry {
    Entry::Refused("it is a link, and links are not followed".into())
}

fn zipped(file: File) -> Result<Folder> {
    let zip = ZipArchive::new(BufReader::new(file))?;
    let code_page = code_page(zip.file_names_raw());
    let (listing, zip) = (zip.metadata(), Rc::new(RefCell::new(zip)));
    let mut top = Folder::new();
    for index in 0..listing.len() {
        let file = listing.entry(index)?;
        let has_guessed_name = str::from_utf8(file.name_raw()).is_err();
        let name = match code_page.filter(|_| has_guessed_name) {
            Some(code_page) => code_page.decode(file.name_raw()).0,
            None => file.name()?,
        };
        // PowerShell writes backslashes, in UTF-8. In a code page one can be half of a letter.
        let name = if has_guessed_name { name.into() } else { name.replace('\\', "/") };
        let entry = if name.ends_with('/') {
            Entry::Folder(Folder::new())
        } else if file.is_symlink() {
            link()
        } else {
            let date = file.last_modified().unwrap_or_default();
            let date = u32::from(date.datepart()) << 16 | u32::from(date.timepart());
            let (zip, size, checksum) = (zip.clone(), file.size(), file.crc32());
            Entry::Zipped { zip, index, size, checksum, date, has_guessed_name }
        };
        let path = name.split('/').filter(|part| !["", "."].contains(part));
        insert(&mut top, &Vec::from_iter(path), entry);
    }
    Ok(top)
}

/// The likeliest code page of the names that are not UTF-8. It is `None` if all their bytes are
/// letters in the zip format's own code page, 437, which Windows uses in the West.
fn code_page<'a>(names: impl Iterator<Item = &'a [u8]>) -> Option<&'static Encoding> {
    let names = Vec::from_iter(names.filter(|name| str::from_utf8(name).is_err())).join(&b' ');
    names.iter().find(|byte| !matches!(byte, 0..=0xA5 | 0xE1))?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&names, true);
    Some(detector.guess(None, Utf8Detection::Deny))
}

fn insert(mut folder: &mut Folder, path: &[&str], entry: Entry) {
    for (depth, &name) in path.iter().enumerate().take(DEEPEST) {
        if name == ".." {
            let why = "its path leads out of its folder".into();
            folder.insert(format!("../{}", path[depth + 1..].join("/")), Entry::Refused(why));
            return;
        }
        if is_litter(name) {
            return;
        }
        if depth + 1 == path.len() {
            folder.entry(name.into()).or_insert(entry);
            return;
        }
        match folder.entry(name.into()).or_insert(Entry::Folder(Folder::new())) {
            Entry::Folder(inner) if !is_bulk(&path[..=depth]) => folder = inner,
            _ => return,
        }
    }
}
