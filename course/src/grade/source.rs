//! What can be told about Rust files without compiling them.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use regex_lite::Regex;

use crate::disk::hash;
use crate::start::Files;

pub const MAIN: &str = "main.rs";
pub const LIB: &str = "lib.rs";

/// The files of a `src` folder, by their paths within it.
pub type Sources = BTreeMap<String, Vec<u8>>;

/// What a student was given.
pub struct Starter {
    pub package: String,
    pub src: Sources,
    /// The names of the files in its `examples` folder.
    pub examples: Vec<String>,
    /// The types and functions that its library exports, which the steps may call.
    pub items: Vec<String>,
    codes: Vec<String>,
}

impl Starter {
    pub fn new(package: String, started: &Files) -> Starter {
        let (src, mut items) = (under("src", started), Vec::new());
        if src.contains_key(LIB) {
            let item = pattern(r"(?m)^pub (?:fn|struct) (\w+)");
            for bytes in src.values() {
                items.extend(item.captures_iter(&text(bytes)).map(|found| found[1].to_string()));
            }
        }
        let examples = under("examples", started).into_keys().collect();
        let codes = src.values().map(|bytes| code(bytes)).collect();
        Starter { package, src, examples, items, codes }
    }

    /// Whether this is one of its files, but for comments and spacing.
    pub fn has(&self, bytes: &[u8]) -> bool {
        self.codes.contains(&code(bytes))
    }

    /// The Rust files in which the student has written.
    pub fn written<'a>(&self, files: &'a Sources) -> impl Iterator<Item = &'a [u8]> {
        rust(files).filter(|bytes| !self.has(bytes))
    }

    /// Whether as much is left to do in these files as in the starter.
    pub fn has_all_todos(&self, files: &Sources) -> bool {
        let todos = |files| rust(files).map(|it| code(it).matches("todo!(").count()).sum::<usize>();
        todos(files) >= todos(&self.src).max(1)
    }

    /// The same for works whose functions differ only in comments, spacing and the names of files.
    /// Work that was not begun has none.
    pub fn fingerprint(&self, files: &Sources) -> Option<u64> {
        let own = self.written(files).map(tokens);
        let codes = BTreeSet::from_iter(own.filter(|code| code.iter().any(|token| token == "fn")));
        (!codes.is_empty()).then(|| hash(codes))
    }
}

/// The files that lie in `folder`.
pub fn under(folder: impl AsRef<Path>, files: &Files) -> Sources {
    let inside = files.iter().filter_map(|(path, bytes)| {
        let name = path.strip_prefix(&folder).ok()?.to_string_lossy().replace('\\', "/");
        Some((name, bytes.clone()))
    });
    inside.collect()
}

/// The sources, as files of a crate.
pub fn in_src(sources: &Sources) -> Files {
    sources.iter().map(|(name, bytes)| (Path::new("src").join(name), bytes.clone())).collect()
}

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our own pattern is valid")
}

pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Whether the file has a function or a type of this name. Like [`modules`], this goes by lines,
/// since work must be found even if it is not Rust that can be parsed.
pub fn defines(bytes: &[u8], name: &str) -> bool {
    let text = text(bytes);
    text.lines().filter(|line| line.contains(name)).map(without_comment).any(|line| {
        let words = line.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        words.windows(2).any(|pair| ["fn", "struct"].contains(&pair[0]) && pair[1] == name)
    })
}

/// Each `name` of a `mod name;` in any of the files.
pub fn modules(files: &Sources) -> BTreeSet<String> {
    rust(files).flat_map(modules_of).collect()
}

pub fn modules_of(bytes: &[u8]) -> Vec<String> {
    static MODULE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bmod +(\w+) *;"));
    let text = text(bytes);
    let lines = text.lines().filter(|line| line.contains("mod ")).map(without_comment);
    lines.flat_map(|line| MODULE.captures_iter(line)).map(|found| found[1].into()).collect()
}

fn rust(files: &Sources) -> impl Iterator<Item = &[u8]> {
    files.iter().filter(|(name, _)| name.ends_with(".rs")).map(|(_, bytes)| &bytes[..])
}

/// The file's tokens, which leave out its comments and its spacing. A file whose brackets or quotes
/// do not match has no tokens, and gives its words.
pub fn tokens(bytes: &[u8]) -> Vec<String> {
    let text = text(bytes).replace("\r\n", "\n");
    let Ok(stream) = text.parse::<TokenStream>() else {
        return text.split_whitespace().map(String::from).collect();
    };
    let (mut tokens, mut open) = (Vec::new(), vec![(stream.into_iter(), None)]);
    while let Some((rest, _)) = open.last_mut() {
        let Some(token) = rest.next() else {
            tokens.extend(open.pop().and_then(|(_, closing)| closing));
            continue;
        };
        match token {
            // A doc comment is read as `#[doc = "..."]`, or as `#![doc = "..."]`.
            TokenTree::Group(group) if is_doc(&group) => {
                while tokens.pop().is_some_and(|it| it != "#") {}
            }
            TokenTree::Group(group) => {
                let (opening, closing) = match group.delimiter() {
                    Delimiter::Brace => ("{", "}"),
                    Delimiter::Bracket => ("[", "]"),
                    _ => ("(", ")"),
                };
                tokens.push(opening.into());
                open.push((group.stream().into_iter(), Some(closing.into())));
            }
            other => tokens.push(other.to_string()),
        }
    }
    tokens
}

fn is_doc(group: &Group) -> bool {
    let start = || group.stream().into_iter().take(2).map(|token| token.to_string());
    group.delimiter() == Delimiter::Bracket && start().eq(["doc", "="])
}

/// The file without its `//` comments and its spacing. It is far quicker to get than its tokens.
fn code(bytes: &[u8]) -> String {
    text(bytes).lines().flat_map(|line| without_comment(line).split_ascii_whitespace()).collect()
}

fn without_comment(line: &str) -> &str {
    let is_in_string = |before: &str| before.matches('"').count() % 2 == 1;
    line.split_once("//")
        .map_or(line, |(before, _)| if is_in_string(before) { line } else { before })
}

/// Keeps [`Sources`] in JSON, which has no bytes.
pub mod stored {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{BTreeMap, Sources};

    pub fn serialize<S: Serializer>(files: &Sources, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(files.iter().map(|(name, bytes)| (name, BASE64_STANDARD.encode(bytes))))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Sources, D::Error> {
        let decode =
            |(name, text)| Ok((name, BASE64_STANDARD.decode(text).map_err(Error::custom)?));
        BTreeMap::<String, String>::deserialize(from)?.into_iter().map(decode).collect()
    }
}
