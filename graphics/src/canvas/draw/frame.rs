//! The display list as a window shows it, and the least painting that brings the pixels up to date.
//!
//! A flush copies the scene's changes here. The window looks once per display frame, so a thousand
//! flushes in between cost one repaint, and edits that were not flushed never show.

use std::sync::Arc;

use super::bitmap::Bitmap;
use super::geometry::Area;
use super::item::Item;
use super::raster::surface::Surface;
use super::scene::{Scene, View};

/// Damage in more places than this is merged, since each is tested against every item.
const MAX_AREAS: usize = 8;

#[derive(Clone, Default)]
struct Slot {
    z: u64,
    item: Option<Arc<Item>>,
    /// Where the slot's item was last painted.
    painted: Area,
    changed: bool,
}

/// The scene as of its last flush.
pub struct Frame {
    view: View,
    painted_view: Option<View>,
    slots: Vec<Slot>,
    changed: Vec<usize>,
    /// No item painted so far is higher.
    top: u64,
}

/// Items with their z, in any order.
type Stack = Vec<(u64, Arc<Item>)>;

/// Painting to be done. It borrows nothing, so the program can go on drawing meanwhile.
pub struct Repaint {
    view: View,
    /// Areas to clear, each with the items that reach into it.
    damaged: Vec<(Area, Stack)>,
    /// Items above all others, which need nothing cleared.
    on_top: Stack,
}

impl Frame {
    pub fn new(view: View) -> Frame {
        Frame { view, painted_view: None, slots: Vec::new(), changed: Vec::new(), top: 0 }
    }

    /// Takes over what changed in `scene`.
    pub fn follow(&mut self, scene: &mut Scene) {
        self.view = scene.view;
        scene.take_changes(|index, z, item| {
            while self.slots.len() <= index {
                self.slots.push(Slot::default());
            }
            let slot = &mut self.slots[index];
            (slot.z, slot.item) = (z, item);
            if !slot.changed {
                slot.changed = true;
                self.changed.push(index);
            }
        });
    }

    /// The painting that the changes since the last call need, if there were any.
    pub fn take_repaint(&mut self) -> Option<Repaint> {
        let visible = self.view.area();
        let mut damage = Vec::new();
        if self.painted_view.replace(self.view) != Some(self.view) {
            damage.push(visible);
        } else if self.changed.is_empty() {
            return None;
        }

        let old_top = self.top;
        let mut on_top = Vec::new();
        for index in self.changed.drain(..) {
            let slot = &mut self.slots[index];
            add_damage(&mut damage, slot.painted, &visible);
            (slot.changed, slot.painted) = (false, Area::default());
            let Some(item) = &slot.item else { continue };
            slot.painted = item.bounds();
            if slot.z <= old_top {
                add_damage(&mut damage, slot.painted, &visible);
            } else {
                self.top = self.top.max(slot.z);
                if slot.painted.overlaps(&visible) {
                    on_top.push((slot.z, Arc::clone(item)));
                }
            }
        }
        let damaged =
            damage.into_iter().map(|area| (area, self.items_in(&area, old_top))).collect();
        Some(Repaint { view: self.view, damaged, on_top })
    }

    fn items_in(&self, area: &Area, up_to: u64) -> Stack {
        let mut stack = Vec::new();
        for slot in &self.slots {
            if let Some(item) = &slot.item
                && slot.z <= up_to
                && slot.painted.overlaps(area)
            {
                stack.push((slot.z, Arc::clone(item)));
            }
        }
        stack
    }
}

/// Adds the visible part of `area` to `damage`, whose areas never overlap.
fn add_damage(damage: &mut Vec<Area>, area: Area, visible: &Area) {
    if area.is_empty() || !area.overlaps(visible) {
        return;
    }
    let mut area = area.intersection(visible);
    while let Some(index) =
        damage.iter().position(|old| old.overlaps(&area) || damage.len() == MAX_AREAS)
    {
        area = area.union(&damage.swap_remove(index));
    }
    damage.push(area);
}

impl Repaint {
    /// Updates `bitmap`, which every earlier repaint of this frame was applied to.
    ///
    /// Returns an area that holds every pixel that changed, counted from the bitmap's top left
    /// corner. It lies inside the bitmap, and may be empty.
    pub fn apply(self, bitmap: &mut Bitmap) -> Area {
        let added = self.on_top.iter().map(|(_, item)| item.bounds());
        let touched = self.damaged.iter().map(|&(area, _)| area).chain(added);
        let all = touched.fold(Area::default(), |all, area| all.union(&area));
        let (all, (x, y)) = (all.intersection(&self.view.area()), self.view.origin);
        if (bitmap.width, bitmap.height) != (self.view.width, self.view.height) {
            *bitmap = Bitmap::new(self.view.width, self.view.height);
        }
        let mut surface = Surface::new(bitmap, self.view.origin);
        for (area, stack) in self.damaged {
            surface.confine(area.relative_to(self.view.origin));
            surface.fill(area, self.view.background);
            paint_in_order(&mut surface, stack);
        }
        surface.confine(self.view.area().relative_to(self.view.origin));
        paint_in_order(&mut surface, self.on_top);
        if all.is_empty() {
            return Area::default();
        }
        Area::new((all.left - x, all.top - y), (all.width(), all.height()))
    }
}

fn paint_in_order(surface: &mut Surface, mut stack: Stack) {
    stack.sort_by_key(|&(z, _)| z);
    for (_, item) in stack {
        surface.paint(&item);
    }
}
