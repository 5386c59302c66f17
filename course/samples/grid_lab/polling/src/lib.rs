//! White on black. It polls for clicks, finds cells by their rectangles, and prompts on a banner.

use graphics::*;

pub struct Cell {
    value: bool,
    pending: Option<bool>,
    square: Rectangle,
}

const COLORS: [&str; 2] = ["black", "white"];

impl Cell {
    pub fn new(x: usize, y: usize, value: bool) -> Cell {
        let square = Rectangle::new(Point::new(x, y), Point::new(x + 1, y + 1));
        square.set_outline("gray");
        square.set_fill(COLORS[value as usize]);
        Cell { value, pending: None, square }
    }
    pub fn get_x(&self) -> usize {
        self.square.get_p1().get_x() as usize
    }
    pub fn get_y(&self) -> usize {
        self.square.get_p1().get_y() as usize
    }
    pub fn get_value(&self) -> bool {
        self.value
    }
    pub fn get_rectangle(&self) -> &Rectangle {
        &self.square
    }
    pub fn set_next_value(&mut self, value: bool) {
        self.pending = Some(value);
    }
    pub fn update(&mut self) {
        if let Some(value) = self.pending.take() {
            self.value = value;
            self.square.set_fill(COLORS[value as usize]);
        }
    }
}

pub struct Grid(GraphWin, Vec<Vec<Cell>>);

impl Grid {
    pub fn new(width: usize, height: usize) -> Grid {
        let column = |x| (0..height).map(|y| Cell::new(x, y, false)).collect();
        let grid = Grid(GraphWin::new("Grid", 500, 500), (0..width).map(column).collect());
        for cell in grid.1.iter().flatten() {
            cell.square.draw(&grid.0);
        }
        grid.0.set_coords(0, 0, width, height);
        grid
    }
    pub fn get_width(&self) -> usize {
        self.1.len()
    }
    pub fn get_height(&self) -> usize {
        self.1[0].len()
    }
    pub fn get_value(&self, x: usize, y: usize) -> bool {
        self.1[x][y].value
    }
    pub fn set_next_value(&mut self, x: usize, y: usize, value: bool) {
        self.1[x][y].pending = Some(value);
    }
    pub fn update(&mut self) {
        self.1.iter_mut().flatten().for_each(Cell::update);
    }
    pub fn clear(&mut self) {
        self.1.iter_mut().flatten().for_each(|cell| cell.pending = Some(false));
        self.update();
    }
    fn click(&self) -> Point {
        loop {
            match self.0.check_mouse() {
                Some(point) => return point,
                None => sleep(0.01),
            }
        }
    }
    pub fn close(&self) {
        let banner = Rectangle::new(Point::new(0, 0), Point::new(self.get_width(), 1));
        banner.set_fill("gold");
        banner.draw(&self.0);
        Text::new(banner.get_center(), "Click anywhere").draw(&self.0);
        self.click();
        self.0.close();
    }
    pub fn toggle(&mut self, x: usize, y: usize) -> bool {
        let click = self.click();
        for cell in self.1.iter_mut().flatten() {
            let far = cell.square.get_p2();
            if click.get_x() <= far.get_x() && click.get_y() <= far.get_y() {
                let special = (cell.get_x(), cell.get_y()) == (x, y);
                cell.pending = (!special).then_some(!cell.value);
                cell.update();
                return special;
            }
        }
        false
    }
}
