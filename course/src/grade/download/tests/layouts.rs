//! How a class is divided among its students.

use super::*;

#[test]
fn moodle() {
    let project = zip(&[("project/src/main.rs", RIGHT)]);
    let found = class(&[
        ("Élève A_11_assignsubmission_file/work.zip", &project),
        ("Élève A_11_assignsubmission_onlinetext/onlinetext.html", b"Here it is."),
        ("Student B_12_assignsubmission_file_/src/main.rs", RIGHT),
        ("Student B_13_assignsubmission_file_bP2.rs", RIGHT),
        ("__MACOSX/Student B_13_assignsubmission_file_bP2.rs", b"\0"),
    ]);
    let expected =
        ["Élève A_11|Élève A|11|", "Student B_12|Student B|12|", "Student B_13|Student B|13|"];
    assert_eq!(students(&found), expected);
}

#[test]
fn canvas() {
    let project = zip(&[("src/main.rs", RIGHT)]);
    let found = class(&[
        ("astudent_101_999_main.rs", OTHER),
        ("astudent_LATE_101_1000_main-1.rs", RIGHT),
        ("bstudent_102_1001_lab_1_2_final-3.zip", &project),
        ("bstudent_102_1001_lab_1_2_final-3/src/main.rs", RIGHT),
        ("bstudent_102_text.html", b"Here it is."),
    ]);
    assert_eq!(students(&found), ["astudent_101|astudent|101|late", "bstudent_102|bstudent|102|"]);
}

#[test]
fn canvas_with_a_uuid_or_with_no_names() {
    let found = class(&[
        ("a_1_8_cell-0f8fad5b-d9cb-469f-a165-708677289501.rs", CELL),
        ("a_1_9_main-7c9e6679-7425-40de-944b-e07fc1f90ae7.rs", RIGHT),
        ("LATE_anon_x7Qb2_10_cell.rs", CELL),
        ("LATE_anon_x7Qb2_11_main-2.rs", RIGHT),
        ("anon_12345_12_cell.rs", CELL),
        ("anon_12345_13_main.rs", RIGHT),
    ]);
    let ids = Vec::from_iter(found.iter().map(|(it, _)| (&it.id[..], it.late)));
    assert_eq!(ids, [("1", false), ("anon_12345", false), ("anon_x7Qb2", true)]);
    found.iter().for_each(|(_, work)| assert_has(work, &[("cell.rs", CELL), ("main.rs", RIGHT)]));
}

#[test]
fn names_in_a_windows_code_page_are_read() {
    use encoding_rs::{IBM866, SHIFT_JIS, WINDOWS_1252};
    // The second byte of 表 is a backslash.
    for (names, code_page) in [
        (["表の学生いち", "表の学生に"], Some(SHIFT_JIS)),
        (["Студент Второй", "Студент Первый"], Some(IBM866)),
        (["Élève Deuxième", "Élève Première"], Some(WINDOWS_1252)),
        (["Schüler A", "Schüler B"], None),
    ] {
        let raw = names.map(|name| match code_page {
            Some(code_page) => code_page.encode(name).0.into_owned(),
            None => name.chars().map(|it| if it == 'ü' { 0x81 } else { it as u8 }).collect(),
        });
        let blanks = [0, 1].map(|it| ["@", "#"][it].repeat(raw[it].len()));
        let paths = blanks.clone().map(|blank| blank + "/src/main.rs");
        let mut bytes = zip(&[(&paths[0], RIGHT), (&paths[1], RIGHT)]);
        for (blank, raw) in blanks.iter().zip(&raw) {
            while let Some(at) = bytes.windows(raw.len()).position(|it| it == blank.as_bytes()) {
                bytes[at..][..raw.len()].copy_from_slice(raw);
            }
        }
        let found = find_among(&[("class.zip", &bytes)], "class.zip");
        assert_eq!(students(&found), names.map(|name| format!("{name}|||")));
    }
}

#[test]
fn each_row_says_so_if_gradescopes_list_does_not_name_it() {
    for (list, words) in [("submission_9: [", "could not be read"), ("Not a list", "lacks it")] {
        let found = class(&[
            ("export/submission_metadata.yml", list.as_bytes()),
            ("export/submission_8/main.rs", RIGHT),
            ("export/submission_9/main.rs", RIGHT),
        ]);
        assert_eq!(students(&found), ["submission_8|||", "submission_9|||"]);
        assert!(found.iter().all(|(_, work)| work.as_ref().unwrap().notes[0].contains(words)));
    }
}

#[test]
fn blackboard() {
    let found = class(&[
        ("Lab_1_a_s_attempt_2026-09-30-23-59-59_old.rs", OTHER),
        (
            "Lab_1_a_s_attempt_2026-10-01-08-00-00.txt",
            b"Name: Student A (a_s)\r\nAssignment: Lab_1",
        ),
        ("Lab_1_a_s_attempt_2026-10-01-08-00-00_main.rs", RIGHT),
        ("Lab_1_b_s_attempt_2026-09-01-08-00-00.txt", b"Name: Student B (b_s)\n"),
        ("Lab_1_b_s_attempt_2026-09-01-08-00-00_x.zip", &zip(&[("main.rs", RIGHT)])),
    ]);
    assert_eq!(students(&found), ["Lab_1_a_s|Student A|a_s|", "Lab_1_b_s|Student B|b_s|"]);
    assert_eq!(found[0].1.as_ref().unwrap().notes, ["This is the latest of 2 attempts."]);
}

