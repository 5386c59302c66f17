use super::*;
use crate::assignment::Lab;
use crate::grade::download::{Student, Work};
use crate::grade::judge::StepResult;
use crate::grade::record::Marks;

fn steps() -> [ListedStep; 2] {
    [("step_1_a", true), ("step_2_b", false)]
        .map(|(name, counts)| ListedStep { name: name.into(), counts })
}

fn record(name: &str, files: Sources) -> Record {
    let work = Work { files, other_package: None, is_partial: false, notes: Vec::new() };
    let mut record = Record::new("001".into(), Student::called(name), Ok(work));
    record.outcomes = vec!["failed".into(), PASSED.into()];
    record.marks = Some(Marks { passed: 0, total: 1, credit: 0.25 });
    record
}

fn main_rs(text: &str) -> Sources {
    Sources::from([("main.rs".into(), text.into())])
}

fn report<'a>(steps: &'a [ListedStep], records: &'a [Record]) -> Report<'a> {
    let starter = Starter::new("grid_lab".into(), &embedded::files("grid_lab/starter", ""));
    Report::new(&Assignment::Lab(Lab::Grid), &starter, steps, records)
}

#[test]
fn a_name_is_no_formula_and_work_that_was_not_found_has_no_mark() {
    let student = Student { id: "@7".into(), late: true, ..Student::called("b") };
    let mut lost = Record::new("002".into(), student, Err("".into()));
    lost.notes.push("Look.".into());
    let table = report(&steps(), &[record("=1+1, \"Zoë\"", main_rs("")), lost]).table().unwrap();
    assert_eq!(
        String::from_utf8(table).unwrap(),
        "\u{feff}submission,passed,total,step_1_a,step_2_b,percent,id,late,note,page\n\
         \"'=1+1, \"\"Zoë\"\"\",0,1,failed,passed,25,,,,students/001.html\n\
         b,,1,,,,'@7,late,Look.,students/002.html\n"
    );
}

#[test]
fn work_is_identical_whatever_its_comments_but_a_starter_is_not() {
    let folder = |name| source::under("", &embedded::files(name, ""));
    let records = vec![
        record("a", main_rs("fn main() { f(\"a//b\") }")),
        record(
            "b",
            main_rs("//! By B\r\n/// Runs.\r\nfn main() { /* a\r\nb */\r\n\tf(\"a//b\")\r\n}"),
        ),
        record("c", main_rs("fn main() { f(\"a// b\") }")),
        record("d", folder("grid_lab/src")),
        record("e", folder("course/samples/grid_lab/blue/src")),
        record("f", folder("grid_lab/starter/src")),
        record("g", folder("grid_lab/starter/src")),
    ];
    let found =
        Vec::from_iter(report(&steps(), &records).rows.into_iter().map(|it| it.identical_to));
    assert_eq!(found, ["b", "a", "", OURS, OURS, "", ""]);
}

#[test]
fn names_output_and_source_are_no_markup() {
    let mut record = record("<i>name", main_rs("</pre><u>"));
    record.reason = "<s>".into();
    let page = student_page("lab", &steps(), &record, &[StepResult::new("<q>", "", "</pre><s>")]);
    for (tag, escaped) in
        ["i", "u", "q", "s"].map(|it| (format!("<{it}>"), format!("&lt;{it}&gt;")))
    {
        assert!(page.contains(&escaped) && !page.contains(&tag), "{tag}");
    }
    let index = report(&steps(), &[record]).index("grades.csv");
    assert!(index.contains("&lt;i&gt;name") && !index.contains("<i>"));
    assert!(index.contains("&lt;s&gt;") && !index.contains("<s>"));
}

#[test]
fn a_hidden_play_is_summed_up_only_if_no_other_explains_the_failure() {
    let names = ["step_1_a", "step_2_b", "step_3_hidden_c", "step_4_hidden_d"];
    let steps = names.map(|name| ListedStep { name: name.into(), counts: true });
    let shown = |passes: [bool; 4]| {
        let result = |(name, passes): (&str, bool)| match passes {
            true => StepResult { pictures: vec![Vec::new()], ..StepResult::new(PASSED, "", "") },
            false => StepResult {
                html: format!("<i>{name}</i>"),
                ..StepResult::new("failed", name, name)
            },
        };
        let results = Vec::from_iter(names.into_iter().zip(passes).map(result));
        let page = student_page("game.py", &steps, &record("a", main_rs("")), &results);
        let reports = Vec::from_iter(names.into_iter().filter(|name| page.contains(name)));
        (reports, page.matches("<details open").count(), page.matches("<img").count())
    };
    assert_eq!(shown([false, false, false, true]), (vec![names[0], names[1]], 1, 0));
    assert_eq!(shown([true, true, false, false]), (vec![names[2]], 0, 2));
}
