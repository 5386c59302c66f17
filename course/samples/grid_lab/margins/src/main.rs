fn main() {
    let mut grid = grid_lab::Grid::new(25, 25);
    loop {
        if grid.toggle(0, 0) {
            break;
        }
    }
    grid.close();
}
