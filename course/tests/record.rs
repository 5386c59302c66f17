//! Plays programs through `course record` with real clicks and keys. Each prints every frame, and
//! the saved play must make it print the same again.
//!
//! These tests need Python, an X server and xdotool, so they are `#[ignore]`d and `.ci/run` runs them.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

fn course(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_course"));
    command.current_dir(folder);
    command
}

fn xdotool(words: &str) {
    assert!(
        Command::new("timeout")
            .args(["30", "xdotool"])
            .args(words.split(' '))
            .status()
            .unwrap()
            .success()
    );
}

/// Records the play `win`, and returns what was printed. `deeds` are a pixel of the window `Game`
/// to point at, a comma, and what xdotool is to do then.
fn record_and_replay(python: &str, typed: &str, deeds: &str) -> String {
    let folder = TempDir::new().unwrap();
    let file = |name| folder.path().join(name);
    fs::write(file("game.py"), python).unwrap();
    let mut recording = course(folder.path());
    recording.args(["record", "game.py", "win"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut recording = recording.spawn().unwrap();
    recording.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
    let (place, deeds) = deeds.split_once(", ").unwrap();
    xdotool(&format!(
        "search --sync --onlyvisible --name ^Game$ sleep 1 mousemove --window %1 {place}"
    ));
    xdotool(deeds);
    let played = recording.wait_with_output().unwrap();
    assert!(played.status.success());

    let script = fs::read_to_string(file("game.win.script")).unwrap();
    let mut replay = course(folder.path());
    replay.args(["python", "game.py"]).env("GRAPHICS_SCRIPT", "game.win.script");
    replay.env("GRAPHICS_SEED", script.lines().next().unwrap().strip_prefix("seed ").unwrap());
    replay.stdin(File::open(file("game.win.input")).map_or(Stdio::null(), Stdio::from));
    let printed = String::from_utf8(played.stdout).unwrap();
    assert_eq!(String::from_utf8(replay.output().unwrap().stdout).unwrap(), printed, "{script}");
    printed
}

#[test]
#[ignore = "needs Python and a display"]
fn a_game_with_a_timer_and_random_numbers_plays_back_frame_for_frame() {
    let python = "
from turtle import *
import random, time
title('Game')
def tick():
    forward(random.randint(1, 4))
    print(time.time(), pos(), heading())
    ontimer(tick, 30)
onkey(lambda: left(90), 'Up')
onscreenclick(lambda x, y: print('clicked', x, y))
onkey(bye, 'q')
listen()
tick()
done()";
    let deeds = "370 327, key Up sleep 0.6 click 1 sleep 0.4 key Up sleep 0.9 key q";
    let printed = record_and_replay(python, "", deeds);
    assert!(printed.contains(" 180.0\n") && printed.contains("clicked 10.0 10.0"), "{printed}");
}

#[test]
#[ignore = "needs Python and a display"]
fn typed_lines_waits_and_a_loop_that_never_sleeps_play_back() {
    let python = "
from graphics import *
name = input('Name? ')
win = GraphWin('Game', 200, 200)
box = Entry(Point(100, 20), 8).draw(win)
print(name, win.getMouse(), box.getText())
turns = 0
while win.checkKey() != 'x':
    turns += 1
print(turns, turns > 50)";
    let deeds = "100 20, click 1 sleep 0.2 key h i sleep 0.2 \
                 mousemove_relative -- -50 130 click 1 sleep 0.7 key x";
    let printed = record_and_replay(python, "Zoë\n", deeds);
    assert!(
        printed.contains("Zoë Point(50.0, 150.0) hi") && printed.ends_with("True\n"),
        "{printed}"
    );
}

#[test]
#[ignore = "needs Python"]
fn nothing_is_written_without_a_window_or_over_another_play() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("game.py"), "import turtle\nturtle.done()").unwrap();
    fs::write(folder.path().join("game.Old.input"), "mine").unwrap();
    for (name, words) in [("old", "already"), ("../up", "only letters"), ("new", "open a window")] {
        let mut record = course(folder.path());
        let output =
            record.args(["record", "game.py", name]).env_remove("DISPLAY").output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && errors.contains(words), "{errors}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}
