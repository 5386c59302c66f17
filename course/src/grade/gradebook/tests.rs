use super::*;
use crate::grade::record::Marks;

const MOODLE: &str = "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",Modified\n\
    \"Participant 1\",\"Élève A\",Submitted,,20.00,\"Monday, 5 January\"\n\
    \"Participant 2\",\"Student B\",Submitted,,20.00,-\n\
    \"Participant 3\",\"Student B\",None,,20.00,-\n\
    \"Participant 4\",\"Student D\",Submitted,7.50,20.00,-\n\
    \"Participant 5\",\"Student E\",Submitted,,20.00,-\n";
const CANVAS: &str = "Student,ID,SIS Login ID,Section,Lab 1 (71),Lab 2 (72),Current Score\n\
    ,,,,,Manual Posting,\n    \
    Points Possible,,,,5.00,\"1,000.00\",(read only)\n\
    \"A, Student\",1,007,S,4.00,,80.00\n\
    \"B, Student\",2,1,S,,EX,\n";

/// A student of `system` who has passed so many of three steps.
fn record(system: &str, name: &str, id: &str, passed: Option<usize>) -> Record {
    let key = format!("{system}/{id}");
    let student =
        Student { key: key.clone(), name: name.into(), id: id.into(), ..Student::default() };
    let mut record = Record::new(key, student, Err(String::new()));
    record.marks = passed.map(|passed| Marks { passed, total: 3, credit: 0.0 });
    record
}

fn moodle_class() -> Vec<Record> {
    vec![
        record("moodle", "Élève A", "1", Some(3)),
        record("moodle", "Student B", "2", Some(1)),
        record("moodle", "Student D", "4", Some(0)),
        record("moodle", "Student E", "5", None),
        record("moodle", "Student B", "6", Some(2)),
        record("canvas", "Student B", "3", Some(2)),
    ]
}

/// The new file, and what is said of it.
fn fill(
    file: impl AsRef<[u8]>,
    heading: Option<&str>,
    class: &[Record],
) -> Result<(String, String)> {
    let path = tempfile::NamedTempFile::new()?.into_temp_path();
    std::fs::write(&path, file)?;
    let filled = Gradebook::read(&path, heading)?.fill(class)?;
    Ok((String::from_utf8(filled.csv)?, filled.remarks.join("\n")))
}

fn column(csv: &str, index: usize) -> Vec<String> {
    csv::Reader::from_reader(csv.as_bytes()).records().map(|it| it.unwrap()[index].into()).collect()
}

#[test]
fn moodle_is_matched_by_id_and_keeps_all_that_it_had() {
    let (csv, said) = fill(MOODLE, None, &moodle_class()).unwrap();
    assert_eq!(column(&csv, 3), ["20", "6.67", "", "7.50", ""]);
    assert!([0, 1, 2, 4, 5].iter().all(|&index| column(&csv, index) == column(MOODLE, index)));
    for (heading, students) in [
        (KEPT, "Student D (4) has 7.50, and the grades give 0"),
        (UNMARKED, "Student E (5)"),
        (NO_WORK, "Student B (3)"),
        (NO_ROW, "Student B (6)\n  Student B (3)"),
    ] {
        assert!(said.contains(&format!("{heading}\n  {students}")), "{said}");
    }
}

#[test]
fn a_file_that_has_been_through_excel_gives_the_same() {
    let with = |separator| MOODLE.replace(',', separator).replace(&format!("{separator} 5"), ", 5");
    let utf_16 = Vec::from_iter(with("\t").encode_utf16().flat_map(u16::to_le_bytes));
    let titled = MOODLE.replace('\u{feff}', "\u{feff}Lab 1,,,,,\n\n") + ",,,,,\n";
    let european = with(";").replace("20.00", "20").replace("7.50", "7,50").replace('\n', "\r\n");
    let clean = fill(MOODLE, None, &moodle_class()).unwrap();
    for file in [utf_16, titled.into(), european.into()] {
        let (csv, said) = fill(file, None, &moodle_class()).unwrap();
        assert_eq!(
            (csv.replace(",20,\"M", ",20.00,\"M").replace(",20,-", ",20.00,-"), said),
            clean
        );
    }
}

