//! The z of each pixel of a picture, by which an item can be painted beneath others.

use crate::canvas::draw::geometry::Area;

/// What the highest item on each pixel is like.
pub struct Depths {
    width: usize,
    z: Box<[u64]>,
    /// It lets what is beneath shine through, as the edge of a letter does.
    translucent: Box<[bool]>,
}

impl Depths {
    pub fn new(width: usize, height: usize) -> Depths {
        let pixels = width * height;
        Depths { width, z: vec![0; pixels].into(), translucent: vec![false; pixels].into() }
    }

    /// Forgets what covered the pixels in `area`.
    pub fn clear(&mut self, area: &Area) {
        area.rows(self.width).for_each(|row| self.z[row].fill(0));
    }

    /// A test that lets the higher pixels hide an item. If it `records`, the pixels that do show
    /// become part of the depths.
    pub fn test(&mut self, records: bool) -> DepthTest<'_> {
        DepthTest { depths: self, records, z: 0, wrong: None }
    }
}

/// Decides which pixels of an item show.
pub struct DepthTest<'a> {
    depths: &'a mut Depths,
    records: bool,
    /// Of the item being painted.
    pub(super) z: u64,
    /// Holds the pixels where the item should have shone through a higher one, and was hidden.
    pub(super) wrong: Option<Area>,
}

impl DepthTest<'_> {
    pub(super) fn shows(&mut self, index: usize, is_translucent: bool) -> bool {
        if self.z < self.depths.z[index] {
            if self.depths.translucent[index] {
                let (x, y) = (index % self.depths.width, index / self.depths.width);
                let pixel = Area::new((x as f64, y as f64), (1.0, 1.0));
                self.wrong = Some(self.wrong.map_or(pixel, |wrong| wrong.union(&pixel)));
            }
            return false;
        }
        if self.records {
            self.depths.z[index] = self.z;
            self.depths.translucent[index] = is_translucent;
        }
        true
    }
}
