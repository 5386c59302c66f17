//! The Cell class.

use graphics::{Point, Rectangle};

/// One square of a grid, which is either on (black) or off (white).
pub struct Cell {
    x: usize,
    y: usize,
    value: bool,
    next_value: bool,
    rectangle: Rectangle,
}

impl Cell {
    /// A cell with its lower left corner at (`x`, `y`). It is not drawn yet.
    pub fn new(x: usize, y: usize, value: bool) -> Cell {
        let rectangle = Rectangle::new(Point::new(x, y), Point::new(x + 1, y + 1));
        rectangle.set_fill(color_of(value));
        Cell { x, y, value, next_value: value, rectangle }
    }

    /// Its column.
    pub fn get_x(&self) -> usize {
        self.x
    }

    /// Its row, counted from the bottom.
    pub fn get_y(&self) -> usize {
        self.y
    }

    /// Whether it is on now.
    pub fn get_value(&self) -> bool {
        self.value
    }

    /// The rectangle that shows it. `&` lends the rectangle, which the cell goes on owning.
    pub fn get_rectangle(&self) -> &Rectangle {
        &self.rectangle
    }

    /// Chooses its value after the next update. A method that changes a field takes `&mut self`.
    pub fn set_next_value(&mut self, value: bool) {
        self.next_value = value;
    }

    /// Takes on its next value, and the colour for it.
    pub fn update(&mut self) {
        self.value = self.next_value;
        self.rectangle.set_fill(color_of(self.value));
    }
}

fn color_of(value: bool) -> &'static str {
    if value { "black" } else { "white" }
}
