//! Step 1: the Cell class.

use graphics::{GraphWin, testing};
use grid_lab::Cell;
use steps::{Check, Step};

use crate::board::{Board, ColumnRow};

/// Colours that are less far apart than this are hard to tell apart even side by side.
const VISIBLE_DIFFERENCE: f64 = 5.0;

pub fn check(step: &mut Step) -> Check {
    for (x, y, value) in [(2, 3, true), (4, 0, false)] {
        a_new_cell(step, (x, y), value)?;
        the_next_value(step, value)?;
    }
    the_colors(step)
}

fn a_new_cell(step: &mut Step, (x, y): ColumnRow, value: bool) -> Check {
    step.doing(format!("Cell::new({x}, {y}, {value})"));
    let mut cell = Cell::new(x, y, value);
    let hint = "Keep each parameter of `new` in a field, and return that field.";
    step.expect_eq("get_x() and get_y()", (x, y), (cell.get_x(), cell.get_y()), hint)?;
    step.expect_eq("get_value()", value, cell.get_value(), hint)?;

    let rectangle = cell.get_rectangle();
    let (p1, p2) = (rectangle.get_p1(), rectangle.get_p2());
    // A small margin around each cell is a matter of taste.
    let spans = |a: f64, b: f64, start: usize| {
        (a.min(b) - start as f64).abs() <= 0.15 && (a.max(b) - (start + 1) as f64).abs() <= 0.15
    };
    step.expect(
        spans(p1.get_x(), p2.get_x(), x) && spans(p1.get_y(), p2.get_y(), y),
        format!("a rectangle from ({x}, {y}) to ({}, {})", x + 1, y + 1),
        rectangle,
        "One corner is `Point::new(x, y)`, with x first. A cell is one unit wide and high: the \
         window's `set_coords` turns units into pixels.",
    )
}

fn the_next_value(step: &mut Step, first: bool) -> Check {
    let mut did = format!("Cell::new(1, 1, {first}), update()");
    step.doing(&did);
    let mut cell = Cell::new(1, 1, first);
    cell.update();
    let hint = "Until `set_next_value` is called, the next value is the present one.";
    step.expect_eq("get_value()", first, cell.get_value(), hint)?;

    for next in [!first, first] {
        did += &format!(", set_next_value({next})");
        step.doing(&did);
        cell.set_next_value(next);
        let hint = "`set_next_value` leaves the present value alone.";
        step.expect_eq("get_value()", !next, cell.get_value(), hint)?;
        for _ in 0..2 {
            did += ", update()";
            step.doing(&did);
            cell.update();
            let hint = "`update` copies the next value, whether it is true or false.";
            step.expect_eq("get_value()", next, cell.get_value(), hint)?;
        }
    }
    Ok(())
}

/// The handout's test program, and then its cells switched.
fn the_colors(step: &mut Step) -> Check {
    let drew = "drew Cell::new(0, 0, true), Cell::new(0, 4, true) and Cell::new(2, 2, false)";
    step.doing(drew);
    testing::headless();
    let win = GraphWin::new("Cells", 500, 500);
    win.set_coords(0, 0, 5, 5);
    let mut cells = [Cell::new(0, 0, true), Cell::new(0, 4, true), Cell::new(2, 2, false)];
    for cell in &mut cells {
        cell.get_rectangle().draw(&win);
    }
    let look = |step: &mut Step| {
        let picture = testing::picture();
        step.look_at(&picture);
        let colors = Board(5, 5).colors(&picture);
        [(0, 0), (2, 2)].map(|place| colors[&place].unwrap_or_default())
    };
    let [on, off] = look(step);
    let hint = "Call `set_fill` in `new` too, with a colour that depends on the value.";
    step.expect(
        on != off,
        "one colour for on and another for off",
        format!("{on:?} for both"),
        hint,
    )?;
    step.expect(
        difference(on, off) >= VISIBLE_DIFFERENCE,
        "two colours that are easy to tell apart",
        format!("{on:?} for on and {off:?} for off, in red, green and blue"),
        "These look the same. Choose a dark colour and a light one.",
    )?;
    step.show();

    let what = "the colours of (0, 0) and (2, 2)";
    let did =
        format!("{drew}; set_next_value(false) on the first, set_next_value(true) on the last");
    step.doing(&did);
    cells[0].set_next_value(false);
    cells[2].set_next_value(true);
    let colors = look(step);
    step.expect_eq(what, [on, off], colors, "The colour changes only in `update`.")?;

    step.doing(format!("{did}; update() on all"));
    for cell in &mut cells {
        cell.update();
    }
    let colors = look(step);
    let hint = "`update` fills the rectangle with the same two colours as `new`. And `get_rectangle` \
                must lend that very rectangle: a `clone()` is another one.";
    step.expect_eq(what, [off, on], colors, hint)
}

/// Whether a cell has one colour while it is off, and another while it is on. If not, a grid's
/// colours are wrong through no fault of its own.
pub fn follows_its_value() -> bool {
    let mut looks = Vec::new();
    testing::run("", || {
        let win = GraphWin::new("Cell", 20, 20);
        win.set_coords(0, 0, 1, 1);
        let mut cell = Cell::new(0, 0, false);
        cell.get_rectangle().draw(&win);
        looks.push(testing::picture());
        for value in [true, false] {
            cell.set_next_value(value);
            cell.update();
            looks.push(testing::picture());
        }
    });
    looks[0] != looks[1] && looks[0] == looks[2]
}

/// How far apart two colours are to the eye: their distance in CIELAB, where black is 100 from white.
fn difference(first: [u8; 3], second: [u8; 3]) -> f64 {
    let [first, second] = [first, second].map(|color| {
        let [r, g, b] = color.map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        let to_xyz = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8727]];
        let [x, y, z] = to_xyz.map(|row| match row[0] * r + row[1] * g + row[2] * b {
            dark @ ..0.008856 => 7.787 * dark + 4.0 / 29.0,
            light => light.cbrt(),
        });
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    });
    first.iter().zip(second).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}
