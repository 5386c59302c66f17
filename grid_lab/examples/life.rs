//! Conway's Game of Life, on a grid whose edges wrap round.
//!
//! Every cell's next value is worked out from the present values before any of them changes.
//! That is what a Cell's two values are for.

use graphics::sleep;
use grid_lab::Grid;

const SIZE: usize = 25;
const GLIDER: [(usize, usize); 5] = [(3, 22), (4, 21), (2, 20), (3, 20), (4, 20)];
const BLINKER: [(usize, usize); 3] = [(17, 18), (18, 18), (19, 18)];

fn live_neighbours(grid: &Grid, x: usize, y: usize) -> i32 {
    let mut count = 0;
    // A `usize` cannot be -1, so one step back is written as SIZE - 1 steps on.
    for dx in [SIZE - 1, 0, 1] {
        for dy in [SIZE - 1, 0, 1] {
            if (dx, dy) != (0, 0) && grid.get_value((x + dx) % SIZE, (y + dy) % SIZE) {
                count += 1;
            }
        }
    }
    count
}

fn step(grid: &mut Grid) {
    for x in 0..SIZE {
        for y in 0..SIZE {
            let neighbours = live_neighbours(grid, x, y);
            let lives = neighbours == 3 || (neighbours == 2 && grid.get_value(x, y));
            grid.set_next_value(x, y, lives);
        }
    }
    grid.update();
}

fn main() {
    let mut grid = Grid::new(SIZE, SIZE);
    for (x, y) in GLIDER.into_iter().chain(BLINKER) {
        grid.set_next_value(x, y, true);
    }
    grid.update();
    // A glider moves one cell in four steps, so this brings it back to where it began.
    for _ in 0..4 * SIZE {
        sleep(0.1);
        step(&mut grid);
    }
    grid.close();
}
