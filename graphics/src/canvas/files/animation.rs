//! Writes an animated GIF frame by frame. A frame holds only the pixels that changed.

use std::fs::File;
use std::io::{BufWriter, Seek, SeekFrom, Write};
use std::mem;
use std::path::Path;

use gif::{DisposalMethod, Encoder, Repeat};

use super::draft::Draft;
use super::palette::{Palette, UNCHANGED};
use super::{Outcome, lzw};
use crate::canvas::draw::bitmap::{Bitmap, OPAQUE};
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::Area;

/// One frame, ready for the file.
pub type GifFrame = gif::Frame<'static>;

/// The file.
pub struct Animation {
    encoder: Encoder<BufWriter<File>>,
    draft: Draft,
    /// Large enough for every frame so far.
    size: (u16, u16),
}

impl Animation {
    pub fn create(path: &Path) -> Outcome<Animation> {
        let (draft, file) = Draft::create(path)?;
        let mut encoder = Encoder::new(BufWriter::new(file), 0, 0, &Rgb::WIDGET.channels())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Animation { encoder, draft, size: (0, 0) })
    }

    pub fn add(&mut self, frame: &GifFrame) -> Outcome<()> {
        let (right, bottom) = (frame.left + frame.width, frame.top + frame.height);
        self.size = (self.size.0.max(right), self.size.1.max(bottom));
        Ok(self.encoder.write_lzw_pre_encoded_frame(frame)?)
    }

    /// Fills in the size, which a GIF has right after its signature, and gives the file its name.
    pub fn finish(self) -> Outcome<()> {
        let mut file = self.encoder.into_inner()?.into_inner()?;
        file.seek(SeekFrom::Start("GIF89a".len() as u64))?;
        file.write_all([self.size.0.to_le_bytes(), self.size.1.to_le_bytes()].as_flattened())?;
        drop(file);
        Ok(self.draft.publish()?)
    }
}

/// Turns one picture after another into frames.
#[derive(Default)]
pub struct Compressor {
    /// The last picture, with a grey margin if an earlier one was larger.
    last: Bitmap,
    /// Its size without the margin.
    size: (usize, usize),
}

/// Pixels of one `0xrrggbb`, side by side.
struct Streak {
    x: usize,
    y: usize,
    length: usize,
    color: u32,
}

impl Compressor {
    /// The frame that shows `picture` for `delay` hundredths of a second. Only what lies in `area`
    /// can differ from the last picture.
    pub fn compress(&mut self, picture: &Bitmap, area: Area, delay: u16) -> GifFrame {
        let Bitmap { width, height, .. } = *picture;
        let runs = if mem::replace(&mut self.size, (width, height)) == (width, height) {
            self.differences(picture, area)
        } else {
            self.last = Bitmap::new(width.max(self.last.width), height.max(self.last.height));
            let mut with_margin = Bitmap::filled(self.last.width, self.last.height, Rgb::WIDGET);
            with_margin.paste(picture);
            self.differences(&with_margin, with_margin.area())
        };
        let left = runs.iter().map(|run| run.x).min().unwrap_or(0);
        let right = runs.iter().map(|run| run.x + run.length).max().unwrap_or(1);
        let top = runs.first().map_or(0, |run| run.y);
        let bottom = runs.last().map_or(1, |run| run.y + 1);

        let palette = Palette::new(runs.iter().map(|run| (run.color, run.length)));
        let (mut numbers, mut end) = (Vec::new(), 0);
        for Streak { x, y, length, color } in runs {
            let start = (y - top) * (right - left) + x - left;
            numbers.extend([(UNCHANGED, start - end), (palette.number(color), length)]);
            end = start + length;
        }
        numbers.push((UNCHANGED, (bottom - top) * (right - left) - end));
        GifFrame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            palette: Some(palette.bytes),
            buffer: lzw::compress(&numbers).into(),
            ..GifFrame::default()
        }
    }

    /// Finds what has changed in `area`, and makes that part of the last picture.
    fn differences(&mut self, picture: &Bitmap, area: Area) -> Vec<Streak> {
        let mut runs = Vec::new();
        let (left, right) = (area.left as usize, area.right as usize);
        for y in area.top as usize..area.bottom as usize {
            let (new, old) = (picture.row(y), &mut self.last.pixels[y * self.last.width..]);
            let mut x = if new[left..right] == old[left..right] { right } else { left };
            while x < right {
                let (start, pixel) = (x, new[x]);
                while x < right && new[x] == pixel && old[x] != pixel {
                    old[x] = pixel;
                    x += 1;
                }
                if x > start {
                    runs.push(Streak { x: start, y, length: x - start, color: pixel & !OPAQUE });
                } else {
                    x += 1;
                }
            }
        }
        runs
    }
}
