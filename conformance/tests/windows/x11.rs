//! What holds on X11 alone.

use std::fs;
use std::process::Command;

use conformance::color::*;
use conformance::{probe, scratch};

use crate::desk::Desk;
use crate::screen::Screen;

/// Makes `dlopen` fail for every library whose name holds `$HIDDEN`.
const HIDE_LIBRARY: &str = r#"
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
void *dlopen(const char *name, int flags) {
    void *(*real)(const char *, int) = dlsym(RTLD_NEXT, "dlopen");
    return real(name && strstr(name, getenv("HIDDEN")) ? "/nonexistent" : name, flags);
}
"#;

/// Runs a probe that must do without a window, and returns the one line that says why.
fn reason_for_no_window(screen: Screen, command: Command) -> String {
    let mut desk = Desk::run_on(screen, command, "probe");
    let (code, errors) = desk.finish();
    assert_eq!((code, errors.lines().count()), (Some(0), 1), "{errors}");
    assert_eq!(desk.saved("last.png").width(), 400);
    errors
}

#[test]
#[ignore = "needs X11"]
fn a_missing_library_gets_one_line_that_says_what_to_install() {
    let folder = scratch(env!("CARGO_TARGET_TMPDIR"), "hide");
    fs::write(folder.join("hide.c"), HIDE_LIBRARY).unwrap();
    let options = "-shared -fPIC -o hide.so hide.c -ldl".split(' ');
    assert!(Command::new("cc").args(options).current_dir(&folder).status().unwrap().success());
    for (library, package) in [("libX11", "libx11-6"), ("libXcursor", "libxcursor1")] {
        let mut command = probe("gallery");
        command.env("LD_PRELOAD", folder.join("hide.so")).env("HIDDEN", library);
        let reason = reason_for_no_window(Screen::standard(), command);
        assert!(reason.contains(&format!("{library} is missing: install {package}")), "{reason}");
    }
}

#[test]
#[ignore = "needs X11"]
fn a_screen_with_few_colours_gets_one_line() {
    let reason = reason_for_no_window(Screen::start("800x600x16"), probe("gallery"));
    assert!(reason.contains("16-bit colour"), "{reason}");
}

#[test]
#[ignore = "needs X11"]
fn windows_have_a_class() {
    let properties = Desk::probe("clicks").ask("xprop");
    assert!(
        properties.contains(r#"WM_CLASS(STRING) = "probe", "ClassicGraphics""#),
        "{properties}"
    );
}

#[test]
#[ignore = "needs X11"]
fn altgr_types_and_the_logo_key_does_not() {
    let screen = Screen::standard();
    // A server goes back to its first layout when the first made-up key comes.
    screen.tool("xdotool", &["key", "shift"]).expect("xdotool");
    screen.tool("setxkbmap", &["de"]).expect("setxkbmap");
    let desk = Desk::run_on(screen, probe("entry"), "probe");
    desk.expect("ready");
    // 108 is AltGr.
    desk.keys("End super+v 108+q");
    desk.click(5, 150);
    desk.expect("one two three@");
}

#[test]
#[ignore = "needs X11"]
fn a_dense_screen_doubles_windows_unless_the_user_says_otherwise() {
    for (setting, factor) in [("", 2), ("1", 1)] {
        let screen = Screen::standard();
        let resources = screen.folder.join("resources");
        fs::write(&resources, "Xft.antialias: 1\nXft.dpi: 192\n").unwrap();
        screen.tool("xrdb", &["-nocpp", "-load", resources.to_str().unwrap()]).expect("xrdb");
        let mut command = probe("one_click");
        command.env("GRAPHICS_SCALE", setting);
        let desk = Desk::run_on(screen, command, "probe");
        desk.expect("ready");
        desk.await_size(300 * factor, 200 * factor);
        desk.await_pixel(55 * factor, 55 * factor, RED);
        desk.click(100 * factor, 50 * factor);
        desk.expect("Point(100.0, 50.0)");
    }
}

#[test]
#[ignore = "needs X11"]
fn one_window_too_many_is_an_error_that_a_program_survives() {
    // A window takes two of the server's connections, and either may be the one that is refused.
    for other_programs in 0..2 {
        let screen = Screen::standard();
        let _others: Vec<_> = (0..other_programs).map(|_| screen.start_another_program()).collect();
        let mut desk = Desk::run_on(screen, probe("crowd"), "probe");
        let opened: usize = desk.line().parse().unwrap();
        assert!((120..128).contains(&opened), "{opened}");
        let error = desk.line();
        assert!(error.contains("room for no more windows"), "{error}");
        desk.expect("room again");
        assert_eq!(desk.finish().0, Some(0));
    }
}

#[test]
#[ignore = "needs X11"]
fn a_window_that_is_destroyed_counts_as_closed() {
    let mut desk = Desk::probe("bounce");
    desk.xdotool("windowclose WINDOW");
    desk.assert_stopped_in("shapes.rs");
}

#[test]
#[ignore = "needs X11"]
fn the_picture_survives_the_death_of_the_x_server() {
    for signal in ["KILL", "TERM"].repeat(3) {
        let mut desk = Desk::probe("large");
        desk.end_x_server(signal);
        let (code, errors) = desk.finish();
        assert!(code == Some(1) && errors.contains("X server was lost"), "{code:?}: {errors}");
        assert_eq!(desk.saved("last.png").pixel(1199, 799), RED);
    }
}

#[test]
#[ignore = "needs X11"]
fn an_input_method_that_is_not_running_does_no_harm() {
    let [keys, threads] = ["keys", "threads"].map(|name| {
        let mut command = probe(name);
        command.env("XMODIFIERS", "@im=ibus");
        command
    });
    Desk::run(threads, "probe").assert_ends_quietly();
    let desk = Desk::run(keys, "probe");
    desk.expect("ready");
    desk.keys("q");
    desk.expect("q");
}

#[test]
#[ignore = "needs X11"]
fn windows_and_frames_leak_neither_memory_nor_files() {
    for name in ["many_windows", "frames"] {
        let desk = Desk::run(probe(name), "probe");
        let [before, after] = [(); 2].map(|()| {
            desk.line().split(' ').map(|number| number.parse().unwrap()).collect::<Vec<i64>>()
        });
        // A window that leaked its pixels alone would add 47,000 kB.
        assert!(after[0] - before[0] < 3000, "{name}: {before:?} grew to {after:?}");
        assert_eq!(after[1], before[1], "{name}");
    }
}

#[test]
#[ignore = "needs X11"]
fn a_program_that_ends_with_its_window_open_exits_cleanly() {
    let desk = Desk::probe("clicks");
    std::thread::scope(|scope| {
        for mut command in [(); 3].map(|()| desk.on_this_screen(probe("gallery"))) {
            scope.spawn(move || {
                (0..40).for_each(|_| assert_eq!(command.status().unwrap().code(), Some(0)))
            });
        }
    });
}

#[test]
#[ignore = "needs X11"]
fn several_threads_can_open_windows_at_once() {
    Desk::run(probe("threads"), "probe").assert_ends_quietly();
}
