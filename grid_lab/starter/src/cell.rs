//! Step 1: the Cell class.

use graphics::{Point, Rectangle};

/// One square of a grid, which is either on (`true`) or off (`false`).
pub struct Cell {
    // Add a field for each of: x, y, the value, the next value, and the rectangle.
}

impl Cell {
    /// A cell whose rectangle goes from (`x`, `y`) to (`x + 1`, `y + 1`), and is not drawn yet.
    ///
    /// Choose two colours that are easy to tell apart, for on and for off, and fill the rectangle
    /// with the right one. The next value starts out the same as the value.
    pub fn new(x: usize, y: usize, value: bool) -> Cell {
        todo!("Cell::new")
    }

    /// Its column.
    pub fn get_x(&self) -> usize {
        todo!("Cell::get_x")
    }

    /// Its row.
    pub fn get_y(&self) -> usize {
        todo!("Cell::get_y")
    }

    /// Whether it is on now.
    pub fn get_value(&self) -> bool {
        todo!("Cell::get_value")
    }

    /// Lends the cell's own rectangle, with `&`. A `clone()` would be another rectangle, which
    /// never changes colour.
    pub fn get_rectangle(&self) -> &Rectangle {
        todo!("Cell::get_rectangle")
    }

    /// Chooses its value after the next update. Its value and colour stay as they are until then.
    pub fn set_next_value(&mut self, value: bool) {
        todo!("Cell::set_next_value")
    }

    /// Takes on its next value, and the colour for it. The next value stays as it is.
    pub fn update(&mut self) {
        todo!("Cell::update")
    }
}
