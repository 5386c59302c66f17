use super::*;
use crate::assignment::Lab;
use crate::grade::download::{Student, Work};
use crate::grade::judge::Verdict;

fn steps() -> [Step; 2] {
    [("step_1_a", true), ("step_2_b", false)]
        .map(|(name, counts)| Step { name: name.into(), counts })
}

fn record(name: &str, files: Sources) -> Record {
    let work = Work { files, other_package: None, is_partial: false, notes: Vec::new() };
    Record {
        outcomes: vec!["failed".into(), PASSED.into()],
        marks: Some((0, 1)),
        ..Record::new("001".into(), Student::called(name), Ok(work))
    }
}

fn main_rs(text: &str) -> Sources {
    Sources::from([("main.rs".into(), text.into())])
}

fn report(steps: &[Step], records: Vec<Record>) -> Report<'_> {
    let starter = Starter::new("grid_lab".into(), &embedded::files("grid_lab/starter", ""));
    Report::new(&Assignment::Lab(Lab::Grid), &starter, steps, records)
}

#[test]
fn a_name_is_no_formula_and_work_that_was_not_found_has_no_mark() {
    let student = Student { id: "@7".into(), late: true, ..Student::called("b") };
    let lost =
        Record { notes: vec!["Look.".into()], ..Record::new("".into(), student, Err("".into())) };
    let table = report(&steps(), vec![lost, record("=1+1, \"Zoë\"", main_rs(""))]).table().unwrap();
    assert_eq!(
        String::from_utf8(table).unwrap(),
        "\u{feff}submission,passed,total,step_1_a,step_2_b,id,late,note\n\
         \"'=1+1, \"\"Zoë\"\"\",0,1,failed,passed,,,\n\
         b,,1,,,'@7,late,Look.\n"
    );
}

#[test]
fn work_is_identical_whatever_its_comments_but_a_starter_is_not() {
    let folder = |name| source::under("", &embedded::files(name, ""));
    let records = vec![
        record("a", main_rs("fn main() { f(\"a//b\") }")),
        record("b", main_rs("// By B\r\nfn main() {\r\n\tf(\"a//b\")\r\n}")),
        record("c", main_rs("fn main() { f(\"a//c\") }")),
        record("d", folder("grid_lab/src")),
        record("e", folder("course/samples/grid_lab/blue/src")),
        record("f", folder("grid_lab/starter/src")),
        record("g", folder("grid_lab/starter/src")),
    ];
    let found =
        Vec::from_iter(report(&steps(), records).rows.into_iter().map(|it| it.identical_to));
    assert_eq!(found, ["b", "a", "", OURS, OURS, "", ""]);
}

#[test]
fn names_output_and_source_are_no_markup() {
    let record = record("<i>name", main_rs("</pre><u>"));
    let page = student_page("lab", &steps(), &record, &[Verdict::new("<q>", "</pre><s>")]);
    for (tag, escaped) in
        ["i", "u", "q", "s"].map(|it| (format!("<{it}>"), format!("&lt;{it}&gt;")))
    {
        assert!(page.contains(&escaped) && !page.contains(&tag), "{tag}");
    }
    let index = report(&steps(), vec![record]).index("grades.csv");
    assert!(index.contains("&lt;i&gt;name") && !index.contains("<i>"));
}
