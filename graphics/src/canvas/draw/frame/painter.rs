//! Keeps a bitmap up to date, at a cost that follows what changed and not what lies beneath it.
//!
//! Pieces that changed lately are *loose*: wherever something has moved, they are painted again.
//! When there are too many, those that have rested longest settle into the [`Backdrop`].

use std::mem;

use super::backdrop::Backdrop;
use super::piece::{Piece, paint_in_order};
use crate::canvas::draw::bitmap::Bitmap;
use crate::canvas::draw::geometry::Area;
use crate::canvas::draw::raster::surface::Surface;
use crate::canvas::draw::scene::View;

/// Resting pieces stay loose up to this [cost](Piece::cost) in all, since they may soon move again.
/// It is that of one or two hundred small shapes, which a debug build paints in about 3 ms.
const LOOSE_COST: f64 = 8000.0;

/// Damage in more places than this is merged, since each is tested against every loose piece.
const MAX_AREAS: usize = 8;

/// What a [`Frame`](super::Frame) hands to a painter.
pub struct Changes {
    pub(super) view: View,
    pub(super) pieces: Vec<Piece>,
}

#[derive(Default)]
pub struct Painter {
    view: Option<View>,
    /// By slot.
    pieces: Vec<Piece>,
    /// The slots that show and are not in the backdrop, the latest to change last.
    loose: Vec<usize>,
    /// A small drawing never needs one, nor does one that only grows on top.
    backdrop: Option<Backdrop>,
    /// No piece painted so far is higher.
    top: u64,
}

