//! The Grid class.

use graphics::{GraphWin, Point, Text};

use crate::Cell;

/// A world of cells in a window of its own. The cell (0, 0) is at the lower left.
pub struct Grid {
    width: usize,
    height: usize,
    win: GraphWin,
    /// A list of columns: `cells[x][y]`.
    cells: Vec<Vec<Cell>>,
}

impl Grid {
    /// Opens the window, and draws `width` by `height` cells that are all off.
    pub fn new(width: usize, height: usize) -> Grid {
        let win = GraphWin::new("Grid", 500, 500);
        win.set_coords(0, 0, width, height);
        let mut cells = Vec::new();
        for x in 0..width {
            let mut column = Vec::new();
            for y in 0..height {
                let cell = Cell::new(x, y, false);
                cell.get_rectangle().draw(&win);
                column.push(cell);
            }
            cells.push(column);
        }
        Grid { width, height, win, cells }
    }

    /// The number of columns.
    pub fn get_width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn get_height(&self) -> usize {
        self.height
    }

    /// Whether the cell at (`x`, `y`) is on now.
    pub fn get_value(&self, x: usize, y: usize) -> bool {
        self.cells[x][y].get_value()
    }

    /// Chooses the value that the cell at (`x`, `y`) has after the next update.
    pub fn set_next_value(&mut self, x: usize, y: usize, value: bool) {
        self.cells[x][y].set_next_value(value);
    }

    /// One time step: every cell takes on its next value.
    pub fn update(&mut self) {
        for column in &mut self.cells {
            for cell in column {
                cell.update();
            }
        }
    }

    /// Turns every cell off.
    pub fn clear(&mut self) {
        for column in &mut self.cells {
            for cell in column {
                cell.set_next_value(false);
            }
        }
        self.update();
    }

    /// Asks for a click, waits for it, and closes the window.
    pub fn close(&self) {
        if self.win.is_closed() {
            return;
        }
        println!("Click in the window to close it.");
        let (x, y) = self.win.to_world(250, 20);
        let prompt = Text::new(Point::new(x, y), "Click to close");
        prompt.set_text_color("red");
        prompt.draw(&self.win);
        // `_ =` ignores the error that comes if the user closes the window instead.
        _ = self.win.try_get_mouse();
        self.win.close();
    }

    /// Waits for a click, and switches the cell clicked. Returns `true`, and changes nothing, if
    /// that is the special cell at (`x`, `y`) or if the window is closed instead.
    pub fn toggle(&mut self, x: usize, y: usize) -> bool {
        let Ok(click) = self.win.try_get_mouse() else {
            return true;
        };
        // The window's last pixels lie exactly on the grid's far edges, hence the `min`.
        let column = (click.get_x() as usize).min(self.width - 1);
        let row = (click.get_y() as usize).min(self.height - 1);
        if column == x && row == y {
            return true;
        }
        let cell = &mut self.cells[column][row];
        cell.set_next_value(!cell.get_value());
        cell.update();
        false
    }
}
