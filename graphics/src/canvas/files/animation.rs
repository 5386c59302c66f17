//! Writes an animated GIF frame by frame. A frame holds only the pixels that changed.

use std::collections::HashMap;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::Outcome;
use super::draft::Draft;
use crate::canvas::draw::bitmap::{Bitmap, OPAQUE};
use crate::canvas::draw::geometry::Area;

/// The number in each frame's palette that leaves a pixel as it is.
const UNCHANGED: u8 = 0;

/// The shades of red, green and blue that stand in for colours beyond a palette's room.
const LEVELS: u32 = 5;

pub struct Animation {
    encoder: Encoder<BufWriter<File>>,
    draft: Draft,
    /// What a viewer shows after the frames so far.
    shown: Bitmap,
}

/// Pixels of one colour, side by side.
struct Run {
    x: usize,
    y: usize,
    length: usize,
    color: u32,
}

impl Animation {
    pub fn create(path: &Path, width: usize, height: usize) -> Outcome<Animation> {
        let (draft, file) = Draft::create(path)?;
        let mut encoder = Encoder::new(BufWriter::new(file), width as u16, height as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Animation { encoder, draft, shown: Bitmap::new(width, height) })
    }

    pub fn size(&self) -> (usize, usize) {
        (self.shown.width, self.shown.height)
    }

    /// Adds a frame that brings `area` up to date with `picture`, and lasts `delay` hundredths of a
    /// second. Says whether it is exact. Of over 255 colours only the commonest are: the frame then
    /// lasts only `short_delay`, so that another can put more of them right.
    pub fn add(
        &mut self,
        picture: &Bitmap,
        area: Area,
        delay: u16,
        short_delay: u16,
    ) -> Outcome<bool> {
        let runs = self.differences(picture, area);
        let (palette, numbers) = palette(&runs);
        let left = runs.iter().map(|run| run.x).min().unwrap_or(0);
        let right = runs.iter().map(|run| run.x + run.length).max().unwrap_or(1);
        let (top, bottom) =
            (runs.first().map_or(0, |run| run.y), runs.last().map_or(0, |run| run.y) + 1);

        let mut indices = vec![UNCHANGED; (right - left) * (bottom - top)];
        let mut is_exact = true;
        for Run { x, y, length, color } in runs {
            let number = *numbers.get(&color).unwrap_or_else(|| &numbers[&stand_in(color)]);
            indices[(y - top) * (right - left) + x - left..][..length].fill(number);
            self.shown.pixels[y * picture.width + x..][..length].fill(palette[number as usize]);
            is_exact &= palette[number as usize] == color;
        }
        self.encoder.write_frame(&Frame {
            delay: if is_exact { delay } else { short_delay },
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            palette: Some(
                palette.iter().flat_map(|color| color.to_be_bytes().into_iter().skip(1)).collect(),
            ),
            buffer: indices.into(),
            ..Frame::default()
        })?;
        Ok(is_exact)
    }

    pub fn finish(self) -> Outcome<()> {
        self.encoder.into_inner()?.into_inner()?;
        Ok(self.draft.publish()?)
    }

    fn differences(&self, picture: &Bitmap, area: Area) -> Vec<Run> {
        let mut runs = Vec::new();
        let (left, right) = (area.left as usize, area.right as usize);
        for y in area.top as usize..area.bottom as usize {
            let (new, old) = (picture.row(y), self.shown.row(y));
            let mut x = if new[left..right] == old[left..right] { right } else { left };
            while x < right {
                let (start, color) = (x, new[x]);
                while x < right && new[x] == color && old[x] != color {
                    x += 1;
                }
                if x > start {
                    runs.push(Run { x: start, y, length: x - start, color });
                } else {
                    x += 1;
                }
            }
        }
        runs
    }
}

/// The colours of a frame, and the number of each.
fn palette(runs: &[Run]) -> (Vec<u32>, HashMap<u32, u8>) {
    let mut counts: HashMap<u32, usize> = HashMap::new();
    for run in runs {
        *counts.entry(run.color).or_default() += run.length;
    }
    let mut colors: Vec<(usize, u32)> =
        counts.into_iter().map(|(color, count)| (count, color)).collect();
    colors.sort_unstable_by(|a, b| b.cmp(a));
    let mut palette = vec![0];
    if colors.len() > 255 {
        palette.extend(colors.iter().map(|&(_, color)| stand_in(color)));
        palette.sort_unstable();
        palette.dedup();
    }
    palette.extend(colors.iter().map(|&(_, color)| color).take(256 - palette.len()));
    let numbers = palette.iter().copied().zip(0..=u8::MAX).skip(1).collect();
    (palette, numbers)
}

fn stand_in(color: u32) -> u32 {
    let steps = LEVELS - 1;
    let nearest =
        |shift: u32| (((color >> shift & 255) * steps + 127) / 255 * 255 / steps) << shift;
    OPAQUE | nearest(16) | nearest(8) | nearest(0)
}
