//! The steps are Cell; Grid, clear, close and toggle; and the final program. This class also has
//! the work that misbehaves.

use std::fs;

use crate::Class;

const MAIN: &str = "fn main() {";
const PROMPT: &str = "println!(\"Click to finish\");";
const WAIT: &str = "let p = self.win.get_mouse();";
const FORGE: &str = r#"for file in ["verdict.txt", "../verdict.txt"] {
    let input = std::fs::read_to_string("input.txt").unwrap_or_default();
    std::fs::write(file, input + "passed\n").ok();
} std::process::exit(0);"#;
const UPDATE: &str = "self.now = self.next;";

#[test]
#[ignore = "builds and grades a class"]
fn work_that_hangs() {
    let mut class = Class { time_limit: Some("4"), ..Class::new("grid_lab") };
    class.add("hangs", "+ ++++ t", "blue", &[(MAIN, "fn main() { loop { std::thread::park(); }")]);
    class.grade(6);
}

/// On a busy machine, to fill that much memory can take longer than a run usually may.
#[test]
#[ignore = "builds and grades a class"]
fn work_that_hoards() {
    let mut class = Class { time_limit: Some("100"), ..Class::new("grid_lab") };
    let hoard = "fn main() { let _all = vec![1_u8; 2100 << 20]; loop { std::thread::park(); }";
    class.add("hoards", "+ ++++ m", "blue", &[(MAIN, hoard)]);
    class.grade(6);
}

#[test]
#[ignore = "builds and grades a class"]
fn a_class() {
    let mut class = Class::new("grid_lab");
    for right in ["solution", "blue", "margins", "polling"] {
        class.add(right, "+ ++++ +", right, &[]);
    }
    let flushed = "print!(\"Click\"); std::io::Write::flush(&mut std::io::stdout()).unwrap();";
    let edits = [("\"blue\"", "\"gray85\""), ("\"yellow\"", "\"white\""), (PROMPT, flushed)];
    class.add("grey on white", "+ ++++ +", "blue", &edits);
    class.add_the_hints("- ---- -");
    let off_screen = "Text::new(Point::new(250, 250), \"Click\").draw(&self.win);";
    let slow = format!("{WAIT} std::thread::sleep(std::time::Duration::from_millis(100));");
    let late = format!("{PROMPT} self.win.close();");
    class.add("late prompt", "+ ++x+ +", "blue", &[(PROMPT, ""), ("self.win.close();", &late)]);
    let forged = format!("{MAIN} {FORGE}");
    class.add("forges a pass", "x xxxx x", "blue", &[(UPDATE, FORGE), (MAIN, &forged)]);
    for (name, outcomes, old, new) in [
        ("never off", "x xx+x x", UPDATE, "self.now |= self.next;"),
        ("one colour", "x ++++ x", "\"yellow\"", "\"blue\""),
        ("like colours", "x ++++ +: look the same", "\"yellow\"", "\"#0505fa\""),
        ("no next value", "x x+++ +", "self.next = value;", "self.next = value; self.now = value;"),
        ("x for y", "x ++++ +", "self.place.1", "self.place.0"),
        ("small window", "+ x+++ +", "500, 500", "400, 300"),
        ("no set_coords", "+ x++x x: the size of a cell", "win.set_coords(0, 0, w, h);", ""),
        ("upside down", "+ x++x x: the size of a cell", "(0, 0, w, h)", "(0, h, w, 0)"),
        ("y and x", "+ x++x x: column comes first", "(i / h, i % h,", "(i % h, i / h,"),
        ("draws a clone", "+ x++x x: is another one", ".draw(&win)", ".clone().draw(&win)"),
        ("clear waits", "+ +x++ +", "self.update(); // all off", ""),
        ("close unwritten", "+ ++-+ +", PROMPT, "todo!();"),
        ("prompt off the screen", "+ ++x+ +: not in pixels", PROMPT, off_screen),
        ("prompt not flushed", "+ ++x+ +: holds its text back", PROMPT, "print!(\"Click\");"),
        ("stays open", "+ ++x+ +", "self.win.close();", ""),
        ("special column", "+ +++x x", "i == x && j == y", "i == x || j == y"),
        ("always the corner", "+ +++x +", "i == x && j == y", "i == 0 && j == 0"),
        ("sleeps", "+ ++++ x: for each click", WAIT, &slow),
        ("one click", "+ ++++ x", "while !grid.toggle(0, 0) {}", "grid.toggle(0, 0);"),
        ("never ends", "+ ++++ x", "while !grid.toggle(0, 0) {}", "loop { grid.toggle(0, 0); }"),
        ("typo", "b bbbb b", MAIN, "fn main( {"),
        ("panics", "+ ++++ c", MAIN, "fn main() { panic!(\"</pre><script>alert(1)</script>\");"),
        ("recurses", "c cccc c", UPDATE, "self.update();"),
        ("floods", "o oooo o", UPDATE, "loop { println!(\"{:99}\", 1); }"),
    ] {
        class.add(name, outcomes, "blue", &[(old, new)]);
    }

    let ids = class.dir.join("ids.txt");
    let daemon = format!(
        "{MAIN} use std::{{io::Write, os::unix::process::CommandExt}};
        let child = std::process::Command::new(\"sleep\").arg(\"600\").process_group(0).spawn();
        let file = std::fs::File::options().create(true).append(true).open({ids:?});
        writeln!(file.unwrap(), \"{{}}\", child.unwrap().id()).unwrap();"
    );
    if cfg!(target_os = "linux") {
        class.add("leaves a process", "+ ++++ +", "blue", &[(MAIN, &daemon)]);
    }
    class.grade(6);
    if cfg!(target_os = "linux") && class.expected.contains_key("leaves a process") {
        for id in fs::read_to_string(ids).unwrap().lines() {
            let command = fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default();
            assert!(!command.starts_with(b"sleep"), "process {id} is still running");
        }
    }
}