impl Painter {
    /// Updates `bitmap`, which all earlier changes were painted on.
    ///
    /// Returns an area that holds every pixel that changed, counted from the bitmap's top left
    /// corner. It lies inside the bitmap, and may be empty.
    pub fn paint(&mut self, Changes { view, mut pieces }: Changes, bitmap: &mut Bitmap) -> Area {
        let mut damage = self.take_away(&pieces);
        if self.view != Some(view) {
            if (bitmap.width, bitmap.height) != (view.width, view.height) {
                *bitmap = Bitmap::new(view.width, view.height);
            }
            let old = mem::replace(self, Painter { view: Some(view), ..Painter::default() });
            pieces.extend(old.pieces.into_iter().filter(|piece| piece.item.is_some()));
            damage = vec![bitmap.area()];
        }

        let (resting, old_top, all) = (self.loose.len(), self.top, bitmap.area());
        // What is above all others needs nothing cleared.
        let (mut on_top, mut touched) = (Vec::new(), Area::default());
        for piece in pieces {
            let Some(item) = &piece.item else { continue };
            let Piece { slot, z, .. } = piece;
            let area = item.bounds().relative_to(view.origin).intersection(&all);
            self.pieces.resize_with(self.pieces.len().max(slot + 1), Piece::default);
            self.pieces[slot] = Piece { area, ..piece };
            if area.is_empty() {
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

        if !damage.is_empty() {
            self.settle(view, resting);
        }
        if let Some(backdrop) = &mut self.backdrop {
            backdrop.fill_holes(&self.pieces);
        }
        for area in &damage {
            self.repaint(view, area, old_top, bitmap);
            touched = touched.union(area);
        }
        let on_top = on_top.into_iter().map(|slot| &self.pieces[slot]).collect();
        paint_in_order(Surface::new(bitmap, view.origin), &all, on_top);
        touched
    }

    /// Empties the slots that have changed, and returns where their pieces were.
    fn take_away(&mut self, changed: &[Piece]) -> Vec<Area> {
        let mut damage = Vec::new();
        for piece in changed {
            let Some(old) = self.pieces.get_mut(piece.slot).map(mem::take) else { continue };
            if !old.area.is_empty() {
                add_damage(&mut damage, old.area);
                if let Some(backdrop) = &mut self.backdrop {
                    backdrop.remove(&old);
                }
            }
        }
        if !damage.is_empty() {
            self.loose.retain(|&slot| self.pieces[slot].item.is_some());
        }
        damage
    }

    /// The first `resting` loose pieces have not changed. Those beyond [`LOOSE_COST`] join the
    /// backdrop, unless they cost less than the changes themselves.
    fn settle(&mut self, view: View, resting: usize) {
        let cost = |&slot: &usize| self.pieces[slot].cost();
        let total = |slots: &[usize]| slots.iter().map(cost).sum::<f64>();
        let (resting, changed) = self.loose.split_at(resting);
        let mut room = LOOSE_COST;
        let is_beyond_room = |slot| {
            room -= cost(slot);
            room < 0.0
        };
        let Some(last) = resting.iter().rposition(is_beyond_room) else { return };
        if total(&resting[..=last]) > total(changed) {
            let oldest = self.loose.drain(..=last).map(|slot| &self.pieces[slot]).collect();
            self.backdrop.get_or_insert_with(|| Backdrop::new(view)).add(oldest);
        }
    }

    /// Paints `area` again, with the pieces up to the height `top`.
    fn repaint(&mut self, view: View, area: &Area, top: u64, bitmap: &mut Bitmap) {
        let loose = self.loose.iter().map(|&slot| &self.pieces[slot]);
        let loose = loose.filter(|piece| piece.z <= top && piece.area.overlaps(area)).collect();
        if let Some(backdrop) = &mut self.backdrop {
            backdrop.show(bitmap, area, &self.pieces, loose);
        } else {
            bitmap.fill(area, view.background);
            paint_in_order(Surface::new(bitmap, view.origin), area, loose);
        }
    }
}

/// Adds `area` to `damage`, whose areas never overlap.
fn add_damage(damage: &mut Vec<Area>, mut area: Area) {
    while let Some(index) =
        damage.iter().position(|old| old.overlaps(&area) || damage.len() == MAX_AREAS)
    {
        area = area.union(&damage.swap_remove(index));
    }
    damage.push(area);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::draw::bitmap::OPAQUE;
    use crate::canvas::draw::color::Rgb;
    use crate::canvas::draw::frame::Frame;
    use crate::canvas::draw::item::{Cap, Item};
    use crate::canvas::draw::scene::Scene;

    #[test]
    fn what_stands_still_is_not_painted_again() {
        let view = View { width: 200, height: 200, origin: (0.0, 0.0), background: Rgb::WHITE };
        let (mut scene, mut frame) = (Scene::new(view), Frame::new(view));
        let (mut painter, mut shown) = (Painter::default(), Bitmap::default());
        let (green, red) = (Rgb(0x00ff00), Rgb(0xff0000));
        let mut sprites = Vec::new();
        for index in 0..2001 {
            if index % 1000 == 0 {
                sprites.push(scene.add(None));
            }
            let corner = (f64::from(index * 37 % 190), f64::from(index * 91 % 190));
            scene.add(Some(Item::block(corner, (20.0, 20.0), green)));
        }
        for step in 0..100 {
            for &sprite in &sprites {
                let corner = (f64::from(step) * 2.0, 90.0);
                scene.set(sprite, Some(Item::block(corner, (30.0, 30.0), Rgb::BLACK)));
            }
            // A new and costly line at each step pushes the last tiles into the backdrop.
            let zigzag = [(0.0, 0.0), (9.0, 200.0)].repeat(8);
            scene.add(Some(Item::Line(zigzag, Rgb::BLACK, 1.0, Cap::Flat)));
            frame.follow(&scene);
            scene.forget_changes();
            painter.paint(frame.take_changes().unwrap(), &mut shown);
            // The painter is not told, so red shows only if a tile is painted again.
            for piece in painter.pieces.iter_mut().filter(|_| step == 20) {
                if let Some(Item::Rectangle(_, style)) = &mut piece.item {
                    style.fill = Some(red);
                }
            }
        }
        assert!(shown.pixels.contains(&(OPAQUE | green.0)));
        assert!(!shown.pixels.contains(&(OPAQUE | red.0)));
    }
}
