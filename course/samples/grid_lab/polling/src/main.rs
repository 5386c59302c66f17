fn main() {
    let mut grid = grid_lab::Grid::new(10, 10);
    // The line of the stage before is still there.
    (0..10).for_each(|x| grid.set_next_value(x, 4, true));
    grid.update();
    let mut finished = false;
    while !finished {
        finished = grid.toggle(0, 0);
    }
    grid.close();
}
