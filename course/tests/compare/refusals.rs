//! What cannot be compared gets exit code 2, and the reason.

use crate::pair::Pair;
use crate::{assert_says, compare, empty_folder, ends_with, program, write};

#[test]
#[ignore = "needs Python"]
fn python_that_cannot_be_played() {
    for (source, words) in [
        ("import turtle\nif True print(1)", "SyntaxError"),
        ("import turtle\nimport no_such_module", "no_such_module"),
        ("import tkinter\ntkinter.Tk()", "Tk"),
        ("import turtle\nturtle.getcanvas().create_line(0, 0, 9, 9)", "Tk"),
    ] {
        let pair = Pair::new("unplayable", source).script("");
        pair.against_python("print(1)").ends_with(2).says(words).says("game.py:2");
        let pair = pair.file("game.py", "print(1)");
        pair.against_python(source).ends_with(2).says(words).says("mine.py:2");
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
    let (folder, house) = (empty_folder("absent"), program("house.py"));
    write(folder.join("bad.script"), "click 1 1\nclack 2 2\n");
    let both = || compare(&folder, &house, &house);
    for (command, words) in [
        (&mut compare(&folder, "absent.py".as_ref(), &house), "absent.py"),
        (&mut compare(&folder, &house, "missing.py".as_ref()), "missing.py"),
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
