//! Keeps a bitmap up to date, at a cost that follows what changed and not what lies beneath it.
//!
//! Things that changed lately are *loose*: wherever something has moved, they are painted again.
//! Once that has cost too much, those that have rested longest settle into the [`Backdrop`].

use super::backdrop::Backdrop;
use super::thing::{Thing, paint_in_order};
use crate::canvas::draw::bitmap::Bitmap;
use crate::canvas::draw::geometry::Area;
use crate::canvas::draw::item::Item;
use crate::canvas::draw::raster::surface::Surface;
use crate::canvas::draw::scene::View;

/// Damage in more places than this is merged, since each is tested against every loose thing.
const MAX_AREAS: usize = 8;

/// What now stands in a slot of the scene.
pub struct Change {
    pub slot: usize,
    pub z: u64,
    pub item: Option<Item>,
}

#[derive(Default)]
pub struct Painter {
    /// The [effort](Thing::effort) of the resting things that may stay loose.
    allowance: f64,
    /// The effort that has gone into painting things again since they last had the chance to settle.
    spent: f64,
    view: Option<View>,
    /// By slot.
    things: Vec<Thing>,
    /// The slots that show and are not in the backdrop, the latest to change last.
    loose: Vec<usize>,
    /// A small drawing never needs one, nor does one that only grows on top.
    backdrop: Option<Backdrop>,
    /// No thing painted so far is higher.
    top: u64,
}

impl Painter {
    pub fn new(allowance: f64) -> Painter {
        Painter { allowance, ..Painter::default() }
    }

    /// Returns an area that holds every pixel that changed.
    pub fn paint(&mut self, view: View, mut changes: Vec<Change>, bitmap: &mut Bitmap) -> Area {
        let mut damage = self.take_away(&changes);
        if self.view.replace(view) != Some(view) {
            if !view.fits(bitmap) {
                *bitmap = Bitmap::new(view.width, view.height);
            }
            (self.backdrop, self.loose, damage) = (None, Vec::new(), vec![bitmap.area()]);
            let things = self.things.drain(..).enumerate().filter(|(_, old)| old.item.is_some());
            changes.extend(things.map(|(slot, Thing { z, item, .. })| Change { slot, z, item }));
        }

        let (resting, old_top, all) = (self.loose.len(), self.top, bitmap.area());
        // What is above all others needs nothing cleared.
        let (mut on_top, mut touched) = (Vec::new(), Area::EMPTY);
        for Change { slot, z, item } in changes {
            let Some(item) = item else { continue };
            let bounds = item.bounds().relative_to(view.origin);
            let shows = bounds.overlaps(&all) && !bounds.is_empty();
            let area = if shows { bounds.intersection(&all) } else { Area::EMPTY };
            while self.things.len() <= slot {
                self.things.push(Thing::default());
            }
            self.things[slot] = Thing { z, item: Some(item), area };
            if !shows {
                continue;
            }
            self.loose.push(slot);
            if z > old_top {
                (self.top, touched) = (self.top.max(z), touched.union(&area));
                on_top.push(slot);
            } else {
                add_damage(&mut damage, area);
            }
        }

        if !damage.is_empty() && self.spent >= self.allowance {
            self.settle(view, resting);
        }
        if let Some(backdrop) = &mut self.backdrop {
            backdrop.mend(&self.things);
        }
        for area in &damage {
            self.repaint(view, area, old_top, bitmap);
            touched = touched.union(area);
        }
        let on_top = on_top.into_iter().map(|slot| &self.things[slot]).collect();
        paint_in_order(&mut Surface::new(bitmap, view.origin), &all, on_top);
        touched
    }

    /// Empties the slots that have changed, and returns where their things were.
    fn take_away(&mut self, changes: &[Change]) -> Vec<Area> {
        let mut damage = Vec::new();
        for &Change { slot, .. } in changes {
            let Some(old) = self.things.get_mut(slot) else { continue };
            if !old.area.is_empty() {
                add_damage(&mut damage, old.area);
                if let Some(backdrop) = &mut self.backdrop {
                    backdrop.remove(slot, old);
                }
            }
            (old.item, old.area) = (None, Area::EMPTY);
        }
        if !damage.is_empty() {
            self.loose.retain(|&slot| !self.things[slot].area.is_empty());
        }
        damage
    }

    /// The first `resting` loose things have not changed: those beyond the allowance join the
    /// backdrop, unless they cost less than the changes themselves.
    fn settle(&mut self, view: View, resting: usize) {
        let effort = |&slot: &usize| self.things[slot].effort(&self.things[slot].area, view.origin);
        // How many of the first slots are left once the last have used up an allowance.
        let beyond = |slots: &[usize], mut allowance: f64| {
            let over = slots.iter().rposition(|slot| {
                allowance -= effort(slot);
                allowance < 0.0
            });
            over.map_or(0, |index| index + 1)
        };
        let (resting, changed) = self.loose.split_at(resting);
        let oldest = &resting[..beyond(resting, self.allowance)];
        if !oldest.is_empty() && beyond(oldest, changed.iter().map(effort).sum()) > 0 {
            self.backdrop.get_or_insert_with(|| Backdrop::new(view)).add(oldest, &self.things);
            self.loose.drain(..oldest.len());
        }
        self.spent = 0.0;
    }

    /// Paints `area` again, with the things up to the height `top`.
    fn repaint(&mut self, view: View, area: &Area, top: u64, bitmap: &mut Bitmap) {
        let mut loose = Vec::new();
        for &slot in &self.loose {
            let thing = &self.things[slot];
            if thing.z <= top && thing.area.overlaps(area) {
                self.spent += thing.effort(area, view.origin);
                loose.push(thing);
            }
        }
        self.spent += self.loose.len() as f64;
        if let Some(backdrop) = &mut self.backdrop {
            backdrop.show(bitmap, area, &self.things, &loose);
        } else {
            let mut surface = Surface::new(bitmap, view.origin);
            surface.clear(*area, view.background);
            paint_in_order(&mut surface, area, loose);
        }
    }
}

/// Adds `area` to `damage`, whose areas never overlap.
fn add_damage(damage: &mut Vec<Area>, mut area: Area) {
    if damage.last().is_some_and(|last| last.covers(&area)) {
        return;
    }
    while let Some(index) =
        damage.iter().position(|old| old.overlaps(&area) || damage.len() == MAX_AREAS)
    {
        area = area.union(&damage.swap_remove(index));
    }
    damage.push(area);
}
