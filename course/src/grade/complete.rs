//! Makes a whole `src` folder of a student's work, with the starter's files for what is missing.

use super::download::Work;
use super::source::{self, LIB, MAIN, Sources, Starter, pattern, without_comment};

/// One way to build the work.
pub struct Completed {
    pub src: Sources,
    /// What was added, in sentences.
    pub notes: Vec<String>,
}

/// The ways to try, of which the first that builds is graded. There is at least one.
pub fn complete(work: &Work, starter: &Starter) -> Vec<Completed> {
    let mut src = work.files.clone();
    let supplied = supply(&mut src, starter);
    if let Some(other) = &work.other_package
        && src.contains_key(LIB)
    {
        let alias = format!("\nextern crate {} as {other};\n", starter.package);
        src.entry(MAIN.into()).or_default().extend(alias.bytes());
    }
    let Some(single) = single_file(work, starter) else {
        let note = |name| format!("{name} was not handed in, so the starter's was used.");
        return vec![Completed { src, notes: supplied.iter().map(note).collect() }];
    };
    let mut with_library = src.clone();
    with_library.insert("starter_lib.rs".into(), starter.src[LIB].clone());
    with_library.insert(LIB.into(), library(&work.files[single], &src, starter).into());
    let made = format!("There was no {LIB}, so the steps called the functions in {single}.");
    let failed = format!(
        "There was no {LIB}, and the steps could not call the functions in {single}, so only its \
         program was judged."
    );
    vec![Completed { src: with_library, notes: vec![made] }, Completed { src, notes: vec![failed] }]
}

/// Adds the starter's files that the compiler would miss, and returns their names.
fn supply(src: &mut Sources, starter: &Starter) -> Vec<String> {
    let mut supplied = Vec::new();
    loop {
        let modules = source::modules(src);
        let is_needed = |name: &str| match name.strip_suffix(".rs") {
            Some("main" | "lib") => true,
            Some(it) => modules.contains(it) && !src.contains_key(&format!("{it}/mod.rs")),
            None => false,
        };
        let missing = starter.src.iter().find(|(it, _)| !src.contains_key(*it) && is_needed(it));
        let Some((name, bytes)) = missing else { return supplied };
        src.insert(name.clone(), bytes.clone());
        supplied.push(name.clone());
    }
}

/// The file that has what the steps expect in a library, if the work has no library.
fn single_file<'a>(work: &'a Work, starter: &Starter) -> Option<&'a str> {
    if work.files.contains_key(LIB) {
        return None;
    }
    let modules = source::modules(&work.files);
    let is_root = |name: &str| {
        let is_module = name.strip_suffix(".rs").is_none_or(|it| modules.contains(it));
        name == MAIN || !(is_module || name.contains('/') || starter.src.contains_key(name))
    };
    let found = work.files.iter().find(|(name, bytes)| {
        is_root(name) && starter.items.iter().any(|item| holds(bytes, &work.files, item))
    });
    found.map(|(name, _)| name.as_str())
}

/// Whether a file, or one of its modules, defines the item.
fn holds(root: &[u8], src: &Sources, item: &str) -> bool {
    let paths =
        source::modules_of(root).into_iter().flat_map(|it| [it.clone() + ".rs", it + "/mod.rs"]);
    source::defines(root, item)
        || paths.filter_map(|path| src.get(&path)).any(|bytes| source::defines(bytes, item))
}

/// A `lib.rs` that exports all that is in `single`, and takes the rest from the starter's.
fn library(single: &[u8], src: &Sources, starter: &Starter) -> String {
    let package = &starter.package;
    let text = source::text(single);
    // Line numbers must stay as they are, since a panic names them.
    let own_imports = pattern(&format!(r"(?m)^use {package}::[^;]*;"));
    let mut library = made_public(&own_imports.replace_all(&text, "/* $0 */"));
    library += &format!("extern crate self as {package};\n");
    for module in pattern(r"(?m)^(?:pub )?mod (\w+)").captures_iter(&text) {
        if !module[1].starts_with("test") {
            library += &format!("pub use self::{}::*;\n", &module[1]);
        }
    }
    let lacking = starter.items.iter().filter(|item| !holds(single, src, item));
    let lacking = Vec::from_iter(lacking.map(String::as_str)).join(", ");
    if !lacking.is_empty() {
        // With `path`, its modules are looked for beside it.
        library += "#[path = \"starter_lib.rs\"] mod starter_lib;\n";
        library += &format!("pub use starter_lib::{{{lacking}}};\n");
    }
    library
}

/// Puts `pub` before each item that starts a line, but for those of traits, which may not have it.
fn made_public(text: &str) -> String {
    let item = pattern(r"^(\s*)(?:pub\(\w+\) )?((?:fn|struct|enum|type|const|static|mod|trait) )");
    let of_trait = pattern(r"^\s*(impl\b.* for |(pub )?trait )");
    let (mut public, mut in_trait, mut depth) = (String::new(), false, 0);
    for line in text.lines() {
        if line.starts_with("use ") {
            public += "pub ";
        }
        public += &if in_trait { line.into() } else { item.replace(line, "${1}pub $2") };
        public += "\n";
        let line = without_comment(line);
        if in_trait || of_trait.is_match(line) {
            depth += line.matches('{').count() as i64 - line.matches('}').count() as i64;
            in_trait = depth > 0 || !line.contains('}');
        }
    }
    public
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::embedded;

    fn completed(lab: &str, files: &[(&str, &str)]) -> Vec<Completed> {
        let starter = Starter::new(lab.into(), &embedded::files(&format!("{lab}/starter"), ""));
        let files = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        complete(&Work { files, other_package: None, is_partial: false, notes: vec![] }, &starter)
    }

    #[test]
    fn only_files_that_the_compiler_would_miss_are_supplied() {
        let names = |lab, files| Vec::from_iter(completed(lab, files).remove(0).src.into_keys());
        assert_eq!(names("tessellation_project", &[(MAIN, "fn main() {} // mod shapes;")]), [MAIN]);
        assert_eq!(names("tessellation_project", &[(MAIN, "mod shapes;")]), [MAIN, "shapes.rs"]);
        let files = [("cell/mod.rs", "pub struct Cell;")];
        assert_eq!(names("grid_lab", &files), ["cell/mod.rs", "grid.rs", LIB, MAIN]);
    }

    #[test]
    fn a_single_file_becomes_the_library_and_keeps_its_lines() {
        let single = "use grid_lab::{\n    Grid,\n};\nstruct Cell;\nfn main() {}\n";
        let ways = completed("grid_lab", &[(MAIN, single)]);
        let library = source::text(&ways[0].src[LIB]);
        assert_eq!(library.lines().nth(3), Some("pub struct Cell;"));
        assert!(library.ends_with("pub use starter_lib::{Grid};\n"));
        assert_eq!(ways[0].src[MAIN], single.as_bytes());
    }

    #[test]
    fn the_methods_of_a_trait_are_left_as_they_are() {
        let text = "impl Drop for A\n{\n    fn drop(&mut self) {\n    }\n    fn b() {}\n}\n\
                    impl A {\n    fn c() {}\n    pub(crate) fn d() {}\n}\n";
        let expected = text.replace("fn c", "pub fn c").replace("pub(crate)", "pub");
        assert_eq!(made_public(text), expected);
    }
}
