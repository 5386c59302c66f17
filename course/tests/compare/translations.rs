//! Builds many Rust programs at the cost of one. Each is a module of a single executable, which
//! runs the module whose name it was started under.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::PathBuf;

use crate::{cargo, empty_folder, ends_with, program, repository, write};

/// Text that occurs once in a program, and what to put in its place.
pub type Edit = (&'static str, &'static str);

/// The right translation of `base`, with these edits.
pub fn edited(base: &str, edits: &[Edit]) -> String {
    let mut source = fs::read_to_string(program(&format!("{base}.rs"))).unwrap();
    for (old, new) in edits {
        assert_eq!(source.matches(old).count(), 1, "{old:?} must be once in {base}.rs");
        source = source.replace(old, new);
    }
    source
}

pub struct Translations(PathBuf);

impl Translations {
    /// `programs` are names, and sources with a `pub fn main`.
    pub fn build(group: &str, programs: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        let built = Translations(empty_folder(group));
        let (mut names, mut modules, mut arms) = (Vec::new(), String::new(), String::new());
        for (name, source) in programs {
            modules += &format!("#[path = {:?}] mod {name};\n", write(built.source(name), source));
            arms += &format!("{name:?} => {name}::main(),\n");
            names.push(name);
        }
        let main = format!(
            "{modules}
            fn main() {{
                let path = std::path::PathBuf::from(std::env::args().next().unwrap());
                match path.file_stem().unwrap().to_str().unwrap() {{ {arms} _ => panic!() }}
            }}"
        );
        let manifest = format!(
            "package = {{ name = {group:?}, edition = '2024' }}
            dependencies.classic-graphics.path = {:?}
            dependencies.classic-turtle.path = {:?}
            profile.dev.debug = false
            profile.dev.package.{group}.debug = 'line-tables-only'
            [workspace]",
            repository("graphics"),
            repository("turtle"),
        );
        write(built.0.join("src/main.rs"), main);
        write(built.0.join("Cargo.toml"), manifest);
        fs::copy(repository("Cargo.lock"), built.0.join("Cargo.lock")).unwrap();
        ends_with(0, cargo(&built.0).arg("build"));
        let all = crate::built().join("debug").join(group).with_extension(EXE_EXTENSION);
        for name in names {
            fs::hard_link(&all, built.program(name)).unwrap();
            // Beside a program, cargo lists its sources.
            let source = built.source(name).display().to_string().replace(' ', "\\ ");
            write(built.source(name).with_extension("d"), format!("{name}: {source}"));
        }
        built
    }

    pub fn source(&self, name: &str) -> PathBuf {
        self.0.join(name).join(name).with_extension("rs")
    }

    pub fn program(&self, name: &str) -> PathBuf {
        self.source(name).with_extension(EXE_EXTENSION)
    }

    /// The program's own folder, in which to compare it.
    pub fn folder(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }
}
