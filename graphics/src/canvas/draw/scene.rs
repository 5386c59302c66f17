//! The display list as the program sees it.

use std::sync::Arc;

use super::bitmap::Bitmap;
use super::color::Rgb;
use super::geometry::{Area, Xy};
use super::item::Item;
use super::raster::surface::Surface;

/// Names a place in the stacking order. Once removed it names nothing, and using it does nothing.
/// Older ones sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ItemId {
    serial: u64,
    slot: usize,
}

/// Which part of the canvas a window shows, and on what background.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// The canvas position of the window's top left pixel.
    pub origin: Xy,
    /// The colour under all items.
    pub background: Rgb,
}

impl View {
    pub(crate) fn area(&self) -> Area {
        Area::new(self.origin, (self.width as f64, self.height as f64))
    }
}

/// Added to the z of a widget, since Tk keeps those above everything drawn.
const WIDGET_LAYER: u64 = 1 << 63;

#[derive(Clone, Default)]
struct Slot {
    /// 0 while the slot is free.
    serial: u64,
    /// Higher items cover lower ones.
    z: u64,
    item: Option<Arc<Item>>,
    changed: bool,
}

/// Items in a stacking order. Every edit takes constant time.
#[derive(Clone)]
pub struct Scene {
    /// What the window shows of it.
    pub view: View,
    slots: Vec<Slot>,
    free: Vec<usize>,
    /// The slots edited since [`Scene::take_changes`].
    changed: Vec<usize>,
    counter: u64,
    things: usize,
    revision: u64,
}

impl Scene {
    pub(crate) fn new(view: View) -> Scene {
        let (slots, free, changed) = Default::default();
        Scene { view, slots, free, changed, counter: 0, things: 0, revision: 0 }
    }

    /// Adds an item on top. `None` keeps the place for an item that comes later.
    pub fn add(&mut self, item: Option<Item>) -> ItemId {
        self.counter += 1;
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot::default());
            self.slots.len() - 1
        });
        self.slots[slot].serial = self.counter;
        self.slots[slot].z = self.counter;
        let id = ItemId { slot, serial: self.counter };
        self.set(id, item);
        id
    }

    /// Keeps a place above all ordinary items, present and future.
    pub fn add_widget(&mut self) -> ItemId {
        let id = self.add(None);
        self.slots[id.slot].z |= WIDGET_LAYER;
        id
    }

    /// Replaces what stands in a place.
    pub fn set(&mut self, id: ItemId, item: Option<Item>) {
        let added = if let Some(item) = &item { things_in(item) } else { 0 };
        let Some(slot) = self.edit(id) else { return };
        let removed = if let Some(old) = &slot.item { things_in(old) } else { 0 };
        slot.item = item.map(Arc::new);
        self.things = self.things + added - removed;
    }

    /// What stands in a place.
    pub fn get(&self, id: ItemId) -> Option<&Item> {
        self.slots.get(id.slot).filter(|slot| slot.serial == id.serial)?.item.as_deref()
    }

    /// Orders places from the lowest to the highest.
    pub fn z(&self, id: ItemId) -> u64 {
        self.slots.get(id.slot).map_or(0, |slot| slot.z)
    }

    /// Moves a place to the top.
    pub fn raise(&mut self, id: ItemId) {
        self.counter += 1;
        let top = self.counter;
        if let Some(slot) = self.edit(id) {
            slot.z = top;
        }
    }

    /// Removes a place and its item.
    pub fn remove(&mut self, id: ItemId) {
        self.set(id, None);
        if let Some(slot) = self.edit(id) {
            slot.serial = 0;
            self.free.push(id.slot);
        }
    }

    /// Removes everything.
    pub fn clear(&mut self) {
        for id in self.ids() {
            self.remove(id);
        }
    }

    /// Applies [`Item::scale`] to everything.
    pub fn scale(&mut self, factors: Xy) {
        for id in self.ids() {
            if let Some(Slot { item: Some(item), .. }) = self.edit(id) {
                Arc::make_mut(item).scale(factors);
            }
        }
    }

    /// Paints the whole view afresh.
    pub fn picture(&self) -> Bitmap {
        let mut bitmap = Bitmap::new(self.view.width, self.view.height);
        let mut surface = Surface::new(&mut bitmap, self.view.origin);
        surface.fill(self.view.area(), self.view.background);
        self.visible_items().for_each(|item| surface.paint(item));
        bitmap
    }

    /// The items in view, from the lowest to the highest.
    pub(crate) fn visible_items(&self) -> impl Iterator<Item = &Item> {
        let mut items: Vec<_> =
            self.slots.iter().filter_map(|slot| Some((slot.z, slot.item.as_deref()?))).collect();
        items.sort_unstable_by_key(|&(z, _)| z);
        items
            .into_iter()
            .map(|(_, item)| item)
            .filter(|item| item.bounds().overlaps(&self.view.area()))
    }

    /// Reports the number, z and item of each slot edited since the last call.
    pub(crate) fn take_changes(&mut self, mut report: impl FnMut(usize, u64, Option<Arc<Item>>)) {
        for &index in &self.changed {
            let slot = &mut self.slots[index];
            slot.changed = false;
            report(index, slot.z, slot.item.clone());
        }
        self.changed.clear();
    }

    /// How much it holds.
    pub(crate) fn things(&self) -> usize {
        self.things
    }

    /// A number that rises with every edit.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    fn ids(&self) -> Vec<ItemId> {
        let all =
            self.slots.iter().enumerate().map(|(slot, held)| ItemId { slot, serial: held.serial });
        all.filter(|id| id.serial != 0).collect()
    }

    fn edit(&mut self, id: ItemId) -> Option<&mut Slot> {
        let slots = &mut self.slots[..];
        if id.slot >= slots.len() || slots[id.slot].serial != id.serial {
            return None;
        }
        let slot = &mut slots[id.slot];
        if !slot.changed {
            slot.changed = true;
            self.changed.push(id.slot);
        }
        self.revision += 1;
        Some(slot)
    }
}

/// A line counts each of its points.
fn things_in(item: &Item) -> usize {
    if let Item::Line(points, ..) = item { points.len() } else { 1 }
}
