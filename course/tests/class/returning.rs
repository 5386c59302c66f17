//! Marks and pages go back to the system that the work came from.

use std::io::Read;

use zip::ZipArchive;

use super::*;

#[test]
#[ignore = "builds the libraries"]
fn each_system_gets_its_marks_and_each_student_their_own_page() {
    let desk = Desk::new("returning", "grid_lab");
    let worksheet = |a, b| {
        format!(
            "Identifier,Full name,Status,Grade,Maximum Grade\n\
             Participant 1,Student A,Submitted,{a},20.00\n\
             Participant 2,Student A,Submitted,{b},20.00\n"
        )
    };
    let export = |c| format!("Student,ID,Section,Lab (9)\n Points Possible,,,3.00\nC,1,S,{c}\n");
    desk.put(&[
        ours("grid_lab/src", "moodle/Student A_1_assignsubmission_file/"),
        ours("grid_lab/starter/src", "moodle/Student A_2_assignsubmission_file/"),
        file("moodle/Student A_2_assignsubmission_file/main.rs", "fn main() { let x: u8 = 0.5; }"),
        file("moodle/worksheet.csv", worksheet("", "")),
        ours("grid_lab/src", "canvas/7_LATE_1_55_"),
        file("export.csv", export("")),
    ]);
    printed_by(desk.command("moodle").args(["--gradebook", "moodle/worksheet.csv"]));
    assert_eq!(desk.read("gradebook.csv"), worksheet("20", "0"));
    assert!(desk.read("index.html").contains("mismatched types, at src/main.rs:1"));
    printed_by(desk.command("canvas").args(["--gradebook", "export.csv"]));
    assert_eq!(desk.read("gradebook.csv"), export("3"));
    assert!(desk.grade("canvas").contains("gradebook.csv is from an earlier run"));

    let feedback = fs::File::open(desk.dir.join("out/feedback.zip")).unwrap();
    let mut feedback = ZipArchive::new(feedback).unwrap();
    assert_eq!(feedback.len(), 3);
    for (name, submission, heading) in [
        ("Student A_1_assignsubmission_file/feedback.html", "Student A_1", "Student A (1)"),
        ("Student A_2_assignsubmission_file/feedback.html", "Student A_2", "Student A (2)"),
        ("1_55_feedback.html", "7_1", "7 (1)"),
    ] {
        let mut page = String::new();
        feedback.by_name(name).unwrap().read_to_string(&mut page).unwrap();
        assert!(page == desk.page(submission) && page.contains(heading), "{name}");
    }
}