#[test]
fn github_classroom() {
    let found = class(&[
        ("lab-1-submissions/lab-1-student-a/src/main.rs", RIGHT),
        ("lab-1-submissions/lab-1-student-a/.git/main.rs", OTHER),
        ("lab-1-submissions/lab-1-b/src/main.rs", RIGHT),
    ]);
    assert_eq!(students(&found), ["lab-1-b||b|", "lab-1-student-a||student-a|"]);
}

#[test]
fn gradescope() {
    let list = "---\n\
        submission_9:\n  :submitters:\n  - :name: Student A\n    :sid: '007'\n\
        submission_10:\n  :submitters:\n  - :name: Student A\n    :sid: '007'\n\
        submission_11:\n  :submitters:\n  - :name: \"\\xC9l\\xE8ve B\"\n    :sid: 8\n  \
        - :name: Student C\n    :sid:\n    :email: c@example.com\n";
    let found = class(&[
        ("assignment_5_export/submission_metadata.yml", list.as_bytes()),
        ("assignment_5_export/submission_9/old.rs", OTHER),
        ("assignment_5_export/submission_10/main.rs", RIGHT),
        ("assignment_5_export/submission_11/src/main.rs", RIGHT),
    ]);
    let expected = [
        "submission_10|Student A|007|",
        "submission_11|Student C|c@example.com|",
        "submission_11|Élève B|8|",
    ];
    assert_eq!(students(&found), expected);
}

#[test]
fn folders_zips_and_files_with_the_students_names() {
    let found = class(&[
        ("a.zip", &zip(&[("src/main.rs", RIGHT)])),
        ("a/src/main.rs", RIGHT),
        ("bP2.rs", RIGHT),
        ("group_1_2_c/lab_1_2_final.rs", RIGHT),
        ("group_1_2_d/lab_1_2_final.rs", RIGHT),
        ("Thumbs.db", b""),
    ]);
    assert_eq!(students(&found), ["a|||", "bP2|||", "group_1_2_c|||", "group_1_2_d|||"]);
}

#[test]
fn a_download_is_found_in_whatever_holds_it() {
    let moodle = [("A_1_assignsubmission_file/main.rs", RIGHT)];
    let plain = [("class/a/src/main.rs", RIGHT), ("class/b/src/main.rs", RIGHT)];
    assert_eq!(students(&find_among(&[("x/y.zip", &zip(&moodle))], "")), ["A_1|A|1|"]);
    assert_eq!(students(&class(&[("y.zip", &zip(&moodle))])), ["A_1|A|1|"]);
    assert_eq!(students(&find_among(&[("y.zip", &zip(&plain))], "y.zip")), ["a|||", "b|||"]);
    let named_for_the_lab = zip(&[("lab/a/main.rs", RIGHT), ("lab/b/main.rs", RIGHT)]);
    assert_eq!(students(&find_among(&[("y.zip", &named_for_the_lab)], "y.zip")), ["a|||", "b|||"]);
    let with_out = [plain[0], ("class/out/students/001-a.html", b"")];
    assert_eq!(students(&find_among(&with_out, "class")), ["a|||"]);
}

#[test]
fn one_student_has_the_row_that_they_have_in_their_class() {
    let project = zip(&[("hw/my project/src/main.rs", RIGHT), ("hw/report.pdf", b"")]);
    for (file, path, expected) in [
        (("late/a/src/main.rs", RIGHT), "late", "a|||"),
        (("late/a/src/main.rs", RIGHT), "late/a", "a|||"),
        (("late/a/src/main.rs", RIGHT), "late/a/src", "a|||"),
        (("late/a/src/main.rs", RIGHT), "late/a/src/main.rs", "a|||"),
        (("a/lab/src/main.rs", RIGHT), "a", "a|||"),
        (("a/lab/src/main.rs", RIGHT), "a/lab", "a|||"),
        (("a/main-1.rs", RIGHT), "a", "a|||"),
        (("lab/a/src/main.rs", RIGHT), "lab", "a|||"),
        (("a.rs", RIGHT), "a.rs", "a|||"),
        (("a.zip", &project), "a.zip", "a|||"),
        (("a/lab.zip", &project), "a", "a|||"),
        (("late/a.zip", &project), "late", "a|||"),
        (("a_LATE_1_2_x.zip", &project), "a_LATE_1_2_x.zip", "a_1|a|1|late"),
        (("A_1_assignsubmission_file/x/y.rs", RIGHT), "A_1_assignsubmission_file", "A_1|A|1|"),
    ] {
        assert_eq!(students(&find_among(&[file], path)), [expected], "{path}");
    }
}
