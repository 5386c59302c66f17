//! A program's source files, to quote them and to look for evidence in them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use graphics::canvas::record::SourceLine;

use crate::report::wording::plain;

/// The name and the text of each file.
#[derive(Default)]
pub struct Sources(pub Vec<(String, String)>);

impl Sources {
    /// Reads the files `named` from the first of `roots` that has them, and a Rust program's other
    /// files too, since a file that only prints is named by no call.
    pub fn find<'a>(roots: &[PathBuf], named: impl Iterator<Item = &'a str>) -> Sources {
        let find = |name: &str| roots.iter().map(|root| root.join(name)).find(|it| it.is_file());
        let mut names = BTreeMap::new();
        for name in BTreeSet::from_iter(named).into_iter().filter(|name| !is_library(name)) {
            names.extend(find(name).map(|path| (path, name.to_string())));
        }
        // A Python program that makes no call is named only among the roots.
        for root in roots.iter().filter(|root| root.extension().is_some_and(|it| it == "py")) {
            let name = root.file_name().unwrap_or_default().display().to_string();
            names.extend(root.is_file().then(|| (root.clone(), name)));
        }
        if names.keys().all(|path| is_rust(path)) {
            let mut others = Vec::from_iter(roots.iter().filter(|root| is_rust(root)).cloned());
            others.retain(|path| !is_library(&path.to_string_lossy()));
            if others.is_empty()
                && names.values().all(|name| name.starts_with("src") && !name.contains("bin"))
            {
                let src = find("src/main.rs").and_then(|main| fs::read_dir(main.parent()?).ok());
                others.extend(src.into_iter().flatten().flatten().map(|entry| entry.path()));
            }
            for path in others.into_iter().filter(|path| is_rust(path)) {
                let name = name_in_crate(&path);
                if !names.values().any(|known| Path::new(known).ends_with(&name)) {
                    names.entry(path).or_insert(name.display().to_string());
                }
            }
        }
        let read =
            |(path, name)| Some((name, String::from_utf8_lossy(&fs::read(path).ok()?).into()));
        Sources(names.into_iter().filter_map(read).collect())
    }

    pub fn text(&self, file: &str) -> &str {
        self.0.iter().find(|(name, _)| name == file).map_or("", |(_, text)| text)
    }

    pub fn line(&self, line: &SourceLine) -> Option<&str> {
        self.text(&line.file).lines().nth((line.line as usize).checked_sub(1)?)
    }

    /// The last line that has `words` in it.
    pub fn line_with(&self, words: &str) -> Option<SourceLine> {
        self.0.iter().find_map(|(file, text)| {
            let (line, _) =
                (1..).zip(text.lines()).filter(|(_, code)| code.contains(words)).last()?;
            Some(SourceLine { file: file.clone(), line })
        })
    }

    /// `FILE:LINE`, and what stands there if the file could be found.
    pub fn quote(&self, line: &SourceLine) -> String {
        match self.line(line) {
            Some(code) => format!("{line}: {}", plain(code.replace('\t', " ").trim())),
            None => line.to_string(),
        }
    }

    /// Every line, without its comment.
    pub fn code(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|(name, text)| {
            let comment = if is_rust(name.as_ref()) { "//" } else { "# " };
            text.lines().map(move |line| line.split_once(comment).map_or(line, |(code, _)| code))
        })
    }

    /// How many lines of code have `words` in them.
    pub fn count(&self, words: &str) -> usize {
        self.code().filter(|line| line.contains(words)).count()
    }

    pub fn has(&self, words: &str) -> bool {
        self.count(words) > 0
    }

    pub fn has_map(&self) -> bool {
        self.has("HashMap") || self.has("HashSet")
    }

    pub fn is_python(&self) -> bool {
        self.0.iter().any(|(name, _)| !is_rust(name.as_ref()))
    }
}

fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "rs")
}

/// Such as `src/bin/game.rs`.
fn name_in_crate(path: &Path) -> PathBuf {
    let src = path.ancestors().take(4).find(|folder| folder.ends_with("src"));
    let outside = src.unwrap_or(path).parent().unwrap_or(path);
    path.strip_prefix(outside).unwrap_or(path).into()
}

/// Whether a file belongs to a library, where a student has nothing to mend.
pub fn is_library(file: &str) -> bool {
    const FOLDERS: [&str; 6] = [
        "/graphics/src/",
        "/turtle/src/",
        "/registry/src/",
        "/library/core/",
        "/library/std/",
        "/library/alloc/",
    ];
    if !file.ends_with(".rs") || file.ends_with("main.rs") || file.starts_with("src") {
        return false;
    }
    let file = format!("/{}", file.replace('\\', "/"));
    FOLDERS.iter().any(|folder| file.contains(folder))
}
