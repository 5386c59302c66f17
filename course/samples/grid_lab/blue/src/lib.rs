//! Blue on yellow. One flat list, a prompt on the terminal, and no rule for the window's last pixel.

use graphics::*;

pub struct Cell {
    place: (usize, usize),
    now: bool,
    next: bool,
    shape: Rectangle,
}

impl Cell {
    pub fn new(x: usize, y: usize, value: bool) -> Cell {
        let shape = Rectangle::new(Point::new(x + 1, y + 1), Point::new(x, y));
        let mut cell = Cell { place: (x, y), now: value, next: value, shape };
        cell.update();
        cell
    }
    pub fn get_x(&self) -> usize {
        self.place.0
    }
    pub fn get_y(&self) -> usize {
        self.place.1
    }
    pub fn get_value(&self) -> bool {
        self.now
    }
    pub fn get_rectangle(&self) -> &Rectangle {
        &self.shape
    }
    pub fn set_next_value(&mut self, value: bool) {
        self.next = value;
    }
    pub fn update(&mut self) {
        self.now = self.next;
        self.shape.set_fill(if self.now { "blue" } else { "yellow" });
    }
}

pub struct Grid {
    w: usize,
    h: usize,
    win: GraphWin,
    cells: Vec<Cell>,
}

impl Grid {
    pub fn new(w: usize, h: usize) -> Grid {
        let win = GraphWin::new("Life", 500, 500);
        win.set_coords(0, 0, w, h);
        let cells: Vec<Cell> = (0..w * h).map(|i| Cell::new(i / h, i % h, false)).collect();
        for cell in &cells {
            cell.get_rectangle().draw(&win);
        }
        Grid { w, h, win, cells }
    }
    pub fn get_width(&self) -> usize {
        self.w
    }
    pub fn get_height(&self) -> usize {
        self.h
    }
    pub fn get_value(&self, x: usize, y: usize) -> bool {
        self.cells[x * self.h + y].get_value()
    }
    pub fn set_next_value(&mut self, x: usize, y: usize, value: bool) {
        self.cells[x * self.h + y].set_next_value(value);
    }
    pub fn update(&mut self) {
        self.cells.iter_mut().for_each(Cell::update);
    }
    pub fn clear(&mut self) {
        self.cells.iter_mut().for_each(|cell| cell.set_next_value(false));
        self.update(); // all off
    }
    pub fn close(&mut self) {
        println!("Click to finish");
        self.win.get_mouse();
        self.win.close();
    }
    pub fn toggle(&mut self, x: usize, y: usize) -> bool {
        let p = self.win.get_mouse();
        let (i, j) = (p.get_x() as usize, p.get_y() as usize);
        if i == x && j == y {
            return true;
        }
        self.set_next_value(i, j, !self.get_value(i, j));
        self.update();
        false
    }
}
