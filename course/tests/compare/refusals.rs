//! What cannot be compared gets exit code 2, and the reason.

use std::sync::LazyLock;

use crate::translations::Translations;
use crate::{assert_says, compare, empty_folder, ends_with, program, write};

static BUILT: LazyLock<Translations> =
    LazyLock::new(|| Translations::build("refusals", [("empty", "pub fn main() {}".into())]));

#[test]
#[ignore = "needs Python"]
fn python_that_cannot_be_played() {
    for (source, words) in [
        ("import turtle\nif True print(1)", "SyntaxError"),
        ("import turtle\nimport no_such_module", "no_such_module"),
        ("import tkinter\ntkinter.Tk()", "Tk"),
        ("import turtle\nturtle.getcanvas().create_line(0, 0, 9, 9)", "Tk"),
        ("import turtle\nturtle.forward(int(input('How far? ')))", "--input"),
    ] {
        let folder = empty_folder("unplayable");
        let python = write(folder.join("broken.py"), source);
        let report = ends_with(2, &mut compare(&folder, &python, &BUILT.program("empty")));
        assert_says(&report, words);
        assert_says(&report, "broken.py:2");
    }
}

#[test]
#[ignore = "needs Python"]
fn rust_that_does_not_build() {
    let folder = empty_folder("unbuildable");
    write(folder.join("Cargo.toml"), "package = { name = 'a', edition = '2024' }\n[workspace]");
    write(folder.join("src/main.rs"), "fn main() {\n    let n: i32 = 1.5;\n}");
    let report = ends_with(2, &mut compare(&folder, &program("house.py"), &folder));
    assert_says(&report, "mismatched types");
    assert_says(&report, "main.rs:2");
}

#[test]
#[ignore = "needs Python"]
fn things_that_are_not_there() {
    let (folder, house, rust) =
        (empty_folder("absent"), program("house.py"), BUILT.program("empty"));
    write(folder.join("bad.script"), "click 1 1\nclack 2 2\n");
    let both = || compare(&folder, &house, &rust);
    for (command, words) in [
        (&mut compare(&folder, "absent.py".as_ref(), &rust), "absent.py"),
        (&mut compare(&folder, &house, "absent_crate".as_ref()), "absent_crate"),
        (&mut compare(&folder, &house, &program("house.rs")), "house.rs"),
        (both().args(["--script", "absent.script"]), "absent.script"),
        (both().args(["--script", "bad.script"]), "clack"),
        (both().args(["--input", "absent.input"]), "absent.input"),
        (both().env("PYTHON", "absent_python"), "absent_python"),
    ] {
        assert_says(&ends_with(2, command), words);
    }
}
