//! How the work is found among one student's files.

use super::*;

#[test]
fn only_the_sources_of_a_whole_project_are_taken() {
    let project = zip(&[
        ("x/Cargo.toml", b"[package]\nname = \"lab\""),
        ("x/src/main.rs", RIGHT),
        ("x/src/target/mod.rs", CELL),
        ("x/src/words.txt", b"words"),
        ("x/src/.DS_Store", b""),
        ("x/target/debug/build/main.rs", OTHER),
        ("x/libraries/graphics/src/lib.rs", OTHER),
        ("x/tests/steps/main.rs", OTHER),
        ("x/examples/cells.rs", OTHER),
        ("__MACOSX/x/src/._main.rs", b"\0"),
    ]);
    let expected = [("main.rs", RIGHT), ("target/mod.rs", CELL), ("words.txt", b"words")];
    assert_has(&work(&[("deep/er/outer.ZIP", &zip(&[("inner.zip", &project)]))]), &expected);
}

#[test]
fn loose_files_get_the_names_that_the_compiler_looks_for() {
    let expected = [("cell.rs", CELL), ("main.rs", RIGHT)];
    for files in [
        &[("Cell.rs", CELL), ("Main.RS", RIGHT)][..],
        &[("cell (1).rs", CELL), ("main.rs.txt", RIGHT)],
        &[("a_cell.rs", CELL), ("aP2.rs", RIGHT), ("cells.rs", OTHER)],
        &[("cell.rs", CELL), ("main.rs", OTHER), ("main-10.rs", RIGHT), ("main-9.rs", OTHER)],
        &[("source/cell.rs", CELL), ("source/main.rs", RIGHT), ("notes/scrap.rs", b"fn f() {}")],
    ] {
        assert_has(&work(files), &expected);
    }
    let nested = [("main.rs", &b"mod cell; fn main() {}"[..]), ("cell/mod.rs", CELL)];
    assert_has(&work(&nested), &[nested[1], nested[0]]);
    assert_has(&work(&[("cell.rs", RIGHT)]), &[("main.rs", RIGHT)]);
    assert_has(&work(&[("a.rs", CELL)]), &[("a.rs", CELL)]);
}

#[test]
fn in_a_src_folder_main_rs_is_the_program() {
    let files = work(&[("src/main.rs", RIGHT), ("src/main (1).rs", OTHER)]).unwrap().files;
    assert_eq!(files["main.rs"], RIGHT);
}

#[test]
fn the_real_work_is_taken_beside_a_starter_or_a_copy() {
    let older = b"fn main() {\r\n    todo!(\"all\");\r\n    todo!()\r\n}";
    let manifest = &b"[package]\nname = \"another_lab\""[..];
    for beside in [
        &[("a/src/main.rs", STARTER_MAIN), ("a/src/cell.rs", STARTER_CELL)][..],
        &[("a/src/main.rs", b"// Another hint.\r\nfn main() {\r\n    todo!(\"main\")\r\n}")],
        &[("a/src/main.rs", older)],
        &[("a/src/main.rs", OTHER), ("a/Cargo.toml", manifest)],
        &[("main.rs", RIGHT)],
    ] {
        assert_has(&work(&[beside, &[("z/src/main.rs", RIGHT)]].concat()), &[("main.rs", RIGHT)]);
    }
    for place in ["aP2.rs", "src/aP2.rs"] {
        assert_has(&work(&[("src/main.rs", STARTER_MAIN), (place, RIGHT)]), &[("main.rs", RIGHT)]);
    }
    let alone = work(&[("src/main.rs", STARTER_MAIN)]).unwrap();
    assert_eq!(alone.notes, ["This is the untouched starter."]);
}

#[test]
fn a_person_is_told_what_to_look_at() {
    let starter = ("src/main.rs", STARTER_MAIN);
    for (files, words) in [
        (&[("essay.pdf", &b"%PDF"[..])][..], "No work was found, only essay.pdf."),
        (&[("v1/src/main.rs", OTHER), ("v2/src/main.rs", RIGHT)], "candidate: v1/src/, v2/src/."),
        (&[("a.rs", OTHER), ("main.rs", RIGHT)], "candidate: a.rs, main.rs."),
        (&[("work.zip", b"PK and no more")], "Couldn't read work.zip"),
        (&[starter, ("work.rar", b"Rar!")], "work.rar: only zips are unpacked"),
        (&[("target/debug/lab", b"")], "Nothing was handed in."),
    ] {
        assert_problem(&work(files), words);
    }
}

#[test]
fn paths_that_climb_out_of_a_zip_are_not_read() {
    let climbing = [("../../evil.rs", OTHER), ("src/../../evil.rs", OTHER), ("..\\evil.rs", OTHER)];
    let files = [&climbing[..], &[("/src\\main.rs", RIGHT), ("src/C:evil.rs", CELL)]].concat();
    let found = work(&[("work.zip", &zip(&files))]);
    assert_has(&found, &[("C_evil.rs", CELL), ("main.rs", RIGHT)]);
    assert_problem(&work(&[("work.zip", &zip(&climbing))]), "leads out of its folder");
}

#[test]
fn a_students_links_are_not_followed() {
    let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("src/main.rs", "../../b/main.rs", SimpleFileOptions::default()).unwrap();
    assert_problem(&work(&[("x.zip", &linked.finish().unwrap().into_inner())]), "it is a link");

    #[cfg(unix)]
    {
        let dir = tempfile::tempdir().unwrap();
        write(dir.path(), &[("a/notes.txt", b""), ("b/src/main.rs", RIGHT)]);
        std::os::unix::fs::symlink("../b/src", dir.path().join("a/src")).unwrap();
        std::os::unix::fs::symlink("b", dir.path().join("c")).unwrap();
        let found = find(dir.path());
        assert_problem(&found[0].1, "it is a link");
        assert_eq!(students(&found[1..]), ["b|||", "c|||"]);
    }
}

#[test]
fn bombs_are_refused() {
    let large = zip(&[("src/main.rs", &vec![b' '; (20 << 20) + 1])]);
    assert_problem(&work(&[("work.zip", &large)]), "larger than 20 MiB");
    let nested = (0..25).fold(zip(&[("main.rs", RIGHT)]), |inner, _| zip(&[("x.zip", &inner)]));
    assert_problem(&work(&[("work.zip", &nested)]), "may have 20 zips");
}
