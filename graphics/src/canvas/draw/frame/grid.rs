//! Finds the slots near an area without looking at the others.

use crate::canvas::draw::geometry::Area;

const SMALLEST_CELL: usize = 16;

/// Grids of square cells, each twice as coarse as the one before. A slot is listed once: in the
/// finest grid whose cells are as large as its area, and in the cell under its top left corner.
pub struct Grid {
    levels: Vec<Level>,
    /// For each slot, where in its cell's list it is or was.
    places: Vec<u32>,
}

struct Level {
    side: usize,
    columns: usize,
    cells: Vec<Vec<u32>>,
}

impl Grid {
    /// For areas inside a bitmap of this size.
    pub fn new(width: usize, height: usize) -> Grid {
        let sides = (0..).map(|level| SMALLEST_CELL << level);
        let needed = sides.take_while(|side| side / 2 < width.max(height).max(SMALLEST_CELL));
        let level = |side| {
            let (columns, rows) = (width / side + 1, height / side + 1);
            Level { side, columns, cells: vec![Vec::new(); columns * rows] }
        };
        Grid { levels: needed.map(level).collect(), places: Vec::new() }
    }

    pub fn insert(&mut self, slot: usize, area: &Area) {
        if self.places.len() <= slot {
            self.places.resize(slot + 1000, 0);
        }
        let cell = cell(&mut self.levels, area);
        self.places[slot] = cell.len() as u32;
        cell.push(slot as u32);
    }

    /// Says whether the slot was there.
    pub fn remove(&mut self, slot: usize, area: &Area) -> bool {
        let Some(&place) = self.places.get(slot) else { return false };
        let cell = cell(&mut self.levels, area);
        if cell.get(place as usize) != Some(&(slot as u32)) {
            return false;
        }
        cell.swap_remove(place as usize);
        if let Some(&moved) = cell.get(place as usize) {
            self.places[moved as usize] = place;
        }
        true
    }

    /// Visits each slot whose area overlaps `area`, and some others.
    pub fn visit(&self, area: &Area, mut visitor: impl FnMut(usize)) {
        for Level { side, columns, cells } in &self.levels {
            // What starts in one cell can reach into the next.
            let first = |edge: f64| (edge as usize / side).saturating_sub(1);
            let (left, right) = (first(area.left), area.right as usize / side);
            for row in first(area.top)..=area.bottom as usize / side {
                for cell in &cells[row * columns + left..=row * columns + right] {
                    cell.iter().for_each(|&slot| visitor(slot as usize));
                }
            }
        }
    }
}

fn cell<'a>(levels: &'a mut [Level], area: &Area) -> &'a mut Vec<u32> {
    let size = area.width().max(area.height()) as usize;
    let level = size.div_ceil(SMALLEST_CELL).next_power_of_two().ilog2();
    let Level { side, columns, cells } = &mut levels[level as usize];
    &mut cells[area.top as usize / *side * *columns + area.left as usize / *side]
}
