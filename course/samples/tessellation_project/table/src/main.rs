//! One function for every figure, in one colour, with the library's `random`. No extra credit.

use std::f64::consts::PI;

use graphics::*;

const SHAPES: [&str; 4] = ["square", "ring", "hexagon", "octagon"];
const MENU: &str = "1. One square\n2. One ring\n3. One hexagon\n4. One octagon\n\
    5. Row of squares\n6. Row of rings\n7. Row of hexagons\n8. Row of octagons\n\
    9. Tile squares\n10. Tile rings\n11. Tile hexagons\n12. Tile octagons\n13. Extra Credit";

fn ask(what: &str) -> f64 {
    input(format!(" Enter {what}: ")).parse().unwrap()
}

fn side(what: &str) -> f64 {
    let side = ask(&format!("window {what}"));
    if side <= 0.0 {
        println!("ERROR: {what} must be > 0");
        std::process::exit(1);
    }
    side
}

fn get_selection() -> usize {
    loop {
        let rule = "-".repeat(29);
        println!("\n{rule}\n--------- Draw Menu ---------\n{rule}\n{MENU}\nType Quit to exit \n");
        let text = input(" Enter selection: ").to_lowercase();
        let shape = |word| SHAPES.iter().position(|&shape| shape == word);
        let found = match text.split(' ').collect::<Vec<_>>()[..] {
            ["q" | "quit"] => Some(0),
            [word] => word.parse().ok().filter(|&n| n <= 13).or(shape(word).map(|n| n + 1)),
            ["row", word] | [word, "row"] => shape(word).map(|n| n + 5),
            ["tile", word] | [word, "tile"] => shape(word).map(|n| n + 9),
            _ => None,
        };
        match found {
            Some(selection) => return selection,
            None => println!("Invalid choice, try again."),
        }
    }
}

fn draw(win: &GraphWin, shape: usize, x: f64, y: f64, size: f64, border: f64) {
    if shape == 0 {
        Rectangle::new(Point::new(x, y), Point::new(x + size, y + size)).draw(win);
    } else if shape == 1 {
        let ring = Circle::new(Point::new(x, y), size - border / 2.0);
        ring.set_width(border);
        ring.draw(win);
    } else {
        let (n, r) = (2 * shape + 2, size / 2.0);
        let angles = (0..n).map(|i| PI * (2 * i + 1) as f64 / n as f64);
        let points: Vec<_> = angles.map(|a| Point::new(x + r * a.cos(), y + r * a.sin())).collect();
        Polygon::new(&points).draw(win);
    }
}

fn main() {
    println!("---> Tessellations Creator <---\n");
    let (width, height) = (side("width"), side("height"));
    while let selection @ 1.. = get_selection() {
        if selection == 13 {
            continue;
        }
        let (kind, shape) = ((selection - 1) / 4, (selection - 1) % 4);
        let place = if shape == 0 { "upper-left square" } else { "center" };
        let [mut x, mut y] =
            ["x", "y"].map(|v| if kind < 2 { ask(&format!("{v}-value of {place}")) } else { 0.0 });
        let size = ask(["side length", "radius", "long diagonal", "long diagonal"][shape]);
        let border = if selection == 2 { ask("ring width") } else { size / 2.0 };
        if border > size {
            println!("Error: ring width should not be larger than ring radius.");
            continue;
        }
        let across = size * [1.0, 2.0, 0.866, 0.924][shape];
        let down = if shape == 2 { size * 0.75 } else { across };
        if kind == 2 {
            (x, y) = (-random::uniform(0, size), -random::uniform(0, size));
        }
        let win = GraphWin::new("Tiles", width, height);
        let (columns, rows) = ((width / across) as i32 + 2, (height / down) as i32 + 3);
        for row in 0..[1, 1, rows][kind] {
            let shift = if shape == 2 { f64::from(row % 2) / 2.0 } else { 0.0 };
            for column in if kind == 0 { 0..=0 } else { -columns..=columns } {
                let x = x + (f64::from(column) + shift) * across;
                draw(&win, shape, x, y + f64::from(row) * down, size, border);
            }
        }
        win.get_mouse();
        win.close();
    }
}
