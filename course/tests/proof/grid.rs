//! The steps are Cell, Grid and the final program. This class also has the work that misbehaves.

use std::fs;

use crate::Class;

const MAIN: &str = "fn main() {";
const UPDATE: &str = "self.now = self.next;";

#[test]
#[ignore = "builds the libraries afresh"]
fn a_class() {
    let mut class = Class::new("grid_lab");
    for right in ["solution", "blue", "margins", "polling"] {
        class.add(right, "+++", right, &[]);
    }
    class.add("starter", "---", "starter", &[]);
    for (name, outcomes, old, new) in [
        ("never off", "xxx", UPDATE, "self.now |= self.next;"),
        ("one colour", "xxx", "\"yellow\"", "\"blue\""),
        ("no next value", "xx+", "self.next = value;", "self.next = value; self.now = value;"),
        ("x for y", "x++", "self.place.1", "self.place.0"),
        ("upside down", "+xx", "set_coords(0, 0, w, h)", "set_coords(0, h, w, 0)"),
        ("clear waits", "+x+", "self.update(); // all off", ""),
        ("no prompt", "+x+", "println!(\"Click to finish\");", ""),
        ("stays open", "+x+", "self.win.close();", ""),
        ("special column", "+xx", "i == x && j == y", "i == x || j == y"),
        ("always the corner", "+x+", "i == x && j == y", "i == 0 && j == 0"),
        ("one click", "++x", "while !grid.toggle(0, 0) {}", "grid.toggle(0, 0);"),
        ("never ends", "++x", "while !grid.toggle(0, 0) {}", "loop { grid.toggle(0, 0); }"),
        ("typo", "bbb", MAIN, "fn main( {"),
        ("panics", "++c", MAIN, "fn main() { panic!(\"</pre><script>alert(1)</script>\");"),
        ("recurses", "ccc", UPDATE, "self.update();"),
        ("exits", "xxx", UPDATE, "std::process::exit(0);"),
        ("hangs", "++t", MAIN, "fn main() { loop { std::thread::park(); }"),
        ("floods", "ooo", UPDATE, "loop { println!(\"{:99}\", 1); }"),
        ("hoards", "++m", MAIN, "fn main() { let _all = vec![1_u8; 1200 << 20]; loop {}"),
    ] {
        class.add(name, outcomes, "blue", &[(old, new)]);
    }
    class.add("nested", "sss", "blue", &[]);
    fs::rename(class.folder("nested/src"), class.folder("nested/source")).unwrap();

    let ids = class.dir.join("ids.txt");
    let daemon = format!(
        "{MAIN} use std::{{io::Write, os::unix::process::CommandExt}};
        let child = std::process::Command::new(\"sleep\").arg(\"600\").process_group(0).spawn();
        let file = std::fs::File::options().create(true).append(true).open({ids:?});
        writeln!(file.unwrap(), \"{{}}\", child.unwrap().id()).unwrap();"
    );
    if cfg!(target_os = "linux") {
        class.add("leaves a process", "+++", "blue", &[(MAIN, &daemon)]);
    }
    class.grade(3);
    if cfg!(target_os = "linux") {
        for id in fs::read_to_string(ids).unwrap().lines() {
            let command = fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default();
            assert!(!command.starts_with(b"sleep"), "process {id} is still running");
        }
    }
}
