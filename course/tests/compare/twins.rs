//! The labs and the paired plays are the same as their Python twins.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use crate::translations::Translations;
use crate::{built, cargo, compare, empty_folder, ends_with, repository, write};

/// In `script` and `typed`, `|` ends a line. With no script, `compare` makes plays up.
fn assert_same(folder: &Path, python: &str, rust: &Path, script: &str, typed: &str) {
    let mut command = compare(folder, &repository(python), rust);
    for (option, lines) in [("script", script), ("input", typed)] {
        if !lines.is_empty() {
            let file = write(folder.join(option), lines.replace('|', "\n") + "\n");
            command.arg(format!("--{option}")).arg(file);
        }
    }
    println!("{}", ends_with(0, &mut command));
}

fn assert_lab_same(lab: &str, python: &str, script: &str, typed: &str) {
    let python = format!("{lab}/python/{python}");
    assert_same(&empty_folder(lab), &python, &repository(lab), script, typed);
}

#[test]
#[ignore = "needs Python"]
fn grid_lab() {
    for script in ["", "click 250 250|click 499 0|click 33 34|click 250 250|click 0 499"] {
        assert_lab_same("grid_lab", "grid.py", script, "");
    }
}

#[test]
#[ignore = "needs Python"]
fn grid_lab_examples() {
    ends_with(0, cargo(&repository("grid_lab")).args(["build", "--examples"]));
    let twin = fs::read_to_string(repository("grid_lab/python/grid.py")).unwrap();
    for name in ["cells", "line"] {
        let folder = empty_folder(name);
        let source = format!("import sys\nsys.argv.append({name:?})\n{twin}");
        let python = write(folder.join("grid.py"), source);
        ends_with(0, &mut compare(&folder, &python, &built().join("debug/examples").join(name)));
    }
}

#[test]
#[ignore = "needs Python"]
fn tictactoe_lab() {
    for script in [
        "",
        "answer -120|answer 70|answer 150.9|answer -50",
        "answer 151|answer -0.5|answer 0|cancel",
    ] {
        assert_lab_same("tictactoe_lab", "tictactoe.py", script, "");
    }
}

#[test]
#[ignore = "needs Python"]
fn tessellation_project() {
    for typed in [
        "0",
        "600|9000",
        "500|400|-1|square ring|14|2|50|50|50|60|9|0|10|big|013|QuiT",
        "8192|8192|9|1|1|left|3|5|2.5|12|99999999999999999999",
        "200|150|11|17|9|7|12|33|10|40",
        "300|100|14|1|10|10|90|2|50|50|50|30|3|50|50|100|Octagon|100|50|75|q",
        "300|100|5|50|50|30|row ring|150|50|30|7|0|50|50|8|-999|50|50|0",
        "300|200|9|50|10|25|hexagon TILE|50|12|50|13|q",
    ] {
        assert_lab_same("tessellation_project", "tessellation.py", "# No click is needed.", typed);
    }
    assert_lab_same("tessellation_project", "tessellation.py", "", "");
}

/// These are compared in made-up plays too. A search for each would take minutes.
const SEARCHED: [&str; 3] = ["buttons", "form", "quiz"];

/// Makes a test of each program, with its script and what is typed.
macro_rules! plays {
    ($($name:ident: $script:literal, $typed:literal;)*) => {
        static BUILT: LazyLock<Translations> = LazyLock::new(|| {
            let source = |name| fs::read_to_string(repository(&format!("conformance/plays/{name}.rs")));
            Translations::build("plays", [$(stringify!($name)),*].map(|name| (name, source(name).unwrap())))
        });
        $(
            #[test]
            #[ignore = "needs Python"]
            fn $name() {
                let name = stringify!($name);
                let python = format!("conformance/plays/{name}.py");
                for script in [$script].into_iter().chain(SEARCHED.contains(&name).then_some("")) {
                    assert_same(&BUILT.folder(name), &python, &BUILT.program(name), script, $typed);
                }
            }
        )*
    };
}

plays! {
    borrowed_state: "wait 500|key Up|wait 500|key Up|key Up|wait 500|key Up|wait 3000", "";
    both_crates: "wait 1000|click 20 30", "";
    buttons: "click 50 150|click 150 150|click 160 140|key a|click 50 150|key Escape", "";
    dice: "click 9 9|click 99 9|click 9 99|click 99 99", "3";
    form: "click 90 150|click 200 40|type 84.6x|key BackSpace|click 90 150|click 240 90|type two|click 90 150|click 210 150", "";
    held_key: "wait 300|press Up|press Up|press Up|press Up|wait 600|release Up|key space|wait 2000", "";
    hold_to_move: "wait 200|press Right|wait 500|release Right|wait 500", "";
    key_lag: "key a|key b|key Left", "|||";
    keys_before_dialog: "key space|key x|answer Ada", "|";
    pause_key: "wait 300|key p|wait 500|key p|wait 500|key p|wait 500|key p|wait 300|close", "";
    pong: "wait 100|key w|key Down|key space|wait 5000|key s|key space|wait 5000", "";
    quiz: "answer Ada King|answer 4|answer Ice|cancel|answer seven|answer MERCURY", "";
    save_on_close: "wait 300|key space|key space|wait 300|key space|close", "";
    shot: "wait 300|key space|wait 5000", "";
    snake: "wait 100|key Up|wait 600|key Left|wait 600|key Down|wait 600|key Right|wait 600", "";
    spiral: "click 100 100", "";
    squares: "click 100 100|wait 300|click 200 100|wait 300|click 300 100|wait 9000", "";
    start_and_stop: "wait 300|key space|wait 1000|key s|wait 1000|close", "";
    stray_clicks: "key Return|click 10 20|click 30 40", "";
    timer_first: "wait 9000", "";
    typed_name: "click 100 40|type Jacqueline|click 100 150", "";
}
