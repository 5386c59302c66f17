//! Makes a whole `src` folder of a student's work, with the starter's files for what is missing.

use super::download::Work;
use super::library;
use super::source::{self, LIB, MAIN, Sources, Starter};

/// One way to build the work.
pub struct Completed {
    pub src: Sources,
    /// What was added, in sentences.
    pub notes: Vec<String>,
}

/// The way to try first, and perhaps one to try if that does not build.
pub fn complete(work: &Work, starter: &Starter) -> (Completed, Option<Completed>) {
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
        return (Completed { src, notes: supplied.iter().map(note).collect() }, None);
    };
    let mut with_library = src.clone();
    with_library.insert(library::STARTERS.into(), starter.src[LIB].clone());
    let lacking = starter.items.iter().filter(|item| !holds(&work.files[single], &src, item));
    let library =
        library::of(&work.files[single], &starter.package, &Vec::from_iter(lacking.cloned()));
    with_library.insert(LIB.into(), library.into());
    let made = format!("There was no {LIB}, so the steps called the functions in {single}.");
    let failed = format!(
        "There was no {LIB}, and the steps could not call the functions in {single}, so only its \
         program was judged."
    );
    (
        Completed { src: with_library, notes: vec![made] },
        Some(Completed { src, notes: vec![failed] }),
    )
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::embedded;

    fn completed(lab: &str, files: &[(&str, &str)]) -> Sources {
        let starter = Starter::new(lab.into(), &embedded::files(&format!("{lab}/starter"), ""));
        let files = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        complete(&Work { files, other_package: None, is_partial: false, notes: vec![] }, &starter)
            .0
            .src
    }

    #[test]
    fn only_files_that_the_compiler_would_miss_are_supplied() {
        let names = |lab, files| Vec::from_iter(completed(lab, files).into_keys());
        assert_eq!(names("tessellation_project", &[(MAIN, "fn main() {} // mod shapes;")]), [MAIN]);
        assert_eq!(names("tessellation_project", &[(MAIN, "mod shapes;")]), [MAIN, "shapes.rs"]);
        let files = [("cell/mod.rs", "pub struct Cell;")];
        assert_eq!(names("grid_lab", &files), ["cell/mod.rs", "grid.rs", LIB, MAIN]);
    }

    #[test]
    fn a_single_file_becomes_the_library_and_keeps_its_lines() {
        let single = "use grid_lab::{\n    Grid,\n};\nstruct Cell;\nfn main() {}\n";
        let src = completed("grid_lab", &[(MAIN, single)]);
        let library = source::text(&src[LIB]);
        assert_eq!(library.lines().nth(3), Some("pub struct Cell;"));
        assert!(library.ends_with("pub use starter_lib::{Grid};\n"));
        assert_eq!(src[MAIN], single.as_bytes());
    }
}
