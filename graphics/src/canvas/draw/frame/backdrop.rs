//! A finished picture of the things that stand still, so that what moves need not repaint them.
//!
//! It knows the z of each pixel. A thing can therefore join it, or be painted over a copy of it, at
//! any height. Only a thing that leaves it has its neighbours painted again.

use std::mem;

use super::grid::Grid;
use super::thing::{Thing, paint_in_order};
use crate::canvas::draw::bitmap::Bitmap;
use crate::canvas::draw::geometry::Area;
use crate::canvas::draw::raster::depth::Depths;
use crate::canvas::draw::raster::surface::Surface;
use crate::canvas::draw::scene::View;

pub struct Backdrop {
    picture: Bitmap,
    depths: Depths,
    members: Members,
    /// Where the picture is wrong until [`Backdrop::mend`].
    holes: Vec<Area>,
}

/// The things in a backdrop.
struct Members {
    view: View,
    grid: Grid,
    /// Of painting them all.
    effort: f64,
}

impl Backdrop {
    pub fn new(view: View) -> Backdrop {
        let View { width, height, background, .. } = view;
        Backdrop {
            picture: Bitmap::filled(width, height, background),
            depths: Depths::new(width, height),
            members: Members { view, grid: Grid::new(width, height), effort: 0.0 },
            holes: Vec::new(),
        }
    }

    pub fn add(&mut self, slots: &[usize], things: &[Thing]) {
        let (members, all) = (&mut self.members, self.picture.area());
        for &slot in slots {
            members.grid.insert(slot, &things[slot].area);
            members.effort += things[slot].effort(&all, members.view.origin);
        }
        let surface = Surface::new(&mut self.picture, members.view.origin);
        let added = slots.iter().map(|&slot| &things[slot]).collect();
        self.holes.extend(paint_in_order(&mut surface.recording(&mut self.depths), &all, added));
    }

    /// Does nothing if the thing is not in the backdrop.
    pub fn remove(&mut self, slot: usize, thing: &Thing) {
        if self.members.grid.remove(slot, &thing.area) {
            self.members.effort -= thing.effort(&thing.area, self.members.view.origin);
            self.holes.push(thing.area);
        }
    }

    pub fn mend(&mut self, things: &[Thing]) {
        let surface = Surface::new(&mut self.picture, self.members.view.origin);
        let mut surface = surface.recording(&mut self.depths);
        self.members.paint_afresh(&mut surface, &mem::take(&mut self.holes), things, &[]);
    }

    /// Makes `area` of `bitmap` show the backdrop together with the `loose` things.
    pub fn show(&mut self, bitmap: &mut Bitmap, area: &Area, things: &[Thing], loose: &[&Thing]) {
        bitmap.copy_from(&self.picture, area);
        let origin = self.members.view.origin;
        let mut surface = Surface::new(bitmap, origin).among(&mut self.depths);
        let doubts = paint_in_order(&mut surface, area, loose.to_vec());
        self.members.paint_afresh(&mut Surface::new(bitmap, origin), &doubts, things, loose);
    }
}

impl Members {
    /// Paints `areas` from the background up, with the members and the `loose` things.
    fn paint_afresh(
        &self,
        surface: &mut Surface,
        areas: &[Area],
        things: &[Thing],
        loose: &[&Thing],
    ) {
        let mut paint = |area: &Area| {
            let mut stack = loose.to_vec();
            self.grid.visit(area, |slot| stack.push(&things[slot]));
            let found = stack.len() as f64;
            stack.retain(|thing| thing.area.overlaps(area));
            let effort: f64 = stack.iter().map(|thing| thing.effort(area, self.view.origin)).sum();
            surface.clear(*area, self.view.background);
            paint_in_order(surface, area, stack);
            effort + area.height() + found / 4.0
        };
        // The same things may lie under many areas. Once that gets dear, the rest are painted as one.
        let (mut areas, mut spent) = (areas.iter(), 0.0);
        while spent < self.effort / 2.0
            && let Some(area) = areas.next()
        {
            spent += paint(area);
        }
        if let Some(rest) = areas.copied().reduce(|all, area| all.union(&area)) {
            paint(&rest);
        }
    }
}