#[test]
fn a_column_that_the_instructor_has_added_is_not_taken_for_the_maximum() {
    let file = "Identifier,Full name,Grade,Style,Maximum Grade\nParticipant 1,A,,2,10\n";
    assert_eq!(column(&fill(file, None, &moodle_class()).unwrap().0, 2), ["10"]);
}

#[test]
fn a_groups_number_is_not_taken_for_a_students_in_any_language() {
    let class =
        [record("moodle", "Team 1", "2", Some(1)), record("moodle", "Bs-Student D", "4", Some(3))];
    for (headings, heading, maximum, third) in [
        ("Identifier,Full name,Status,Group,Marker,Grade,Maximum Grade", None, "10.00", "3.33"),
        (
            "ID,Name,Status,Gruppe,Bewerter/in,Bewertung,Bestwertung",
            Some("bewertung"),
            "10,00",
            "3,33",
        ),
    ] {
        let groups = ["Team_1", "Team 11", "Team_1", "B's"].iter().zip(1..);
        let rows =
            groups.map(|(group, id)| format!("Teilnehmer/in{id},S,,{group},,,\"{maximum}\"\n"));
        let (csv, _) =
            fill(format!("{headings}\n{}", String::from_iter(rows)), heading, &class).unwrap();
        assert_eq!(column(&csv, 5), [third, "", third, "10"]);
    }
}

#[test]
fn in_another_language_a_number_counts_only_if_the_work_is_no_groups() {
    let file = "ID,Nom,Statut,Note,Note maximale\nParticipant1,Élève A,,,10\nParticipant2,B,,,10\n";
    let marks = |first| {
        let class = [record("moodle", first, "1", Some(3)), record("moodle", "C", "2", Some(0))];
        column(&fill(file, Some("Note"), &class).unwrap().0, 3)
    };
    assert_eq!(marks("Élève A"), ["10", "0"]);
    assert_eq!(marks("Participant"), ["10", "0"]);
    assert_eq!(marks("Équipe 1"), ["", ""]);
}

#[test]
fn canvas_gets_marks_in_the_one_column_that_is_named() {
    let class = [record("canvas", "a", "1", Some(1)), record("canvas", "b", "2", Some(3))];
    for heading in ["Lab 2 (72)", "lab 2"] {
        let (csv, _) = fill(CANVAS, Some(heading), &class).unwrap();
        assert_eq!(csv, CANVAS.replace("4.00,,", "4.00,333.3,"));
    }
    let (csv, _) = fill(CANVAS.replace(" (72)", ""), None, &class).unwrap();
    assert_eq!(column(&csv, 4), ["", "5.00", "4.00", "5"]);
    let twice = [class[1].clone(), class[1].clone()];
    assert_eq!(fill(CANVAS, Some("Lab 1"), &twice).unwrap().0, CANVAS);
}

#[test]
fn a_file_that_cannot_be_used_is_refused_with_the_cause() {
    let windows = encoding_rs::WINDOWS_1252.encode(&MOODLE[3..]).0.into_owned();
    for (file, heading, words) in [
        (windows, None, "CSV UTF-8"),
        (Vec::new(), None, "no row of headings"),
        ("name,id,mark\nStudent A,1,\n".into(), None, "neither Moodle's"),
        (MOODLE.replace(",Grade,", ",Note,").into(), None, "\n  Status\n  Note\n"),
        (MOODLE.replace("20.00", "\"Fail\nPass\"").into(), None, "not a scale"),
        (MOODLE.replace("20.00", "\"1,000\"").into(), None, "thousands or decimals"),
        (MOODLE.replace("7.50", "7,50").into(), None, "more cells than"),
        (CANVAS.into(), None, "\n  Lab 1 (71)\n  Lab 2 (72)"),
        (CANVAS.into(), Some("Lab 3"), "\n  Lab 1 (71)\n  Lab 2 (72)"),
        (CANVAS.into(), Some("Current Score"), "must have its Points Possible"),
        (CANVAS.replace("\",2,", "\",1.23E+16,").into(), Some("Lab 1"), "Excel"),
    ] {
        let error = format!("{:#}", fill(file, heading, &[]).unwrap_err());
        assert!(error.contains(words), "{error}");
    }
}
