//! The classes, and the programs built on them.

use graphics::testing::{self, Picture};
use grid_lab::{Cell, Grid};

/// The cells of a square grid that are black, found from the pixel in the middle of each.
fn lit(picture: &Picture, size: usize) -> Vec<(usize, usize)> {
    let middle = |cell: usize| (2 * cell + 1) * 250 / size;
    let cells = (0..size).flat_map(|x| (0..size).map(move |y| (x, y)));
    cells.filter(|&(x, y)| picture.pixel(middle(x), 499 - middle(y)) == [0, 0, 0]).collect()
}

#[test]
fn a_cell_changes_only_when_it_is_updated() {
    let mut cell = Cell::new(2, 3, true);
    assert_eq!((cell.get_x(), cell.get_y()), (2, 3));
    assert_eq!(cell.get_rectangle().to_string(), "Rectangle(Point(2.0, 3.0), Point(3.0, 4.0))");
    cell.update();
    cell.set_next_value(false);
    assert!(cell.get_value());
    cell.update();
    assert!(!cell.get_value());
}

#[test]
fn update_and_clear_recolour_the_cells() {
    testing::run("", || {
        let mut grid = Grid::new(10, 10);
        grid.set_next_value(1, 8, true);
        assert_eq!(lit(&testing::picture(), 10), []);
        grid.update();
        assert_eq!(lit(&testing::picture(), 10), [(1, 8)]);
        grid.clear();
        assert_eq!(lit(&testing::picture(), 10), []);
    });
}

#[test]
fn toggle_switches_any_cell_but_the_special_one() {
    let script = "click 0 0\nclick 499 0\nclick 499 499\nclick 250 250\nclick 250 250\nclick 0 499";
    let picture = testing::run(script, || {
        let mut grid = Grid::new(15, 15);
        assert_eq!([(); 6].map(|()| grid.toggle(0, 0)), [false, false, false, false, false, true]);
    });
    assert_eq!(lit(&picture, 15), [(0, 14), (14, 0), (14, 14)]);
}

#[test]
fn a_grid_need_not_be_square() {
    testing::run("click 499 0", || {
        let mut grid = Grid::new(4, 2);
        grid.toggle(0, 0);
        assert_eq!((grid.get_width(), grid.get_height(), grid.get_value(3, 1)), (4, 2, true));
    });
}

#[test]
fn close_prompts_and_waits_for_one_click() {
    let empty = testing::run("", || drop(Grid::new(10, 10)));
    let run = testing::run_all("click 9 9\nclick 1 1", || {
        Grid::new(10, 10).close();
        assert_eq!(graphics::GraphWin::default().get_mouse().get_x(), 1.0);
    });
    assert!(run.stopped.is_none() && run.pictures[0] != empty);
}
