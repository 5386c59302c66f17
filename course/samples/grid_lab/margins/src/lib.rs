//! Cells with a margin and no fill when off, a caption across the grid, and a `close` that takes it.

use std::collections::HashMap;

use graphics::{GraphWin, Point, Rectangle, Text};

pub struct Cell(usize, usize, [bool; 2], Rectangle);

fn paint(rectangle: &Rectangle, on: bool) {
    rectangle.set_fill(if on { "white" } else { "" });
}

impl Cell {
    pub fn new(x: usize, y: usize, value: bool) -> Self {
        let corner = |d: f64| Point::new(x as f64 + d, y as f64 + d);
        let rectangle = Rectangle::new(corner(0.05), corner(0.95));
        paint(&rectangle, value);
        Self(x, y, [value; 2], rectangle)
    }
    pub fn get_x(&self) -> usize {
        self.0
    }
    pub fn get_y(&self) -> usize {
        self.1
    }
    pub fn get_value(&self) -> bool {
        self.2[0]
    }
    pub fn get_rectangle(&self) -> &Rectangle {
        &self.3
    }
    pub fn set_next_value(&mut self, value: bool) {
        self.2[1] = value;
    }
    pub fn update(&mut self) {
        self.2 = [self.2[1]; 2];
        paint(&self.3, self.2[0]);
    }
}

pub struct Grid {
    size: [usize; 2],
    window: GraphWin,
    caption: Text,
    cells: HashMap<[usize; 2], Cell>,
}

impl Grid {
    pub fn new(width: usize, height: usize) -> Self {
        let window = GraphWin::new_with("", 500, 500, false);
        window.set_coords(0, 0, width, height);
        window.set_background("dark green");
        let mut cells = HashMap::new();
        for y in (0..height).rev() {
            for x in 0..width {
                cells.entry([x, y]).or_insert(Cell::new(x, y, false)).3.draw(&window);
            }
        }
        let caption = Text::new(Point::new(width as f64 / 2.0, 1.5), "Draw something");
        caption.draw(&window);
        Self { size: [width, height], window, caption, cells }
    }
    pub fn get_width(&self) -> usize {
        self.size[0]
    }
    pub fn get_height(&self) -> usize {
        self.size[1]
    }
    pub fn get_value(&self, x: usize, y: usize) -> bool {
        self.cells[&[x, y]].get_value()
    }
    pub fn set_next_value(&mut self, x: usize, y: usize, value: bool) {
        self.cells.get_mut(&[x, y]).unwrap().set_next_value(value);
    }
    pub fn update(&mut self) {
        self.cells.values_mut().for_each(Cell::update);
        graphics::update();
    }
    pub fn clear(&mut self) {
        self.cells.values_mut().for_each(|cell| cell.2[1] = false);
        self.update();
    }
    pub fn close(self) {
        self.caption.set_text("Click to close");
        self.window.get_mouse();
        self.window.close();
    }
    pub fn toggle(&mut self, x: usize, y: usize) -> bool {
        let click = self.window.get_mouse();
        let place = [click.get_x(), click.get_y()].map(|v| v.floor() as usize);
        if let Some(cell) = self.cells.get_mut(&place).filter(|_| place != [x, y]) {
            cell.set_next_value(!cell.get_value());
            cell.update();
        }
        place == [x, y]
    }
}
