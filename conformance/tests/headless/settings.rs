use std::fs;

use conformance::color::*;
use conformance::probe;
use graphics::testing::Picture;

use crate::{run, run_scripted, scratch};

#[test]
fn pictures_are_saved_in_the_order_opened_when_main_returns() {
    let folder = scratch("two");
    let ended = run_scripted(&mut probe("two_windows"), &folder, "close", "out.png");
    assert_eq!((ended.code, ended.errors.as_str()), (Some(0), ""));
    assert_eq!(
        ["out.png", "out-2.png"].map(|name| Picture::open(folder.join(name)).pixel(0, 0)),
        [RED, BLUE]
    );
}

#[test]
fn the_picture_is_saved_on_a_panic() {
    let folder = scratch("crash");
    assert_eq!(run_scripted(&mut probe("crash"), &folder, "", "out.png").code, Some(101));
    assert_eq!(Picture::open(folder.join("out.png")).pixel(30, 30), RED);
}

#[test]
fn a_failed_save_says_why() {
    let folder = scratch("unsaved");
    for (name, cause) in [
        ("no/folder/out.png", "couldn't save \"no/folder/out.png\": "),
        ("out.jpg", "must be one of .png"),
    ] {
        let errors = run_scripted(&mut probe("gallery"), &folder, "", name).errors;
        assert!(errors.contains(cause), "{errors}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_bad_script_stops_the_program_with_one_line() {
    let ended =
        run_scripted(&mut probe("dialogs"), &scratch("bad"), "answer a\nclick 1 x", "out.png");
    let expected = "moves.txt:2: `x` is not a number; write `click X Y [BUTTON]`\n";
    assert_eq!(
        (ended.code, ended.output.as_str(), ended.errors.as_str()),
        (Some(101), "", expected)
    );
}

#[test]
fn a_script_may_be_utf_16() {
    let script: Vec<u8> =
        "\u{feff}answer é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        run_scripted(&mut probe("dialogs"), &scratch("utf16"), script, "out.png").output,
        "ready\nSome(\"é\")\n"
    );
}

#[test]
fn a_skipped_event_is_reported_and_the_end_closes_the_window() {
    let ended =
        run_scripted(&mut probe("clicks"), &scratch("skip"), "type abc\nclick 3 4", "out.png");
    assert!(ended.output.contains("Point(3.0, 4.0)\n"));
    let [skipped, closed] = ended.errors.lines().collect::<Vec<_>>()[..] else {
        panic!("{}", ended.errors)
    };
    assert_eq!(skipped, "moves.txt:1: skipped `type`, because the program is waiting for a click");
    assert!(
        closed.contains("getMouse in closed window") && closed.contains("shapes.rs"),
        "{closed}"
    );
}

#[test]
fn a_mistake_names_the_students_line() {
    let ended = run_scripted(&mut probe("mistake"), &scratch("mistake"), "", "out.png");
    assert!(
        ended.errors.contains(&format!("panicked at {}:", ended.output.trim())),
        "{}",
        ended.errors
    );
}

#[test]
fn input_reads_lines_as_python_does() {
    assert_eq!(
        run(&mut probe("terminal"), &scratch("input"), "\u{feff} one \r\ntwo").output,
        "a? b? c? \" one \" \"two\" true\n"
    );
}

/// Windows and macOS always have a display.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_dialogs_ask_on_the_terminal_and_no_file_is_overwritten() {
    let folder = scratch("fallback");
    fs::write(folder.join("probe.png"), "mine").unwrap();
    let ended = run(&mut probe("dialogs"), &folder, "Ada\n12\n\n");
    assert_eq!((ended.code, ended.errors.lines().count()), (Some(0), 1), "{}", ended.errors);
    for expected in [
        "Who plays? Some(\"Ada\")",
        "maximum value is 9",
        "Which level? Some(3.0)",
        "How many? \nNone",
    ] {
        assert!(ended.output.contains(expected), "{}", ended.output);
    }
    assert!(ended.errors.contains("probe-2.png"));
    assert_eq!(fs::read(folder.join("probe.png")).unwrap(), b"mine");
    assert_eq!(Picture::open(folder.join("probe-2.png")).width(), 400);
}
