//! Lists the files that `src/embedded.rs` puts into the program.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::{DirEntry, WalkDir};

const LIBRARIES: &[&str] = &["graphics", "turtle", "course/sights", "course/steps"];
const LABS: &[&str] = &["grid_lab", "tictactoe_lab", "tessellation_project"];
const OTHERS: &[&str] = &[
    "Cargo.lock",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "course/samples",
    "docs/from-python",
    "docs/from-python.md",
    "rustfmt.toml",
];

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let places = each(LIBRARIES, &["Cargo.toml", "src"])
        .chain(each(LABS, &["python", "src", "starter", "tests/steps"]))
        .chain(OTHERS.iter().map(PathBuf::from));
    let mut table = String::new();
    for place in places.map(|place| root.join(place)) {
        println!("cargo::rerun-if-changed={}", place.display());
        for entry in WalkDir::new(place).sort_by_file_name().into_iter().filter_entry(is_source) {
            let path = entry?.into_path();
            if path.is_file() {
                table += &format!("({:?}, include_bytes!({path:?})),\n", path.strip_prefix(&root)?);
            }
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("embedded.rs"), format!("&[{table}]"))?)
}

fn each(folders: &[&str], parts: &[&str]) -> impl Iterator<Item = PathBuf> {
    folders
        .iter()
        .flat_map(move |folder| parts.iter().map(move |part| Path::new(folder).join(part)))
}

/// Editors, file managers and Python leave files of their own in a clone.
fn is_source(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    !name.starts_with('.') && name != "__pycache__"
}
