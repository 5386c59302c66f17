//! Whole numbers throughout, with rand. Rings are two discs and pack like a honeycomb, hexagons lie
//! on an edge, octagons stand on a vertex, and errors go to stderr.

use std::io::{Write, stdin, stdout};

use graphics::{Circle, GraphWin, Point, Polygon, color_rgb};

fn read(what: &str) -> String {
    print!(" Enter {what}: ");
    stdout().flush().unwrap();
    stdin().lines().next().unwrap().unwrap().trim().to_uppercase()
}

fn number(what: &str) -> i32 {
    read(what).parse().unwrap_or(0)
}

fn polygon(win: &GraphWin, corners: impl Iterator<Item = (i32, i32)>) {
    let polygon = Polygon::new(&corners.map(|(x, y)| Point::new(x, y)).collect::<Vec<_>>());
    polygon.set_fill(color_rgb(rand::random::<u8>(), rand::random::<u8>(), 90));
    polygon.draw(win);
}

fn one(win: &GraphWin, sides: i32, x: i32, y: i32, size: i32, band: i32) {
    match sides {
        4 => polygon(
            win,
            [(0, 0), (1, 0), (1, 1), (0, 1)]
                .into_iter()
                .map(|(i, j)| (x + i * (size - 1), y + j * (size - 1))),
        ),
        0 => {
            for (radius, color) in [(size, "orange"), (size - band, "white")] {
                let disc = Circle::new(Point::new(x, y), radius);
                disc.set_fill(color);
                disc.draw(win);
            }
        }
        _ => polygon(
            win,
            (0..=sides).map(|i| {
                let (sin, cos) = f64::from(360 / sides * i).to_radians().sin_cos();
                (x + (f64::from(size / 2) * cos) as i32, y + (f64::from(size / 2) * sin) as i32)
            }),
        ),
    }
}

fn line(win: &GraphWin, sides: i32, x: i32, y: i32, size: i32, step: i32) {
    for x in (x % step - 2 * step..win.get_width() + step).step_by(step as usize) {
        one(win, sides, x, y, size, size / 3);
    }
}

fn tile(win: &GraphWin, sides: i32, size: i32) {
    let (step, down) = match sides {
        0 => (2 * size, size * 174 / 100),
        6 => (size * 3 / 2, size * 433 / 1000),
        _ => (size, size),
    };
    let (mut x, top) = (rand::random_range(1 - size..=0), rand::random_range(1 - size..=0));
    for y in (top..win.get_height() + size).step_by(down as usize) {
        line(win, sides, x, y, size, step);
        x += if step == size { 0 } else { step / 2 };
    }
}

fn selection(text: &str) -> Option<i32> {
    let mut words: Vec<&str> = text.split_whitespace().collect();
    let mut number = 0;
    if let Some(index) = words.iter().position(|&word| word == "ROW" || word == "TILE") {
        number = if words.remove(index) == "ROW" { 4 } else { 8 };
    }
    let shape = (1..).zip(["SQUARE", "RING", "HEXAGON", "OCTAGON"]).find(|(_, s)| words == [*s]);
    shape.map(|(n, _)| n + number).or(text.parse().ok().filter(|n| (0..14).contains(n)))
}

fn main() {
    println!("---> Tessellations Creator <---\n");
    let [width, height] = ["width", "height"].map(|name| match number(&format!("window {name}")) {
        ..=0 => {
            eprintln!("ERROR: {name} must be > 0");
            std::process::exit(2)
        }
        side => side,
    });
    loop {
        println!("\n{0:-^29}\n{1:-^29}\n{0:-^29}", "", " Draw Menu ");
        println!(
            "1. One square\n2. One ring\n3. One hexagon\n4. One octagon\n\
    5. Row of squares\n6. Row of rings\n7. Row of hexagons\n8. Row of octagons\n\
    9. Tile squares\n10. Tile rings\n11. Tile hexagons\n12. Tile octagons\n13. Extra Credit\nType Quit to exit\n"
        );
        let text = read("selection");
        let n = match selection(&text) {
            _ if text == "Q" || text == "QUIT" => return,
            Some(0) => continue,
            Some(n) => n,
            None => {
                eprintln!("Invalid choice, try again.");
                continue;
            }
        };
        let sides = [8, 4, 0, 6][n as usize % 4];
        let place = if sides == 4 { "upper-left square" } else { "center" };
        let (mut x, mut y) = (0, 0);
        if n < 9 {
            (x, y) =
                (number(&format!("x-value of {place}")), number(&format!("y-value of {place}")));
        }
        let size = match sides {
            _ if n == 13 => 40,
            4 => number("side length"),
            0 => number("radius"),
            _ => number("long diagonal"),
        };
        let band = if n == 2 { number("ring width") } else { 0 };
        if band > size {
            eprintln!("Error: ring width should not be larger than ring radius.");
            continue;
        }
        let win = GraphWin::new("Wallpaper", width, height);
        win.set_background("white");
        match n {
            1..=4 => one(&win, sides, x, y, size, band),
            5..=8 => line(&win, sides, x, y, size, if sides == 0 { 2 * size } else { size }),
            9..=12 => tile(&win, sides, size),
            _ => [4, 0].into_iter().for_each(|sides| tile(&win, sides, size)),
        }
        win.get_mouse();
        win.close();
    }
}
