//! The windows at one sight.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use graphics::canvas::{Area, Scene, View};

use super::edit::{Content, Edit, hash};
use super::picture::whole;
use super::record::{Record, Sight};

/// A window's number, an item's z and its serial number. These sort from the lowest item upwards.
type Layer = (usize, u64, u64);

#[derive(Clone)]
pub struct Snapshot<'a> {
    pub record: &'a Record<'a>,
    /// Of its sight, among the record's.
    pub index: usize,
    edits: BTreeMap<Layer, &'a Edit<'a>>,
    /// Equal for two snapshots that hold the same items in the same order. It is a sum over each
    /// two neighbours in the stack, so it takes no longer to keep up in a large drawing.
    pub fingerprint: u64,
}

impl<'a> Snapshot<'a> {
    pub fn at(record: &'a Record<'a>, index: usize) -> Snapshot<'a> {
        let mut snapshot = Snapshot { record, index: 0, edits: BTreeMap::new(), fingerprint: 0 };
        snapshot.advance_to(index);
        snapshot
    }

    pub fn sight(&self) -> &'a Sight {
        &self.record.sights[self.index]
    }

    /// Goes on to a later sight, or to the last.
    pub fn advance_to(&mut self, index: usize) {
        let (edits, first) = (&self.record.edits, self.sight().shown);
        self.index = index.min(self.record.sights.len() - 1);
        let layer = |edit: &Edit| (edit.name.0, edit.z, edit.name.1);
        for edit in &edits[first..self.sight().shown] {
            if let Some(old) = edit.before.and_then(|old| self.edits.remove(&layer(&edits[old]))) {
                self.fingerprint = self.fingerprint.wrapping_sub(self.share(old, layer(old)));
            }
            if !edit.is_gone() {
                self.fingerprint = self.fingerprint.wrapping_add(self.share(edit, layer(edit)));
                self.edits.insert(layer(edit), edit);
            }
        }
    }

    /// What it adds to the fingerprint to put `edit` into a layer that is empty.
    fn share(&self, edit: &Edit, layer: Layer) -> u64 {
        let below = self.edits.range(..layer).next_back().map_or(0, |(_, edit)| edit.digest());
        let above = self.edits.range(layer..).next().map_or(0, |(_, edit)| edit.digest());
        let link = |lower: u64, upper: u64| hash([lower, upper]);
        let links = link(below, edit.digest()).wrapping_add(link(edit.digest(), above));
        links.wrapping_sub(link(below, above))
    }

    /// The number of the newest window, or 0 if there has been none.
    pub fn last_window(&self) -> usize {
        self.edits.last_key_value().map_or(0, |(layer, _)| layer.0)
    }

    pub fn windows(&self) -> RangeInclusive<usize> {
        1..=self.last_window()
    }

    /// What a window holds, from the window itself up to the highest item.
    pub fn edits(&self, window: usize) -> impl Iterator<Item = &'a Edit<'a>> {
        self.edits.range((window, 0, 0)..(window + 1, 0, 0)).map(|(_, edit)| *edit)
    }

    pub fn view(&self, window: usize) -> Option<View> {
        match self.edits(window).next()?.content {
            Content::Window(view) => Some(view),
            _ => None,
        }
    }

    /// A window's items, ready to be painted.
    pub fn scene(&self, window: usize) -> Option<Scene> {
        let mut scene = Scene::new(self.view(window)?);
        for item in self.edits(window).flat_map(|edit| &edit.painting().0) {
            scene.add(Some(item.clone()));
        }
        Some(scene)
    }

    /// The pixels of a window that may have changed since an `earlier` sight of the same record.
    pub fn changes(&self, window: usize, earlier: &Sight) -> Vec<Area> {
        let (edits, mut areas) = (&self.record.edits, Vec::new());
        let Some(view) = self.view(window) else { return areas };
        for edit in edits[earlier.shown..self.sight().shown].iter() {
            if edit.name.0 != window {
                continue;
            }
            // Of the looks that an item has had in between, only the first and the last matter.
            if let Some(old) = edit.before.filter(|&old| old < earlier.shown) {
                areas.push(edits[old].painting().1);
            }
            let now = self.edits.get(&(window, edit.z, edit.name.1));
            if now.is_some_and(|now| std::ptr::eq(*now, edit)) {
                areas.push(edit.painting().1);
            }
        }
        areas.retain(|area| !area.is_empty());
        areas.iter().map(|area| area.relative_to(view.origin).intersection(&whole(view))).collect()
    }
}
