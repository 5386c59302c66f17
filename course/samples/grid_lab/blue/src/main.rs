fn main() {
    let mut grid = grid_lab::Grid::new(8, 5);
    while !grid.toggle(0, 0) {}
}
