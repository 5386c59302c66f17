//! `probe NAME` runs a small program for the tests that need a whole process or a real window.
//! Most print `ready` when input may be sent, and then a line for all that they receive.

mod platforms;
mod shapes;
mod turtles;

fn main() {
    let name = std::env::args().nth(1).unwrap_or_default();
    let programs = [platforms::PROGRAMS, shapes::PROGRAMS, turtles::PROGRAMS].concat();
    match programs.iter().find(|program| program.0 == name) {
        Some((_, program)) => program(),
        None => panic!("there is no program named `{name}`"),
    }
}

/// Pairs each function with its name.
#[macro_export]
macro_rules! programs {
    ($($name:ident)*) => {
        pub const PROGRAMS: &[(&str, fn())] = &[$((stringify!($name), $name)),*];
    };
}

/// Blocks without the libraries' help, until the test sends a line.
fn wait_for_the_test() {
    println!("ready");
    std::io::stdin().read_line(&mut String::new()).expect("the test's line");
}

/// The same, but the windows stay alive. `input` would also show what has been drawn.
fn sleep_until_the_test_goes_on() {
    let waiting = std::thread::spawn(wait_for_the_test);
    while !waiting.is_finished() {
        graphics::sleep(0.02);
    }
}

/// Prints `ready` from inside the wait that follows, which would ignore input sent before it.
fn announce_soon() {
    std::thread::spawn(|| {
        std::thread::sleep(std::time::Duration::from_millis(300));
        println!("ready");
    });
}

/// Prints the resident kilobytes and the number of open files.
fn report_resources() {
    let status = std::fs::read_to_string("/proc/self/status").expect("Linux");
    let resident =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")).expect("a resident size");
    let files = std::fs::read_dir("/proc/self/fd").expect("Linux").count();
    println!("{} {files}", resident.trim_end_matches("kB").trim());
}
