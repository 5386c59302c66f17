//! The canvas keeps the layers that docs/architecture.md describes.

use std::fs;
use std::path::Path;

/// Each may import from itself and from those after it.
const LAYERS: [&str; 5] = ["widgets", "runtime", "backend", "files", "draw"];

fn check(path: &Path, allowed: &[&str]) {
    if path.is_dir() {
        return path.read_dir().unwrap().for_each(|entry| check(&entry.unwrap().path(), allowed));
    }
    let source = fs::read_to_string(path).unwrap();
    for import in source.split("crate::canvas::").skip(1) {
        let first = import.lines().next().unwrap();
        assert!(
            allowed.iter().any(|layer| first.starts_with(layer)),
            "{} uses canvas::{first}",
            path.display()
        );
    }
}

#[test]
fn a_layer_imports_only_from_those_below_it() {
    let canvas = Path::new(env!("CARGO_MANIFEST_DIR")).join("../graphics/src/canvas");
    for (index, layer) in LAYERS.iter().enumerate() {
        check(&canvas.join(layer), &LAYERS[index..]);
    }
}
