//! An X server with a window manager.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(40);

/// Is killed when dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Screen {
    _manager: Process,
    server: Process,
    display: String,
    pub folder: PathBuf,
}

pub fn is_inline() -> bool {
    env::var("GRAPHICS_PUMP").is_ok_and(|way| way == "inline" || way == "macos")
}

/// The folder of programs built for Windows, if those are the ones to test.
fn windows_programs() -> Option<PathBuf> {
    env::var_os("WINDOWS_PROGRAMS").map(PathBuf::from)
}

pub fn is_wine() -> bool {
    windows_programs().is_some()
}

/// An empty folder for this test, which may be running under Wine too at the same time.
pub fn scratch(name: &str) -> PathBuf {
    let name = if is_wine() { &format!("wine-{name}") } else { name };
    conformance::scratch(env!("CARGO_TARGET_TMPDIR"), name)
}

#[track_caller]
pub fn until<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(30));
    }
}

impl Screen {
    /// The turtle's window is as large on this one as under a script.
    pub fn standard() -> Screen {
        Screen::start("1440x900x24")
    }

    /// `shape` is the width, the height and the bits of a colour.
    pub fn start(shape: &str) -> Screen {
        if is_wine() {
            restart_wine();
        }
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", shape, "-nolisten", "tcp", "-noreset"]);
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .expect("a display number")
            .unwrap();
        let (display, folder) = (format!(":{number}"), scratch("desk"));
        // A window that opens while openbox is starting may never be shown.
        let started = folder.join("started");
        // With its usual bindings openbox holds each click back, while the pointer moves on,
        // and takes Alt+F4 for itself.
        let settings = folder.join("openbox.xml");
        fs::write(&settings, "<openbox_config><keyboard/><mouse/></openbox_config>").unwrap();
        let mut manager = Command::new("openbox");
        manager.arg("--config-file").arg(settings);
        manager.args(["--sm-disable", "--startup", &format!("touch '{}'", started.display())]);
        let manager = Process(
            manager.env("DISPLAY", &display).stderr(Stdio::null()).spawn().expect("openbox"),
        );
        until("openbox", || started.exists().then_some(()));
        Screen { _manager: manager, server, display, folder }
    }

    /// Sets up a program of this workspace to run on this screen.
    pub fn host(&self, command: Command) -> Command {
        let mut command = match windows_programs() {
            Some(folder) => under_wine(&command, &folder),
            None => command,
        };
        command
            .env("DISPLAY", &self.display)
            .envs(env::var_os("GRAPHICS_PUMP").map(|way| ("GRAPHICS_PUMP", way)));
        command
    }

    /// What a tool prints, if it succeeds.
    pub fn tool(&self, name: &str, arguments: &[&str]) -> Option<String> {
        let output = Command::new(name)
            .args(arguments)
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C.UTF-8")
            .output()
            .expect(name);
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_string())
    }

    pub fn end_server(&self, signal: &str) {
        self.tool("kill", &["-s", signal, &self.server.0.id().to_string()]).expect("kill");
    }

    pub fn find_window(&self, title: &str) -> Option<String> {
        self.tool("xdotool", &["search", "--onlyvisible", "--name", &format!("^{title}$")])
    }

    /// Its window, `cover`, hides the whole screen.
    pub fn start_another_program(&self) -> Process {
        let mut command = Command::new("xev");
        command.args(["-display", &self.display, "-geometry", "1440x900+0+0", "-name", "cover"]);
        let other =
            Process(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("xev"));
        until("the cover", || self.find_window("cover"));
        other
    }
}

/// Wine's server remembers the first monitor that it sees.
fn restart_wine() {
    assert!(env::var_os("WINEPREFIX").is_some(), "the tests need a Wine prefix of their own");
    for kill_then_wait in ["-k", "-w"] {
        Command::new("wineserver").arg(kill_then_wait).status().expect("wineserver");
    }
}

/// The same command for the program of the same name in `folder`.
fn under_wine(command: &Command, folder: &Path) -> Command {
    let name = Path::new(command.get_program()).file_name().unwrap();
    let mut wine = Command::new("wine");
    wine.arg(folder.join(name).with_extension("exe")).args(command.get_args());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => wine.env(name, value),
            None => wine.env_remove(name),
        };
    }
    wine
}
