//! A beginner's accident ends with a message and a picture.

use std::fs;
use std::process::Command;

use conformance::color::*;
use conformance::program;
use graphics::testing::Picture;

use crate::{run_scripted, scratch};

fn accident(name: &str) -> Command {
    let mut command = program("accident");
    command.arg(name);
    command
}

/// The program prints the place that must be named, and draws a red mark in the middle of its window.
fn assert_stops(name: &str, message: &str) {
    let folder = scratch(name);
    let ended = run_scripted(&mut accident(name), &folder, "", "out.png");
    let place = format!("panicked at {}:", ended.output.trim());
    assert!(ended.errors.contains(&place) && ended.errors.contains(message), "{}", ended.errors);
    assert!(ended.code == Some(101) && ended.errors.lines().count() < 400, "{name}");
    assert_eq!(Picture::open(folder.join("out.png")).pixel(100, 100), RED);
}

#[test]
fn recursion_with_no_base_case_is_stopped_at_its_line() {
    for name in ["turtle_recursion", "shape_recursion", "small_stack"] {
        assert_stops(name, "maximum recursion depth exceeded");
    }
}

#[test]
fn deep_recursion_fits_in_a_stack_as_small_as_windows_has() {
    let ended = run_scripted(&mut accident("deep"), &scratch("deep"), "", "out.png");
    assert_eq!((ended.code, ended.output.trim()), (Some(0), "5000"));
}

#[test]
#[ignore = "slow, and takes over a gigabyte"]
fn a_drawing_that_never_stops_growing_is_stopped_at_its_line() {
    for name in ["shapes", "points", "images", "strokes", "stamps", "turtles"] {
        assert_stops(name, "MemoryError: the window holds too much");
    }
}

#[test]
fn a_handler_may_draw_as_it_is_dropped() {
    for name in ["dropped_shape", "dropped_turtle"] {
        for (script, drops) in [("key r\nclick 1 1", 2), ("key c", 1), ("close", 1), ("key x", 1)] {
            let folder = scratch(name);
            let ended = run_scripted(&mut accident(name), &folder, script, "out.png");
            assert_eq!((ended.code, ended.errors.as_str()), (Some(0), ""), "{name}: {script}");
            assert_eq!(ended.output, "dropped\n".repeat(drops), "{name}: {script}");
            assert_eq!(Picture::open(folder.join("out.png")).pixel(100, 100), RED);
        }
    }
}

#[test]
fn a_film_is_whole_after_a_panic() {
    let folder = scratch("film");
    assert_eq!(
        run_scripted(&mut accident("shape_recursion"), &folder, "", "out.gif").code,
        Some(101)
    );
    assert_eq!(Picture::open(folder.join("out.gif")).pixel(100, 100), RED);
    assert_eq!(fs::read(folder.join("out.gif")).unwrap().last(), Some(&b';'), "the GIF's trailer");
}

/// Windows tells only the thread that calls `process::exit`.
#[cfg(unix)]
#[test]
fn the_picture_survives_process_exit_on_another_thread() {
    let folder = scratch("exit");
    assert_eq!(run_scripted(&mut accident("exits"), &folder, "", "out.png").code, Some(3));
    assert_eq!(Picture::open(folder.join("out.png")).pixel(100, 100), RED);
}

#[test]
fn a_picture_that_is_not_saved_fails_a_run_that_would_have_passed() {
    for name in ["no/folder/out.png", "no/folder/out.gif"] {
        let ended = run_scripted(accident("sized").arg("50"), &scratch("lost"), "", name);
        assert_eq!((ended.code, ended.errors.lines().count()), (Some(1), 1), "{}", ended.errors);
    }
}

#[test]
fn an_earlier_runs_picture_does_not_pass_for_this_runs() {
    let folder = scratch("stale");
    let code = |command: &mut Command| run_scripted(command, &folder, "", "out.png").code;
    assert_eq!(code(&mut accident("no_window")), Some(0));
    for width in ["50", "60"] {
        assert_eq!(code(accident("sized").arg(width)), Some(0));
    }
    assert_eq!(code(&mut accident("no_window")), Some(1));
    assert_eq!(Picture::open(folder.join("out.png")).width(), 60);
}

#[test]
fn a_refused_answer_and_a_click_outside_are_reported_with_their_lines() {
    let script = "answer Ada\nanswer \"3\"\nclick -100,20\nanswer 3\ncancel\ncancel\ncancel";
    let errors =
        run_scripted(&mut conformance::probe("dialogs"), &scratch("refused"), script, "out.png")
            .errors;
    let [answer, click] = errors.lines().collect::<Vec<_>>()[..] else { panic!("{errors}") };
    assert!(answer.starts_with("moves.txt:2: the dialog refused the answer"), "{answer}");
    assert!(click.starts_with("moves.txt:3: -100 20 is outside the window"), "{click}");
}

/// Windows and macOS always have a display.
#[cfg(target_os = "linux")]
#[test]
fn runs_side_by_side_keep_their_own_pictures() {
    use std::collections::BTreeSet;
    use std::process::Stdio;

    let folder = scratch("side_by_side");
    let start = |width: usize| {
        let mut command = accident("sized");
        command.arg(width.to_string()).current_dir(&folder).stderr(Stdio::null()).spawn().unwrap()
    };
    let runs: Vec<_> = (1..=30).map(start).collect();
    runs.into_iter().for_each(|mut run| assert!(run.wait().unwrap().success()));
    let widths =
        fs::read_dir(&folder).unwrap().map(|file| Picture::open(file.unwrap().path()).width());
    assert_eq!(widths.collect::<BTreeSet<_>>(), (1..=30).collect());
}

#[cfg(unix)]
mod signals {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{ExitStatus, Stdio};

    use super::*;

    fn interrupted(name: &str, signal: i32, picture: &str) -> ExitStatus {
        let folder = scratch(name);
        fs::write(folder.join("moves.txt"), "").unwrap();
        let mut command = accident(name);
        command
            .current_dir(&folder)
            .env("GRAPHICS_SCRIPT", "moves.txt")
            .env("GRAPHICS_SAVE", picture);
        let mut program = command.stdout(Stdio::piped()).spawn().unwrap();
        BufReader::new(program.stdout.take().unwrap()).lines().next();
        let kill =
            Command::new("kill").arg(format!("-{signal}")).arg(program.id().to_string()).status();
        assert!(kill.unwrap().success());
        let status = program.wait().unwrap();
        assert_eq!(Picture::open(folder.join(picture)).pixel(100, 100), RED);
        assert_eq!(fs::read_dir(folder).unwrap().count(), 2, "no draft is left");
        status
    }

    #[test]
    fn ctrl_c_kill_and_a_closed_terminal_save_the_picture_and_end_as_usual() {
        for name in ["spins", "draws_on"] {
            assert_eq!(
                [2, 15, 1].map(|signal| interrupted(name, signal, "out.png").signal()),
                [Some(2), Some(15), Some(1)]
            );
        }
    }

    #[test]
    fn a_film_is_whole_after_ctrl_c() {
        assert_eq!(interrupted("spins", 2, "out.gif").signal(), Some(2));
    }

    #[test]
    fn a_handler_of_the_programs_own_goes_on_working() {
        for name in ["handler_before", "handler_after"] {
            assert_eq!(interrupted(name, 2, "out.png").code(), Some(0));
        }
    }
}
