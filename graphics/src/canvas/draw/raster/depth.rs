//! The z of each pixel of a picture, by which an item can be painted beneath others.

use crate::canvas::draw::geometry::Area;

/// What the highest item on each pixel is like.
pub struct Depths {
    width: usize,
    z: Vec<u64>,
    /// It lets what is beneath shine through, as the edge of a letter does.
    translucent: Vec<bool>,
    /// No pixel is higher.
    top: u64,
}

impl Depths {
    pub fn new(width: usize, height: usize) -> Depths {
        let pixels = width * height;
        Depths { width, z: vec![0; pixels], translucent: vec![false; pixels], top: 0 }
    }

    pub(super) fn test(&mut self, records: bool) -> DepthTest<'_> {
        let Depths { width, z, translucent, top } = self;
        DepthTest {
            width: *width,
            depths: z,
            translucent,
            top,
            records,
            z: 0,
            is_needed: true,
            doubt: None,
        }
    }
}

/// Decides which pixels of an item show.
pub(super) struct DepthTest<'a> {
    width: usize,
    depths: &'a mut [u64],
    translucent: &'a mut [bool],
    top: &'a mut u64,
    /// The pixels that show become part of the depths.
    records: bool,
    /// Of the item being painted.
    z: u64,
    /// Otherwise every pixel shows, and none is recorded.
    pub is_needed: bool,
    /// Holds the pixels where the item would have had to shine through another.
    pub doubt: Option<Area>,
}

impl DepthTest<'_> {
    pub fn start_item(&mut self, z: u64) {
        (self.z, self.is_needed) = (z, self.records || z < *self.top);
        if self.records && z > *self.top {
            *self.top = z;
        }
    }

    #[inline(always)]
    pub fn shows(&mut self, index: usize, is_translucent: bool) -> bool {
        if self.z < self.depths[index] {
            if self.translucent[index] {
                self.add_doubt(index);
            }
            return false;
        }
        if self.records {
            self.depths[index] = self.z;
            self.translucent[index] = is_translucent;
        }
        true
    }

    /// Sets those pixels from `index` up to `end` that show.
    pub fn run(&mut self, pixels: &mut [u32], mut index: usize, end: usize, pixel: u32) {
        while index < end {
            if self.shows(index, false) {
                pixels[index] = pixel;
            }
            index += 1;
        }
    }

    /// Forgets what covered some pixels of one row.
    pub fn clear(&mut self, mut index: usize, end: usize) {
        while index < end {
            self.depths[index] = 0;
            index += 1;
        }
    }

    fn add_doubt(&mut self, index: usize) {
        let pixel =
            Area::new(((index % self.width) as f64, (index / self.width) as f64), (1.0, 1.0));
        self.doubt = Some(self.doubt.map_or(pixel, |doubt| doubt.union(&pixel)));
    }
}
