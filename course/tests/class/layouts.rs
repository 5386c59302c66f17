//! Right work gets full marks however it is packed, and a slip in packing is never a zero.

use super::*;

const GRID: &str = "grid_lab/src";
const STARTER: &str = "grid_lab/starter/src";

fn without(mut files: Files, end: &str) -> Files {
    files.retain(|(name, _)| !name.ends_with(end));
    files
}

/// A sample as a student would write it in one file, with nothing public.
fn in_one_file(lab: &str, sample: &str) -> String {
    let mut files = ours(&format!("course/samples/{lab}/{sample}/src"), "");
    files.sort();
    let text = String::from_utf8(files.into_iter().flat_map(|(_, bytes)| bytes).collect()).unwrap();
    let mut imports = Vec::new();
    let lines = text.lines().filter(|line| {
        let is_repeated = line.starts_with("use ") && imports.contains(line);
        imports.push(*line);
        !is_repeated && !line.starts_with("//!") && !line.starts_with(&format!("use {lab}::"))
    });
    Vec::from_iter(lines).join("\n").replace("pub ", "").replace(&format!("{lab}::"), "")
}

#[test]
#[ignore = "builds the libraries"]
fn five_systems_downloads_join_one_table() {
    let desk = Desk::new("systems", "grid_lab");
    let project = [
        ours(GRID, "hw/mine/src/"),
        ours(STARTER, "hw/grid_lab/src/"),
        file("hw/mine/target/debug/huge", vec![0; 21 << 20]),
        file("hw/mine/libraries/graphics/src/lib.rs", "fn main() {}"),
        file("__MACOSX/hw/mine/src/._main.rs", "\0"),
        file("../../../../../../escaped.rs", ""),
    ];
    let list = "submission_7:\n  :submitters:\n  - :name: '=Student G'\n    :sid: '70'\n";
    let resubmitted = ours(GRID, "cstudent_LATE_30_902_").into_iter();
    desk.put(&[
        zip(
            "moodle.zip",
            &[
                zip("Élève A_10_assignsubmission_file/hw.zip", &project),
                file("Élève A_10_assignsubmission_onlinetext/onlinetext.html", "Done."),
                file("Student B_20_assignsubmission_file/essay.pdf", "%PDF"),
            ],
        ),
        zip(
            "canvas.zip",
            &[
                ours(STARTER, "cstudent_30_901_"),
                resubmitted.map(|(name, bytes)| (name.replace(".rs", "-1.rs"), bytes)).collect(),
            ],
        ),
        zip(
            "blackboard.zip",
            &[
                file("Lab_d_attempt_2026-01-01-09-00-00_early.rs", "fn main() {}"),
                file("Lab_d_attempt_2026-01-02-09-00-00.txt", "Name: Student D (d)\n"),
                without(ours(GRID, "Lab_d_attempt_2026-01-02-09-00-00_"), "lib.rs"),
            ],
        ),
        ours("course/samples/grid_lab/blue/src", "lab-submissions/lab-e/src/"),
        ours("course/samples/grid_lab/blue/src", "lab-submissions/lab-f/old/src/"),
        ours(GRID, "lab-submissions/lab-f/new/src/"),
        zip(
            "gradescope.zip",
            &[
                file("assignment_1_export/submission_metadata.yml", list),
                ours(GRID, "assignment_1_export/submission_7/"),
            ],
        ),
    ]);
    let downloads =
        ["moodle.zip", "canvas.zip", "blackboard.zip", "lab-submissions", "gradescope.zip"];
    let printed = downloads.map(|download| desk.grade(download));
    assert!(printed[4].lines().last().unwrap().contains("2 rows have no mark"));
    assert_eq!(
        desk.marks("grades.csv"),
        [
            "Lab_d: full",
            "Student B_20: none",
            "cstudent_30: full",
            "lab-e: full",
            "lab-f: none",
            "submission_7: full",
            "Élève A_10: full",
        ]
    );
    assert!(desk.read("grades.csv").starts_with("\u{feff}submission,passed,total,"));
    let rows = desk.rows("grades.csv");
    for (submission, column, start) in [
        ("Élève A_10", "name", "Élève A"),
        ("Élève A_10", "identical_to", "our solution, submission_7"),
        ("Student B_20", "note", "No work was found, only essay.pdf"),
        ("cstudent_30", "late", "late"),
        ("Lab_d", "name", "Student D"),
        ("lab-e", "id", "e"),
        ("submission_7", "name", "'=Student G"),
    ] {
        assert!(rows[submission][column].starts_with(start), "{:?}", rows[submission]);
    }
    let page = desk.read("students/001-Élève-A-10.html");
    assert!(desk.read("index.html").contains("href=\"students/001-Élève-A-10.html\""));
    assert!(page.contains("src=\"data:image/png;base64,") && page.contains("pub struct Cell"));
    assert!(!page.contains("href=") && !page.contains("submission_7"));
    assert!(desk.dir.ancestors().all(|folder| !folder.join("escaped.rs").exists()));
}

#[test]
#[ignore = "builds the libraries"]
fn part_of_the_grid_lab_is_judged_on_all_that_it_can_be() {
    let desk = Desk::new("parts", "grid_lab");
    let single = in_one_file("grid_lab", "blue");
    let renamed = ours(GRID, "in/renamed/src/").into_iter().map(|(name, bytes)| {
        (name, String::from_utf8(bytes).unwrap().replace("grid_lab::", "my_grid::").into())
    });
    desk.put(&[
        file("in/one file/grid.rs", single.clone()),
        file("in/other names.rs", single.replace("get_rectangle", "rectangle")),
        without(without(ours(GRID, "in/only cell/"), "grid.rs"), "main.rs"),
        without(ours(GRID, "in/cell left out/src/"), "cell.rs"),
        renamed.collect(),
        file("in/renamed/Cargo.toml", "[package]\nname = \"my-grid\"\n"),
        ours(STARTER, "in/starter/src/"),
        ours(GRID, "in/typo/src/"),
        file("in/typo/src/main.rs", "fn main( {"),
        ours(GRID, "in/module left out/src/"),
        file("in/module left out/src/main.rs", "mod helpers; fn main() {}"),
    ]);
    desk.grade("in");
    assert_eq!(
        desk.marks("grades.csv"),
        [
            "cell left out: none",
            "module left out: none",
            "one file: full",
            "only cell: part",
            "other names: part",
            "renamed: full",
            "starter: zero",
            "typo: zero",
        ]
    );
}

#[test]
#[ignore = "builds the libraries"]
fn a_single_file_is_enough_for_the_other_labs() {
    for (lab, sample) in [("tictactoe_lab", "yellow"), ("tessellation_project", "table")] {
        let desk = Desk::new(lab, lab);
        desk.put(&[file("aP2.rs", in_one_file(lab, sample))]);
        desk.grade("aP2.rs");
        assert_eq!(desk.marks("grades.csv"), ["aP2: full"]);
    }
}
