//! The display list as the program sees it.

use std::borrow::Cow;

use super::bitmap::Bitmap;
use super::color::Rgb;
use super::geometry::{Area, Xy};
use super::item::Item;
use super::memory::{PLACE_BYTES, extra_bytes};
use super::pile::without_hidden;
use super::raster::surface::Surface;

/// Names a place in the stacking order. Once removed it names nothing, and using it does nothing.
/// Older ones sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ItemId {
    serial: u64,
    slot: usize,
}

impl ItemId {
    /// A number that no other place in the scene has ever had.
    pub(crate) fn serial(self) -> u64 {
        self.serial
    }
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

// A z is one of these layers, or none, plus a number that orders the items within it.
/// What was added or raised after the last [`Scene::sink_new`], once anything floats.
const NEW: u64 = 1 << 62;
/// Above the ordinary items. See [`Scene::float`].
const FLOATING: u64 = 1 << 61;
/// Tk keeps widgets above everything drawn.
pub const WIDGET: u64 = 1 << 63;

#[derive(Clone, Default)]
struct Slot {
    /// 0 while the slot is free.
    serial: u64,
    /// Higher items cover lower ones.
    z: u64,
    item: Option<Item>,
    /// What the item adds to [`Scene::bytes`].
    bytes: usize,
    changed: bool,
}

/// Items in a stacking order. Adding, changing or removing one takes constant time.
#[derive(Clone)]
pub struct Scene {
    /// What the window shows of it.
    pub view: View,
    /// The dialog on show, which is no part of the last picture, and the view before the window
    /// grew to hold it.
    pub dialog: Option<(ItemId, View)>,
    slots: Vec<Slot>,
    free: Vec<usize>,
    /// The slots edited since [`Scene::forget_changes`].
    changed: Vec<usize>,
    /// The places edited since [`Scene::take_journal`], once that has been called.
    journal: Option<Vec<ItemId>>,
    /// The slots in the layer `NEW`, or `None` while nothing floats.
    new: Option<Vec<usize>>,
    counter: u64,
    bytes: usize,
    revision: u64,
}

impl Scene {
    /// An empty scene.
    pub fn new(view: View) -> Scene {
        Scene {
            view,
            dialog: None,
            slots: Vec::new(),
            free: Vec::new(),
            changed: Vec::new(),
            journal: None,
            new: None,
            counter: 0,
            bytes: 0,
            revision: 0,
        }
    }

