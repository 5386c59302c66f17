//! Step 2: the Grid class.

use graphics::{GraphWin, Point, Text};

use crate::Cell;

/// A world of cells in a window of its own. (0, 0) is at the lower left; x goes right and y goes up.
pub struct Grid {
    // Add a field for each of: the width, the height, the window, and the cells.
    // The cells are a `Vec<Vec<Cell>>`: a list of columns, so that `cells[x][y]` is one cell.
}

impl Grid {
    /// Opens a window of 500 by 500 pixels, and fills it with `width` columns and `height` rows of
    /// cells, all drawn and all off. The window's `set_coords` makes one unit the size of a cell.
    pub fn new(width: usize, height: usize) -> Grid {
        todo!("Grid::new")
    }

    /// The number of columns.
    pub fn get_width(&self) -> usize {
        todo!("Grid::get_width")
    }

    /// The number of rows.
    pub fn get_height(&self) -> usize {
        todo!("Grid::get_height")
    }

    /// Whether the cell at (`x`, `y`) is on now.
    pub fn get_value(&self, x: usize, y: usize) -> bool {
        todo!("Grid::get_value")
    }

    /// Chooses the value that the cell at (`x`, `y`) has after the next update.
    pub fn set_next_value(&mut self, x: usize, y: usize, value: bool) {
        todo!("Grid::set_next_value")
    }

    /// One time step: updates every cell.
    pub fn update(&mut self) {
        todo!("Grid::update")
    }

    /// Makes every cell's next value false, and updates the grid.
    pub fn clear(&mut self) {
        todo!("Grid::clear")
    }

    /// Asks for a click, in the window or on the terminal. Waits for it, and closes the window.
    ///
    /// After `set_coords`, the place of a `Text` is counted in cells too.
    pub fn close(&self) {
        todo!("Grid::close")
    }

    /// Waits for one click. If it is on the special cell at (`x`, `y`), changes nothing and returns
    /// true. If not, switches the cell clicked from off to on or from on to off, and returns false.
    ///
    /// `as usize` turns a coordinate of the click into an index. Take care: a click on the window's
    /// last pixel gives the width or the height itself, which is past the last cell.
    pub fn toggle(&mut self, x: usize, y: usize) -> bool {
        todo!("Grid::toggle")
    }
}
