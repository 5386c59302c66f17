//! A finished picture of the pieces that stand still, so that what moves need not repaint them.
//!
//! It knows the z of each pixel. A piece can therefore join it, or be painted over a copy of it, at
//! any height. Only a piece that leaves it has its neighbours painted again.

use std::mem;

use super::grid::Grid;
use super::piece::{Piece, paint_in_order};
use crate::canvas::draw::bitmap::Bitmap;
use crate::canvas::draw::geometry::Area;
use crate::canvas::draw::raster::depth::Depths;
use crate::canvas::draw::raster::surface::Surface;
use crate::canvas::draw::scene::View;

pub struct Backdrop {
    view: View,
    picture: Bitmap,
    depths: Depths,
    /// The slots of its pieces.
    grid: Grid,
    /// Of painting them all.
    cost: f64,
    /// None of them is higher.
    top: u64,
    /// Where the picture is wrong until [`Backdrop::fill_holes`].
    holes: Vec<Area>,
}

impl Backdrop {
    pub fn new(view: View) -> Backdrop {
        Backdrop {
            view,
            picture: Bitmap::filled(view.width, view.height, view.background),
            depths: Depths::new(view.width, view.height),
            grid: Grid::default(),
            cost: 0.0,
            top: 0,
            holes: Vec::new(),
        }
    }

    pub fn add(&mut self, pieces: Vec<&Piece>) {
        for piece in &pieces {
            self.grid.insert(piece.slot, &piece.area);
            self.cost += piece.cost();
            self.top = self.top.max(piece.z);
        }
        let wrong = self.paint(&self.picture.area(), pieces);
        self.holes.extend(wrong);
    }

    /// Does nothing if the piece is not in the backdrop.
    pub fn remove(&mut self, piece: &Piece) {
        if self.grid.remove(piece.slot, &piece.area) {
            self.cost -= piece.cost();
            self.holes.push(piece.area);
        }
    }

    /// `all` has the pieces by their slots.
    pub fn fill_holes(&mut self, all: &[Piece]) {
        let holes = mem::take(&mut self.holes);
        for (area, stack) in self.stacks(&holes, all, &[]) {
            self.picture.fill(&area, self.view.background);
            self.depths.clear(&area);
            self.paint(&area, stack);
        }
    }

    /// Makes `area` of `bitmap` show the backdrop together with the `loose` pieces.
    pub fn show(&mut self, bitmap: &mut Bitmap, area: &Area, all: &[Piece], loose: Vec<&Piece>) {
        bitmap.copy_from(&self.picture, area);
        // The depth test doubles the cost of painting, and what is above the backdrop needs none.
        let (above, among) = loose.iter().partition(|piece| piece.z > self.top);
        let surface = Surface::new(bitmap, self.view.origin).with_depth(self.depths.test(false));
        let wrong = paint_in_order(surface, area, among);
        paint_in_order(Surface::new(bitmap, self.view.origin), area, above);
        for (area, stack) in self.stacks(&wrong, all, &loose) {
            bitmap.fill(&area, self.view.background);
            paint_in_order(Surface::new(bitmap, self.view.origin), &area, stack);
        }
    }

    fn paint(&mut self, area: &Area, pieces: Vec<&Piece>) -> Vec<Area> {
        let surface = Surface::new(&mut self.picture, self.view.origin);
        paint_in_order(surface.with_depth(self.depths.test(true)), area, pieces)
    }

    /// Each of `areas`, with the backdrop's pieces and the `loose` ones that lie in it. The same
    /// pieces may lie in many areas: if that would cost more than the whole, the areas become one.
    fn stacks<'a>(
        &self,
        areas: &[Area],
        all: &'a [Piece],
        loose: &[&'a Piece],
    ) -> Vec<(Area, Vec<&'a Piece>)> {
        let stack_in = |area: &Area| {
            let mut stack = loose.to_vec();
            self.grid.visit(area, |&slot| stack.push(&all[slot]));
            stack.retain(|piece| piece.area.overlaps(area));
            stack
        };
        let (mut stacks, mut cost) = (Vec::new(), 0.0);
        for area in areas {
            if cost > self.cost {
                let whole = areas.iter().fold(*area, |whole, area| whole.union(area));
                return vec![(whole, stack_in(&whole))];
            }
            let stack = stack_in(area);
            let share =
                |piece: &Piece| piece.area.intersection(area).height() / piece.area.height();
            cost += stack.iter().map(|piece| 10.0 + piece.cost() * share(piece)).sum::<f64>();
            cost += area.height() + loose.len() as f64;
            stacks.push((*area, stack));
        }
        stacks
    }
}
