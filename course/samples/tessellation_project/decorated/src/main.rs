//! Rounded steps, a backdrop, a caption, squares between the octagons, and its own words for errors.

use graphics::*;

#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Square,
    Ring(f64),
    Regular(u8),
}

impl Tile {
    fn draw(self, win: &GraphWin, x: f64, y: f64, size: f64) {
        let (at, color) = (Point::new(x, y), *random::choice(&["teal", "plum", "gold"]));
        match self {
            Tile::Square => {
                let square = Rectangle::new(&at, Point::new(x + size, y + size));
                square.set_fill(color);
                square.draw(win);
            }
            Tile::Ring(width) => {
                let ring = Circle::new(at, (size - width / 2.0).floor());
                ring.set_fill("ivory");
                ring.set_outline(color);
                ring.set_width(width);
                ring.draw(win);
            }
            Tile::Regular(n) => {
                for radius in [size / 2.0, size / 5.0] {
                    let corner = |i| {
                        let angle = (-(f64::from(i) + 0.5) * 360.0 / f64::from(n)).to_radians();
                        Point::new(
                            (x + radius * angle.cos()).round(),
                            (y + radius * angle.sin()).round(),
                        )
                    };
                    let polygon = Polygon::new(&(0..n).map(corner).collect::<Vec<_>>());
                    polygon.set_fill(color);
                    polygon.draw(win);
                }
            }
        }
    }

    fn step(self, size: f64) -> f64 {
        match self {
            Tile::Square => size,
            Tile::Ring(_) => size + size,
            Tile::Regular(n) => (size * (180.0 / f64::from(n)).to_radians().cos()).ceil(),
        }
    }

    fn row(self, win: &GraphWin, mut x: f64, y: f64, size: f64, fill_holes: bool) {
        while x > 0.0 {
            x -= self.step(size);
        }
        while x < f64::from(win.get_width()) + size {
            if fill_holes {
                Tile::Square.draw(win, x + size / 4.0, y + size / 4.0, size / 2.0);
            }
            self.draw(win, x, y, size);
            x += self.step(size);
        }
    }

    fn plane(self, win: &GraphWin, size: f64) {
        let [mut x, mut y] = [(); 2].map(|()| random::randint(1 - size as i32, 0) as f64);
        while y < f64::from(win.get_height()) + size {
            self.row(win, x, y, size, self == Tile::Regular(8));
            if self == Tile::Regular(6) {
                (x, y) = (x + (self.step(size) / 2.0).floor(), y + (size * 0.75).ceil());
            } else {
                y += self.step(size);
            }
        }
    }
}

fn enter(what: &str) -> f64 {
    input(format!(" Enter {what}: ")).parse().unwrap_or(0.0)
}

fn main() -> std::process::ExitCode {
    println!("---> Tessellations Creator <---\n");
    let mut window = Vec::new();
    for name in ["width", "height"] {
        window.push(enter(&format!("window {name}")));
        if window.iter().any(|&side| side < 1.0) {
            println!("ERROR: {name} must be > 0");
            return 255.into();
        }
    }
    let mut choices = Vec::new();
    for (title, word, plural) in [("One", "", ""), ("Row of", "row", "s"), ("Tile", "tile", "s")] {
        for name in ["square", "ring", "hexagon", "octagon"] {
            choices.push((format!("{title} {name}{plural}"), word, name));
        }
    }
    loop {
        println!("\n-----------------------------\n--------- Draw Menu ---------");
        println!("-----------------------------");
        (1..).zip(&choices).for_each(|(number, choice)| println!("{number}. {}", choice.0));
        println!("13. Extra Credit\nType Quit to exit \n");
        let text = input(" Enter selection: ").to_ascii_lowercase();
        if ["0", "q", "quit"].contains(&text.as_str()) {
            return 0.into();
        }
        let choice = (1..).zip(&choices).find(|(number, (_, word, name))| {
            [format!("{number}"), format!("{word} {name}"), format!("{name} {word}")]
                .iter()
                .any(|spelling| spelling.trim() == text)
        });
        let Some((number, &(_, word, name))) = choice else {
            match text.parse() {
                Ok(13) => {}
                Ok(_) => println!("Invalid choice, try again."),
                Err(_) => println!("I do not know those words."),
            }
            continue;
        };
        let (mut tile, place, size) = match name {
            "square" => (Tile::Square, "upper-left square", "side length"),
            "ring" => (Tile::Ring(5.0), "center", "radius"),
            "hexagon" => (Tile::Regular(6), "center", "long diagonal"),
            _ => (Tile::Regular(8), "center", "long diagonal"),
        };
        let at =
            (word != "tile").then(|| ["x", "y"].map(|v| enter(&format!("{v}-value of {place}"))));
        let size = enter(size);
        if number == 2 {
            let width = enter("ring width");
            if size < width {
                println!("Error: ring width should not be larger than ring radius.");
                continue;
            }
            tile = Tile::Ring(width);
        }
        let win = GraphWin::new(name, window[0], window[1]);
        let backdrop = Rectangle::new(Point::new(0, 0), Point::new(window[0], window[1]));
        backdrop.set_fill("navy");
        backdrop.draw(&win);
        match (at, word) {
            (Some([x, y]), "") => tile.draw(&win, x, y, size),
            (Some([x, y]), _) => tile.row(&win, x, y, size, false),
            (None, _) => tile.plane(&win, size),
        }
        Text::new(Point::new(60, 10), "Click to close").draw(&win);
        win.get_mouse();
        win.close();
    }
}