    /// Adds an item on top. `None` keeps the place for an item that comes later.
    pub fn add(&mut self, item: Option<Item>) -> ItemId {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot::default());
            self.slots.len() - 1
        });
        self.put_on_top(slot);
        self.slots[slot].serial = self.counter;
        self.bytes += PLACE_BYTES;
        let id = ItemId { slot, serial: self.counter };
        self.set(id, item);
        id
    }

    /// Keeps a place above all ordinary items, present and future.
    pub fn add_widget(&mut self) -> ItemId {
        let id = self.add(None);
        self.slots[id.slot].z |= WIDGET;
        id
    }

    /// Replaces what stands in a place.
    pub fn set(&mut self, id: ItemId, item: Option<Item>) {
        // Many programs colour every cell in every frame, and few of the cells need painting again.
        if item.is_some() && self.get(id) == item.as_ref() {
            self.revision += 1;
        } else if let Some(slot) = self.edit(id) {
            let added = item.as_ref().map_or(0, extra_bytes);
            let removed = std::mem::replace(&mut slot.bytes, added);
            slot.item = item;
            self.bytes = self.bytes + added - removed;
        }
    }

    /// What stands in a place.
    pub fn get(&self, id: ItemId) -> Option<&Item> {
        self.slots.get(id.slot).filter(|slot| slot.serial == id.serial)?.item.as_ref()
    }

    /// Whether a place has not been removed.
    pub fn contains(&self, id: ItemId) -> bool {
        self.slots.get(id.slot).is_some_and(|slot| slot.serial == id.serial)
    }

    /// Orders places from the lowest to the highest.
    pub fn z(&self, id: ItemId) -> u64 {
        self.slots.get(id.slot).map_or(0, |slot| slot.z)
    }

    /// Moves a place to the top.
    pub fn raise(&mut self, id: ItemId) {
        if self.edit(id).is_some() {
            self.put_on_top(id.slot);
        }
    }

    /// Makes a place float: it covers all but widgets, younger floating places, and what comes
    /// before the next [`Scene::sink_new`]. So the turtles stay on top of their drawing without
    /// each being raised at each update.
    pub fn float(&mut self, id: ItemId) {
        self.new.get_or_insert_default();
        if let Some(slot) = self.edit(id) {
            slot.z = FLOATING | id.serial;
        }
    }

    /// Moves what was added or raised lately to just below the floating places.
    pub fn sink_new(&mut self) {
        while let Some(slot) = self.new.as_mut().and_then(Vec::pop) {
            self.slots[slot].z &= !NEW;
            if self.slots[slot].item.is_some() {
                self.edit(ItemId { slot, serial: self.slots[slot].serial });
            }
        }
    }

    /// Removes a place and its item.
    pub fn remove(&mut self, id: ItemId) {
        self.set(id, None);
        if let Some(slot) = self.edit(id) {
            slot.serial = 0;
            self.free.push(id.slot);
            self.bytes -= PLACE_BYTES;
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
                item.scale(factors);
            }
        }
    }

    /// The scene that is saved in the end.
    pub(crate) fn without_dialog(&self) -> Cow<'_, Scene> {
        let mut scene = Cow::Borrowed(self);
        if let Some((id, view)) = self.dialog {
            scene.to_mut().view = view;
            scene.to_mut().remove(id);
        }
        scene
    }

    /// Paints the whole view afresh.
    pub fn picture(&self) -> Bitmap {
        let mut bitmap = Bitmap::filled(self.view.width, self.view.height, self.view.background);
        let mut surface = Surface::new(&mut bitmap, self.view.origin);
        for item in without_hidden(&self.items(), self.view.area()) {
            surface.paint(item);
        }
        bitmap
    }

    /// The items in view, from the lowest to the highest.
    pub(crate) fn visible_items(&self) -> impl Iterator<Item = &Item> {
        self.items().into_iter().filter(|item| item.bounds().overlaps(&self.view.area()))
    }

    fn items(&self) -> Vec<&Item> {
        let mut slots: Vec<_> = self.slots.iter().collect();
        slots.sort_by_key(|slot| slot.z);
        slots.into_iter().filter_map(|slot| slot.item.as_ref()).collect()
    }

    /// The slot, z and item of each place that has been edited since [`Scene::forget_changes`].
    pub(crate) fn changes(&self) -> impl Iterator<Item = (usize, u64, Option<&Item>)> {
        self.changed.iter().map(|&index| {
            let slot = &self.slots[index];
            (index, slot.z, slot.item.as_ref())
        })
    }

    pub(crate) fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    /// Starts a new list of changes, once all who follow the scene have read this one.
    pub(crate) fn forget_changes(&mut self) {
        for &index in &self.changed {
            self.slots[index].changed = false;
        }
        self.changed.clear();
    }

    /// The places edited since the last call. The record reads these at its own times.
    pub(crate) fn take_journal(&mut self) -> Vec<ItemId> {
        self.journal.replace(Vec::new()).unwrap_or_default()
    }

    /// An estimate of the memory that the drawing takes, here and wherever it is copied to.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// A number that rises with every edit.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    fn put_on_top(&mut self, slot: usize) {
        self.counter += 1;
        let z = &mut self.slots[slot].z;
        let old = std::mem::replace(z, self.counter);
        if let Some(new) = &mut self.new {
            *z |= NEW;
            if old & NEW == 0 {
                new.push(slot);
            }
        }
    }

    fn ids(&self) -> Vec<ItemId> {
        let all =
            self.slots.iter().enumerate().map(|(slot, held)| ItemId { slot, serial: held.serial });
        all.filter(|id| id.serial != 0).collect()
    }

    fn edit(&mut self, id: ItemId) -> Option<&mut Slot> {
        let slot = self.slots.get_mut(id.slot).filter(|slot| slot.serial == id.serial)?;
        if !slot.changed {
            slot.changed = true;
            self.changed.push(id.slot);
        }
        if let Some(journal) = &mut self.journal {
            journal.push(id);
        }
        self.revision += 1;
        Some(slot)
    }
}
