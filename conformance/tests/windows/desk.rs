//! An X server with a window manager, and one program running on it.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use graphics::testing::Picture;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(40);

/// Is killed when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desk {
    program: Process,
    lines: Receiver<String>,
    title: &'static str,
    screen: Screen,
}

struct Screen {
    _manager: Process,
    _server: Process,
    display: String,
    folder: PathBuf,
}

pub fn is_inline() -> bool {
    env::var("GRAPHICS_PUMP").is_ok_and(|way| way == "inline" || way == "macos")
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
    fn start() -> Screen {
        let options = "-displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset".split(' ');
        let mut server = Process(
            Command::new("Xvfb")
                .args(options)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .expect("a display number")
            .unwrap();
        let (display, folder) =
            (format!(":{number}"), conformance::scratch(env!("CARGO_TARGET_TMPDIR"), "desk"));
        // A window that opens while openbox is starting may never be shown.
        let started = folder.join("started");
        // With its usual bindings openbox holds each click back, while the pointer moves on.
        let settings = folder.join("openbox.xml");
        fs::write(&settings, "<openbox_config><mouse/></openbox_config>").unwrap();
        let mut manager = Command::new("openbox");
        manager.arg("--config-file").arg(settings);
        manager.args(["--sm-disable", "--startup", &format!("touch '{}'", started.display())]);
        let manager = Process(
            manager.env("DISPLAY", &display).stderr(Stdio::null()).spawn().expect("openbox"),
        );
        until("openbox", || started.exists().then_some(()));
        Screen { _manager: manager, _server: server, display, folder }
    }

    fn host(&self, mut command: Command) -> Command {
        command
            .env("DISPLAY", &self.display)
            .envs(env::var_os("GRAPHICS_PUMP").map(|way| ("GRAPHICS_PUMP", way)));
        command
    }

    fn tool(&self, name: &str, arguments: &[&str]) -> Option<String> {
        let output = Command::new(name)
            .args(arguments)
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C.UTF-8")
            .output()
            .expect(name);
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_string())
    }
}

impl Desk {
    /// Starts a program whose window will have `title`.
    pub fn run(command: Command, title: &'static str) -> Desk {
        let screen = Screen::start();
        let mut command = screen.host(command);
        command.env("GRAPHICS_SAVE", screen.folder.join("last.png"));
        let mut program = Process(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(program.0.stdout.take().unwrap());
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Desk { program, lines, title, screen }
    }

    /// Starts a probe, and waits until it is ready for input.
    pub fn probe(name: &str) -> Desk {
        let desk = Desk::run(conformance::probe(name), "probe");
        desk.expect("ready");
        desk
    }

    #[track_caller]
    pub fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("another line of output")
    }

    #[track_caller]
    pub fn expect(&self, line: &str) {
        assert_eq!(self.line(), line);
    }

    /// Sets up a command to run beside the program.
    pub fn on_this_screen(&self, command: Command) -> Command {
        self.screen.host(command)
    }

    /// Types on the program's terminal.
    pub fn send(&mut self, text: &str) {
        self.program.0.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
    }

    pub fn find_window(&self) -> Option<String> {
        self.screen
            .tool("xdotool", &["search", "--onlyvisible", "--name", &format!("^{}$", self.title)])
    }

    fn window(&self) -> String {
        until("the window", || self.find_window())
    }

    /// Runs xdotool commands, in which `WINDOW` stands for the program's window.
    pub fn xdotool(&self, commands: &str) {
        let window = self.window();
        until("the focus", || {
            self.screen.tool("xdotool", &["getwindowfocus"]).filter(|focus| *focus == window)
        });
        let commands = commands.replace("WINDOW", &window);
        self.screen
            .tool("xdotool", &commands.split_whitespace().collect::<Vec<_>>())
            .expect("xdotool");
    }

    /// Clicks with no time between press and release, nor between clicks.
    pub fn click_all(&self, places: impl IntoIterator<Item = (i32, i32)>) {
        let clicks = places
            .into_iter()
            .map(|(x, y)| format!("mousemove --window WINDOW {x} {y} mousedown 1 mouseup 1 "));
        self.xdotool(&clicks.collect::<String>());
    }

    pub fn click(&self, x: i32, y: i32) {
        self.click_all([(x, y)]);
    }

    /// Taps keys with no time between them.
    pub fn keys(&self, names: &str) {
        self.xdotool(&format!("key --delay 0 {names}"));
    }

    pub fn press_close_button(&self) {
        self.screen.tool("wmctrl", &["-i", "-c", &self.window()]).expect("wmctrl");
    }

    /// Puts another program's window over the whole screen, and takes it away again.
    pub fn cover(&self) {
        let mut command = self.on_this_screen(Command::new("xev"));
        command.args(["-geometry", "1280x1024+0+0", "-name", "cover"]);
        let cover = Process(command.stdout(Stdio::null()).spawn().expect("xev"));
        let covering =
            || self.screen.tool("xdotool", &["search", "--onlyvisible", "--name", "^cover$"]);
        until("the cover", covering);
        drop(cover);
        until("the cover to go", || covering().is_none().then_some(()));
    }

    pub fn screenshot(&self) -> Picture {
        let file = self.screen.folder.join("screenshot.png");
        until("a screenshot", || {
            self.screen.tool(
                "import",
                &["-silent", "-window", &self.window(), &format!("png24:{}", file.display())],
            )
        });
        Picture::open(file)
    }

    #[track_caller]
    pub fn await_pixel(&self, x: i32, y: i32, color: [u8; 3]) {
        until(&format!("{color:?} at ({x}, {y})"), || {
            (self.screenshot().pixel(x, y) == color).then_some(())
        });
    }

    /// What `GRAPHICS_SAVE` wrote.
    pub fn saved(&self, name: &str) -> Picture {
        Picture::open(self.screen.folder.join(name))
    }

    /// Waits for the end of the program. Returns its exit code and its stderr.
    #[track_caller]
    pub fn finish(&mut self) -> (Option<i32>, String) {
        let status = until("the program to end", || self.program.0.try_wait().unwrap());
        let mut errors = String::new();
        self.program.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        (status.code(), errors)
    }

    #[track_caller]
    pub fn assert_ends_quietly(&mut self) {
        assert_eq!(self.finish(), (Some(0), String::new()));
    }

    /// One line that names a place in `file`, and no backtrace although one was asked for.
    #[track_caller]
    pub fn assert_stopped_in(&mut self, file: &str) {
        let (code, errors) = self.finish();
        assert_eq!((code, errors.lines().count()), (Some(101), 1), "{errors}");
        assert!(errors.contains("window was closed") && errors.contains(file), "{errors}");
    }
}
