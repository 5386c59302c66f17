//! One program running on a screen of its own, and a user who works it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use graphics::testing::Picture;

use crate::screen::{PATIENCE, Process, Screen, until};

pub struct Desk {
    program: Process,
    lines: Receiver<String>,
    title: &'static str,
    screen: Screen,
}

impl Desk {
    /// Starts a program whose window will have `title`.
    pub fn run(command: Command, title: &'static str) -> Desk {
        Desk::run_on(Screen::standard(), command, title)
    }

    pub fn run_on(screen: Screen, command: Command, title: &'static str) -> Desk {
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

    /// Sets up another program to run beside this one.
    pub fn on_this_screen(&self, command: Command) -> Command {
        self.screen.host(command)
    }

    /// Types on the program's terminal.
    pub fn send(&mut self, text: &str) {
        self.program.0.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
    }

    pub fn find_window(&self) -> Option<String> {
        self.screen.find_window(self.title)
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

    /// Presses button 1 at one place, and releases it at another.
    pub fn drag(&self, from: (i32, i32), to: (i32, i32)) {
        let [from, to] = [from, to].map(|(x, y)| format!("mousemove --window WINDOW {x} {y}"));
        // Windows merges movements that come quickly.
        self.xdotool(&format!("{from} mousedown 1 sleep 0.1 {to} sleep 0.1 mouseup 1"));
    }

    /// What a tool such as `xprop` or `xwininfo` says about the window.
    pub fn ask(&self, tool: &str) -> String {
        self.screen.tool(tool, &["-id", &self.window()]).expect(tool)
    }

    pub fn press_close_button(&self) {
        self.screen.tool("wmctrl", &["-i", "-c", &self.window()]).expect("wmctrl");
    }

    /// Does `act` while another program's window hides the whole screen and has the keyboard.
    pub fn while_covered<T>(&mut self, act: impl FnOnce(&mut Desk) -> T) -> T {
        let cover = self.screen.start_another_program();
        let result = act(self);
        drop(cover);
        until("the cover to go", || self.screen.find_window("cover").is_none().then_some(()));
        result
    }

    pub fn end_x_server(&self, signal: &str) {
        self.screen.end_server(signal);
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

    #[track_caller]
    pub fn await_size(&self, width: i32, height: i32) {
        until(&format!("a window of {width} x {height}"), || {
            let shot = self.screenshot();
            ((shot.width() as i32, shot.height() as i32) == (width, height)).then_some(())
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
