//! The display list as the program sees it.

mod plot;

use std::borrow::Cow;

use super::bitmap::Bitmap;
use super::color::Rgb;
use super::geometry::{Area, Xy};
use super::item::{Item, Style};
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
    /// A small number that no other place in the scene has at the same time.
    pub(crate) fn slot(self) -> usize {
        self.slot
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

    /// Whether `bitmap` has this view's size.
    pub(crate) fn fits(&self, bitmap: &Bitmap) -> bool {
        (bitmap.width, bitmap.height) == (self.width, self.height)
    }
}

// A z is one of these layers, or none, plus a number that orders the items within it.
/// What was added or raised after the last [`Scene::sink_new`], once anything floats.
const NEW: u64 = 1 << 62;
/// Above the ordinary items. See [`Scene::float`].
const FLOATING: u64 = 1 << 61;
/// Tk keeps widgets above everything drawn.
const WIDGET: u64 = 1 << 63;

#[derive(Clone, Default)]
struct Slot {
    /// 0 while the slot is free.
    serial: u64,
    /// Higher items cover lower ones.
    z: u64,
    item: Option<Item>,
    changed: bool,
}

/// Items in a stacking order. Adding, changing or removing one takes constant time.
#[derive(Clone)]
pub struct Scene {
    /// What the window shows of it.
    pub view: View,
    /// The dialog on show, which is no part of the last picture.
    pub dialog: Option<ItemId>,
    slots: Vec<Slot>,
    free: Vec<usize>,
    /// The slots edited since [`Scene::take_changes`].
    changed: Vec<usize>,
    /// The slots in the layer `NEW`, or `None` while nothing floats.
    new: Option<Vec<usize>>,
    /// The place of the last plotted pixels, and where the first of them is.
    last_plot: Option<(ItemId, Xy)>,
    counter: u64,
    things: usize,
    revision: u64,
}

impl Scene {
    /// An empty scene.
    pub fn new(view: View) -> Scene {
        let (slots, free, changed) = Default::default();
        Scene {
            view,
            dialog: None,
            slots,
            free,
            changed,
            new: None,
            last_plot: None,
            counter: 0,
            things: 0,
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
        self.things += 1;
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
        let added = if let Some(item) = &item { extra_things(item) } else { 0 };
        let Some(slot) = self.edit(id) else { return };
        let removed = if let Some(old) = &slot.item { extra_things(old) } else { 0 };
        slot.item = item;
        self.things = self.things + added - removed;
    }

    /// Gives a rectangle, an oval or a polygon another style. Says whether the place held one.
    #[inline]
    pub fn restyle(&mut self, id: ItemId, new: &Style) -> bool {
        let Some(slot) = self.slots.get_mut(id.slot) else { return false };
        match &mut slot.item {
            Some(Item::Rectangle(_, style) | Item::Oval(_, style) | Item::Polygon(_, style))
                if slot.serial == id.serial =>
            {
                *style = *new;
                self.edit(id).is_some()
            }
            _ => false,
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
            self.things -= 1;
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
        if let Some(id) = self.dialog {
            scene.to_mut().remove(id);
        }
        scene
    }

    /// Paints the whole view afresh.
    pub fn picture(&self) -> Bitmap {
        let mut bitmap = Bitmap::new(self.view.width, self.view.height);
        let mut surface = Surface::new(&mut bitmap, self.view.origin);
        surface.fill(self.view.area(), self.view.background);
        without_hidden(&self.items(), &self.view).into_iter().for_each(|item| surface.paint(item));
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

    /// Reports the number, z and item of each slot edited since the last call.
    pub(crate) fn take_changes(&mut self, mut report: impl FnMut(usize, u64, &Option<Item>)) {
        let (slots, mut changed) = (&mut *self.slots, &*self.changed);
        while let &[index, ref rest @ ..] = changed {
            let slot = &mut slots[index];
            slot.changed = false;
            report(index, slot.z, &slot.item);
            changed = rest;
        }
        self.changed.clear();
    }

    /// Lets `read` take the changes, and keeps them for the next reader too.
    pub(crate) fn peek_changes(&mut self, read: impl FnOnce(&mut Scene)) {
        let changed = self.changed.clone();
        read(self);
        changed.iter().for_each(|&index| self.slots[index].changed = true);
        self.changed = changed;
    }

    pub(crate) fn forget_changes(&mut self) {
        self.take_changes(|_, _, _| ());
    }

    pub(crate) fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    /// How much it holds. A place is one thing, and a large item several.
    pub(crate) fn things(&self) -> usize {
        self.things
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

    #[inline(always)]
    fn edit(&mut self, id: ItemId) -> Option<&mut Slot> {
        let slots = &mut *self.slots;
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

/// What an item counts for besides its place. Each stroke of a line is a thing, as is each dot.
fn extra_things(item: &Item) -> usize {
    match item {
        Item::Line(points, ..) => points.len().saturating_sub(2),
        Item::Polygon(points, _) => points.len() / 6,
        Item::Dots(points, _) => points.len() - 1,
        Item::Group(parts) => parts.iter().map(|part| 1 + extra_things(part)).sum::<usize>() / 2,
        _ => 0,
    }
}
