//! Plotted pixels. A program makes them by the hundred thousand and has no way to edit one, so
//! neighbours share an item.

use super::Scene;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::Xy;
use crate::canvas::draw::item::Item;

/// An item holds at most this many dots, and none is further than this from the first.
/// That keeps it cheap to paint again.
const RUN: usize = 32;

impl Scene {
    /// Adds a pixel on top.
    pub fn plot(&mut self, at: Xy, color: Rgb) {
        let item = match self.plot_before(at) {
            Some(Item::Dots(points, colors)) if points.len() < RUN => {
                points.push(at);
                colors.push(color);
                (self.things, self.revision) = (self.things + 1, self.revision + 1);
                return;
            }
            Some(_) => Item::Dots(run_from(at), run_from(color)),
            None => Item::dot(at, color),
        };
        let id = self.add(Some(item));
        self.last_plot = self.view.area().contains(at).then_some((id, at));
    }

    /// The item that a pixel may share: the last one plotted, if that is near, in view, still on
    /// top, and not yet shown.
    fn plot_before(&mut self, at: Xy) -> Option<&mut Item> {
        let (id, first) = self.last_plot?;
        let slot = &mut self.slots[id.slot];
        let is_near = (at.0 - first.0).abs() + (at.1 - first.1).abs() <= RUN as f64;
        let may_share = id.serial == self.counter && slot.changed && is_near;
        if may_share && self.view.area().contains(at) { slot.item.as_mut() } else { None }
    }
}

fn run_from<T>(first: T) -> Vec<T> {
    let mut run = Vec::with_capacity(RUN);
    run.push(first);
    run
}
