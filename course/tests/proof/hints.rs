//! All code that a hint quotes is compiled in the starter, in the function that the hint is about.

use std::fs;
use std::path::Path;

use crate::{Class, Edit};

/// A lab, the name in one of its `todo!()`s, and code that a hint sends a student there with.
const CODE: [(&str, &str, &str); 12] = [
    (
        "grid_lab",
        "Cell::new",
        r#"Rectangle::new(Point::new(x, y), Point::new(x + 1, y + 1)).clone().set_fill("red");"#,
    ),
    (
        "grid_lab",
        "Grid::new",
        "let (win, x, y) = (GraphWin::default(), 0, 0);
        win.set_coords(0, 0, width, height);
        let cells = vec![vec![Cell::new(x, y, false)]];
        let cell = &cells[x][y];
        cell.get_rectangle().draw(&win);",
    ),
    (
        "grid_lab",
        "Grid::close",
        r#"let _ = [Point::new(250, 250), Point::new(5, 5), GraphWin::default().get_mouse()];
        print!("Click");
        println!();"#,
    ),
    ("grid_lab", "Grid::toggle", "graphics::sleep(0.1);"),
    ("grid_lab", "main", "let mut grid = Grid::new(2, 2); while !grid.toggle(0, 0) {}"),
    ("tictactoe_lab", "cell_center_x", "let _ = [nv + 1, nh + 1];"),
    ("tictactoe_lab", "mark_x", "draw_grid(pen, 2, 300.0, 2, 300.0, 0.0, 0.0);"),
    (
        "tessellation_project",
        "get_selection",
        r#"input(" Enter radius: ").to_lowercase().trim().to_string();
        use std::io::Write;
        print!("Enter");
        std::io::stdout().flush().unwrap();"#,
    ),
    (
        "tessellation_project",
        "main",
        "let win = GraphWin::default(); win.get_mouse(); win.close(); exit(1);",
    ),
    (
        "tessellation_project",
        "draw_square",
        r#"let square = Rectangle::new(Point::new(x, y), Point::new(x + side, y + side));
        square.set_width(2);
        square.set_outline("red");
        square.draw(win);"#,
    ),
    (
        "tessellation_project",
        "tile_squares",
        "draw_square(win, random::uniform(1.0 - side, 0.0), 0.0, side);",
    ),
    (
        "tessellation_project",
        "draw_hexagon_line",
        "let _ = [diagonal * (PI / 6.0).cos(), diagonal * (PI / 8.0).cos(), (2.0 * PI).sin()];",
    ),
];

/// What the hints that all labs share name. It goes wherever there is a `todo!()` above.
const SHARED: &str = "let _ = (std::thread::sleep, std::process::exit);";

impl Class {
    /// Hands in the starter with the hints' code in it, which must build and still be unwritten.
    pub fn add_the_hints(&mut self, outcomes: &str) {
        let places = CODE.iter().filter(|(lab, ..)| *lab == self.lab);
        let edits = Vec::from_iter(places.map(|(_, name, code)| {
            let todo = format!("todo!({name:?})");
            (todo.clone(), format!("if false {{ {SHARED} {code} }} {todo}"))
        }));
        let edits: Vec<Edit> = edits.iter().map(|(old, new)| (&**old, &**new)).collect();
        self.add("starter with hints", outcomes, "starter", &edits);
    }
}

/// The lines of the files in a folder, but for comments.
fn code_in(folder: &Path) -> String {
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let text = String::from_iter(files.map(|file| fs::read_to_string(file).unwrap()));
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

#[test]
fn all_code_in_a_hint_is_among_what_is_compiled() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for lab in ["grid_lab", "tictactoe_lab", "tessellation_project"] {
        let added = CODE.iter().filter(|place| place.0 == lab).map(|place| place.2);
        let compiled =
            code_in(&root.join(lab).join("starter/src")) + SHARED + &String::from_iter(added);
        let hints =
            code_in(&root.join(lab).join("tests/steps")) + &code_in(&root.join("course/steps/src"));
        let quoted = hints.split('`').skip(1).step_by(2).map(|code| code.replace("\\\"", "\""));
        let missing = Vec::from_iter(quoted.filter(|code| !compiled.contains(code)));
        assert!(missing.is_empty(), "add these to CODE, for {lab}: {missing:#?}");
    }
}
